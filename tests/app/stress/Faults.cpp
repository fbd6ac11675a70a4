#include "tests/app/stress/Faults.h"

#include "tests/app/stress/Trail.h"
#include "widgets/controls/Wording.h"

#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>

namespace td::test {
namespace {

Faults* livingFaults = nullptr;

bool isHarmless(const QString& warning) {
    const QStringList known{
        "This plugin does not support",     // the pretend screen
        "occurs outside target window",     // the pretend mouse
        "not accepted by receiving window", // the same
        "QHighDpiScaling::setFactor",       // Qt keeps a hidden stand-in for the desktop through a zoom
        "OpenType support missing",         // a file read in the wrong encoding shows letters of any script
    };
    return std::ranges::any_of(known, [&](const QString& words) { return warning.contains(words); });
}

} // namespace

Faults::Faults() : formerHandler_(qInstallMessageHandler(noteMessage)) {
    livingFaults = this;
}

Faults::~Faults() {
    qInstallMessageHandler(formerHandler_);
    livingFaults = nullptr;
}

void Faults::noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type != QtWarningMsg && type != QtCriticalMsg) {
        livingFaults->formerHandler_(type, context, message);
    } else if (!isHarmless(message)) {
        livingFaults->add(message);
    }
}

void Faults::add(const QString& fault) {
    const QMutexLocker lock(&mutex_);
    if (!faults_.contains(fault)) {
        faults_ << fault;
        trail::note("FAULT: " + fault);
        trail::print();
    }
}

void Faults::readScreen() {
    const QString confession = worded(Text("TensorDesk itself failed here: {}", ""));
    for (const QWidget* widget : QApplication::allWidgets()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* editor = qobject_cast<const QPlainTextEdit*>(widget);
        const QString text = label ? label->text() : editor ? editor->toPlainText() : QString();
        if (const qsizetype start = text.indexOf(confession); start >= 0) {
            add(text.mid(start).section('\n', 0, 0));
        }
    }
}

QStringList Faults::all() const {
    const QMutexLocker lock(&mutex_);
    return faults_;
}

} // namespace td::test
