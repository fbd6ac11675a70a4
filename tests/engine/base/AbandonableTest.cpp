#include "engine/base/Abandonable.h"
#include "engine/base/Stop.h"
#include "tests/support/TestProgram.h"

#include <future>

using namespace td;

class AbandonableTest : public QObject {
    Q_OBJECT

private slots:
    void waitsForTheWorkAndPassesOnItsError() {
        const std::atomic<bool> stop = false;
        const StopScope scope(stop);
        int result = 0;
        runAbandonably([&] { result = 7; });
        QCOMPARE(result, 7);
        const auto error =
            test::errorOf([] { runAbandonably([] { throw Error("ValueError", Text::verbatim("no")); }); });
        QVERIFY(error && std::string_view(error->className) == "ValueError");
    }

    void stopDoesNotWaitForTheWork() {
        const auto stop = std::make_shared<std::atomic<bool>>(false);
        const StopScope scope(*stop);
        std::promise<void> mayEnd;
        const auto work = [stop, end = mayEnd.get_future().share()] {
            *stop = true;
            end.wait();
        };
        QVERIFY_THROWS_EXCEPTION(Stopped, runAbandonably(work));
        mayEnd.set_value();
    }
};

TENSORDESK_TEST(AbandonableTest)
#include "AbandonableTest.moc"
