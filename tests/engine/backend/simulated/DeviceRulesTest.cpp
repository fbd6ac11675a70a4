#include "engine/backend/Loader.h"
#include "engine/base/ErrorWording.h"
#include "tests/conformance/CaseFile.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "tests/engine/dialects/DialectSession.h"
#include "tests/support/TestProgram.h"

#include <QDir>
#include <QRegularExpression>

using namespace td;

class DeviceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { backend::standInForGpu(test::simulatedGpu()); }

    void followsTheFrameworks_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        const auto torch = [](const char* name, const QString& code, const QString& shown) {
            QTest::newRow(name) << "import torch\nx = torch.tensor([1., 2.])\n" + code << shown;
        };
        torch("finds the GPU",
              "print(torch.cuda.is_available(), torch.cuda.device_count(), torch.cuda.current_device())", "True 1 0\n");
        torch("waits for it", "print(torch.cuda.synchronize())", "None\n");
        torch("prints the device", "print(x.to(torch.device('cuda', 0)), x.cuda().cpu(), x.cuda().half())",
              "tensor([1., 2.], device='cuda:0') tensor([1., 2.]) tensor([1., 2.], device='cuda:0', "
              "dtype=torch.float16)\n");
        torch("names the device",
              "g = torch.ones(2, device='cuda')\nprint(g.device, g.is_cuda, torch.zeros_like(g).device)",
              "cuda:0 True cuda:0\n");
        torch("has a default", "torch.set_default_device('cuda')\nprint(torch.arange(2), x.device)",
              "tensor([0, 1], device='cuda:0') cpu\n");
        torch("copies only to move", "g = x.cuda()\ng += 1\nprint(g.cuda() is g, x)", "True tensor([1., 2.])\n");
        torch("takes a CPU scalar", "print(x.cuda() * torch.tensor(3.))", "tensor([3., 6.], device='cuda:0')\n");
        torch("takes CPU indices", "print(x.cuda()[torch.tensor([1, 0])], x.cuda()[x > 1])",
              "tensor([2., 1.], device='cuda:0') tensor([2.], device='cuda:0')\n");
        torch("copies in place across", "g = torch.zeros(2, device='cuda')\ng.copy_(x)\nx.copy_(g * 2)\nprint(x)",
              "tensor([2., 4.])\n");
        torch("sends gradients home", "x.requires_grad_()\n(x.cuda() ** 2).sum().backward()\nprint(x.grad)",
              "tensor([2., 4.])\n");
        torch("moves a module",
              "m = torch.nn.Linear(2, 1).to('cuda')\nprint(m.weight.device, m.weight.is_leaf, m(x.cuda()).device)",
              "cuda:0 True cuda:0\n");
        torch("draws the same numbers",
              "torch.manual_seed(0)\na = torch.randn(20)\ntorch.manual_seed(0)\nprint(a.equal(torch.randn(20, "
              "device='cuda').cpu()))",
              "True\n");
        torch("refuses a mixed sum", "x.cuda() + x", "RuntimeError");
        torch("refuses a mixed product", "x.cuda() @ x", "RuntimeError");
        torch("refuses a mixed join", "torch.cat([x, x.cuda()])", "RuntimeError");
        torch("refuses a mixed layer", "torch.nn.Linear(2, 1)(x.cuda())", "RuntimeError");
        torch("refuses a mixed loss", "torch.nn.functional.cross_entropy(x.cuda()[None], torch.tensor([0]))",
              "RuntimeError");
        torch("refuses GPU indices on the CPU", "x[torch.tensor([0]).cuda()]", "RuntimeError");
        torch("refuses numpy", "x.cuda().numpy()", "TypeError");
        torch("refuses a second GPU", "x.to('cuda:1')", "RuntimeError");
        const QString known = "g = x.cuda()\ni = torch.tensor([0, 1]).cuda()\ng[i], g[i], g[i]\n";
        torch("checks indices on a shorter axis", known + "g[:1][i]", "IndexError");
        torch("checks changed indices", known + "i[1:] += 1\ng[i]", "IndexError");
        torch("checks indices written by index", known + "i[i] = 5\ng[i]", "IndexError");
        torch("checks negative indices", known + "g.gather(0, torch.tensor([-1]).cuda())", "RuntimeError");
        torch("checks picked indices", known + "g[torch.tensor([0, 2]).cuda()[i]]", "IndexError");
        torch("takes good indices from among bad", known + "print(g[torch.tensor([0, 1, 9]).cuda()[i]].tolist())",
              "[1.0, 2.0]\n");
        torch("checks labels", known + "torch.nn.functional.cross_entropy(g[None], torch.tensor([2]).cuda())",
              "IndexError");
        torch("runs out of memory", "torch.empty(1100, 1000, 250, device='cuda')", "MemoryError");

        const auto tf = [](const char* name, const QString& code, const QString& shown) {
            QTest::newRow(name)
                << "import tensorflow as tf\nwith tf.device('/CPU:0'):\n    x = tf.constant([1., 2.])\n" + code
                << shown;
        };
        tf("tf lists the GPU", "print(tf.config.list_physical_devices('GPU'))",
           "[PhysicalDevice(name='/physical_device:GPU:0', device_type='GPU')]\n");
        tf("tf runs in the scope", "with tf.device('/GPU:0'):\n    y = x + x\nprint(y.device, y)",
           "/job:localhost/replica:0/task:0/device:GPU:0 tf.Tensor([2. 4.], shape=(2,), dtype=float32)\n");
        tf("tf moves a tensor", "print(x.gpu().device[-5:], x.gpu().cpu().device[-5:], x.gpu().numpy())",
           "GPU:0 CPU:0 [1. 2.]\n");
        tf("tf copies mixed operands", "print((x.gpu() * x).numpy())", "[1. 4.]\n");
        tf("tf keeps a variable in place",
           "with tf.device('/GPU:0'):\n    v = tf.Variable(x)\nv.assign(x)\nv.assign_add(x)\nprint(v.device[-5:], "
           "v.numpy())",
           "GPU:0 [2. 4.]\n");
        tf("tf differentiates across",
           "with tf.GradientTape() as tape:\n    tape.watch(x)\n    y = x.gpu() ** 2\nprint(tape.gradient(y, "
           "x).numpy())",
           "[2. 4.]\n");
    }

    void followsTheFrameworks() {
        QFETCH(QString, code);
        QFETCH(QString, shown);
        test::DialectSession session;
        const QString printed = QString::fromStdString(session.show(code.toStdString()));
        const std::string failure = session.error ? wordError(*session.error) : printed.toStdString();
        QVERIFY2(printed == shown, failure.c_str());
        QVERIFY2(failure.find("the device reported") == std::string::npos, failure.c_str());
    }

    void aTrainingStepWaitsForNoIndex_data() {
        QTest::addColumn<QString>("batch");
        QTest::newRow("sliced") << "x[turn : turn + 4], y[turn : turn + 4]";
        QTest::newRow("shuffled") << "x[order[turn : turn + 4]], y[order[turn : turn + 4]]";
        QTest::newRow("by a list") << "x[[turn, 0]], y[[turn, 0]]";
        QTest::newRow("moved each step") << "torch.randint(9, (4, 3)).cuda(), torch.randint(5, (4,)).cuda()";
    }

    void aTrainingStepWaitsForNoIndex() {
        QFETCH(QString, batch);
        test::DialectSession session;
        QCOMPARE(session.show(R"(
import torch
from torch import nn
x, y = torch.randint(9, (30, 3)).cuda() * 1, (torch.arange(30, device="cuda") % 5).to(torch.uint8).long()
order = torch.randperm(30, device="cuda")
model = nn.Sequential(nn.Embedding(9, 2), nn.Flatten(), nn.Linear(6, 5)).cuda()
optimizer = torch.optim.Adam(model.parameters())
def train(turns):
    for turn in range(turns):
        inputs, labels = )" + batch.toStdString() +
                              R"(
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(inputs), labels).backward()
        optimizer.step()
train(2)
)"),
                 "");
        const std::int64_t before = test::simulatedGpuTraffic().downloads;
        QCOMPARE(session.show("train(20)"), "");
        QCOMPARE(test::simulatedGpuTraffic().downloads, before);
    }

    void aTensorFlowStepWaitsForNoIndex() {
        test::DialectSession session;
        QCOMPARE(session.show(R"(
import numpy as np
import tensorflow as tf
from tensorflow import keras
tf.device("/GPU:0").__enter__()
x, y, weight = tf.ones([30, 3]), tf.range(30) % 5, tf.Variable(tf.ones([3, 5]))
def train(turns):
    for turn in range(turns):
        chosen = np.random.randint(30, size=4)
        with tf.GradientTape() as tape:
            scores, labels = tf.gather(x, chosen) @ weight, tf.gather(y, chosen)
            loss = tf.nn.sparse_softmax_cross_entropy_with_logits(labels, scores)
            loss += keras.losses.sparse_categorical_crossentropy(labels, scores, from_logits=True)
        weight.assign_sub(0.1 * tape.gradient(loss, weight))
train(2)
)"),
                 "");
        const std::int64_t before = test::simulatedGpuTraffic().downloads;
        QCOMPARE(session.show("train(20)"), "");
        QCOMPARE(test::simulatedGpuTraffic().downloads, before);
    }

    void explainsMixedDevices() {
        test::DialectSession session;
        session.run("import torch\na = torch.ones(2)\nb = a.cuda()\na + b");
        const QString words = QString::fromStdString(wordError(session.error.value()));
        QVERIFY2(words.contains("cuda:0") && words.contains("cpu") && words.contains(".to("), qPrintable(words));
    }

    // Every recorded case that is not itself about devices, or about NumPy, which PyTorch keeps off a GPU.
    // Type names such as torch.FloatTensor and printed storages name the device too.
    void recordedCasesGiveTheSameOnTheGpu_data() {
        QTest::addColumn<QString>("prelude");
        QTest::addColumn<test::Case>("recorded");
        const QRegularExpression aboutDevices("cuda|cpu|gpu|device", QRegularExpression::CaseInsensitiveOption);
        const QRegularExpression cpuOnlyInTorch(R"(numpy|np\.|plt\.|[a-z]Tensor\b|torch\.Tensor\(|\.type\(|storage\()");
        for (const QFileInfo& info : QDir((test::sourceFolder() / "tests/conformance/cases").string().c_str())
                                         .entryInfoList({"torch-*", "tf-*"})) {
            const bool torch = info.fileName().startsWith("torch");
            const QString prelude = torch ? "import torch\ntorch.set_default_device('cuda')"
                                          : "import tensorflow as tf\ntf.device('/GPU:0').__enter__()";
            QFile file(info.filePath());
            QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
            for (const test::Case& recorded : test::parseCases(QString::fromUtf8(file.readAll()))) {
                if (!recorded.code.contains(aboutDevices) &&
                    !(torch && (recorded.code + recorded.prints).contains(cpuOnlyInTorch))) {
                    QTest::newRow(qPrintable(info.baseName() + '/' + recorded.name)) << prelude << recorded;
                }
            }
        }
    }

    void recordedCasesGiveTheSameOnTheGpu() {
        QFETCH(QString, prelude);
        QFETCH(test::Case, recorded);
        test::DialectSession session;
        QCOMPARE(session.show(prelude.toStdString()), "");
        session.run(recorded.code.toStdString());
        const std::string failure = session.error ? wordError(*session.error) : "no error";
        QVERIFY2((session.error ? session.error->className : "") == recorded.raises.toStdString(), failure.c_str());
        static const QRegularExpression deviceNote(R"(,\s+device='cuda:0')");
        const QString printed = QString::fromStdString(session.output).remove(deviceNote);
        QVERIFY2(test::sameOutput(recorded.prints, printed, true),
                 qPrintable("\nexpected:\n" + recorded.prints.trimmed() + "\nprinted:\n" + printed));
    }
};

TENSORDESK_TEST(DeviceRulesTest)
#include "DeviceRulesTest.moc"
