// Preloaded into the real program, this prints a line once the first frame has been painted and sent to the display.
#include <QCoreApplication>

#include <cstdio>

namespace {

class FirstPaintProbe : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QCoreApplication::instance()->removeEventFilter(this);
            QMetaObject::invokeMethod(this, &FirstPaintProbe::report, Qt::QueuedConnection);
        }
        return false;
    }

private:
    static void report() {
        std::puts("painted");
        std::fflush(stdout);
    }
};

void installProbe() {
    QCoreApplication::instance()->installEventFilter(new FirstPaintProbe(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)
