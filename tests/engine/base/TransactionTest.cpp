#include "engine/base/Transaction.h"
#include "tests/support/TestProgram.h"

using namespace td;

class TransactionTest : public QObject {
    Q_OBJECT

    struct Box : Counted {
        Journaled<int> number;
        Ref<Box> next;
    };

private slots:
    void rollsBackUnlessCommitted() {
        const auto box = makeRef<Box>();
        {
            const Transaction transaction;
            box->number.edit(*box) = 1;
            box->number.edit(*box) = 2;
        }
        QCOMPARE(*box->number, 0);
    }

    void undoesAndRedoes() {
        const auto box = makeRef<Box>();
        Transaction transaction;
        box->number.edit(*box) = 7;
        ChangeSet changes = transaction.commit();
        changes.undo();
        QCOMPARE(*box->number, 0);
        changes.redo();
        QCOMPARE(*box->number, 7);
    }

    void innerTransactionLeavesTheOuterOneIntact() {
        const auto box = makeRef<Box>();
        {
            const Transaction outer;
            box->number.edit(*box) = 1;
            {
                const Transaction inner;
                box->number.edit(*box) = 2;
            }
            QCOMPARE(*box->number, 1);
            box->number.edit(*box) = 3;
        }
        QCOMPARE(*box->number, 0);
    }

    void recordsNothingForItsOwnObjects() {
        Transaction transaction;
        const auto box = makeRef<Box>();
        box->number.edit(*box) = 1;
        QVERIFY(transaction.commit().empty());
    }

    void freesALongChain() {
        const auto tail = makeRef<Box>();
        Ref<Box> head = tail;
        for (int i = 0; i < 1'000'000; ++i) {
            auto box = makeRef<Box>();
            box->next = head;
            head = box;
        }
        head = nullptr;
        QCOMPARE(tail->referenceCount(), 1U);
    }
};

TENSORDESK_TEST(TransactionTest)
#include "TransactionTest.moc"
