#include "engine/base/Memory.h"
#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;

class TensorTest : public QObject {
    Q_OBJECT

private slots:
    void impossibleShapesAreErrors() {
        VERIFY_THROWS("RuntimeError", Shape::filled(Shape::maxRank + 1, 1));
        VERIFY_THROWS("RuntimeError", ops::zeros({2, -1}, DType::Float32));
        VERIFY_THROWS("RuntimeError", ops::zeros({1LL << 40, 1LL << 40}, DType::Float32));
        VERIFY_THROWS("RuntimeError", ops::zeros({1LL << 40, 0, 1LL << 40}, DType::Float32));
        VERIFY_THROWS("MemoryError", ops::zeros({1LL << 28, 1LL << 28}, DType::Complex128));
        VERIFY_THROWS("MemoryError", ops::arange(std::int64_t{1} << 50));
    }

    void shapesBroadcastFromTheRight() {
        QCOMPARE(describe(broadcastShapes({5, 1, 3}, {4, 1})), "5 x 4 x 3");
        QCOMPARE(describe(broadcastShapes({1}, {0})), "0");
        VERIFY_THROWS("RuntimeError", broadcastShapes({2, 3}, {2}));
        QVERIFY(!broadcastsTo({2, 3}, {3}));
    }

    void promotionFollowsPyTorch() {
        QCOMPARE(promoteTypes(DType::UInt8, DType::Int8), DType::Int16);
        QCOMPARE(promoteTypes(DType::Int64, DType::Float16), DType::Float16);
        QCOMPARE(promoteTypes(DType::Float16, DType::BFloat16), DType::Float32);
        QCOMPARE(promoteTypes(DType::Float64, DType::Complex64), DType::Complex128);
        const Tensor wideScalar = ops::ones({}, DType::Float64);
        QCOMPARE(resultType({ops::ones({2}, DType::Float32), wideScalar}), DType::Float32);
        QCOMPARE(resultType({ops::ones({2}, DType::Int32), wideScalar}), DType::Float64);
        QCOMPARE(resultType({ops::ones({2}, DType::UInt8), ops::number(300)}), DType::UInt8);
        QCOMPARE(resultType({ops::ones({2}, DType::Bool), ops::number(0.5)}), DType::Float32);
        QCOMPARE(resultType({wideScalar, ops::number(Scalar::complex(0, 1))}), DType::Complex128);
    }

    void everyDTypeKeepsItsExtremes() {
        for (const DTypeFacts& facts : allDTypes) {
            for (const Scalar extreme : {lowestOf(facts.dtype), highestOf(facts.dtype)}) {
                QVERIFY(extreme.fits(facts.dtype));
                const Scalar stored = ops::full({3}, extreme, facts.dtype).atFlat(2);
                QCOMPARE(stored.toDouble(), extreme.toDouble());
                QCOMPARE(stored.toInteger(), extreme.toInteger());
            }
        }
        QVERIFY(!Scalar(256).fits(DType::UInt8));
        QVERIFY(!Scalar(1e5).fits(DType::Float16));
        QVERIFY(!Scalar(NAN).fits(DType::Int64));
    }

    void readsElementsThroughStrides() {
        const Tensor backwards = ops::slice(ops::reverseDims(counting({2, 3})), 0, {{}, {}, -1});
        QCOMPARE(backwards.at({0, 1}).toDouble(), 5.0);
        QCOMPARE(backwards.atFlat(4).toDouble(), 0.0);
        VERIFY_THROWS("RuntimeError", backwards.item());
    }

    void memoryIsChargedWhileAnyViewLives() {
        const std::size_t before = memory::inUse();
        Tensor row = ops::select(ops::zeros({1000, 250}, DType::Float32), 0, 1);
        QVERIFY(memory::inUse() >= before + 1'000'000);
        row = {};
        QCOMPARE(memory::inUse(), before);
    }

    void undoRestoresValuesAndKeepsViewsAliased() {
        for (const std::int64_t length : {3, 3000}) {
            const Tensor whole = ops::empty({2, length}, DType::Float32);
            const Tensor row = ops::select(whole, 0, 1);
            Transaction transaction;
            ops::copyInto(row, 5);
            ops::add.applyInto(whole, {whole, ops::number(1)});
            ChangeSet changes = transaction.commit();
            QCOMPARE(changes.bytes(), whole.storage().bytes());
            const std::uint64_t changedVersion = whole.storage().version();
            changes.undo();
            VERIFY_VALUES(ops::sum(whole), {0});
            QVERIFY(whole.storage().isUninitialised());
            changes.redo();
            QCOMPARE(row.atFlat(2).toDouble(), 6.0);
            changes.undo();
            ops::copyInto(whole, 7);
            ops::copyInto(whole, 8);
            QCOMPARE(row.atFlat(0).toDouble(), 8.0);
            QVERIFY(whole.storage().version() != changedVersion);
        }
    }

    void rollbackRestoresShapeAndStorage() {
        const Tensor tensor = counting({3});
        {
            const Transaction abandoned;
            ops::becomeView(tensor, ops::unsqueeze(tensor, 0));
            VERIFY_SHAPE(tensor, "1 x 3");
            tensor.rebind(ops::ones({2}, DType::Int8));
        }
        VERIFY_SHAPE(tensor, "3");
        VERIFY_VALUES(tensor, {0, 1, 2});
    }
};

TENSORDESK_TEST(TensorTest)
#include "TensorTest.moc"
