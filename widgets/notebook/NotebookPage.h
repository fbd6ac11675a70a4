#pragma once

#include "widgets/controls/Page.h"
#include "widgets/notebook/OpenNotebook.h"

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace td {

class CellCommands;
class CellList;
class CellRunner;
class CodeEditor;
class FindBar;
class MessageLabel;
class SidePanel;
class WorkspaceLink;

// The learner's own code and text, in cells.
class NotebookPage : public Page {
    Q_OBJECT

public:
    NotebookPage(WorkspaceLink& link, OpenNotebook& notebook, QWidget* parent = nullptr);

    std::vector<Exportable> exportables() override;
    bool fillWith(QWidget* view) override;
    void takeOver(const NotebookPage& old);

    // As a new cell below the current one, not yet run.
    void addCode(const QString& code);
    // Above the cells, until a cell is run or another notebook is opened.
    void showNotice(const QString& notice);

    CellList& list() const { return *list_; }
    CellRunner& runner() const { return *runner_; }
    CellCommands& commands() const { return *commands_; }

signals:
    // For an empty workspace. `then` is to be called just before it is made, unless the user cancels.
    void restartWanted(const std::function<void()>& then);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QHBoxLayout* makeToolRow();
    void connectRuns();
    // The cells, with the stepper above them and the side panel beside them. In NotebookPageInsight.cpp.
    QVBoxLayout* makeCellArea();
    void showTranslation();
    void offerTypingHelp(CodeEditor* editor);
    void showState();
    void showHelp(const QString& signature = {}, const QString& help = {});

    WorkspaceLink& link_;
    OpenNotebook& notebook_;
    CellList* list_;
    CellRunner* runner_;
    CellCommands* commands_;
    FindBar* findBar_;
    MessageLabel* notice_;
    QLabel* name_;
    QLabel* help_;
    QPushButton* stop_ = nullptr;
    std::vector<QPushButton*> spareTools_; // which the Cell menu has too
    SidePanel* side_ = nullptr;
};

} // namespace td
