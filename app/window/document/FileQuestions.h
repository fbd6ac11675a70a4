#pragma once

#include "engine/base/Error.h"

#include <QString>

#include <functional>

class QMessageBox;
class QObject;
class QWidget;

// What the workspace's file and the notebook's both ask. None blocks, and an answer is dropped if `asker` is gone.
namespace td {

// Not yet open, and without buttons.
QMessageBox* makeFileQuestion(QWidget& window, const char* name, const QString& text);

void askToSave(QWidget& window, QObject* asker, const QString& fileName, const std::function<void()>& save,
               const std::function<void()>& discard);
bool isAskingToSave(const QWidget& window);
void askBeforeReplacing(QWidget& window, QObject* asker, const QString& path, const std::function<void()>& keepBoth,
                        const std::function<void()>& replace);
void showFileFailure(QWidget& window, const Error& error);

} // namespace td
