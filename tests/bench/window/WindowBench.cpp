#include "app/window/PageStack.h"
#include "engine/io/Files.h"
#include "engine/notebook/NotebookFiles.h"
#include "engine/session/RunControl.h"
#include "engine/session/Workspace.h"
#include "engine/session/WorkspaceListener.h"
#include "plots/Rendering.h"
#include "tests/app/window/WindowFixture.h"
#include "tests/bench/window/Meters.h"

#include <QAbstractScrollArea>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QRandomGenerator>
#include <QScrollBar>

using namespace td;
using namespace td::bench;

namespace {

constexpr const char* endlessTraining = R"(w = torch.zeros(1, requires_grad=True)
while True:
    loss = (w - torch.rand(1)) ** 2
    loss.backward()
    w.data -= 0.01 * w.grad
    w.grad = None)";

// The most points a second that a script can send to a plot.
constexpr const char* endlessNoise = R"(n = 1
while True:
    n = n * 48271 % 2147483647
    loss = n)";

constexpr const char* benchedModels = R"(from torch import nn
class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.a, self.b = nn.Conv2d(16, 16, 3, padding=1), nn.Conv2d(16, 16, 3, padding=1)
        self.m, self.n = nn.BatchNorm2d(16), nn.BatchNorm2d(16)
    def forward(self, x):
        return (x + self.n(self.b(self.m(self.a(x)).relu()))).relu()
def network(blocks):
    return nn.Sequential(nn.Conv2d(1, 16, 5), nn.ReLU(), nn.MaxPool2d(2), *[Block() for _ in range(blocks)],
                         nn.Conv2d(16, 32, 5), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(512, 10))
)";

// Its layers are so small that logging them costs as large a share as it can.
constexpr const char* loggedTraining = R"(import time, torch
from torch import nn
net = nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Linear(16, 16), nn.ReLU(), nn.Linear(16, 1))
sgd, x = torch.optim.SGD(net.parameters(), 0.01), torch.rand(32, 8)
seconds = []
for _ in range(20):
    began = time.process_time()
    for _ in range(1000):
        sgd.zero_grad()
        net(x).square().mean().backward()
        sgd.step()
    seconds.append(time.process_time() - began)
best = min(seconds)
)";

struct LoggingListener final : WorkspaceListener {
    bool showsFigures() const override { return isLogged; }
    bool isLogged = false;
};

double secondsOfTraining(bool isLogged) {
    LoggingListener listener;
    listener.isLogged = isLogged;
    RunControl control;
    Workspace workspace(listener, control);
    workspace.run({loggedTraining});
    return std::stod(workspace.printed("best"));
}

QString fullSet() {
    return qEnvironmentVariable("TENSORDESK_MNIST");
}

void writeTable(const QString& path, int rows) {
    QRandomGenerator random(1);
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write("a,b,c,d\n");
    for (int row = 0; row < rows; ++row) {
        for (const char end : {',', ',', ',', '\n'}) {
            file.write(QByteArray::number(random.bounded(1000)) + ".5" + end);
        }
    }
}

// Of each five cells, two are text, two print and one has drawn a figure.
void writeLongNotebook(const QString& path) {
    QRandomGenerator random(1);
    notebook::Notebook whole;
    for (int index = 0; index < 500; ++index) {
        notebook::Cell& cell = whole.cells.emplace_back();
        if (index % 5 == 0 || index % 5 == 2) {
            cell.kind = notebook::Cell::Kind::Text;
            cell.source = "## Step " + std::to_string(index) +
                          "\n\nThe **loss** is $\\frac{1}{n}\\sum_i (y_i - w x_i)^2$.\n\n| a | b |\n|-|-|\n| 1 | 2 |";
            continue;
        }
        cell.source = std::string(endlessTraining) + "\nprint('step', " + std::to_string(index) + ")";
        cell.addPrinted(QByteArray("step 100: loss 0.0213\n").repeated(10).toStdString(), false);
        if (index % 5 == 4) {
            QImage figure(640, 480, QImage::Format_RGB32);
            figure.fill(Qt::white);
            for (int dot = 0; dot < 10'000; ++dot) {
                figure.setPixel(random.bounded(640), random.bounded(480), random.generate());
            }
            cell.addPicture(plots::encodedAsPng(figure).toStdString());
        }
    }
    io::writeFileAtomically(path.toStdString(), notebook::bytesOf(whole, whole.format));
}

} // namespace

