#include "engine/backend/LinearAlgebra.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace td::backend;

class LinearAlgebraTest : public QObject {
    Q_OBJECT

    static bool close(const std::vector<double>& found, const std::vector<double>& wanted) {
        return std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(),
                          [](double a, double b) { return std::abs(a - b) < 1e-12; });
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

private slots:
    void solvesSquareSystems() {
        const Matrix matrix{2, 2, {1, 2, 3, 4}};
        QCOMPARE(determinant(matrix), -2.0);
        QVERIFY(close(inverse(matrix).value().values, {-2, 1, 1.5, -0.5}));
        QVERIFY(close(solve(matrix, {2, 1, {5, 11}}).value().values, {1, 2}));
        QVERIFY(!inverse({2, 2, {1, 2, 2, 4}}));
        QCOMPARE(determinant({}), 1.0);
    }

    void factorsOnlyPositiveDefiniteMatrices() {
        QVERIFY(close(cholesky({2, 2, {4, 99, 2, 10}}).value().values, {2, 0, 1, 3}));
        QVERIFY(!cholesky({2, 2, {1, 2, 2, 1}}));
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
        QVERIFY(test::errorOf([] { svd({1000, 1000, std::vector<double>(1'000'000)}, false); }));
    }
};

TENSORDESK_TEST(LinearAlgebraTest)
#include "LinearAlgebraTest.moc"
