#include "engine/forms/LayerStack.h"
#include "engine/session/Workspace.h"
#include "tests/support/TestProgram.h"

#include <numeric>

using namespace td;
using namespace td::forms;

class LayerStackTest : public QObject {
    Q_OBJECT

private slots:
    void itsSizesAreThoseOfTheModelThatItsCodeMakes() {
        using enum LayerKind;
        LayerStack stack{{3, 17, 12}};
        for (const LayerKind kind : {Convolution, BatchNorm, ReLU, MaxPool, Convolution, Tanh, AveragePool,
                                     GlobalAverage, Dropout, Flatten, Linear, BatchNorm, Sigmoid}) {
            stack.insert(stack.layers.size(), kind);
        }
        stack.layers[0].settings = {{"filters", 5}, {"size", 5}, {"stride", 2}, {"padded", 1}};
        stack.layers[4].settings["size"] = 2;
        const std::vector<StackedLayer> all = stack.layers;
        for (std::size_t count = 1; count <= all.size(); ++count) {
            stack.layers.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count));
            for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
                const StackSizes sizes = sizesOf(stack, dialect);
                const std::string use =
                    dialect == Dialect::Torch
                        ? "\ny = m(torch.ones(2, 3, 17, 12))[0]\nn = sum(p.numel() for p in m.parameters())"
                        : "\ny = m(tf.ones([2, 17, 12, 3]))[0]\nn = m.count_params()";
                Workspace workspace;
                QVERIFY(!workspace.run({writeStackCode(stack, "m", dialect) + use}).error);
                QCOMPARE(workspace.variable("y").shape, shapeInDialect(sizes.outputs.back(), dialect));
                QCOMPARE(std::stoll(workspace.printed("n")),
                         std::accumulate(sizes.parameters.begin(), sizes.parameters.end(), 0LL));
            }
        }
    }

    void theFirstMisfitEndsTheSizes() {
        LayerStack stack = startingStack();
        stack.layers[2].settings["size"] = 27;
        QCOMPARE(sizesOf(stack).outputs.size(), 2U);
        QVERIFY(QString(sizesOf(stack).misfit->what()).contains("26 x 26"));
        stack = startingStack();
        stack.layers[4].settings["units"] = 65'536;
        QVERIFY(QString(sizesOf(stack).misfit->what()).contains("100 million"));
        QCOMPARE(test::errorOf([] { writeStackCode(startingStack(), "a; b", Dialect::Torch); })->operation, "name");
    }
};

TENSORDESK_TEST(LayerStackTest)
#include "LayerStackTest.moc"
