#include "engine/session/Workspace.h"
#include "engine/tensor/Tensor.h"
#include "engine/views/inspect/PrintedStart.h"
#include "engine/views/inspect/Statistics.h"
#include "engine/views/inspect/Tile.h"
#include "engine/views/inspect/TorchSharpPrint.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <cmath>

using namespace td;
using namespace td::inspect;

class InspectTest : public QObject {
    Q_OBJECT

    Workspace workspace_;

    static QString cellsOf(const Tile& tile) {
        QStringList cells;
        for (const Scalar& cell : tile.cells) {
            cells << briefText(cell).c_str();
        }
        return cells.join(' ');
    }

    QString sharp(const char* tensor, SharpStyle style, int digits = 5) {
        return printAsTorchSharp(workspace_.tensor(tensor), style, digits).text.c_str();
    }

private slots:
    void printsOnlyTheItemsThatFit() {
        test::RecordingWorkspace desk;
        desk.type(
            "a = [1, ('x',), {'k': (), 2: torch.ones(1)}]; a.append(a)\n"
            "class Unprintable:\n    def __repr__(self): raise ValueError\nb = {'k': [1] * 100 + [Unprintable()]}");
        QCOMPARE(inspect::startOfPrinted(desk.workspace, "a", 100).text,
                 "[1, ('x',), {'k': (), 2: tensor([1.])}, [...]]");
        const inspect::Printout start = inspect::startOfPrinted(desk.workspace, "b", 20);
        QVERIFY(start.wasCut && start.text.starts_with("{'k': [1, 1, 1, "));
    }

    void readsAnyTwoAxes() {
        const Tensor cube = workspace_.tensor("torch.arange(24).reshape(2, 3, 4)");
        QCOMPARE(cellsOf(readTile(cube, {1, 2, {1, 0, 0}}, {1, 9}, {2, 9})), "18 19 22 23");
        QCOMPARE(cellsOf(readTile(cube, {2, 0, {0, 2, 0}}, {0, 2}, {0, 2})), "8 20 9 21");
        const Tensor view = workspace_.tensor("torch.arange(24).reshape(4, 6).t()[1::2, 2:]");
        QCOMPARE(cellsOf(readTile(view, Plane::ofLastAxes(2), {0, 9}, {0, 9})), "13 19 15 21 17 23");
        QCOMPARE(cellsOf(readTile(workspace_.tensor("torch.tensor(2.5)"), Plane::ofLastAxes(0), {0, 9}, {0, 9})),
                 "2.5");
    }

    void aStalePlaneGivesNoCells() {
        const Tensor cube = workspace_.tensor("torch.ones(2, 3, 4)");
        QVERIFY(readTile(cube, Plane::ofLastAxes(2), {0, 9}, {0, 9}).cells.empty());
        QVERIFY(readTile(cube, {1, 2, {2, 0, 0}}, {0, 9}, {0, 9}).cells.empty());
        QVERIFY(readOverview(cube, Plane::ofLastAxes(5), 9).cells.empty());
        QVERIFY(readOverview(workspace_.tensor("torch.ones(0, 3)"), Plane::ofLastAxes(2), 9).cells.empty());
    }

    void anOverviewSpansThePlane() {
        const Tensor row = workspace_.tensor("torch.arange(9)");
        QCOMPARE(cellsOf(readOverview(row, Plane::ofLastAxes(1), 4)), "0 3 6");
        QCOMPARE(cellsOf(readTile(foldLastAxis(row, 3), Plane::ofLastAxes(2), {1, 2}, {1, 1})), "4 7");
    }

    void wordsCells() {
        const Tensor row = workspace_.tensor("torch.tensor([0.1, 3, 1/3, 1e-5, -2e7, float('nan'), -float('inf')])");
        const Tile tile = readOverview(row, Plane::ofLastAxes(1), 9);
        QCOMPARE(cellsOf(tile), "0.1 3.0 0.3333 1.00e-05 -2.00e+07 nan -inf");
        QCOMPARE(exactText(tile.cells[2], DType::Float32), "0.33333334");
        QCOMPARE(exactText(Scalar::complex(1, -0.5), DType::Complex64), "1.0-0.5j");
        QCOMPARE(briefText(std::int64_t{9007199254740993}), "9007199254740993");
    }

