#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"
#include "engine/tensor/Tensor.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <random>

using namespace td;

namespace {

constexpr const char* undoSetup = R"(
import copy, random, collections, itertools
from torch import nn
torch.manual_seed(1); tf.random.set_seed(2); np.random.seed(3); random.seed(4)
a = torch.rand(3, 3); b = a[1]; c = torch.zeros(3); n = a.numpy(); e = torch.empty(3)
w = torch.rand(3, requires_grad=True); h = w * 2; loss = (h * h).sum()
model = nn.Sequential(nn.Linear(3, 3), nn.BatchNorm1d(3), nn.Dropout(0.2))
sgd = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9); adam = torch.optim.Adam([w])
schedule = torch.optim.lr_scheduler.StepLR(sgd, 1, 0.5)
generator = torch.Generator().manual_seed(5); rng = np.random.default_rng(6); old = np.random.RandomState(7)
batches = iter(torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.arange(60)), shuffle=True))
v = tf.Variable([1., 2., 3.]); t = v * 1; keras = tf.keras.optimizers.Adam(0.1); keras2 = tf.keras.optimizers.SGD(0.1, 0.9)
initializer = tf.random_normal_initializer(seed=9)
rows = iter(tf.data.Dataset.range(3).shuffle(3, seed=1).repeat()); dataset = tf.data.Dataset.range(5).shuffle(5, seed=2)
with tf.GradientTape(persistent=True) as tape:
    cost = tf.reduce_sum(v * v)
graph = tf.Graph()
with graph.as_default():
    p = tf.compat.v1.placeholder(tf.float32); gv = tf.Variable(1.0); noise = tf.random.uniform([], seed=3)
    train = tf.compat.v1.train.AdamOptimizer(0.1).minimize(gv * gv * p)
    session = tf.compat.v1.Session(); session.run(tf.compat.v1.global_variables_initializer())
items = [1, c]; table = {'k': 0}; bag = {1}; counts = collections.Counter()
numbers = iter(range(99)); pairs = enumerate(zip(itertools.count(), itertools.cycle('abc'))); squares = (i * i for i in range(99))
def evens():
    k = 0
    while True:
        k += 2
        yield k
stream = evens()
def counter():
    k = 0
    def more():
        nonlocal k
        k += 1
        return k
    return more
more = counter()
class Box:
    shared = 0
box = Box()
)";

