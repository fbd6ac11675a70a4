#include "engine/nn/Layers.h"
#include "engine/nn/Losses.h"
#include "engine/nn/Optimizers.h"
#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;
using nn::LossReduction;

// The expected values were printed by PyTorch 2.13.
class NetworkTest : public QObject {
    Q_OBJECT

    static Tensor scores() { return tensorOf({3, 3}, {2, 0.5, -1, 0, 1, 3, 1, 1, 2}); }

    // Four steps down the sum of squares, for a parameter with gaps in its memory.
    static Tensor afterSteps(const std::function<void(const Tensor&, const Tensor&)>& step) {
        Tensor parameter = ops::select(tensorOf({2, 2}, {1, 0, -3, 0}), 1, 0);
        for (int round = 0; round < 4; ++round) {
            step(parameter, parameter * 2);
        }
        return parameter;
    }

    static Tensor afterSgd(const nn::SgdOptions& options) {
        Tensor velocity;
        return afterSteps(
            [&](const Tensor& values, const Tensor& grad) { nn::sgdStep(values, grad, velocity, options); });
    }

    static Tensor afterAdam(const nn::AdamOptions& options) {
        nn::AdamState state;
        return afterSteps(
            [&](const Tensor& values, const Tensor& grad) { nn::adamStep(values, grad, state, options); });
    }

private slots:
    void activations() {
        const Tensor x = vectorOf({-2, 0, 1.5});
        VERIFY_CLOSE(nn::leakyRelu(x, 0.1), 1e-9, {-0.2, 0, 1.5});
        VERIFY_CLOSE(nn::elu(x, 2), 1e-9, {-1.729329434, 0, 1.5});
        VERIFY_CLOSE(nn::selu(x), 1e-9, {-1.520166469, 0, 1.576051481});
        VERIFY_CLOSE(nn::gelu(x), 1e-9, {-0.0455002639, 0, 1.399789198});
        VERIFY_CLOSE(nn::gelu(x, true), 1e-9, {-0.04540230591, 0, 1.399571577});
        VERIFY_CLOSE(nn::silu(x), 1e-9, {-0.238405844, 0, 1.226361714});
        VERIFY_CLOSE(nn::mish(x), 1e-9, {-0.2525014827, 0, 1.403378266});
        VERIFY_CLOSE(nn::softplus(x, 2, 2), 1e-9, {0.009074963959, 0.3465735903, 1.5});
        VERIFY_CLOSE(nn::logSigmoid(x), 1e-9, {-2.126928011, -0.6931471806, -0.201413278});
        VERIFY_CLOSE(nn::hardSigmoid(x), 1e-9, {1.0 / 6, 0.5, 0.75});
        VERIFY_CLOSE(nn::hardSwish(x), 1e-9, {-1.0 / 3, 0, 1.125});
        VERIFY_CLOSE(nn::hardtanh(x), 1e-9, {-1, 0, 1});
    }

    void cellLosses() {
        const Tensor logits = vectorOf({1.5, -0.5, 0});
        const Tensor target = vectorOf({1, 0, 1});
        const Tensor weight = vectorOf({1, 2, 3});
        VERIFY_CLOSE(nn::mseLoss(logits, target), 1e-9, {0.5});
        VERIFY_CLOSE(nn::l1Loss(logits, target, LossReduction::None), 1e-9, {0.5, 0.5, 1});
        VERIFY_CLOSE(nn::smoothL1Loss(logits, target, LossReduction::Sum, 0.8), 1e-9, {0.9125});
        VERIFY_CLOSE(nn::huberLoss(logits, target, LossReduction::Sum, 0.8), 1e-9, {0.73});
        VERIFY_CLOSE(nn::binaryCrossEntropy(vectorOf({0, 0.3, 1}), target, LossReduction::None, weight), 1e-9,
                     {100, 0.7133498879, -0});
        VERIFY_CLOSE(nn::binaryCrossEntropyWithLogits(logits, target, LossReduction::Mean, weight, weight), 1e-9,
                     {2.462630624});
    }

