#include "engine/backend/LinearAlgebra.h"
#include "engine/backend/Loader.h"
#include "tests/support/TestProgram.h"

#include <random>

using namespace td;
using namespace td::backend;

class LinearAlgebraTest : public QObject {
    Q_OBJECT

    static bool close(const std::vector<double>& found, const std::vector<double>& wanted, double tolerance = 1e-12) {
        return std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(),
                          [=](double a, double b) { return std::abs(a - b) < tolerance; });
    }

    // left @ diag(scales) @ right, over as many columns of `left` as there are scales.
    static std::vector<double> product(const Matrix& left, const std::vector<double>& scales, const Matrix& right) {
        std::vector<double> values(left.rows * right.columns);
        for (std::int64_t index = 0; index < std::ssize(values); ++index) {
            for (std::int64_t step = 0; step < std::ssize(scales); ++step) {
                values[index] += left.values[index / right.columns * left.columns + step] * scales[step] *
                                 right.values[step * right.columns + index % right.columns];
            }
        }
        return values;
    }

    static std::vector<double> product(const Matrix& left, const Matrix& right) {
        return product(left, std::vector<double>(left.columns, 1), right);
    }

    static Matrix transposed(const Matrix& matrix) {
        Matrix result{matrix.columns, matrix.rows, matrix.values};
        for (std::int64_t index = 0; index < std::ssize(result.values); ++index) {
            result.values[index] = matrix.values[index % matrix.rows * matrix.columns + index / matrix.rows];
        }
        return result;
    }

    // Random, with `diagonal` added along the diagonal.
    static Matrix drawn(std::int64_t rows, std::int64_t columns, double diagonal = 0) {
        std::mt19937 engine(static_cast<unsigned>(rows * 1000 + columns));
        Matrix matrix{rows, columns, std::vector<double>(rows * columns)};
        for (std::int64_t index = 0; index < rows * columns; ++index) {
            matrix.values[index] =
                static_cast<double>(engine()) * 0x1p-32 - 0.5 + diagonal * (index / columns == index % columns);
        }
        return matrix;
    }

    static bool hasOrthonormalColumns(const Matrix& matrix, double tolerance = 1e-12) {
        std::vector<double> identity(matrix.columns * matrix.columns);
        for (std::int64_t index = 0; index < matrix.columns; ++index) {
            identity[index * (matrix.columns + 1)] = 1;
        }
        return close(product(transposed(matrix), matrix), identity, tolerance);
    }

    struct Eliminated {
        Eliminated(Elimination::Form form, Matrix given, Matrix sides = {})
            : matrix(std::move(given)), right(std::move(sides)), pivots(matrix.rows) {
            cpuBackend().run(Elimination{form, 1, matrix.rows, matrix.values.data(), pivots.data(), right.values.data(),
                                         right.columns});
        }

        Matrix matrix;
        Matrix right;
        std::vector<double> pivots;
    };

    using enum Elimination::Form;

