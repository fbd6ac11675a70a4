#pragma once

#include "engine/workspace/experiments/Experiment.h"

#include <QDialog>

class QLabel;

namespace td {

class CodeView;
class MessageLabel;
class WorkspaceLink;

// Shows the very script that an experiment runs, to copy or to take to the real framework.
class ScriptDialog : public QDialog {
    Q_OBJECT

public:
    ScriptDialog(WorkspaceLink& link, QWidget* parent);

    void setScript(const Experiment& experiment, const Submission& script);

private:
    void confirmExportTo(const QString& folder);
    void exportTo(const QString& folder);

    WorkspaceLink& link_;
    const Experiment* experiment_ = nullptr;
    Submission script_;
    CodeView* code_;
    MessageLabel* message_;
};

} // namespace td
