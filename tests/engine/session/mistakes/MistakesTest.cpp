#include "tests/engine/session/mistakes/NoteTaker.h"
#include "tests/support/TestProgram.h"

using namespace td;
using test::NoteTaker;

namespace {

constexpr const char* learningSetup = R"(
from torch import nn
import torch.nn.functional as F
torch.manual_seed(0)
x = torch.rand(6, 3); y = torch.rand(6); labels = torch.tensor([0, 1, 1, 0, 1, 0])
line = nn.Linear(3, 1)
net = nn.Sequential(nn.Linear(3, 4), nn.Dropout(0.5), nn.Linear(4, 2))
opt = torch.optim.Adam(net.parameters())
w = torch.ones(3, requires_grad=True)
tx = tf.constant(x.numpy()); ty = tf.constant(y.numpy()); tl = tf.constant(labels.numpy())
tw = tf.Variable(tf.ones([3, 1])); tv = tf.Variable(tf.ones([3, 2]))
)";

// Code that makes one mistake, what its note says, and the code put right.
struct Pair {
    const char* name;
    const char* wrong;
    const char* note;
    const char* right;
};

constexpr Pair pairs[] = {
    {"column in mse_loss", "F.mse_loss(line(x), y)", "1: In this loss, shape (6,) was broadcast against shape (6, 1)",
     "F.mse_loss(line(x).squeeze(1), y)"},
    {"column by hand", "error = line(x) - y\nloss = (error ** 2).mean()", "2: In this loss",
     "table = y[:, None] - torch.rand(6); table.sum(); (y[:, None] - y).abs().mean(); (y[:, None] * x[:, 0]).sum()"},
    {"column in tf", "tf.reduce_mean(tf.square(tx @ tw - ty))", "1: In this loss", "tf.keras.losses.MSE(ty, tx @ tw)"},
    {"not zeroed", "for i in range(5):\n  F.cross_entropy(net(x), labels).backward()\n  opt.step()",
     "3: This step uses gradients that were never zeroed",
     "for i in range(8):\n  F.cross_entropy(net(x), labels).backward()\n  if i % 2:\n    opt.step()\n"
     "    opt.zero_grad(set_to_none=i < 4)"},
    {"not zeroed, clipped",
     "for i in range(3):\n  net(x).sum().backward()\n  nn.utils.clip_grad_norm_(net.parameters(), 0.1)\n  opt.step()",
     "4: This step",
     "for i in range(3):\n  opt.zero_grad()\n  net(x).sum().backward()\n  opt.step()\n  net(x).sum().backward()"},
    {"not zeroed by hand",
     "for i in range(3):\n  (x @ w).sum().backward()\n  with torch.no_grad():\n    w -= 0.1 * w.grad", "4: This step",
     "for i in range(3):\n  (x @ w).sum().backward()\n  with torch.no_grad():\n    w -= 0.1 * w.grad\n  "
     "w.grad.zero_()"},
    {"not zeroed through data", "for i in range(3):\n  (x @ w).sum().backward()\n  w.data -= 0.1 * w.grad",
     "3: This step", "for i in range(3):\n  (x @ w).sum().backward()\n  w.data -= 0.1 * w.grad\n  w.grad.data.zero_()"},
    {"softmax twice", "p = net(x).softmax(1)\nnn.CrossEntropyLoss()(p, labels)", "2: These scores have already been",
     "z = net(x); p = z.softmax(1); F.cross_entropy(z, labels); F.cross_entropy(z, p); "
     "F.cross_entropy(z.log_softmax(1), labels)"},
    {"softmax before nll", "F.nll_loss(net(x).softmax(1), labels)", "expects their logarithms",
     "F.nll_loss(net(x).softmax(1).log(), labels)"},
    {"softmax twice in tf", "tf.nn.sparse_softmax_cross_entropy_with_logits(tl, tf.nn.softmax(tx @ tv))",
     "1: These scores", "tf.keras.losses.SparseCategoricalCrossentropy()(tl, tf.nn.softmax(tx @ tv))"},
    {"batch axis", "F.softmax(net(x), dim=0)", "axis 0 of a tensor of 6 x 2",
     "F.softmax(net(x), dim=1); y.softmax(0); line(x).softmax(0)"},
    {"batch axis in tf", "tf.nn.softmax(tx, axis=0)", "axis 0 of a tensor of 6 x 3",
     "tf.nn.softmax(tx); tf.nn.softmax(ty)"},
    {"NaN", "a = torch.tensor([1., -1.])\nb = a.log()\nc = b * 2 + 1",
     "2: The first NaN was made by a.log(). log(-1) gives nan",
     "a = torch.tensor([1., float('nan')]); (a * 2).sum(); a.log(); a += 1"},
    {"infinity in place", "x /= 0", "1: The first infinity was made by x /= 0",
     "s = (x @ x.T).masked_fill(torch.ones(6, 6).triu(1).bool(), float('-inf')) / 2\ns.softmax(-1); s.log_softmax(1); "
     "s -= 1"},
    {"infinity in a temporary", "(x * 1000).exp()", "infinity was made by (x * 1000).exp()",
     "F.binary_cross_entropy(torch.tensor([0., 1.]), torch.tensor([0., 1.])); F.softplus(x * 1000); F.elu(x * 1000)"},
    {"infinity in tf", "zero = tx * 0; tf.math.log(zero)", "log(0) gives -inf", "tf.math.log(tx + 1)"},
    {"infinity in half", "(x * 1e6).half()", "in float16", "x.half()"},
    {"large", "torch.zeros(300, 1000).log()", "infinity", "torch.ones(300, 1000).log()"},
    {"NaN in a gradient", "(w - 1).sqrt().sum().backward()", "in SqrtBackward0",
     "(w - 1).relu().sqrt().sum().backward()"},
    {"divergence",
     "for i in range(99):\n  loss = ((x @ w - y) ** 2).sum()\n  loss.backward()\n  w.data -= 9 * w.grad\n  w.grad = "
     "None",
     "2: The first infinity was made by",
     "for i in range(99):\n  loss = ((x @ w - y) ** 2).sum()\n  loss.backward()\n  w.data -= .01 * w.grad\n  w.grad = "
     "None"},
    {"wrap", "torch.tensor([1, 200], dtype=torch.uint8) + 100",
     "200 + 100 is 300, which does not fit uint8 and became 44",
     "u = torch.tensor([5, 155], dtype=torch.uint8); u + 100; u - 5; u.sum(); u.float() * 9; u / 2"},
    {"wrap below zero", "u = torch.ones(50, dtype=torch.uint8)\nu -= 2", "2: An integer wrapped around in u -= 2",
     "torch.tensor(2**62) + (2**62 - 1); torch.tensor(9223372036854775807) - 1"},
    {"wrap in a cast", "torch.tensor([300]).to(torch.uint8)", "300 does not fit uint8 and became 44",
     "(x * 255).to(torch.uint8)"},
    {"wrap in a product", "torch.arange(1, 25).prod()", "does not fit int64", "torch.arange(1, 21).prod()"},
    {"wrap in tf", "tf.constant(2147483647) + 1", "became -2147483648", "tf.constant(2147483646) + 1"},
    {"wrap in a tf sum", "tf.reduce_sum(tf.fill([3], 2**30))", "does not fit int32",
     "tf.reduce_sum(tf.constant([2**30, -2**30, 2**30]))"},
    {"empty", "e = torch.empty(4)\ne[:3] = 1\ne.sum()",
     "3: This reads uninitialised cells of a tensor made by empty (1 of 4)",
     "e = torch.empty(4); e.shape\nfor i in range(4): e[i] = i\ne.sum(); torch.empty(3).uniform_() * 2; "
     "print(nn.Linear(2, 2).weight)"},
    {"empty copied", "tf.constant(np.empty(3))", "uninitialised",
     "tf.constant(np.zeros(3)); torch.empty(3).copy_(w).clone()"},
    {"empty printed", "print(np.empty(3))", "uninitialised", "e = np.empty(3); e.fill(1); print(e)"},
    {"dropout", "with torch.no_grad():\n  net(x)", "2: Dropout is still on",
     "net(x)\nnet.eval()\nwith torch.no_grad():\n  net(x)"},
    {"dropout in tf", "def f():\n  return tf.nn.dropout(tx @ tv, 0.5)\nwith tf.GradientTape():\n  f()\nf()",
     "2: Dropout is still on",
     "def f(rate):\n  return tf.nn.dropout(tx @ tv, rate)\nf(0.5)\nwith tf.GradientTape():\n  f(0.5)\nf(0.0)"},
};

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void firesOnceAndStaysQuietWhenPutRight_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(pairs); ++index) {
            QTest::newRow(pairs[index].name) << index;
        }
    }

    void firesOnceAndStaysQuietWhenPutRight() {
        QFETCH(int, index);
        NoteTaker careless;
        QCOMPARE(careless.run({learningSetup}), "");
        const QString said = careless.run({pairs[index].wrong});
        QVERIFY2(careless.notes.size() == 1 && said.contains(pairs[index].note), qPrintable(said));
        NoteTaker careful;
        careful.run({learningSetup});
        QCOMPARE(careful.run({pairs[index].right}), "");
    }

    void aLineOfAFunctionIsNotedOnceHoweverOftenItIsCalled() {
        NoteTaker desk;
        desk.run({"def f():\n  return torch.ones(2, 2).softmax(0)\nf(); f()"});
        QCOMPARE(desk.notes.size(), 1U);
        QCOMPARE(desk.notes[0].place.function, "f");
        QCOMPARE(desk.run({"f()"}), "");
    }

    void previewsAndViewsMakeNoNotes() {
        NoteTaker desk;
        QCOMPARE(desk.run({"e = torch.empty(3)"}), "");
        desk.workspace.tryOut("torch.zeros(2).log()", [] {});
        desk.workspace.printed("e");
        QVERIFY(desk.notes.empty());
    }
};

TENSORDESK_TEST(MistakesTest)
#include "MistakesTest.moc"
