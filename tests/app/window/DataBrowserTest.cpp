#include "engine/io/Files.h"
#include "tests/app/window/PlotChecks.h"
#include "tests/support/CifarSample.h"
#include "widgets/train/digits/DigitGallery.h"
#include "widgets/train/digits/NumberGrid.h"

#include <QSpinBox>

using namespace td;

// The sample's labels run 0, 1, ..., 9, 0, 1, ... in both files.
class DataBrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> user;

    const std::vector<GalleryEntry>& shown() { return user->find<DigitGallery>("data-gallery")->entries(); }

private slots:
    void init() {
        user = std::make_unique<test::WindowFixture>();
        user->window.openPage("train", "data");
        user->settle();
    }
    void cleanup() { user.reset(); }

    void browsesBySplitAndLabel() {
        QCOMPARE(user->textOf("trainingSplit"), "Training 3,600");
        QCOMPARE(shown().front().row, 400);
        user->click("validationSplit");
        QCOMPARE(shown().size(), 400U);
        user->find<QSpinBox>("heldOut")->setValue(0);
        QVERIFY(shown().empty());

        user->click("testSplit");
        user->choose("browsedLabel", "3");
        user->settle();
        QCOMPARE(shown().size(), 100U);
        QCOMPARE(user->textOf("browsedImage"), "Image 3 of the test file, label 3");
        int ink = 0;
        for (const NumberGrid::Cell& cell : user->find<NumberGrid>("pixel-values")->content().cells) {
            ink += cell.text.toInt();
        }
        QCOMPARE(ink, 34469); // as NumPy sums it
        QVERIFY(user->contentOf(user->exportAs("pixel-values", "svg")).contains(">253<"));
        QVERIFY(!QImage(user->exportAs("data-gallery", "png")).isNull());
    }

    void namesTheClassesOfAnotherSet() {
        const QString folder = user->scratch.filePath("letters");
        std::filesystem::copy(test::sourceFolder() / "resources/mnist-sample", FilePath(folder.toStdString()));
        io::writeFileAtomically((folder + "/classes.txt").toStdString(), "a\nb\n<c>\nd\ne\nf\ng\nh\ni\nj\n");
        user->link.useDataFolder(folder, &user->window, {});
        user->settle();
        user->choose("browsedLabel", "2 <c>");
        user->settle();
        QCOMPARE(user->textOf("browsedImage"), "Image 402 of the training file, label 2 <c>");
        QVERIFY(user->contentOf(user->exportAs("one-hot", "svg")).contains("&lt;c&gt;"));
        user->click("browseData");
        QVERIFY(user->isShown("startRun") && !user->isShown("dataBrowser"));
    }

    void showsColourImagesOfAnotherSize() {
        const QString archive = user->scratch.filePath("cifar-10-python.tar.gz");
        io::writeFileAtomically(archive.toStdString(), test::cifarArchive());
        user->link.useDataFolder(archive, &user->window, {});
        user->settle();
        user->click("testSplit");
        user->settle();
        QVERIFY(user->textOf("browsedShapes").contains("2 × 32 × 32 × 3"));
        QCOMPARE(user->textOf("browsedImage"), "Image 0 of the test file, label 0 airplane");
        const NumberGrid::Content& grid = user->find<NumberGrid>("pixel-values")->content();
        QCOMPARE(grid.columnNames[20], "6B");
        QCOMPARE(grid.cells[96 * 4 + 20].text, "6");
        QCOMPARE(grid.cells[96 * 4 + 20].fill, QColor(0, 4, 6));
        QVERIFY(!QImage(user->exportAs("data-gallery", "png")).isNull());
        user->run("np.load('mnist/test-images.npy')");
        QVERIFY(user->transcript().contains("grey images of 28 x 28"));
    }

    void showsBatchesWithTheirOneHotLabelsAndCounts() {
        user->click("inBatches");
        user->find<QSpinBox>("batchNumber")->setValue(1000);
        QCOMPARE(user->find<QSpinBox>("batchNumber")->text(), "57 / 57");
        QVERIFY(user->textOf("browsedShapes").contains("16 × 28 × 28"));
        const std::int64_t inOrder = shown().front().row;
        user->click("shuffleBatches");
        QVERIFY(shown().front().row != inOrder);

        user->click("oneHotTab");
        const std::vector<NumberGrid::Cell> cells = user->find<NumberGrid>("one-hot")->content().cells;
        QCOMPARE(cells.size(), 160U);
        for (int i = 0; i < 160; ++i) {
            QCOMPARE(cells[i].text, shown()[i / 10].row % 10 == i % 10 ? "1" : "0");
        }
        user->click("inBatches");
        user->click("classCountsTab");
        QCOMPARE(user->contentOf(user->exportAs("class-counts", "svg")).count("360<"), 10);
    }
};

TENSORDESK_TEST(DataBrowserTest)
#include "DataBrowserTest.moc"
