#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Wording.h"

#include <QDir>

using namespace td;

class SiteDefaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir site_;
    QByteArray usualFolders_;

private slots:
    void initTestCase() {
        QVERIFY(QDir(site_.path()).mkdir("tensordesk"));
        const QString lessons = site_.filePath("week 1, 张量");
        std::filesystem::copy(test::sourceFolder() / "tests/engine/lessons/format-2", toPath(lessons),
                              std::filesystem::copy_options::recursive);
        QFile defaults(site_.filePath("tensordesk/defaults.ini"));
        QVERIFY(defaults.open(QIODevice::WriteOnly));
        defaults.write(("dialect=tf\nlessons=" + lessons + "\n").toUtf8());
        usualFolders_ = qgetenv("XDG_CONFIG_DIRS");
        qputenv("XDG_CONFIG_DIRS", ("/nowhere:" + site_.path()).toUtf8());
        qputenv("PROGRAMDATA", site_.path().toUtf8());
    }

    void cleanupTestCase() {
        qputenv("XDG_CONFIG_DIRS", usualFolders_);
        qputenv("PROGRAMDATA", usualFolders_);
    }

    void holdUntilTheLearnerChoosesOtherwise() {
        const QTemporaryDir settings;
        {
            test::WindowFixture user(settings.path());
            QVERIFY(user.link.dialect() == Dialect::TensorFlow);
            QVERIFY(user.isShown("open-tripling"));
            user.click("torchDialect");
        }
        const test::WindowFixture user(settings.path());
        QVERIFY(user.link.dialect() == Dialect::Torch);
        QVERIFY(user.isShown("open-tripling"));
    }
};

TENSORDESK_TEST(SiteDefaultsTest)
#include "SiteDefaultsTest.moc"
