#pragma once

#include "widgets/controls/Background.h"
#include "widgets/controls/Page.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace td {

class Classroom;
class LessonChecklist;
class MessageLabel;
class OpenNotebook;
class Report;
class WorkspaceLink;

// Asks who the learner is and which lessons were set, and saves their hand-in, or only its report as PDF or HTML. It
// deletes itself when closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(WorkspaceLink& link, Classroom& classroom, OpenNotebook& notebook, QWidget* parent);

signals:
    void saved(const QString& path);

private:
    using Writer = std::function<void(const Report&)>; // for another thread

    bool isFilledIn(bool isHandIn);
    void save(const FileFormat& format);
    Writer handInWriter(const QString& path) const;
    void write(const QString& path, const Writer& writer);

    WorkspaceLink& link_;
    Classroom& classroom_;
    OpenNotebook& notebook_;
    QLineEdit* name_;
    QLineEdit* number_;
    QLineEdit* group_;
    LessonChecklist* lessons_;
    QCheckBox* withNotebook_;
    MessageLabel* message_;
    Background background_;
};

} // namespace td