    void statisticsSpanBlocksAndKeepASmallSpread() {
        const double count = 150'000;
        const Statistics found = statisticsOf(
            workspace_.tensor("(torch.arange(150000).double() + 1e12).reshape(1, 50000, 3).transpose(1, 2)"));
        QCOMPARE(found.finiteCount, 150'000);
        QCOMPARE(found.minimum, 1e12);
        QCOMPARE(found.maximum - 1e12, count - 1);
        QCOMPARE(found.mean - 1e12, (count - 1) / 2);
        QCOMPARE(found.deviation, std::sqrt(count * (count + 1) / 12));
    }

    void statisticsLeaveOutWhatIsNotFinite() {
        const Statistics found =
            statisticsOf(workspace_.tensor("torch.tensor([0., 1, -1, 1]) / torch.tensor([0, 0, 0, 4])"));
        QCOMPARE(found.nanCount, 1);
        QCOMPARE(found.infiniteCount, 2);
        QCOMPARE(found.mean, 0.25);
        QVERIFY(std::isnan(found.deviation));
        QVERIFY(std::isnan(statisticsOf(workspace_.tensor("torch.ones(0)")).minimum));
        QCOMPARE(statisticsOf(workspace_.tensor("torch.tensor([3+4j])")).maximum, 5.0);
    }

    void printsScalarsAndVectorsAsTorchSharp() {
        QCOMPARE(sharp("torch.tensor(2.5)", SharpStyle::Numpy), "2.5");
        QCOMPARE(sharp("torch.tensor(2.5)", SharpStyle::CSharp), "[], type = Float32, device = cpu, value = 2.5");
        QCOMPARE(sharp("torch.tensor([True, False])", SharpStyle::Default),
                 "[2], type = Bool, device = cpu\n True False\n");
        QCOMPARE(sharp("torch.arange(8, 16)", SharpStyle::Numpy), "[8, 9, 10, ... 13, 14, 15]");
        QCOMPARE(sharp("torch.arange(8, 16)", SharpStyle::CSharp),
                 "[8], type = Int64, device = cpu, value = long [] {8L, 9L, 10L, ... 13L, 14L, 15L}");
        QCOMPARE(sharp("torch.tensor([1+2j, 1-2j, 2j, 1, 0])", SharpStyle::Numpy), "[1+2i, 1+-2i, 2i, 1, 0]");
        QCOMPARE(sharp("torch.tensor([1e-4, 2.5e-5, float('nan'), -float('inf')])", SharpStyle::Numpy),
                 "[0.0001, 2.5e-05, NaN, -Infinity]");
        QCOMPARE(sharp("torch.tensor([1234.5678])", SharpStyle::Numpy, 2), "[1.2e+03]");
        QCOMPARE(sharp("torch.ones(2, 0)", SharpStyle::Numpy), "[[]\n []]");
    }

    void printsMatricesAsTorchSharp() {
        const char* mixed = "torch.tensor([[1/3, -20], [4, 123456]])";
        const QString header = "[2x2], type = Float32, device = cpu";
        QCOMPARE(sharp(mixed, SharpStyle::Metadata), header);
        QCOMPARE(sharp(mixed, SharpStyle::Numpy), "[[0.33333, -20]\n [4, 1.2346e+05]]");
        QCOMPARE(sharp(mixed, SharpStyle::Julia), header + "\n 0.33333        -20\n       4 1.2346e+05\n");
        QCOMPARE(sharp(mixed, SharpStyle::CSharp),
                 header + ", value = \nfloat [,] {\n {0.33333f, -20f},\n {4f, 1.2346e+05f}\n}");
        const char* column = "torch.arange(1, 8).int().reshape(7, 1)";
        QCOMPARE(sharp(column, SharpStyle::Numpy), "[[1]\n [2]\n [3]\n ...\n [5]\n [6]\n [7]]");
        QVERIFY(sharp(column, SharpStyle::CSharp)
                    .endsWith("\nint [,] {\n {1},\n {2},\n {3},\n ...\n {5},\n {6},\n {7}\n}"));
    }

    void printsRankThreeAsTorchSharp() {
        const char* cube = "torch.arange(4, 12).int().reshape(2, 2, 2)";
        const QString header = "[2x2x2], type = Int32, device = cpu";
        QCOMPARE(sharp(cube, SharpStyle::Numpy), "[[[4, 5]\n  [6, 7]]\n\n [[8, 9]\n  [10, 11]]]");
        QCOMPARE(sharp(cube, SharpStyle::Julia), header + "\n[0,..,..] =\n 4 5\n 6 7\n\n[1,..,..] =\n  8  9\n 10 11\n");
        QCOMPARE(sharp(cube, SharpStyle::CSharp),
                 header + ", value = \nint [,,] {\n {{4, 5},\n  {6, 7}},\n {{8, 9},\n  {10, 11}}\n}");
    }

    void juliaRowsAreCutToTheShortest() {
        // Of a width of 100, "1000" costs 5 and needs 8, so 19 fit; 48 of "1" would.
        const QString text = sharp("torch.tensor([[1], [1000]]).expand(2, 60)", SharpStyle::Julia);
        QCOMPARE(text.split('\n')[1], QString("    1").repeated(19) + " ...");
        const Printout flood =
            printAsTorchSharp(workspace_.tensor("torch.ones(1).expand(10**9, 28, 28)"), SharpStyle::Julia);
        QVERIFY(flood.wasCut);
        QVERIFY(flood.text.size() < 200'000);
    }
};

TENSORDESK_TEST(InspectTest)
#include "InspectTest.moc"
