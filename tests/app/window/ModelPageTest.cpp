#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/LessonWalk.h"
#include "tests/app/window/PlotChecks.h"
#include "widgets/export/PlotPane.h"
#include "widgets/made/StepCanvas.h"
#include "widgets/model/StepList.h"
#include "widgets/train/digits/DrawingCanvas.h"
#include "widgets/train/digits/NumberGrid.h"
#include "widgets/train/digits/PictureSheet.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

using namespace td;

class ModelPageTest : public QObject {
    Q_OBJECT

    static constexpr const char* residualNetwork = R"(import torch.nn as nn
import torch.nn.functional as F
class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(8, 8, 3, padding=1)
        self.norm = nn.BatchNorm2d(8)
    def forward(self, x):
        out = self.norm(self.conv(x))
        out += x
        return F.relu(out, inplace=True)
class Residual(nn.Module):
    def __init__(self, features=288):
        super().__init__()
        self.stem = nn.Conv2d(1, 8, 5)
        self.block = Block()
        self.pool = nn.MaxPool2d(2)
        self.fc = nn.Linear(features, 10)
    def forward(self, x):
        x = self.pool(F.relu(self.stem(x)))
        x = self.pool(self.block(x))
        return self.fc(x.view(x.size(0), -1))
torch.manual_seed(0)
mine = Residual()
X = (torch.from_numpy(np.load('mnist/train-images.npy')).float()[:, None] / 255 - 0.5) / 0.5
Y = torch.from_numpy(np.load('mnist/train-labels.npy')).long()
)";
    static constexpr const char* training = R"(opt = torch.optim.Adam(mine.parameters(), lr=0.01)
for i in range(0, 4000, 50):
    opt.zero_grad()
    F.cross_entropy(mine(X[i:i + 50]), Y[i:i + 50]).backward()
    opt.step()
)";

    std::unique_ptr<test::WindowFixture> user;

    void run(const QString& code) {
        user->link.submit({code.toStdString()});
        user->waitUntilIdle();
        user->settle();
        QVERIFY2(!user->transcript().contains("Error"), qPrintable(user->transcript()));
    }

    const std::vector<models::Step>& steps() { return user->find<StepList>("modelSteps")->steps(); }

    QString stepNames() {
        QStringList names;
        for (const models::Step& step : steps()) {
            names << QString::fromStdString(step.name);
        }
        return names.join(' ');
    }

    void look(int step, const QString& view) {
        user->find<StepList>("modelSteps")->setCurrentRow(step);
        user->window.openPage("model", view);
        user->settle();
        if (const QString folder = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(100);
            user->window.grab().save(
                QString("%1/%2-%3-%4.png").arg(folder, QTest::currentTestFunction(), view).arg(step));
        }
    }

    const PictureSheet::Section& section(std::size_t index = 0) {
        return user->find<PictureSheet>("model-step")->sections().at(index);
    }

    void enter(const QString& choice, const QString& expression) {
        auto* box = user->find<QComboBox>(choice);
        box->setEditText(expression);
        QTest::keyClick(box->lineEdit(), Qt::Key_Return);
        user->settle();
    }

