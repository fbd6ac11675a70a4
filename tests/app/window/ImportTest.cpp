#include "engine/io/Npz.h"
#include "engine/io/Safetensors.h"
#include "engine/ops/creation/Creation.h"
#include "tests/app/window/WindowFixture.h"
#include "tests/support/ScratchFolder.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Wording.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QTreeWidget>

using namespace td;

class ImportTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;

    static void drop(test::WindowFixture& user, const FilePath& path, QWidget* target = nullptr) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQString(path))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target ? target : &user.window, &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(target ? target : &user.window, &release);
    }

    static void waitForPreview(test::WindowFixture& user) {
        user.waitFor([button = user.find("confirmImport")] { return button->isEnabled(); }, "the preview");
    }

    static void confirm(test::WindowFixture& user) {
        waitForPreview(user);
        user.click("confirmImport");
        user.waitFor([&] { return !user.isShown("importDialog"); }, "the import");
        user.waitUntilIdle();
    }

    static bool holds(test::WindowFixture& user, const QString& expression, const QString& printed) {
        user.run("print('<', " + expression + ", '>')");
        return user.transcript().contains("< " + printed + " >");
    }

private slots:
    void aCleanTableIsOneStatementThatCanBeUndone() {
        test::WindowFixture user;
        user.click("import");
        user.answerFileDialog(toQString(folder.write("house prices.csv", "size,price\n1.5,2\n3,4\n")));
        confirm(user);
        QVERIFY(user.transcript().contains("house_prices = torch.from_numpy(np.loadtxt("));
        QCOMPARE(user.variable("house_prices")->shape, (std::vector<std::int64_t>{2, 2}));
        QCOMPARE(user.currentPage(), "tensors");
        QCOMPARE(user.contentOf(user.exportAs("house_prices-with-header", "csv")), "size,price\n1.5,2\n3,4\n");
        user.useMenu("edit.undo");
        QVERIFY(!user.variable("house_prices"));
    }

    void aMessyTableComesWithItsNotices() {
        test::WindowFixture user;
        user.click("tfDialect");
        user.useMenu("file.import");
        user.answerFileDialog(
            toQString(folder.write("iris.csv", "Flowers\n\nlength;kind\n1,5;setosa\n;virginica\n3;setosa\n")));
        waitForPreview(user);
        QCOMPARE(user.textOf("tableSeparator"), "Semicolon");
        QVERIFY(user.textOf("tableDecimalMark").startsWith("Comma"));
        QVERIFY(user.textOf("importMessage").contains("1 = virginica"));
        user.choose("importDType", "float32");
        confirm(user);
        QCOMPARE(user.variable("iris")->kind, VariableKind::TensorFlowTensor);
        QCOMPARE(user.variable("iris")->dtype, "float32");
        QVERIFY(user.transcript().contains("missing"));
        QVERIFY(holds(user, "iris.numpy().tolist()", "[[1.5, 0.0], [nan, 1.0], [3.0, 0.0]]"));
    }

    void whatWasDetectedCanBeCorrected() {
        test::WindowFixture user;
        drop(user, folder.write("doubt.csv", "id;x;y\n7;1,250;2\n8;gap;4\n9;2,500;6\n"));
        waitForPreview(user);
        QVERIFY(user.textOf("importMessage").contains("line 2"));
        user.choose("tableDecimalMark", "Comma");
        waitForPreview(user);
        QVERIFY(user.textOf("importMessage").contains("line 3"));
        user.type("tableMissingWord", "gap");
        waitForPreview(user);
        user.choose("columnUse", "left out");
        user.type("importName", "t");
        confirm(user);
        QVERIFY(holds(user, "t.tolist()", "[[1.25, 2.0], [nan, 4.0], [2.5, 6.0]]"));
    }

    void aLaterImportSharesTheCodesAfterUndoAndReopening() {
        const QString saved = toQString(folder / "codes.tdw");
        {
            test::WindowFixture user;
            drop(user, folder.write("train.csv", "town,size,price\nb,1,5\nc,2,6\n"));
            confirm(user);
            user.useMenu("edit.undo");
            user.settle();
            user.useMenu("file.saveAs");
            user.answerFileDialog(saved);
            user.waitFor([&] { return QFile::exists(saved) && !user.document.isSaving(); }, "the save");
        }
        test::WindowFixture user;
        drop(user, toPath(saved));
        user.waitFor([&] { return user.window.windowTitle().contains("codes"); }, "the workspace");
        const FilePath later = folder.write("later.csv", "town,size\nc,3\na,4\n");
        drop(user, later);
        QVERIFY(user.textOf("tableSharesCodes").contains("train.csv"));
        confirm(user);
        QVERIFY(holds(user, "later.tolist()", "[[1.0, 3.0], [2.0, 4.0]]"));
        QVERIFY(user.transcript().contains("2 = a"));
        drop(user, later);
        user.click("tableSharesCodes");
        confirm(user);
        QVERIFY(holds(user, "later_2.tolist()", "[[1.0, 3.0], [0.0, 4.0]]"));
    }

    void aSheetAnEncodingAndAnOrderOfDatesCanBeChosen() {
        test::WindowFixture user;
        drop(user, test::sourceFolder() / "tests/fuzz/seeds/workbook/sales.xlsx");
        QCOMPARE(user.textOf("tableSheet"), "Sales");
        user.choose("tableSheet", "Empty");
        waitForPreview(user);
        QVERIFY(user.textOf("importMessage").contains("empty"));
        user.choose("tableSheet", "成绩");
        confirm(user);
        QVERIFY(holds(user, "sales.tolist()", "[[90.0, 80.0], [70.0, 60.0]]"));

        drop(user, folder.write("days.csv", "\xE4\xE0\xF2\xE0\n02/01/1970\n"));
        QVERIFY(user.textOf("importMessage").contains("ambiguous"));
        user.choose("tableDateOrder", "Month first");
        user.find<QComboBox>("tableEncoding")->setEditText("cp1251");
        confirm(user);
        QVERIFY(holds(user, "days.tolist()", "[[31.0]]"));
        QVERIFY(user.transcript().contains("дата"));
    }

    void anArchiveOffersEachTensor() {
        test::WindowFixture user;
        const io::NamedTensors weights = {{"0.weight", ops::arange(3)}, {"bias", ops::ones({2}, DType::BFloat16)}};
        io::writeSafetensors(folder / "model.bin", weights);
        drop(user, folder / "model.bin");
        confirm(user);
        QCOMPARE(user.variable("bias")->dtype, "bfloat16");
        QVERIFY(holds(user, "data_0_weight.tolist()", "[0, 1, 2]"));

        io::writeNpz(folder / "both.npz", weights);
        drop(user, folder / "both.npz");
        waitForPreview(user);
        user.find<QTreeWidget>("foundTensors")->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        confirm(user);
        QVERIFY(user.variable("bias_2") && !user.variable("data_0_weight_2"));
    }

    void aFileOfPyTorchOffersEachTensor() {
        test::WindowFixture user;
        drop(user, test::sourceFolder() / "tests/engine/dialects/torch/files/early.pt");
        confirm(user);
        QCOMPARE(user.variable("dtypes_7")->dtype, "bfloat16");
        QVERIFY(holds(user, "views_1.tolist()", "[[0.0, 3.0], [1.0, 4.0], [2.0, 5.0]]"));
    }

    void aPictureBecomesItsPixels() {
        test::WindowFixture user;
        QImage image(3, 2, QImage::Format_RGB32);
        image.fill(QColor(10, 20, 30));
        QVERIFY(image.save(toQString(folder / "photo.png")));
        drop(user, folder / "photo.png");
        confirm(user);
        QVERIFY(holds(user, "photo.shape, photo[1, 2].tolist()", "torch.Size([2, 3, 3]) [10, 20, 30]"));
        QCOMPARE(QImage(user.exportAs("photo", "png")).convertedTo(image.format()), image);

        image.fill(QColor(128, 128, 128));
        QVERIFY(image.save(toQString(folder / "grey.jpg")));
        drop(user, folder / "grey.jpg");
        confirm(user);
        QVERIFY(holds(user, "grey.tolist()", "[[128, 128, 128], [128, 128, 128]]"));
        const std::string whole = folder.read("grey.jpg");
        drop(user, folder.write("cut.jpg", whole.substr(0, whole.size() - 3)));
        user.waitFor([&] { return user.isShown("importMessage"); }, "the refusal");
        QVERIFY(user.textOf("importMessage").contains("truncated"));
    }

    void aBrokenFileIsRefusedByName() {
        test::WindowFixture user;
        drop(user, folder.write("data.npy", "<!DOCTYPE html><title>404</title>"));
        QVERIFY(user.textOf("importMessage").contains("data.npy"));
        QVERIFY(user.textOf("importMessage").contains("web page"));
        QVERIFY(!user.find("confirmImport")->isEnabled());
    }

    void cancellingImportsNothing() {
        test::WindowFixture user;
        drop(user, folder.write("long.csv", QByteArray("1,2,3,4\n").repeated(100'000).toStdString()));
        waitForPreview(user);
        user.click("confirmImport");
        user.click("cancelImport");
        Background::shared().wait();
        user.settle();
        QVERIFY(user.link.variables().empty());
    }

    void aDroppedScriptIsOfferedAndNotRun() {
        test::WindowFixture user;
        drop(user, folder.write("lesson.py", "x = 41 + 1\n"),
             user.find<QAbstractScrollArea>("consoleInput")->viewport());
        QTRY_VERIFY(user.isShown("cellEditor") && user.textOf("cellEditor").contains("x = 41 + 1"));
        QVERIFY(!user.isShown("importDialog") && !user.variable("x"));
    }
};

TENSORDESK_TEST(ImportTest)
#include "ImportTest.moc"
