#pragma once

#include <QMenu>

#include <functional>

namespace td {

// `id` is the action's object name, which stays the same in every language.
inline QAction* addCommand(QMenu* menu, const QString& id, const QString& label, const QKeySequence& keys,
                           const std::function<void()>& command) {
    QAction* action = menu->addAction(label, keys, menu, command);
    action->setObjectName(id);
    return action;
}

} // namespace td
