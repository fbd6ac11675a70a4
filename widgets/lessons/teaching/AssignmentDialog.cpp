#include "widgets/lessons/teaching/AssignmentDialog.h"

#include "engine/lessons/classwork/StudentCopy.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/LessonChecklist.h"
#include "widgets/lessons/teaching/ClassWindow.h"
#include "widgets/link/WorkspaceLink.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace td {
namespace {

class AssignmentDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AssignmentDialog)

public:
    AssignmentDialog(const Classroom& classroom, const QString& title, const QString& note, const QString& verb,
                     QWidget* parent)
        : QDialog(parent), isBuiltIn(classroom.teachersFolder().isEmpty()),
          folder(isBuiltIn ? builtInLessonsFolder() : toPath(classroom.teachersFolder())),
          lessons(new LessonChecklist(readCourse(folder, Classroom::language()).lessons,
                                      [this](const Lesson&) { return !isBuiltIn; })),
          message(new MessageLabel), go(primaryButton(verb, "chooseAssignmentFolder")) {
        setWindowTitle(title);
        setObjectName("assignmentDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(520);
        message->setObjectName("assignmentMessage");
        QLabel* words = plainLabel(note, "note");
        words->setWordWrap(true);
        QPushButton* close = plainButton(tr("Close"), "cancel");
        go->setDefault(true);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(close);
        buttons->addWidget(go);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        column->addWidget(words);
        column->addWidget(labelledField(isBuiltIn ? tr("The built-in lessons that are set")
                                                  : tr("The open folder's lessons that are set"),
                                        lessons),
                          1);
        column->addWidget(message);
        column->addLayout(buttons);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(go, &QPushButton::clicked, this, [this, title] {
            if (lessons->ticked().empty()) {
                message->showWarning(tr("Tick the lessons that are set."));
            } else {
                message->dismiss();
                chooseFolder(this, title, act);
            }
        });
    }

    const bool isBuiltIn;
    const FilePath folder;
    LessonChecklist* const lessons;
    MessageLabel* const message;
    QPushButton* const go;
    PathChosen act; // on the folder that the teacher chooses
};

QString newFolderIn(const QString& parent, const FilePath& lessons) {
    const QString name =
        parent + '/' + AssignmentDialog::tr("%1-students", "A folder's name").arg(toQString(lessons.filename()));
    QString path = name;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = name + '-' + QString::number(number);
    }
    return path;
}

QString newsOfCopy(const QString& target, const StudentFiles& files, bool isBuiltIn) {
    constexpr std::size_t mostNamed = 8;
    QString news = AssignmentDialog::tr("The student copy is in %1.").arg(target);
    QStringList names;
    for (std::size_t file = 0; file < files.leftOut.size() && file <= mostNamed; ++file) {
        names << (file == mostNamed ? "…" : QString::fromStdString(files.leftOut[file]));
    }
    if (!names.isEmpty() && !isBuiltIn) {
        news +=
            '\n' + AssignmentDialog::tr("Left out, as the students' text does not name them: %1").arg(names.join(", "));
    }
    return news;
}

} // namespace

void offerStudentCopy(WorkspaceLink& link, const Classroom& classroom, QWidget* parent) {
    auto* dialog = new AssignmentDialog(
        classroom, AssignmentDialog::tr("Make a student copy"),
        AssignmentDialog::tr("A student copy is a new folder of lessons without solutions, right choices or model "
                             "answers. Students can still check most of their code with it."),
        AssignmentDialog::tr("Choose where it goes…"), parent);
    dialog->act = [&link, dialog](const QString& place) {
        const QString target = newFolderIn(place, dialog->folder);
        dialog->go->setEnabled(false);
        dialog->message->showNote(AssignmentDialog::tr("Running the solutions…"));
        link.ask(
            dialog, "copy",
            [from = dialog->folder, to = toPath(target), ids = dialog->lessons->tickedIds()](const Workspace&) {
                return writeStudentCopy(from, to, ids);
            },
            [dialog, target](const StudentFiles& files) {
                dialog->go->setEnabled(true);
                dialog->message->showNote(newsOfCopy(target, files, dialog->isBuiltIn));
            },
            [dialog](const Error& error) {
                dialog->go->setEnabled(true);
                dialog->message->showError(error);
            });
    };
    // A newer question of the same topic ends the one under way.
    QObject::connect(dialog, &QDialog::rejected, dialog,
                     [&link, dialog] { link.ask(dialog, "copy", [](const Workspace&) { return true; }, [](bool) {}); });
    dialog->open();
}

void offerMarking(WorkspaceLink& link, const Classroom& classroom, QWidget* parent) {
    auto* dialog = new AssignmentDialog(
        classroom, AssignmentDialog::tr("Mark hand-ins"),
        AssignmentDialog::tr(
            "Put the students' files into one folder. Each answer is run again against your own copy of "
            "the lessons, which must be the open folder unless they are built in."),
        AssignmentDialog::tr("Choose the folder of hand-ins…"), parent);
    dialog->act = [&link, dialog, parent](const QString& handIns) {
        const MarkingSetup setup{dialog->folder, link.data().folder};
        auto* window = new ClassWindow(setup, dialog->lessons->tickedIds(), toPath(handIns), parent);
        dialog->accept();
        window->show();
    };
    dialog->open();
}

} // namespace td