// Each slot is a scenario. measure.py runs each in a process of its own, so that its memory is its own.
class WindowBench : public QObject {
    Q_OBJECT

    using Settings = QMap<QString, QString>;

    std::unique_ptr<test::WindowFixture> user;
    std::int64_t step = 0;
    int finishedRuns = 0;

    void useFullSet() {
        user->window.useDataThisTime(fullSet(), [](const Error&) { qFatal("TENSORDESK_MNIST cannot be read"); });
        user->waitUntilIdle();
    }

    void prepare(const QString& experiment, const Settings& settings) {
        user->window.openPage("train", experiment);
        user->choose("speed", "Full");
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            const QString field = "setting-" + key;
            user->find(field)->inherits("QComboBox") ? user->choose(field, value) : user->type(field, value);
        }
        user->settle();
        waitSeconds(0.2);
    }

    // From the click on Start to the last redraw. Returns the seconds until the run's end.
    double train(const QString& name, const QString& counted = "loss") {
        QWidget* plot = user->find(counted);
        const int before = finishedRuns;
        step = 0;
        SmoothnessMeter whole;
        QElapsedTimer clock;
        clock.start();
        user->click("startRun");
        waitUntil([&] { return step > 0 || finishedRuns > before; });
        SmoothnessMeter plotting;
        plotting.countUpdatesOf(plot);
        waitUntil([&] { return finishedRuns > before; });
        const double seconds = secondsOn(clock);
        plotting.reportAs(name);
        waitSeconds(0.3);
        whole.reportAs(name);
        return seconds;
    }

    void race(const QString& name, const QString& experiment, const Settings& settings) {
        prepare(experiment, settings);
        const double inWindow = train(name);
        QStringList arguments{"experiment", experiment};
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            arguments << "--set" << key + '=' + value;
        }
        if (const std::string& folder = user->link.data().folder; !folder.empty()) {
            arguments << "--data" << QString::fromStdString(folder);
        }
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(QProcess::execute(QApplication::applicationDirPath() + "/tensordesk-cli", arguments), 0);
        report(name + ".ratio", inWindow / secondsOn(clock));
    }

    void startOwnLoop(const QString& code) {
        user->window.openPage("train", "own-loop");
        user->choose("speed", "Full");
        user->start(code);
        waitUntil([this] { return step > 0; });
        waitSeconds(0.3);
    }

    void watchPlot(const QString& name, const std::function<void()>& meanwhile) {
        SmoothnessMeter meter;
        meter.countUpdatesOf(user->find("loss"));
        meanwhile();
        meter.reportAs(name);
    }

    // Until the answers have been drawn.
    double millisecondsToShow(const std::function<void()>& action) {
        QElapsedTimer clock;
        clock.start();
        action();
        for (int turn = 0; turn < 3; ++turn) { // an answer may lead to another question
            bool isAnswered = false;
            user->link.ask(this, nullptr, [](const Workspace&) { return true; }, [&](bool) { isAnswered = true; });
            waitUntil([&] { return isAnswered; });
        }
        user->window.repaint();
        return 1000 * secondsOn(clock);
    }

    void timeModelPage(const QString& name, int blocks) {
        user->run(QString("%1 = network(%2)").arg(name).arg(blocks));
        user->openPage("tensors");
        waitSeconds(0.3);
        SmoothnessMeter meter;
        report(name + ".open", millisecondsToShow([this] { user->window.openPage("model", "output"); }));
        auto* steps = user->find<QListWidget>("modelSteps");
        QCOMPARE(steps->count(), 9 + 7 * blocks);
        double slowest = 0;
        for (const char* view : {"output", "made", "weights", "gradients"}) {
            slowest = std::max(slowest, millisecondsToShow([&] { user->window.openPage("model", view); }));
            for (const int step : {steps->count() - 5, steps->count() - 1, 1}) {
                slowest = std::max(slowest, millisecondsToShow([&] { steps->setCurrentRow(step); }));
            }
        }
        report(name + ".answer", slowest);
        meter.reportAs(name);
        user->openPage("tensors");
    }

    void saveWorkspace() {
        const QString path = user->scratch.filePath("work.tdw");
        user->document.save(path);
        waitUntil([this] { return !user->document.isSaving(); });
        QVERIFY(QFile::exists(path));
    }

    // The longest of three delays, with Stop pressed at different depths into the work.
    void timeStop(const QString& name, const QString& operands, const QString& work) {
        user->run(operands);
        double longest = 0;
        for (const double delay : {0.05, 0.15, 0.4}) {
            user->start("while True:\n    " + work);
            waitSeconds(delay);
            QCOMPARE(user->link.state(), RunState::Running);
            QElapsedTimer clock;
            clock.start();
            user->link.stop();
            waitUntil([this] { return user->link.state() == RunState::Idle; });
            longest = std::max(longest, secondsOn(clock));
        }
        report(name + ".stop", 1000 * longest);
    }

