#include "app/window/PageStack.h"
#include "engine/backend/Loader.h"
#include "engine/base/Platform.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Wording.h"
#include "widgets/devices/TimingDialog.h"

#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

using namespace td;

class MainWindowTest : public QObject {
    Q_OBJECT

    struct Ending {
        int status;
        QString output;
        QString errors;
    };

    static Ending launch(const QStringList& arguments) {
        QProcess program;
        QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            noDisplay.remove(name);
        }
        program.setProcessEnvironment(noDisplay);
        program.start(QCoreApplication::applicationDirPath() + "/tensordesk", arguments);
        const bool hasEnded = program.waitForFinished(120'000) && program.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
    }

    static void write(const QString& path, const QByteArray& content) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
    }

private slots:
    void everyPageFitsASmallScreenBesideTheLesson() {
        test::WindowFixture user;
        user.click("continueCourse");
        user.run("a = torch.ones([2] * 8)");
        for (const QString& page : PageStack::names()) {
            user.openPage(page);
            user.waitUntilIdle();
            QVERIFY2(user.window.size() == QSize(1280, 720), qPrintable(page));
            QVERIFY(user.isShown("consoleInput") && user.isShown("nextStep"));
        }
    }

    void panelsHideAndComeBackWhenNeeded() {
        test::WindowFixture user;
        QVERIFY(user.textOf("backend").startsWith("CPU"));
        user.useMenu("Workspace");
        user.useMenu("Console");
        QVERIFY(!user.isShown("variables") && !user.isShown("consoleInput"));
        user.useMenu("view.typeCode");
        const int wholeWidth = user.find("consoleInput")->width();
        user.run("plt.plot([1, 2])");
        QTRY_VERIFY(user.find("consoleInput")->width() < wholeWidth * 2 / 3);
        user.useMenu("Figures");
        QTRY_COMPARE(user.find("consoleInput")->width(), wholeWidth);
    }

    void theDevicePickerSaysWhyThereIsNoGpu() {
        test::WindowFixture user;
        user.find<QPushButton>("devicePicker")->menu()->popup({});
        user.settle();
        const backend::GpuReport& report = backend::probeGpu();
        QVERIFY(user.textOf("aboutGpu").endsWith(worded(report.description)));
        QCOMPARE(user.window.findChild<QAction*>("cuda:0")->isEnabled(), report.state == backend::GpuState::Ready);
    }

    void theViewMenuOpensTheTimingChart() {
        test::WindowFixture user;
        user.useMenu("view.timing");
        QVERIFY(user.window.findChild<TimingDialog*>()->isVisible());
    }

    void aboutCreditsTheData() {
        test::WindowFixture user;
        user.useMenu("help.about");
        QVERIFY(user.window.findChild<QMessageBox*>()->text().contains("Yann LeCun"));
    }

    void remembersTheDialectAndTheDataFolder() {
        const QTemporaryDir settings;
        const QString data = settings.filePath("digits");
        std::filesystem::copy(platform::resourceFolder() / "mnist-sample", toPath(data));
        {
            test::WindowFixture user(settings.path());
            user.click("tfDialect");
            user.link.useDataFolder(data, &user.window, {});
            QTRY_COMPARE(user.link.data().folder, data.toStdString());
        }
        {
            test::WindowFixture user(settings.path());
            user.window.useRememberedData();
            QCOMPARE(user.link.dialect(), Dialect::TensorFlow);
            QTRY_COMPARE(user.link.data().folder, data.toStdString());
        }
        std::filesystem::remove_all(toPath(data));
        test::WindowFixture user(settings.path());
        user.window.useRememberedData();
        QTRY_VERIFY(user.transcript().contains("built-in sample is in use"));
    }

    void readsSettingsOfFormatOne() {
        const QTemporaryDir settings;
        std::filesystem::copy(test::sourceFolder() / "tests/app/window/format-1", toPath(settings.path()));
        test::WindowFixture user(settings.path());
        QCOMPARE(user.link.dialect(), Dialect::TensorFlow);
        QVERIFY(user.textOf("state-creating-tensors").startsWith("Read")); // to its end, with nothing solved
        QVERIFY(user.textOf("state-regression").startsWith("Step 3 of "));
        QCOMPARE(user.textOf("continueCourse"), "Continue lesson 16");
    }

    void leavesSettingsOfANewerFormatAlone() {
        const QTemporaryDir settings;
        const QByteArray newer = "[General]\nformat=2\ndialect=tf\n";
        write(settings.filePath("settings.ini"), newer);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("newer TensorDesk"));
        {
            test::WindowFixture user(settings.path());
            QCOMPARE(user.link.dialect(), Dialect::Torch);
            user.click("tfDialect");
        }
        QCOMPARE(test::WindowFixture::contentOf(settings.filePath("settings.ini")), newer);
    }

    void theProgramExplainsItself() {
        QVERIFY(launch({"--help"}).output.contains("--screenshot"));
        QVERIFY(launch({"--version"}).output.startsWith("tensordesk "));
        for (const QStringList& wrong : {QStringList{"--colour"}, {"--page", "home"}, {"--data"}, {"a.py", "b.py"}}) {
            QCOMPARE(launch(wrong).status, 2);
        }
#ifndef Q_OS_WIN // which always has a display
        const Ending ending = launch({});
        QCOMPARE(ending.status, 1);
        QVERIFY(ending.errors.contains("no display"));
#endif
    }

    void theProgramSavesAScreenshot() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("window.png");
        const Ending ending =
            launch({"--lesson", "2", "--page", "train", "--theme", "dark", "--lang", "zh_CN", "--screenshot", picture});
        QCOMPARE(ending.status, 0);
        QCOMPARE(QImage(picture).size(), MainWindow::usualSize);
        QVERIFY(QImage(picture).pixelColor(700, 5).lightness() < 80);
    }

    void theProgramRefusesBadInput() {
        const QTemporaryDir folder;
        write(folder.filePath("latin.py"), "a = '\xE9'");
        const std::pair<QStringList, QString> cases[] = {
            {{folder.filePath("absent.py")}, "absent.py"},
            {{folder.filePath("latin.py")}, "UTF-8"},
            {{"--lesson", "calculus"}, "creating-tensors"},
            {{"--data", folder.path()}, "train-images"},
            {{"--screenshot", folder.filePath("absent/window.png")}, "window.png"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Ending ending = launch(QStringList{"--screenshot", folder.filePath("unwanted.png")} + arguments);
            QCOMPARE(ending.status, 1);
            QVERIFY2(ending.errors.contains(cause), qPrintable(ending.errors));
        }
        QVERIFY(!QFile::exists(folder.filePath("unwanted.png")));
    }
};

TENSORDESK_TEST(MainWindowTest)
#include "MainWindowTest.moc"
