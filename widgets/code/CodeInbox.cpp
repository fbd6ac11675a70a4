#include "widgets/code/CodeInbox.h"

namespace td {

void CodeInbox::send(const QObject& from, const QString& code) {
    for (const QObject* owner = &from; owner; owner = owner->parent()) {
        if (auto* inbox = owner->findChild<CodeInbox*>()) {
            emit inbox->received(code);
            return;
        }
    }
}

} // namespace td