    void classLosses() {
        const Tensor labels = vectorOf({0, 1, -100}, DType::Int64);
        const Tensor weight = vectorOf({1, 2, 3});
        const Tensor shares = ops::expand(vectorOf({0.2, 0.3, 0.5}), {3, 3});
        VERIFY_CLOSE(nn::crossEntropy(scores(), labels), 1e-9, {1.205578658});
        VERIFY_CLOSE(nn::crossEntropy(scores(), labels, {LossReduction::None, weight}), 1e-9,
                     {0.2413112967, 4.339692039, 0});
        VERIFY_CLOSE(nn::crossEntropy(scores(), labels, {.weight = weight, .labelSmoothing = 0.2}), 1e-9,
                     {1.698644087});
        VERIFY_CLOSE(nn::crossEntropy(scores(), shares, {.weight = weight, .labelSmoothing = 0.2}), 1e-9,
                     {3.340965071});
        VERIFY_CLOSE(nn::nllLoss(scores(), labels, {LossReduction::Sum}), 1e-9, {-3});
    }

    void normalization() {
        const nn::BatchNormState state{vectorOf({0, 0, 0}), vectorOf({1, 1, 1}), vectorOf({1, 2, 3})};
        VERIFY_CLOSE(ops::select(nn::batchNorm(scores(), state, true), 0, 0), 1e-9,
                     {1.224735686, -2.828172601, -4.11843171});
        VERIFY_CLOSE(state.runningVariance, 1e-9, {1, 0.9083333333, 1.333333333});
        VERIFY_CLOSE(ops::select(nn::batchNorm(scores(), state, false), 0, 0), 1e-9,
                     {1.8999905, 0.874366958, -2.944475331});
        VERIFY_CLOSE(ops::select(nn::layerNorm(scores(), {3}), 0, 1), 1e-9, {-1.069041531, -0.2672603829, 1.336301914});
    }

    void normalizedValuesMayBeChangedInPlace() {
        const Tensor input = scores();
        autograd::setRequiresGrad(input, true);
        const Tensor output = nn::layerNorm(input, {3});
        ops::multiply.applyInto(output, {output, ops::number(2)});
        ops::backward({ops::sum(output)});
        // Each row adds up to 0, whatever the input.
        VERIFY_CLOSE(ops::select(autograd::gradOf(input), 0, 0) + 1, 1e-9, {1, 1, 1});
    }

    void optimizers() {
        VERIFY_CLOSE(afterSgd({.rate = 0.1, .momentum = 0.9, .dampening = 0.5, .weightDecay = 0.01}), 1e-9,
                     {-0.03653518645, 0.1096055593});
        VERIFY_CLOSE(afterSgd({.rate = 0.1, .momentum = 0.9, .nesterov = true, .maximize = true}), 1e-9,
                     {5.11214976, -15.33644928});
        VERIFY_CLOSE(afterAdam({.rate = 0.3, .weightDecay = 0.1}), 1e-9, {-0.1101931238, -1.811817177});
        VERIFY_CLOSE(afterAdam({.rate = 0.3, .weightDecay = 0.1, .decoupledDecay = true}), 1e-9,
                     {-0.1568969417, -1.525860873});
    }

    void dropoutDrawsAsPyTorchDoes() {
        const auto generator = makeRef<ops::Generator>(0);
        const Tensor ones = ops::ones({6}, DType::Float32);
        QVERIFY(nn::dropout(*generator, ones, 0.5, false).sameAs(ones));
        VERIFY_VALUES(nn::dropout(*generator, ones, 0.5, true), {0, 0, 2, 0, 0, 0});
    }

    void aPaddingRowLearnsNothing() {
        const Tensor weight = leaf(counting({3, 1}));
        ops::backward({ops::sum(nn::embedding(vectorOf({0, 2, 0}, DType::Int64), weight, -1))});
        VERIFY_VALUES(autograd::gradOf(weight), {2, 0, 0});
    }

    void commonMistakesHavePyTorchsErrorClasses() {
        VERIFY_THROWS("RuntimeError", nn::linear(counting({3, 5}), counting({2, 4})));
        VERIFY_THROWS("RuntimeError", nn::linear(counting({3, 4}), counting({2, 4}, DType::Float32)));
        VERIFY_THROWS("IndexError", nn::crossEntropy(scores(), ops::arange(3) + 1));
        VERIFY_THROWS("ValueError", nn::crossEntropy(scores(), ops::arange(2)));
        VERIFY_THROWS("RuntimeError", nn::crossEntropy(scores(), counting({3})));
        VERIFY_THROWS("ValueError", nn::binaryCrossEntropy(counting({2, 1}), counting({2})));
        VERIFY_THROWS("RuntimeError", nn::binaryCrossEntropy(counting({3}), counting({3})));
        VERIFY_THROWS("ValueError", nn::batchNorm(counting({1, 3}), {}, true));
    }
};

TENSORDESK_TEST(NetworkTest)
#include "NetworkTest.moc"