private slots:
    void init() {
        user = std::make_unique<test::WindowFixture>();
        user->window.resize(1440, 900); // room for all of the Train page's plots at once
        connect(&user->link, &WorkspaceLink::rowsArrived, this,
                [this](const std::vector<WatchRow>& rows) { step = rows.back().step; });
        connect(&user->link, &WorkspaceLink::finished, this, [this] { ++finishedRuns; });
    }
    void cleanup() { user.reset(); }

    void regression() { race("regression", "regression", {{"steps", "100000"}}); }

    void mlp() {
        if (fullSet().isEmpty()) {
            QSKIP("Set TENSORDESK_MNIST to a folder with the full MNIST set.");
        }
        useFullSet();
        race("mlp", "digits-network", {{"epochs", "5"}});
        report("mlp.peak", peakMegabytes());
        prepare("digits-network", {{"epochs", "1"}});
        for (int run = 0; run < 4; ++run) {
            train("again");
        }
        report("again.peak", peakMegabytes());
    }

    void millionSteps() {
        startOwnLoop(endlessTraining);
        waitUntil([this] { return step >= 200'000; }); // by now the curves have their full size
        const double before = residentMegabytes();
        waitUntil([this] { return step >= 1'000'000; });
        watchPlot("million", [this] { waitUntil([this] { return step >= 1'200'000; }); });
        report("million.growth", residentMegabytes() - before);
        QWidget* plot = user->find("loss");
        const QPoint middle = plot->rect().center();
        QWheelEvent wheel(middle, plot->mapToGlobal(middle), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        watchPlot("zoomed", [&] {
            QApplication::sendEvent(plot, &wheel);
            waitSeconds(1.5);
        });
        QVERIFY(wheel.isAccepted());
    }

    void flood() {
        startOwnLoop(endlessNoise);
        watchPlot("flood", [] { waitSeconds(2); });
    }

    void printing() {
        startOwnLoop(QString(endlessNoise) + "\n    print('the loss is now', loss)");
        watchPlot("printing", [] { waitSeconds(2); });
    }

    void crowded() {
        prepare("regression", {{"points", "100000"}, {"criterion", "Squared"}, {"steps", "3000"}});
        train("crowded");
    }

    void playground() {
        prepare("playground", {{"points", "Spiral"}, {"steps", "10000"}});
        train("boundary", "boundary");
        train("neurons", "neurons");
        for (int layer = 1; layer <= 6; ++layer) {
            for (const QString name = QString("addNeuron%1").arg(layer); user->find(name)->isEnabled();
                 user->settle()) {
                user->click(name);
            }
            layer == 1 || layer == 6 ? void() : user->click("addLayer");
            user->settle();
        }
        prepare("playground", {{"steps", "5000"}, {"rate", "0.003"}});
        train("largest", "neurons");
    }

    void model() {
        user->link.submit({benchedModels});
        user->waitUntilIdle();
        timeModelPage("cnn", 0);
        timeModelPage("residual", 50);
        report("logged.ratio", secondsOfTraining(true) / secondsOfTraining(false));
    }

    void draw() {
        user->openPage("distributions");
        waitSeconds(0.3);
        const QWidget* status = user->find("drawStatus");
        const auto isDrawing = [status] { return !status->property("text").toString().isEmpty(); };
        user->type("samples", "10000000");
        SmoothnessMeter meter;
        waitUntil(isDrawing);
        waitUntil(std::not_fn(isDrawing));
        waitSeconds(0.2);
        meter.reportAs("draw");
    }

    void browse() {
        user->run("images = torch.rand(60000, 784)");
        user->openPage("tensors");
        waitSeconds(0.3);
        SmoothnessMeter meter;
        user->selectVariable("images");
        QScrollBar* bar = user->find<QAbstractScrollArea>("valuesGrid")->verticalScrollBar();
        for (int place = 1; place <= 30; ++place) {
            bar->setValue(bar->maximum() / 30 * place);
            waitSeconds(0.03);
        }
        meter.reportAs("browse");
        QVERIFY(bar->value() > 0);
    }

    void notebook() {
        const QString path = user->scratch.filePath("long.ipynb");
        writeLongNotebook(path);
        waitSeconds(0.3);
        QElapsedTimer clock;
        clock.start();
        user->openWorkspace(path);
        waitUntil([this] { return user->document.notebookFile().notebook().count() == 500; });
        user->window.repaint();
        report("notebook.open", 1000 * secondsOn(clock));
        QScrollBar* bar = user->find<QAbstractScrollArea>("cells")->verticalScrollBar();
        SmoothnessMeter meter;
        for (int turn = 0; bar->value() < bar->maximum(); ++turn) { // the wheel first, then the bar
            bar->setValue(bar->value() + (turn < 100 ? 72 : 900));
            waitSeconds(0.016);
        }
        meter.reportAs("notebook");
        QVERIFY(bar->value() > 0);
    }

    void import() {
        const QString path = user->scratch.filePath("table.csv");
        writeTable(path, 1'000'000);
        waitSeconds(0.3); // for the window's own first frame
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        SmoothnessMeter meter;
        QApplication::sendEvent(&user->window, &enter);
        QApplication::sendEvent(&user->window, &release);
        waitUntil([this] { return user->isShown("confirmImport") && user->find("confirmImport")->isEnabled(); });
        user->click("confirmImport");
        waitUntil([this] { return finishedRuns > 0; });
        waitSeconds(0.3);
        meter.reportAs("import");
        QVERIFY(user->variable("table"));
    }

    void save() {
        user->run("big = torch.rand(25_000_000)");
        startOwnLoop(endlessTraining);
        watchPlot("save", [this] {
            saveWorkspace();
            waitSeconds(0.5);
        });
    }

    void stop() {
        timeStop("matmul", "a = torch.rand(5000, 5000)", "a @ a");
        timeStop("sort", "a = torch.rand(30_000_000)", "a.sort()");
        timeStop("columns", "a = torch.rand(30_000, 1000)", "a.sort(dim=0)");
        timeStop("convolution", "a = torch.rand(256, 64, 56, 56)", "torch.nn.functional.conv2d(a, a[:128, :, :3, :3])");
        timeStop("inverse", "a = torch.rand(1000, 1000)", "a.inverse()");
    }

    // After a run, so that every page has something to show.
    void idle() {
        prepare("regression", {{"steps", "100"}});
        user->click("startRun");
        waitUntil([this] { return finishedRuns > 0; });
        saveWorkspace();
        for (const QString& page : PageStack::names()) {
            user->openPage(page);
            if (QWidget* focused = QApplication::focusWidget()) {
                focused->clearFocus(); // an empty cell takes it, and its caret blinks
            }
            waitSeconds(0.4);
            const double before = processorSeconds();
            waitSeconds(1);
            report(page + ".idle", 100 * (processorSeconds() - before));
        }
    }
};

TENSORDESK_TEST(WindowBench)

#include "WindowBench.moc"
