#include "engine/backend/Loader.h"
#include "engine/io/Files.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Registry.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "tests/engine/dialects/DialectSession.h"
#include "tests/engine/tensor/TensorChecks.h"

using namespace td;

// The CPU's results, which other tests hold to PyTorch's and to finite differences, are the expected ones.
class GpuLayersTest : public QObject {
    Q_OBJECT

    static Tensor resultAndGradientsOn(Device device, const ops::Operation& operation) {
        std::vector<Tensor> inputs = ops::exampleInputs(operation);
        for (Tensor& input : inputs) {
            input = test::leaf(ops::toDevice(autograd::detach(input), device));
        }
        const Tensor result = ops::runExample(operation, inputs);
        std::vector<Tensor> parts = ops::gradients({ops::sum(ops::square(result))}, inputs);
        parts.push_back(result);
        for (Tensor& part : parts) {
            part = ops::flatten(part);
        }
        return ops::cat(parts);
    }

private slots:
    void initTestCase() { backend::standInForGpu(test::simulatedGpu()); }

    void operationsAgreeWithTheCpu() {
        for (const ops::Operation* operation : nn::operationsWithoutForms()) {
            VERIFY_CLOSE(resultAndGradientsOn(Device::cuda(), *operation), 1e-10,
                         ops::toDoubles(resultAndGradientsOn(Device::cpu(), *operation)));
        }
    }

    void libraryLayersAgreeWithTheCpu() {
        test::DialectSession session;
        QCOMPARE(session.show(io::readFile(test::sourceFolder() / "tests/gpu/layers.py")), "[]\n");
    }
};

TENSORDESK_TEST(GpuLayersTest)
#include "GpuLayersTest.moc"
