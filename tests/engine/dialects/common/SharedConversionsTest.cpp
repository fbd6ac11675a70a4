#include "engine/base/ErrorWording.h"
#include "tests/engine/dialects/DialectSession.h"
#include "tests/support/TestProgram.h"

using namespace td;

class SharedConversionsTest : public QObject {
    Q_OBJECT

private slots:
    void raggedListsNameBothShapes() {
        test::DialectSession session;
        QCOMPARE(session.show("import numpy as np\nnp.array([[1, 2, 3], [4, 5]])"), "ValueError");
        QVERIFY(wordMessage(*session.error).find("(3), but a later one has (2)") != std::string::npos);
    }

    void aListThatHoldsItselfIsTooDeep() {
        QCOMPARE(test::DialectSession().show("import numpy as np\na = []\na.append(a)\nnp.array(a)"), "ValueError");
    }

    void hugeNestingIsRefusedBeforeItIsWalked() {
        test::DialectSession session;
        QCOMPARE(session.show("import numpy as np\nnp.array([[[0] * 100000] * 100000] * 100000)"), "MemoryError");
        QCOMPARE(session.show("np.array(range(10 ** 15))"), "MemoryError");
        QCOMPARE(session.show("np.broadcast_to(1, (10 ** 6, 10 ** 6)).tolist()"), "MemoryError");
    }

    void mixingTheFrameworksOffersNumPy() {
        test::DialectSession session;
        session.run("import torch, tensorflow as tf\na, b = torch.ones(2), tf.ones([3])");
        QCOMPARE(session.show("torch.tensor([b])"), "TypeError");
        QCOMPARE(wordHint(*session.error), "Convert it through NumPy: torch.from_numpy(b.numpy())");
        QCOMPARE(session.show("tf.constant(a)"), "TypeError");
        QCOMPARE(wordHint(*session.error), "Convert it through NumPy: tf.constant(a.detach().numpy())");
    }
};

TENSORDESK_TEST(SharedConversionsTest)
#include "SharedConversionsTest.moc"