private slots:
    void solvesSquareSystems() {
        const Matrix matrix{2, 2, {1, 2, 3, 4}};
        const Eliminated inverted(General, matrix, {2, 2, {1, 0, 0, 1}});
        QCOMPARE(inverted.pivots[0] * inverted.pivots[1], -2.0);
        QVERIFY(close(inverted.right.values, {-2, 1, 1.5, -0.5}));
        QVERIFY(close(Eliminated(General, matrix, {2, 1, {5, 11}}).right.values, {1, 2}));
        QVERIFY(Eliminated(General, {2, 2, {1, 2, 2, 4}}).pivots[1] == 0);
    }

    void solvesLargeSystems() {
        for (const std::int64_t size : {16, 17, 41, 90}) {
            for (const std::int64_t width : {1, 77}) {
                const Matrix right = drawn(size, width);
                QVERIFY(close(product(drawn(size, size), Eliminated(General, drawn(size, size), right).right),
                              right.values, 1e-10));
                const Matrix whole = drawn(size, size, 4);
                for (const Elimination::Form form : {Lower, Upper}) {
                    Matrix triangle = whole;
                    for (std::int64_t index = 0; index < size * size; ++index) {
                        triangle.values[index] *=
                            form == Lower ? index % size <= index / size : index % size >= index / size;
                    }
                    QVERIFY(close(product(triangle, Eliminated(form, whole, right).right), right.values));
                }
            }
        }
    }

    void factorsOnlyPositiveDefiniteMatrices() {
        QVERIFY(close(Eliminated(Cholesky, {2, 2, {4, 99, 2, 10}}).matrix.values, {2, 0, 1, 3}));
        QVERIFY(Eliminated(Cholesky, {2, 2, {1, 2, 2, 1}}).pivots[1] < 0);
        const Matrix symmetric{53, 53, product(drawn(53, 60), transposed(drawn(53, 60)))};
        const Matrix lower = Eliminated(Cholesky, symmetric).matrix;
        QVERIFY(close(product(lower, transposed(lower)), symmetric.values));
        QCOMPARE(lower.values[1] + lower.values[52], 0.0);
    }

    void largeFactorsMultiplyBack() {
        const Matrix ones{40, 40, std::vector<double>(1600, 1)};
        for (const Matrix& matrix : {drawn(75, 75), drawn(90, 27), drawn(30, 41), drawn(3, 70), ones}) {
            const Qr factors = qr(matrix, false);
            QVERIFY(close(product(factors.q, factors.r), matrix.values) && hasOrthonormalColumns(factors.q));
            for (const VectorSigns signs : {VectorSigns::Lapack, VectorSigns::Eigen}) {
                const Svd parts = svd(matrix, true, signs);
                QVERIFY(close(product(parts.u, parts.values, parts.vTransposed), matrix.values));
                QVERIFY(hasOrthonormalColumns(parts.u) && hasOrthonormalColumns(parts.vTransposed));
                QVERIFY(close(singularValues(matrix), parts.values));
            }
            const Svd single = svd(matrix, false, VectorSigns::LapackSingle);
            QVERIFY(close(product(single.u, single.values, single.vTransposed), matrix.values, 1e-5));
            QVERIFY(hasOrthonormalColumns(single.u, 1e-7));
            const Matrix symmetric{matrix.rows, matrix.rows, product(matrix, transposed(matrix))};
            const Eigenpairs pairs = symmetricEigenpairs(symmetric);
            QVERIFY(close(product(pairs.vectors, pairs.values, transposed(pairs.vectors)), symmetric.values, 1e-11));
            QVERIFY(hasOrthonormalColumns(pairs.vectors) &&
                    close(symmetricEigenvalues(symmetric), pairs.values, 1e-11));
        }
    }

    void fitsOnlyIndependentColumns() {
        Matrix matrix = drawn(50, 20);
        const Matrix wanted = drawn(20, 2), right{50, 2, product(matrix, wanted)};
        QVERIFY(close(fullRankSolution(matrix, right, 1e-6).value().values, wanted.values));
        for (std::int64_t row = 0; row < 50; ++row) {
            matrix.values[row * 20 + 7] = matrix.values[row * 20] + 1e-7 * matrix.values[row * 20 + 7];
        }
        QVERIFY(!fullRankSolution(matrix, right, 1e-6));
    }

    void factorsMultiplyBack() {
        for (const Matrix& matrix : {Matrix{3, 2, {3, 1, 4, 1, 0, 9}}, Matrix{2, 3, {3, 1, 4, 4, 5, 9}}}) {
            for (const bool complete : {false, true}) {
                const Qr factors = qr(matrix, complete);
                QVERIFY(close(product(factors.q, {1, 1}, factors.r), matrix.values));
                QCOMPARE(factors.r.values[0], -5.0);
                const Svd parts = svd(matrix, complete);
                QVERIFY(close(product(parts.u, parts.values, parts.vTransposed), matrix.values));
                QVERIFY(parts.values[0] > parts.values[1]);
                QCOMPARE(parts.u.columns, complete ? matrix.rows : 2);
            }
        }
        QVERIFY(svd({0, 3, {}}, false).values.empty());
    }

    void findsEigenvalues() {
        const Eigenpairs pairs = symmetricEigenpairs({2, 2, {2, 1, 1, 2}});
        QVERIFY(close(pairs.values, {1, 3}));
        QCOMPARE(pairs.vectors.values[0], -pairs.vectors.values[2]);
    }

    void refusesWhatCouldNotFinish() {
        QVERIFY(test::errorOf([] { svd({1, 1, {NAN}}, false); }));
        QVERIFY(test::errorOf(
            [] { symmetricEigenpairs({1200, 1200, std::vector<double>(1'440'000)}, VectorSigns::Eigen); }));
    }

    void longDecompositionsSeeStop() {
        const Matrix matrix = drawn(150, 150);
        const std::atomic<bool> stop = true;
        const StopScope scope(stop);
        QVERIFY_THROWS_EXCEPTION(Stopped, Eliminated(General, matrix));
        QVERIFY_THROWS_EXCEPTION(Stopped, qr(matrix, false));
        QVERIFY_THROWS_EXCEPTION(Stopped, singularValues(matrix));
        QVERIFY_THROWS_EXCEPTION(Stopped, symmetricEigenpairs(matrix));
    }
};

TENSORDESK_TEST(LinearAlgebraTest)
#include "LinearAlgebraTest.moc"