// Each changes something, unless it fails, and is one statement. # stands for an index from 0 to 2.
constexpr const char* undoEdits[] = {
    "a += #",
    "a[#] = torch.rand(3)",
    "a[a > 0.5] = #",
    "b.mul_(2)",
    "b = a[:, #]",
    "b = b.clone()",
    "a.t_()",
    "a = a.clone()",
    "c = a.diagonal()",
    "c.copy_(b)",
    "c.normal_()",
    "torch.add(b, #, out=c)",
    "c.data = torch.rand(3)",
    "a.index_add_(0, torch.tensor([#]), torch.ones(1, 3))",
    "a.masked_fill_(a < 0.3, #)",
    "a.fill_diagonal_(#)",
    "e[#] = 1",
    "n = a.numpy()",
    "n[#, 0] = 7",
    "n *= 2",
    "n.sort()",
    "np.random.shuffle(n)",
    "a = torch.from_numpy(n)",
    "h = w * a[#]",
    "h.mul_(2)",
    "h[#] = 0",
    "h.retain_grad()",
    "h.detach_()",
    "loss = (h * h).sum()",
    "loss.backward()",
    "loss.backward(retain_graph=True)",
    "(w * w).sum().backward()",
    "w.grad = None",
    "w.grad.zero_()",
    "adam.step()",
    "w.requires_grad_(# > 0)",
    "with torch.no_grad(): w -= 0.1",
    "torch.set_grad_enabled(# > 0)",
    "model(a).pow(2).sum().backward()",
    "sgd.step()",
    "sgd.zero_grad(# > 0)",
    "schedule.step()",
    "model.train(# > 0)",
    "nn.init.normal_(model[0].weight)",
    "model[0] = nn.Linear(3, 3)",
    "model.load_state_dict(copy.deepcopy(model).state_dict())",
    "torch.manual_seed(#)",
    "torch.randn(#)",
    "torch.rand(2, generator=generator)",
    "next(batches)",
    "np.random.randn()",
    "np.random.seed(#)",
    "rng.random()",
    "rng.integers(9, dtype=np.int32)",
    "old.randn()",
    "random.gauss(0, 1)",
    "torch.set_printoptions(precision=# + 3)",
    "np.set_printoptions(precision=# + 3)",
    "v.assign_add(t)",
    "v[#].assign(5)",
    "t = tf.random.normal([3])",
    "t = tf.random.uniform([3], seed=#)",
    "t = initializer([3])",
    "tf.random.set_seed(#)",
    "with tf.GradientTape(persistent=# > 0) as tape: cost = tf.reduce_sum(v * t * v)",
    "with tape: cost = cost * v[#]",
    "tape.reset()",
    "keras.apply_gradients([(tape.gradient(cost, v), v)])",
    "keras2.apply_gradients([(t, v)])",
    "keras.learning_rate = 0.#",
    "[next(rows) for i in range(4)]",
    "list(dataset)",
    "session.run([train, noise], {p: #})",
    "items.append(b)",
    "items.pop()",
    "items.reverse()",
    "random.shuffle(items)",
    "table[#] = c",
    "table.pop('k')",
    "bag.add(#)",
    "bag.pop()",
    "counts[#] += 1",
    "next(numbers)",
    "next(pairs)",
    "next(squares)",
    "next(stream)",
    "more()",
    "box.size = #",
    "Box.shared += 1",
    "del box.size",
    "for i in range(3): a += i; items.append(i); torch.rand(1); a[i + #]",
};

// Each shows some state, and may change it: a trial takes that back.
constexpr const char* undoProbes[] = {
    "a, b, c, n, w, w.grad, h, h.grad, loss, a.stride(), b.stride(), torch.is_grad_enabled()",
    "torch.autograd.grad(loss, w)",
    "model.state_dict(), model.training, [q.grad for q in model.parameters()]",
    "sgd.state_dict(), adam.state_dict(), schedule.get_last_lr()",
    "torch.randn(1), torch.rand(1, generator=generator), next(batches), random.gauss(0, 1)",
    "np.random.randn(), rng.integers(99, dtype=np.int32), rng.random(), old.randn()",
    "v, t, cost, tf.random.normal([1]), tf.random.uniform([1], seed=1), initializer([1]), next(rows), list(dataset)",
    "tape.gradient(cost, v)",
    "keras.apply_gradients([(t, v)]), keras2.apply_gradients([(t, v)]), v",
    "session.run([train, noise], {p: 1}), session.run(gv)",
    "items, table, bag, counts, vars(box), Box.shared",
    "next(numbers), next(pairs), next(squares), next(stream), more()",
};

std::string stateOf(Workspace& workspace) {
    std::string state;
    for (const char* probe : undoProbes) {
        const auto error = test::errorOf([&] { state += workspace.printed(probe); });
        state += (error ? error->className : "") + '\n';
    }
    for (const char* one : {"a", "b", "c", "n"}) {
        for (const char* other : {"a", "b", "c", "n"}) {
            state += workspace.tensor(one).sharesStorageWith(workspace.tensor(other)) ? '=' : '.';
        }
    }
    return state + (workspace.tensor("e").storage().isUninitialised() ? " partly empty" : "");
}

