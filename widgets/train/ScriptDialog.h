#pragma once

#include "engine/training/experiments/Experiment.h"
#include "widgets/controls/Page.h"

#include <QDialog>

class QLabel;

namespace td {

class CodeView;
class MessageLabel;
class ToggleRow;
class WorkspaceLink;

// Shows the very script that an experiment runs, to copy or to take to the real framework.
class ScriptDialog : public QDialog {
    Q_OBJECT

public:
    ScriptDialog(WorkspaceLink& link, QWidget* parent);

    // The run that is shown, with the changes made on its way, and the one that Start would begin.
    void setScripts(std::optional<Submission> ran, std::optional<Submission> next);
    void present(bool prefersNext);

private:
    void showChosen();
    void confirmExportTo(const QString& folder);
    void exportTo(const QString& folder);

    WorkspaceLink& link_;
    std::optional<Submission> ran_;
    std::optional<Submission> next_;
    Submission script_; // the one on show
    ToggleRow* which_;
    QLabel* note_;
    CodeView* code_;
    MessageLabel* message_;
};

// For the Export menu: writes the script, and beside it the data that it loads.
Exportable scriptExport(WorkspaceLink& link, const Submission& script);

} // namespace td
