#pragma once

#include "widgets/notebook/insight/CellInsight.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace td {

class CellCommands;
class CellView;
class NotebookPage;
class OpenNotebook;
class WorkspaceLink;

// Breakpoints and stepping. It shows above the cells while code is paused, and after an error inside a function.
class StepperBar : public QWidget {
    Q_OBJECT

public:
    StepperBar(WorkspaceLink& link, OpenNotebook& notebook, NotebookPage& page);

    void offerFailedCall(const CellFacts& facts);

signals:
    void paused(const td::CellFacts& facts);
    void localsShown(const QString& latest);

private:
    using Step = DebugRequests::Step;

    void addCommands(CellCommands& commands);
    void toggleBreakpoint(const CellPtr& cell, int line);
    std::map<std::string, std::set<int>> breakpoints() const;
    void send(Step step, const std::function<void()>& then = [] {});
    void goOn(Step step);
    void showPause(const CellFacts& facts);
    void showFailedCall(bool showsLocals);
    void goToPlace(const CallPlace& place);
    void leavePlace();
    void markAll();
    void mark(CellView& view) const;

    WorkspaceLink& link_;
    OpenNotebook& notebook_;
    NotebookPage& page_;
    QLabel* words_;
    QWidget* steps_;
    QPushButton* inspect_;
    std::optional<CallPlace> place_; // whose line is marked
    std::optional<CallPlace> failedIn_;
    bool isPaused_ = false;
    CellPtr visited_;      // that a pause selected, in place of the running one
    CellPtr toStep_;       // is to pause before its first statement
    bool mustSend_ = true; // the workspace may hold requests other than none
};

} // namespace td
