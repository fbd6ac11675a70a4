#include "engine/base/FilePath.h"

#include "engine/base/Platform.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QFile>

using namespace td;

// tests/windows tries drives, shares and devices.
class FilePathTest : public QObject {
    Q_OBJECT

private slots:
    void isUtf8WithSlashes() {
        FilePath path = FilePath("数据") / std::string("我的 表") / "a.b";
        path += ".csv";
        QCOMPARE(path.string(), "数据/我的 表/a.b.csv");
        QCOMPARE(path.parent_path().filename().string(), "我的 表");
        QVERIFY(path.u16string().starts_with(u"数据"));
        QVERIFY(path.extension() == ".csv");
        QCOMPARE((path / "../..").lexically_normal().string(), "数据/");
    }

    void namesTheFileThatQtSees() {
        const test::ScratchFolder folder;
        QVERIFY(QFile::exists(QString::fromStdString(folder.write("张量 1.txt", "text").string())));
        std::error_code failure;
        const FilePath root = resolved(folder.path(), failure);
        QVERIFY(resolved(folder / "missing/../张量 1.txt", failure) == root / "张量 1.txt");
        QVERIFY(!failure);
        QVERIFY(FilePath("elsewhere") / root == root);
    }

    void askingWhetherAFolderIsWritableLeavesNothingInIt() {
        const test::ScratchFolder folder;
        QVERIFY(platform::canWriteIn(folder / "not/there/yet"));
        QVERIFY(is_empty(folder.path()));
    }
};

TENSORDESK_TEST(FilePathTest)
#include "FilePathTest.moc"
