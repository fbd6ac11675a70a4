#pragma once

#include "widgets/controls/Background.h"
#include "widgets/controls/Page.h"

#include <QDialog>

class QLineEdit;

namespace td {

class Classroom;
class MessageLabel;
class WorkspaceLink;

// Asks for the learner's name, and saves their report as PDF or HTML. It deletes itself when closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(WorkspaceLink& link, Classroom& classroom, QWidget* parent);

signals:
    void saved(const QString& path);

private:
    void save(const FileFormat& format);
    void write(const QString& path, bool isPdf);

    WorkspaceLink& link_;
    Classroom& classroom_;
    QLineEdit* name_;
    MessageLabel* message_;
    Background background_;
};

} // namespace td
