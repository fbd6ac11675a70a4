#include "engine/backend/Loader.h"
#include "engine/nn/Attention.h"
#include "engine/nn/Layers.h"
#include "engine/nn/Recurrent.h"
#include "engine/nn/Resizing.h"
#include "engine/ops/cells/Recording.h"
#include "tests/engine/tensor/TensorChecks.h"

#include <QScopeGuard>

using namespace td;
using namespace td::test;

// The conformance cases hold these layers to the frameworks' values.
class FusedLayerTest : public QObject {
    Q_OBJECT

    struct Layer {
        const char* name;
        std::vector<Shape> shapes;
        std::function<Tensor(TensorList)> run;
    };

    // Large enough to be shared among threads.
    static std::vector<Layer> layers() {
        const auto batchNorm = [](TensorList x) { return nn::batchNorm(x[0], {{}, {}, x[1], x[2]}, true); };
        const auto recurrence = [](nn::CellKind kind) {
            return [kind](TensorList x) { return nn::recurrentLayer(x[0], {kind}, {x[1], x[2], x[3], x[3]}).outputs; };
        };
        return {
            {"layer", {{900, 67}, {67}, {67}}, [](TensorList x) { return nn::layerNorm(x[0], {67}, x[1], x[2]); }},
            {"group", {{40, 6, 301}, {6}, {6}}, [](TensorList x) { return nn::groupNorm(x[0], 2, x[1], x[2]); }},
            {"planes", {{40, 6, 301}, {6}, {6}}, batchNorm},
            {"columns", {{2000, 37}, {37}, {37}}, batchNorm},
            {"lstm", {{6, 23, 5}, {5, 200}, {50, 200}, {200}}, recurrence(nn::CellKind::Lstm)},
            {"gru", {{6, 23, 5}, {5, 150}, {50, 150}, {150}}, recurrence(nn::CellKind::Gru)},
            {"attention",
             {{5, 70, 9}, {5, 90, 9}, {5, 90, 20}},
             [](TensorList x) { return nn::attention(x[0], x[1], x[2], {.causal = true}).output; }},
            {"depthwise",
             {{20, 21, 12, 12}, {21, 1, 3, 3}},
             [](TensorList x) { return ops::conv2d(x[0], x[1], {}, {}, 21); }},
            {"resize", {{900, 50}}, [](TensorList x) { return nn::resize(x[0], 1, 71, {nn::ResizeFilter::Linear}); }},
        };
    }

    static std::vector<Tensor> inputsOf(const Layer& layer) {
        std::vector<Tensor> inputs;
        for (const Shape& shape : layer.shapes) {
            inputs.push_back(leaf(ops::sin(counting(shape, DType::Float32) + std::ssize(inputs)) * 0.5));
        }
        return inputs;
    }

    static Values resultAndGradients(const Layer& layer, bool createGraph = false) {
        const std::vector<Tensor> inputs = inputsOf(layer);
        const Tensor result = layer.run(inputs);
        const Tensor arriving = ops::cos(counting(result.shape(), DType::Float32));
        Values all = ops::toDoubles(result);
        for (const Tensor& gradient : ops::gradients({result}, inputs, {arriving}, {createGraph, createGraph})) {
            std::ranges::copy(ops::toDoubles(gradient), std::back_inserter(all));
        }
        return all;
    }

private slots:
    void givesTheSameBitsOnAnyThreads() {
        backend::cpuBackend();
        const auto restore = qScopeGuard([] { backend::openCpuModule(2); });
        for (const Layer& layer : layers()) {
            backend::openCpuModule(1);
            const Values alone = resultAndGradients(layer);
            for (const int threads : {2, 7}) {
                backend::openCpuModule(threads);
                QVERIFY2(resultAndGradients(layer) == alone, layer.name);
            }
        }
    }

    void agreesWithItsSingleOperations() {
        for (const Layer& layer : layers()) {
            const std::string difference =
                differenceBetween(vectorOf(resultAndGradients(layer)), resultAndGradients(layer, true), 2e-3);
            QVERIFY2(difference.empty(), layer.name);
        }
    }

    void givesTheSameBitsWhileCellRulesAreRecorded() {
        for (const Layer& layer : layers()) {
            const std::vector<Tensor> inputs = inputsOf(layer);
            const Values unwatched = ops::toDoubles(layer.run(inputs));
            const cells::Recording recording;
            QVERIFY2(ops::toDoubles(layer.run(inputs)) == unwatched, layer.name);
            QVERIFY2(!recording.rules().empty(), layer.name);
        }
    }

    void refusesASecondPassAndAChangedInput() {
        const Tensor input = leaf(counting({2, 3})) * 2;
        const Tensor total = ops::sum(nn::layerNorm(leaf(counting({2, 3})), {3}));
        ops::backward({total});
        QCOMPARE(classThrownBy([&] { ops::backward({total}); }), "RuntimeError");
        const Tensor stale = ops::sum(nn::layerNorm(input, {3}));
        ops::copyInto(input, 1);
        QCOMPARE(classThrownBy([&] { ops::backward({stale}); }), "RuntimeError");
    }
};

TENSORDESK_TEST(FusedLayerTest)
#include "FusedLayerTest.moc"
