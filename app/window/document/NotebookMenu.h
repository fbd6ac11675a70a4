#pragma once

#include "app/window/document/NotebookFile.h"

class QMenu;

namespace td {

class Preferences;

// A window's side of the NotebookFile: its commands, and the questions before work is lost.
class NotebookMenu : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    NotebookMenu(NotebookFile& file, Preferences& preferences, QWidget& window, QObject* parent);

    void addCommandsTo(QMenu& menu);
    // Asks first if there are changes.
    void open(const QString& path);
    void save();
    void saveAs(const QString& addedToName = {});
    bool hasWorkToLose() const;
    void whenSafeToLose(const Action& proceed);

signals:
    void pageWanted();
    void announced(const QString& message);
    void noted(const QString& notice); // for the page, where it stays

private:
    void followChangeOnDisk();
    void remember();

    NotebookFile& file_;
    OpenNotebook& notebook_;
    Preferences& preferences_;
    QWidget& window_;
    Action afterSaving_;
    bool isReloading_ = false;
};

} // namespace td
