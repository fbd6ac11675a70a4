#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;

class ContractionTest : public QObject {
    Q_OBJECT

private slots:
    void matmulTakesVectorsAndBatches() {
        const Tensor matrix = counting({2, 3}, DType::Int64);
        VERIFY_VALUES(ops::matmul(matrix, ops::ones({3}, DType::Int64)), {3, 12});
        VERIFY_VALUES(ops::matmul(ops::ones({2}, DType::Int64), matrix), {3, 5, 7});
        VERIFY_VALUES(ops::matmul(counting({2, 2, 2}), counting({2, 2, 1})), {1, 3, 23, 33});
        VERIFY_SHAPE(ops::matmul(counting({3, 1, 4, 2}), counting({2, 2, 5})), "3 x 2 x 4 x 5");
        VERIFY_VALUES(ops::matmul(counting({1, 0}), counting({0, 2})), {0, 0});
        VERIFY_THROWS("RuntimeError", ops::matmul(matrix, matrix));
        VERIFY_THROWS("RuntimeError", ops::matmul(matrix, counting({3})));
    }

    void einsumEquations() {
        const Tensor square = counting({2, 2});
        VERIFY_VALUES(ops::einsum("ji", {square}), {0, 2, 1, 3});
        VERIFY_VALUES(ops::einsum("ii", {square}), {3});
        VERIFY_VALUES(ops::einsum("ij, jk, k -> i", {square, square, vectorOf({1, 0})}), {2, 6});
        VERIFY_VALUES(ops::einsum("i,j->ji", {vectorOf({1, 2}), vectorOf({1, 10})}), {1, 2, 10, 20});
        VERIFY_SHAPE(ops::einsum("...ij,...jk", {counting({5, 1, 2, 3}), counting({4, 3, 6})}), "5 x 4 x 2 x 6");
        for (const char* wrong : {"i", "ij->k", "ij->ii", "ij,jk", "i1", "......ij", ""}) {
            VERIFY_THROWS("RuntimeError", ops::einsum(wrong, {square}));
        }
    }

    void otherProducts() {
        VERIFY_VALUES(ops::cross(vectorOf({1, 2, 3}), vectorOf({4, 5, 6})), {-3, 6, -3});
        VERIFY_VALUES(ops::kron(vectorOf({1, 2}), vectorOf({1, 10})), {1, 10, 2, 20});
        VERIFY_VALUES(ops::matrixPower(tensorOf({2, 2}, {1, 1, 1, 0}), 10), {89, 55, 55, 34});
        VERIFY_VALUES(ops::tensordot(counting({2, 2}), counting({2, 2}), {0, 1}, {1, 0}), {13});
        VERIFY_VALUES(ops::cdist(tensorOf({1, 2}, {0, 0}), tensorOf({2, 2}, {3, 4, 1, 0})), {5, 1});
    }

    void solving() {
        const Tensor matrix = tensorOf({2, 2}, {3, 1, 4, 2});
        VERIFY_CLOSE(ops::inverse(matrix), 1e-14, {1, -0.5, -2, 1.5});
        VERIFY_CLOSE(ops::solve(matrix, vectorOf({5, 8})), 1e-14, {1, 2});
        const Tensor points = tensorOf({4, 2}, {0, 1, 1, 1, 2, 1, 3, 1});
        VERIFY_CLOSE(ops::leastSquares(points, vectorOf({0.9, 3.2, 4.8, 7.3})), 1e-14, {2.08, 0.93});
        VERIFY_THROWS("RuntimeError", ops::inverse(points));
    }

    void singularMatrices() {
        const Tensor singular = leaf(tensorOf({2, 2}, {1, 2, 2, 4}));
        VERIFY_THROWS("LinAlgError", ops::inverse(singular));
        VERIFY_VALUES(ops::matrixRank(singular), {1});
        VERIFY_CLOSE(ops::pseudoInverse(singular), 1e-14, {0.04, 0.08, 0.08, 0.16});
        VERIFY_CLOSE(ops::gradients({ops::determinant(singular)}, {singular})[0], 1e-14, {4, -2, -2, 1});
    }

    void factorsMultiplyBack() {
        const Tensor batch = ops::sin(counting({2, 3, 2}));
        const ops::QrFactors qr = ops::qr(batch);
        VERIFY_CLOSE(ops::matmul(qr.q, qr.r), 1e-14, ops::toDoubles(batch));
        const ops::SvdFactors svd = ops::svd(batch, false);
        VERIFY_CLOSE(ops::matmul(svd.u * ops::unsqueeze(svd.values, 1), svd.vTransposed), 1e-14, ops::toDoubles(batch));
    }

    void windows() {
        const Tensor image = counting({1, 3, 3});
        VERIFY_VALUES(ops::conv2d(image, ops::ones({1, 1, 2, 2}, DType::Float64), vectorOf({1})), {9, 13, 21, 25});
        const ops::WindowOptions same = ops::withSamePadding({.stride = {2, 2}}, {3, 3}, {2, 2});
        VERIFY_VALUES(ops::avgPool2d(image, {2, 2}, same, false), {2, 3.5, 6.5, 8});
        VERIFY_VALUES(ops::maxPool2d(image, {2, 2}, {.stride = {2, 2}, .ceilMode = true}), {4, 5, 7, 8});
        VERIFY_VALUES(ops::adaptiveAvgPool2d(image, {1, 2}), {3.5, 4.5});
        VERIFY_THROWS("RuntimeError", ops::conv2d(image, counting({1, 2, 2, 2})));
        VERIFY_THROWS("RuntimeError", ops::maxPool2d(image, {4, 4}, {}));
        VERIFY_THROWS("RuntimeError", ops::maxPool2d(image, {2, 2}, {.stride = {0, 1}}));
    }
};

TENSORDESK_TEST(ContractionTest)
#include "ContractionTest.moc"
