#include "app/window/document/NotebookMenu.h"

#include "app/window/MenuCommand.h"
#include "app/window/Preferences.h"
#include "app/window/document/FileQuestions.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"

#include <QFileInfo>
#include <QPointer>

#include <algorithm>

namespace td {

NotebookMenu::NotebookMenu(NotebookFile& file, Preferences& preferences, QWidget& window, QObject* parent)
    : QObject(parent), file_(file), notebook_(file.notebook()), preferences_(preferences), window_(window) {
    connect(&file, &NotebookFile::warned, this, &NotebookMenu::noted);
    connect(&file, &NotebookFile::changedOnDisk, this, &NotebookMenu::followChangeOnDisk);
    connect(&notebook_, &OpenNotebook::loaded, this, [this] {
        remember();
        if (std::exchange(isReloading_, false)) {
            emit announced(tr("%1 had changed on disk, and was read again.").arg(notebook_.fileName()));
        }
    });
    connect(&file, &NotebookFile::recovered, this, [this] {
        emit pageWanted();
        emit noted(tr("TensorDesk ended before this notebook was saved. This is its autosave."));
    });
    connect(&file, &NotebookFile::saved, this, [this] {
        remember();
        emit announced(tr("Saved %1.").arg(notebook_.fileName()));
        if (const Action waiting = std::exchange(afterSaving_, {})) {
            waiting();
        }
    });
    connect(&file, &NotebookFile::failed, this, [this](const Error& error) {
        afterSaving_ = {};
        showFileFailure(window_, error);
    });
    connect(&file, &NotebookFile::wouldReplace, this, [this](const QString& path) {
        const Action waiting = std::exchange(afterSaving_, {});
        askBeforeReplacing(
            window_, this, path,
            [this, waiting] {
                afterSaving_ = waiting;
                saveAs("-2");
            },
            [this, waiting, path] {
                afterSaving_ = waiting;
                file_.save(path, true);
            });
    });
}

void NotebookMenu::addCommandsTo(QMenu& menu) {
    addCommand(&menu, "file.newNotebook", tr("New note&book"), {}, [this] {
        whenSafeToLose([this] {
            emit pageWanted();
            file_.startNew();
        });
    });
    addCommand(&menu, "file.open", tr("Open a notebook or scri&pt…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        chooseFileToOpen(&window_, tr("Open a notebook"),
                         {tr("Notebook, Python, C# or Markdown"), "ipynb *.py *.cs *.md"},
                         [this](const QString& path) { open(path); });
    });
}

void NotebookMenu::remember() {
    preferences_.setLastNotebook(notebook_.path());
    if (!notebook_.path().isEmpty()) {
        preferences_.addRecentFile(notebook_.path());
    }
}

void NotebookMenu::open(const QString& path) {
    whenSafeToLose([this, path] {
        emit pageWanted();
        file_.open(path);
    });
}

void NotebookMenu::save() {
    notebook_.path().isEmpty() ? saveAs() : file_.save(notebook_.path());
}

// What waits for the save must not happen at some later one, if this is cancelled.
void NotebookMenu::saveAs(const QString& addedToName) {
    const QFileInfo present(notebook_.path().isEmpty() ? "notebook.ipynb" : notebook_.path());
    const QString stem = notebook_.path().isEmpty() ? "notebook" : present.path() + '/' + present.completeBaseName();
    chooseFileToSave(&window_, tr("Save the notebook"), stem + addedToName, {tr("Notebook"), present.suffix()},
                     [this, waiting = std::exchange(afterSaving_, {})](const QString& path) {
                         afterSaving_ = waiting;
                         file_.save(path);
                     });
}

bool NotebookMenu::hasWorkToLose() const {
    return file_.isSaving() || (notebook_.hasEdits() && !notebook_.isBlank());
}

void NotebookMenu::whenSafeToLose(const Action& proceed) {
    const Action askAgain = [this, proceed] { whenSafeToLose(proceed); };
    if (file_.isSaving()) {
        afterSaving_ = askAgain;
    } else if (!hasWorkToLose()) {
        proceed();
    } else if (!isAskingToSave(window_)) {
        const auto saveFirst = [this, proceed, typed = notebook_.typed(), askAgain] {
            afterSaving_ = [this, proceed, typed, askAgain] { typed == notebook_.typed() ? proceed() : askAgain(); };
            save();
        };
        askToSave(window_, this, notebook_.fileName(), saveFirst, proceed);
    }
}

void NotebookMenu::followChangeOnDisk() {
    const auto isBusy = [](const CellPtr& cell) { return cell->state != LiveCell::State::Idle; };
    if (hasWorkToLose() || std::ranges::any_of(notebook_.cells(), isBusy)) {
        emit noted(tr("%1 has changed on disk. Open it again to take those changes, or save to choose which to keep.")
                       .arg(notebook_.fileName()));
        return;
    }
    isReloading_ = true;
    file_.open(notebook_.path(), [self = QPointer(this)](const Error& error) {
        if (self) {
            self->isReloading_ = false;
            self->notebook_.noteFileLost();
            emit self->noted(tr("The file has changed on disk, and cannot be read now: %1").arg(wordedBriefly(error)));
        }
    });
}

} // namespace td
