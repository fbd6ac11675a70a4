#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/TrainFixture.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/FoldingTabs.h"
#include "widgets/tensors/TensorViews.h"

#include <QComboBox>
#include <QDialog>
#include <QMenuBar>
#include <QPushButton>

using namespace td;

// Walks the window at 1280 x 720 with a lesson open, in each language. With TENSORDESK_TEST_PICTURES naming a folder,
// it leaves a picture of each place there.
class AccessibilityTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;
    QStringList faults;

    void inspect(const QString& place, QWidget* window = nullptr) {
        QFETCH_GLOBAL(QString, language);
        window = window ? window : &user->window;
        Background::shared().wait();
        user->settle();
        QTest::qWait(1);
        if (const QString folder = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !folder.isEmpty()) {
            window->grab().save(QString("%1/%2-%3.png").arg(folder, language, place));
        }
        for (const QString& fault : test::controlFaults(*window)) {
            if (faults.filter(fault).isEmpty()) {
                faults << place + ": " + fault;
            }
        }
    }

    QDialog* openDialog() {
        QDialog* found = nullptr;
        user->waitFor(
            [&] {
                for (QDialog* dialog : user->window.findChildren<QDialog*>()) {
                    found = dialog->isVisible() ? dialog : found;
                }
                return found != nullptr;
            },
            "a dialog");
        return found;
    }

    void inspectDialog(const QString& place) {
        QDialog* dialog = openDialog();
        inspect(place, dialog);
        dialog->reject();
        user->waitUntilIdle();
    }

    void inspectEachChoice(const QString& place, QComboBox* list) {
        for (int item = 0; item < list->count(); ++item) {
            list->setCurrentIndex(item);
            inspect(place + '-' + QString::number(item), list->window());
        }
    }

    void inspectTrainViews(const QString& place) {
        inspect(place);
        for (FoldingTabs* tabs : user->window.findChildren<FoldingTabs*>()) {
            const qsizetype count = tabs->isVisible() ? tabs->findChildren<QPushButton*>().size() : 0;
            for (int tab = 0; tab < count; ++tab) {
                tabs->setCurrent(tab);
                inspect(place + '-' + QString::number(tab));
            }
        }
    }

    void checkKeysOf(const QWidget& menu, QSet<QKeySequence>& shortcuts) {
        QSet<QKeySequence> mnemonics;
        for (const QAction* action : menu.actions()) {
            const auto claim = [&](QSet<QKeySequence>& taken, const QKeySequence& keys) {
                if (!keys.isEmpty() && taken.contains(keys)) {
                    faults << keys.toString() + " is taken twice, once by " + action->text();
                }
                taken << keys;
            };
            claim(mnemonics, QKeySequence::mnemonic(action->text()));
            for (const QKeySequence& keys : action->shortcuts()) {
                claim(shortcuts, keys);
            }
            if (action->menu()) {
                checkKeysOf(*action->menu(), shortcuts);
            }
        }
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("zh_CN") << "zh_CN";
    }

    void init() {
        QFETCH_GLOBAL(QString, language);
        user = std::make_unique<test::TrainFixture>();
        user->useMenu("language." + language);
        user->window.openLesson("2");
    }

    void cleanup() {
        user.reset();
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QVERIFY(std::exchange(faults, {}).isEmpty());
    }

    void noKeyHasTwoMeanings() {
        QSet<QKeySequence> shortcuts;
        checkKeysOf(*user->window.menuBar(), shortcuts);
        for (const auto standard : {QKeySequence::New, QKeySequence::Open, QKeySequence::Save, QKeySequence::Undo,
                                    QKeySequence::ZoomIn, QKeySequence::ZoomOut, QKeySequence::HelpContents}) {
            QVERIFY(shortcuts.contains(QKeySequence(standard)));
        }
        QVERIFY(!shortcuts.contains(Qt::CTRL | Qt::Key_Space)); // which switches the input method
    }

    void theLessons() {
        user->openPage("lessons");
        inspect("course");
        user->window.openLesson("2");
        for (int step = 1; user->isShown("nextStep"); ++step) {
            inspect("lesson-" + QString::number(step));
            user->click("nextStep");
        }
    }

    void theTensorsPage() {
        user->openPage("tensors");
        inspect("no-tensor");
        user->run("w = torch.rand(2, 3, 4, requires_grad=True); y = w * 2; y.sum().backward(retain_graph=True)");
        user->selectVariable("y");
        for (const TensorViewEntry& view : tensorViews()) {
            user->window.openPage("tensors", view.name);
            inspect(view.name);
        }
        user->window.openPage("tensors", "values");
        user->run("r = tf.ragged.constant([[1, 2], [3]]); n = torch.ones(1) / 0; plt.plot([1, 2], 'k')");
        user->selectVariable("r");
        inspect("figures");
    }

    void theNotebookPage() {
        user->openPage("notebook");
        inspect("empty-notebook");
        user->paste("cellEditor", "for loss in [5, 4, 3, 2, 1]: print(loss)\nmissing");
        user->press(Qt::Key_Return, Qt::ShiftModifier);
        user->waitUntilIdle();
        user->click("addTextCell");
        QTest::keyClicks(QApplication::focusWidget(), "# Title");
        user->press(Qt::Key_Return, Qt::ControlModifier);
        user->press(Qt::Key_Home);
        user->press(Qt::Key_F);
        inspect("notebook");
    }

    void theDistributionsPage() {
        user->openPage("distributions");
        inspectEachChoice("distributions", user->find<QComboBox>("samplerA"));
    }

    void theTrainPage() {
        const std::pair<QString, QList<std::pair<QString, QString>>> experiments[] = {
            {"regression", {{"steps", "20"}}},
            {"playground", {{"steps", "20"}}},
            {"table", {{"steps", "20"}}},
            {"nearest-neighbour", {{"train", "100"}, {"test", "10"}}},
            {"digits-network", {{"hidden", "8"}, {"epochs", "1"}, {"batch", "500"}}}};
        for (const auto& [name, settings] : experiments) {
            user->window.openPage("train", name);
            if (user->isShown("settingsRail")) {
                user->click("settingsRail");
            }
            inspect(name + "-before");
            for (const auto& [key, value] : settings) {
                user->type("setting-" + key, value);
            }
            user->find<QComboBox>("speed")->setCurrentIndex(1);
            user->click("startRun");
            user->waitUntilIdle();
            inspectTrainViews(name);
        }
        user->click("showCode");
        inspectDialog("script");
        for (const QString view : {"data", "own-loop"}) {
            user->window.openPage("train", view);
            inspect(view);
        }
    }

    void theDialogs() {
        user->run("a = torch.ones(2); plt.plot([1, 2])");
        for (const QString command : {"file.buildModel", "file.buildGraph", "file.dataSets", "file.runHistory",
                                      "file.newWorkspace", "view.timing", "lessons.report", "lessons.mark",
                                      "lessons.reset", "help.manual", "help.keys", "help.about"}) {
            user->useMenu(command);
            inspectDialog(command);
        }
        user->useMenu("file.newTensor");
        inspectEachChoice("new-tensor", openDialog()->findChild<QComboBox*>());
        openDialog()->reject();

        QFile table(user->scratch.filePath("table.csv"));
        QVERIFY(table.open(QIODevice::WriteOnly) && table.write("x,y\n1,2\n3,4\n") > 0 && table.flush());
        user->click("import");
        user->answerFileDialog(table.fileName());
        user->waitFor([button = user->find("confirmImport")] { return button->isEnabled(); }, "the preview");
        inspectDialog("import");

        user->click("exportFigure");
        user->window.findChild<QAction*>("size")->trigger();
        inspectDialog("plot-size");
    }
};

TENSORDESK_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
