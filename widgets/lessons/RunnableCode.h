#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QWidget>

namespace td {

class CodeView;
class MessageLabel;

// A lesson's code, which the learner may edit and run. It asks before replacing the learner's own variables.
class RunnableCode : public QWidget {
    Q_OBJECT

public:
    // `groundwork` gives the code of earlier steps that must run first, if any.
    RunnableCode(WorkspaceLink& link, const QString& code, std::function<std::string()> groundwork);

signals:
    void submitted(const std::string& code);

private:
    void checkAndRun();

    WorkspaceLink& link_;
    std::function<std::string()> groundwork_;
    CodeView* editor_;
    MessageLabel* message_;
};

} // namespace td