private slots:
    void init() {
        user = std::make_unique<test::WindowFixture>();
        user->openPage("model");
    }
    void cleanup() { user.reset(); }

    void aResidualNetworkOpens() {
        QVERIFY(user->isShown("noModel"));
        run(residualNetwork);
        QVERIFY(user->textOf("inputNote").contains("made up"));
        run(training);
        QCOMPARE(stepNames(), "input stem F.relu pool block.conv block.norm + F.relu pool x.view fc");
        QCOMPARE(steps()[6].inputs, (std::vector{3, 5}));
        QVERIFY(steps()[8].isReused && !steps()[3].isReused);
        QCOMPARE(user->textOf("modelSize"), "3,698 parameters"); // 26 x 8 + 73 x 8 + 2 x 8 + 289 x 10

        look(1, "output");
        QCOMPARE(user->find<QPlainTextEdit>("stepSource")->toPlainText(), "20  x = self.pool(F.relu(self.stem(x)))");
        QCOMPARE(user->find<QPlainTextEdit>("stepSource")->extraSelections()[0].cursor.selectedText(), "self.stem(x)");
        QCOMPARE(section().tiles.size(), 8U);
        QCOMPARE(section().tiles[0].pictures[0].size(), QSize(24, 24));
        QCOMPARE(section().tiles[0].badge.size(), QSize(5, 5));
        for (const char* stem : {"model-step", "model-steps"}) {
            QVERIFY(QImage(user->exportAs(stem, "png")).width() > 300);
            QVERIFY(user->contentOf(user->exportAs(stem, "svg")).contains("<text"));
        }
        look(1, "made");
        QVERIFY(user->find<StepCanvas>("madeCanvas")->pointAt({3, {0, 2, 10, 12}}));
        user->settle();
        QVERIFY2(user->find("madeWorking")->accessibleDescription().contains("weight[2, 0, 0, 0]"),
                 qPrintable(user->find("madeWorking")->accessibleDescription()));
        look(4, "weights");
        QVERIFY(section().heading.startsWith("weight, 8 × 8 × 3 × 3"));
        look(4, "gradients");
        QVERIFY(section().heading.startsWith("output, 1 × 8 × 12 × 12") && section(2).heading.startsWith("bias"));
        look(4, "over-time");
        const auto marks = user->find<PlotPane>("layer-gradients")->figure()->axes[0].marks;
        QCOMPARE(marks.size(), 3U);
        QCOMPARE(std::get<pyplot::Line>(marks[1]).label, "block.conv");
        QVERIFY(std::get<pyplot::Line>(marks[1]).x.back() > 75);

        user->click("drawModelInput");
        auto* canvas = user->find<DrawingCanvas>("modelCanvas");
        QTest::mousePress(canvas, Qt::LeftButton, {}, {60, 20});
        QTest::mouseMove(canvas, {54, 120});
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, {54, 120});
        look(10, "output");
        QCOMPARE(user->textOf("modelAnswer"), "1");
        QCOMPARE(user->textOf("inputNote"), "Pixels are scaled to go from -1 to 1.");

        QImage paper(300, 200, QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).fillRect(200, 30, 10, 140, Qt::darkBlue);
        paper.save(user->scratch.filePath("one.png"));
        user->click("drawModelInput");
        user->click("openModelInput");
        user->answerFileDialog(user->scratch.filePath("one.png"));
        user->settle();
        QVERIFY(!user->isShown("modelCanvas"));
        QCOMPARE(user->textOf("modelAnswer"), "1");

        run("print(mine.training, mine.block.norm.num_batches_tracked.item())");
        QVERIFY(user->transcript().contains("True 80"));
    }

    void everyViewFitsAndCanBeReached() {
        run(QString(residualNetwork) + training);
        for (const char* view : {"output", "made", "weights", "gradients", "over-time", "evaluate"}) {
            user->window.resize(1280, 720);
            look(1, view);
            view == QString("evaluate") ? user->click("evaluate") : void();
            user->settle();
            QCOMPARE(test::controlFaults(user->window).join('\n'), "");
            user->window.resize(911, 512);
            look(4, view);
            QTRY_COMPARE(test::cutOffControls(user->window).join('\n'), "");
        }
        user->window.resize(1280, 720);
        user->click("fillPage");
        QTRY_VERIFY(!user->isShown("modelSteps"));
        user->click("fillPage");
        const QString summary = user->textOf("evaluationSummary");
        user->useMenu("theme.dark");
        look(4, "evaluate");
        QCOMPARE(user->textOf("evaluationSummary"), summary);
        user->useMenu("theme.light");
    }

    void aShapeErrorMarksItsStep() {
        run(residualNetwork + QString("mine = Residual(300)"));
        QCOMPARE(steps().size(), 11U);
        QVERIFY(steps().back().hasFailed && steps().back().name == "fc");
        QCOMPARE(user->find<StepList>("modelSteps")->currentRow(), 10);
        look(10, "output");
        QVERIFY(user->textOf("stepNote").contains("288") && user->textOf("stepNote").contains("300"));
        enter("modelInput", "nothing");
        QVERIFY(user->textOf("stepNote").contains("nothing"));
    }

    void anLstmShowsItsStatesOverTime() {
        run(R"(import torch.nn as nn
class Reader(nn.Module):
    def __init__(self):
        super().__init__()
        self.words, self.lstm, self.out = nn.Embedding(50, 6), nn.LSTM(6, 12), nn.Linear(12, 3)
    def forward(self, tokens):
        states, (h, c) = self.lstm(self.words(tokens))
        return self.out(states[-1])
reader = Reader()
scores = reader(torch.randint(50, (9, 4)))
)");
        QCOMPARE(stepNames(), "input words lstm states[-1] out");
        look(2, "output");
        QVERIFY(section().heading.contains("9 × 1 × 12: a row for each step in time"));
        QCOMPARE(section().tiles[0].pictures[0].size(), QSize(12, 9));
        QVERIFY(!section(1).heading.contains("time") && !section(2).heading.contains("time"));
        QCOMPARE(steps()[2].parameters, 4 * 12 * (6 + 12 + 2));
        look(2, "made");
        QVERIFY(user->isShown("madeCanvas"));
    }

    void aKerasModelOpens() {
        run(R"(import keras
from keras import layers
keras.utils.set_random_seed(0)
start = keras.Input((28, 28, 1))
x = layers.Conv2D(4, 3, strides=2, activation='relu', name='first')(start)
x = x + layers.Conv2D(4, 3, padding='same', name='second')(x)
x = layers.LSTM(16, name='rows')(layers.Reshape((13, 52), name='as_rows')(x))
own = keras.Model(start, layers.Dense(10, activation='softmax', name='last')(x))
own.compile(keras.optimizers.Adam(0.02), 'sparse_categorical_crossentropy')
pictures, digits = np.load('mnist/train-images.npy')[:1000] / 255, np.load('mnist/train-labels.npy')[:1000]
own.fit(pictures[..., None], digits, verbose=0)
)");
        QVERIFY(user->variable("own")->isModel);
        QCOMPARE(user->currentPage(), "model");
        QCOMPARE(stepNames(), "input first second add as_rows rows last");
        QCOMPARE(steps()[3].inputs, (std::vector{1, 2}));
        look(2, "output");
        QVERIFY(user->find<QPlainTextEdit>("stepSource")->toPlainText().startsWith("6  x = x + layers.Conv2D"));
        QCOMPARE(section().tiles.size(), 4U);
        look(5, "output");
        QCOMPARE(section().tiles[0].pictures[0].size(), QSize(16, 13));
        look(1, "gradients");
        QVERIFY(section(1).heading.startsWith("kernel, 3 × 3 × 1 × 4"));
        look(6, "made");
        QVERIFY(user->isShown("madeCanvas"));
        look(1, "over-time");
        QCOMPARE(user->find<PlotPane>("layer-outputs")->figure()->axes[0].marks.size(), 4U);

        look(1, "evaluate");
        enter("evaluatedData", "pictures");
        user->click("evaluate");
        user->settle();
        QVERIFY(user->textOf("evaluationProblem").contains("no labels"));
        enter("evaluatedLabels", "digits");
        user->click("evaluate");
        run("right = int((own.predict(pictures[..., None], verbose=0).argmax(1) == digits).sum()); print('right', "
            "right)");
        const QString right = user->transcript().section("right ", -1).section('\n', 0, 0).trimmed();
        QVERIFY2(user->textOf("evaluationSummary").endsWith(right + " of 1,000"),
                 qPrintable(user->textOf("evaluationSummary")));
    }

    void eachResultNamesItsModelAndIsMarkedOnceThatChanges() {
        run(QString(residualNetwork) + training);
        look(1, "evaluate");
        user->click("evaluate");
        user->settle();
        const QString summary = user->textOf("evaluationSummary");
        QVERIFY(summary.startsWith("mine on the test images") && !user->isShown("evaluationOutdated"));
        auto* mistakes = user->find<QListWidget>("modelMistakes");
        mistakes->setCurrentRow(0);
        look(2, "evaluate");
        const QStringList pair = mistakes->item(0)->text().section('\n', 0, 0).split(" → ");
        QCOMPARE(user->textOf("modelAnswer"), QString("%1 (its label is %2)").arg(pair[1], pair[0]));
        auto* matrix = user->find<NumberGrid>("model-confusion");
        QTest::mouseClick(matrix, Qt::LeftButton, {},
                          matrix->placeOf(pair[0].toInt(), pair[1].toInt()).center().toPoint());
        QCOMPARE(QString::number(mistakes->count()),
                 matrix->content().cells[pair[0].toInt() * 10 + pair[1].toInt()].text);
        QVERIFY(QImage(user->exportAs("evaluation", "png")).width() > 300);

        run("opt.step()");
        QVERIFY(user->textOf("evaluationOutdated").startsWith("mine has changed"));
        user->link.undo();
        QTRY_VERIFY(!user->isShown("evaluationOutdated"));
        run("other = Residual()");
        QVERIFY(!user->isShown("evaluationSummary"));
        user->choose("modelChoice", "mine");
        user->settle();
        QCOMPARE(user->textOf("evaluationSummary"), summary);
    }

    void aLessonShowsItsOwnModelAndWhatItPrinted() {
        user->window.openLesson("saving");
        test::runShownBlocks(*user);
        user->click("nextStep");
        test::runShownBlocks(*user); // makes `twin`, which is the newer model
        user->settle();
        QVERIFY(user->textOf("modelChoice").startsWith("net"));
        QVERIFY(user->isShown("transcript"));
        user->click("closeLesson");
        QTRY_VERIFY(user->textOf("modelChoice").startsWith("twin"));
    }

    void troubleInTrainingIsPointedOut_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("rate");
        QTest::addColumn<QString>("finding");
        QTest::newRow("healthy") << "net = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))" << "0.01"
                                 << "No layer";
        // Each sigmoid passes on at most a quarter.
        QTest::newRow("vanishing")
            << "net = nn.Sequential(*[part for _ in range(9) for part in (nn.Linear(4, 4), nn.Sigmoid())])"
            << "0.01" << "Gradients vanish in 0, 2";
        QTest::newRow("exploding") << "net = nn.Sequential(nn.Linear(4, 8), nn.Linear(8, 1))" << "5"
                                   << "Gradients explode in 0, 1";
        QTest::newRow("dead")
            << "net = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 1)); net[0].bias.data[:5] = -99"
            << "0.01" << "Units are dead in 0 (5 of 8)";
    }
    void troubleInTrainingIsPointedOut() {
        QFETCH(QString, model);
        QFETCH(QString, rate);
        QFETCH(QString, finding);
        run("import torch.nn as nn\ntorch.manual_seed(0)\n" + model + "\nsgd = torch.optim.SGD(net.parameters(), " +
            rate +
            ")\nfor _ in range(20):\n    x = torch.randn(64, 4)\n    sgd.zero_grad()\n"
            "    (net(x) - x[:, :1]).square().mean().backward()\n    sgd.step()\n");
        look(1, "over-time");
        QVERIFY2(user->textOf("layerFindings").startsWith(finding), qPrintable(user->textOf("layerFindings")));
    }

    void lookingOnChangesNoResultOfTraining() {
        run(QString(residualNetwork) + training +
            "unwatched = mine.fc.weight.detach().clone()\n"
            "torch.manual_seed(0)\nmine = Residual()");
        look(4, "gradients");
        user->link.setSecondsPerStep(0.01);
        user->link.submit({QString(training)
                               .replace("F.cross_entropy(mine(X[i:i + 50]), Y[i:i + 50]).backward()",
                                        "loss = F.cross_entropy(mine(X[i:i + 50]), Y[i:i + 50]); loss.backward()")
                               .toStdString()});
        for (const char* view : {"gradients", "made", "output", "gradients"}) {
            look(4, view);
            QCOMPARE(steps().size(), 11U);
        }
        user->waitUntilIdle();
        run("print('same', torch.equal(unwatched, mine.fc.weight))");
        QVERIFY(user->transcript().contains("same True"));
    }
};

TENSORDESK_TEST(ModelPageTest)
#include "ModelPageTest.moc"
