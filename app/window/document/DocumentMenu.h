#pragma once

#include "app/window/document/Document.h"

class QAction;
class QLabel;
class QMenu;

namespace td {

class NotebookMenu;
class Preferences;

// A window's side of the Document: the File menu's commands, the saved mark, and the questions before work is lost.
class DocumentMenu : public QObject {
    Q_OBJECT

public:
    DocumentMenu(Document& document, Preferences& preferences, QWidget& window);

    void addCommandsTo(QMenu& menu);
    // For the status line, which takes it over.
    QLabel* savedMark() const { return savedMark_; }

    NotebookMenu& notebookMenu() const { return *notebookMenu_; }
    // Save, the title and the saved mark are about the file in front.
    void setNotebookInFront(bool isInFront);

    // Asks first if there are changes, and then calls `before`.
    void startNew(const std::function<void()>& before);
    // A workspace or a notebook. Asks first if there are changes.
    void open(const QString& path);

signals:
    void replaced(const td::WindowContents& contents); // before anything is noted about the new workspace
    void announced(const QString& message);
    void noted(const QString& notice); // for the console, where it stays

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Action = std::function<void()>;

    void save();
    void saveAs(const QString& addedToName = {});
    void askAboutChangedFile(const QString& path);
    void whenSafeToLose(const Action& proceed);
    void closeWhenSafe();
    void offerRecovery();
    void fillRecentMenu(QMenu& menu);
    void showState();
    void showOpened(const OpenedWorkspace& opened);
    void showSaved(const std::vector<Text>& notes);
    void showFailure(const Error& error);
    QString fileName() const;

    Document& document_;
    Preferences& preferences_;
    QWidget& window_;
    QLabel* savedMark_;
    NotebookMenu* notebookMenu_;
    bool isNotebookInFront_ = false;
    Action afterSaving_;
    bool mayClose_ = false;
};

} // namespace td