// The first line of `found` that differs, or nothing.
std::string differenceOf(const std::string& found, const std::string& wanted) {
    const std::size_t at = std::ranges::mismatch(found, wanted).in1 - found.begin();
    const std::size_t start = at - std::min<std::size_t>(at, 60);
    return found == wanted ? "" : "found " + found.substr(start, 120) + "\nwanted " + wanted.substr(start, 120);
}

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void looksAtTheStateWithoutChangingIt() {
        test::RecordingWorkspace desk;
        const Outcome outcome = desk.type(undoSetup);
        QVERIFY2(!outcome.error, outcome.error ? wordError(*outcome.error).c_str() : "");
        for (const char* probe : undoProbes) {
            const auto error = test::errorOf([&] { desk.workspace.printed(probe); });
            QVERIFY2(!error, error ? wordError(*error).c_str() : "");
        }
        QCOMPARE(differenceOf(stateOf(desk.workspace), stateOf(desk.workspace)), "");
    }

    void randomEditsUndoToTheStartAndRedoToTheEnd_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 4; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    // Every edit is made once, in an order of the seed's, with undoing and redoing in between.
    void randomEditsUndoToTheStartAndRedoToTheEnd() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        std::vector<const char*> edits(std::begin(undoEdits), std::end(undoEdits));
        std::ranges::shuffle(edits, random);
        test::RecordingWorkspace desk;
        desk.type(undoSetup);
        std::vector<std::pair<std::string, std::string>> steps{{"the setup", stateOf(desk.workspace)}};
        const auto isAt = [&](std::size_t step, const std::string& after) {
            const std::string difference = differenceOf(stateOf(desk.workspace), steps[step].second);
            return QTest::qVerify(difference.empty(), after.c_str(), difference.c_str(), __FILE__, __LINE__);
        };
        for (const char* edit : edits) {
            // The count makes each statement an undo step, even if it changes nothing else.
            const std::string code = replacedAll(edit, "#", std::to_string(random() % 3));
            if (desk.workspace.run({fmt::format("_edits = {}\n{}", steps.size(), code), Origin::Form}).error) {
                QVERIFY(isAt(steps.size() - 1, "the failure of " + code));
                continue;
            }
            steps.emplace_back(code, stateOf(desk.workspace));
            if (random() % 8 == 0) {
                desk.workspace.undo();
                steps.pop_back();
                QVERIFY(isAt(steps.size() - 1, "undoing " + code));
            }
        }
        QVERIFY(steps.size() > edits.size() * 2 / 3);
        for (std::size_t step = steps.size() - 1; step > 0; --step) {
            QVERIFY(desk.workspace.undo() && isAt(step - 1, "undoing " + steps[step].first));
        }
        for (std::size_t step = 1; step < steps.size(); ++step) {
            QVERIFY(desk.workspace.redo() && isAt(step, "redoing " + steps[step].first));
        }
    }

    void aViewLearnsThatOnlyTheStridesWereUndone() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.rand(2, 2); a.t_()");
        const std::uint64_t revision = desk.workspace.variables().front().revision;
        desk.workspace.undo();
        QVERIFY(desk.workspace.variables().front().revision != revision);
    }

    void anUndoneEditCanBeMadeAgainWithTheSameEffect() {
        test::RecordingWorkspace desk;
        desk.type(undoSetup);
        desk.type("loss.backward(retain_graph=True); model(a).sum().backward(); box.size = 1");
        for (const char* edit : undoEdits) {
            const Submission submission{"_edits = []\n" + replacedAll(edit, "#", "0"), Origin::Form};
            const Outcome outcome = desk.workspace.run(submission);
            QVERIFY2(!outcome.error, outcome.error ? wordError(*outcome.error).c_str() : "");
            const std::string first = stateOf(desk.workspace);
            desk.workspace.undo();
            desk.workspace.run(submission);
            const std::string difference = differenceOf(stateOf(desk.workspace), first);
            QVERIFY2(difference.empty(), (edit + ('\n' + difference)).c_str());
            desk.workspace.undo();
        }
    }
};

TENSORDESK_TEST(UndoTest)
#include "UndoTest.moc"
