#include "app/window/document/DocumentMenu.h"

#include "app/window/Preferences.h"
#include "app/window/document/FileQuestions.h"
#include "app/window/document/HistoryDialog.h"
#include "app/window/document/NotebookMenu.h"
#include "app/window/worker/Worker.h"
#include "engine/notebook/NotebookFiles.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"

#include <QEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>

namespace td {
namespace {

constexpr qsizetype mostListedLosses = 20;

FileFormat workspaceFileFormat() {
    return {DocumentMenu::tr("TensorDesk workspace"), "tdw"};
}

QString joinedUpToLimit(QStringList items, const QString& separator) {
    if (const qsizetype more = items.size() - mostListedLosses; more > 0) {
        items.resize(mostListedLosses);
        items << DocumentMenu::tr("and %1 more").arg(more);
    }
    return items.join(separator);
}

} // namespace

DocumentMenu::DocumentMenu(Document& document, Preferences& preferences, QWidget& window)
    : QObject(&window), document_(document), preferences_(preferences), window_(window), savedMark_(plainLabel({})),
      notebookMenu_(new NotebookMenu(document.notebookFile(), preferences, window, this)) {
    savedMark_->setObjectName("savedMark");
    savedMark_->setContentsMargins(0, 0, 12, 0);
    window.installEventFilter(this);
    connect(&document, &Document::stateChanged, this, &DocumentMenu::showState);
    connect(&document.notebookFile().notebook(), &OpenNotebook::stateChanged, this, &DocumentMenu::showState);
    connect(&document, &Document::replaced, this, &DocumentMenu::showOpened);
    connect(&document, &Document::saved, this, &DocumentMenu::showSaved);
    connect(&document, &Document::failed, this, &DocumentMenu::showFailure);
    connect(&document, &Document::changedOnDisk, this, &DocumentMenu::askAboutChangedFile);
    connect(&document, &Document::autosaveFound, this, &DocumentMenu::offerRecovery);
    connect(&document, &Document::trusted, this,
            [this] { emit announced(tr("The stored code may now use your files.")); });
    connect(&document, &Document::warned, this, &DocumentMenu::noted);
    showState();
}

void DocumentMenu::addCommandsTo(QMenu& menu) {
    const auto add = [&](const char* id, const QString& label, const QKeySequence& keys, const Action& command) {
        QAction* action = menu.addAction(label, keys, this, command);
        action->setObjectName(id);
        return action;
    };
    add("file.newWorkspace", tr("New &workspace"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] { startNew([] {}); });
    add("file.openWorkspace", tr("&Open workspace…"), QKeySequence::Open, [this] {
        chooseFileToOpen(&window_, tr("Open a workspace"), workspaceFileFormat(),
                         [this](const QString& path) { open(path); });
    });
    notebookMenu_->addCommandsTo(menu);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setToolTipsVisible(true);
    QAction* recover = add("file.recover", tr("Re&cover unsaved work…"), {}, [this] { offerRecovery(); });
    add("file.save", tr("&Save"), QKeySequence::Save, [this] { isNotebookInFront_ ? notebookMenu_->save() : save(); });
    add("file.saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { isNotebookInFront_ ? notebookMenu_->saveAs() : saveAs(); });
    add("file.runHistory", tr("Run &history again…"), {}, [this] { offerToRunHistory(document_.worker(), &window_); });
    QAction* trust = add("file.trust", tr("&Trust the stored code…"), {}, [this] {
        offerToTrust(document_.untrustedCode().value_or(std::vector<std::string>()), &window_,
                     [&document = document_] { document.trustStoredCode(); });
    });
    menu.addSeparator();
    const auto update = [this, recent, recover, trust] {
        trust->setVisible(document_.untrustedCode().has_value());
        fillRecentMenu(*recent);
        recover->setVisible(document_.leftAutosave().has_value());
    };
    connect(&menu, &QMenu::aboutToShow, this, update);
    update();
}

void DocumentMenu::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : preferences_.recentFiles()) {
        const QFileInfo file(path);
        const QString label = QString("%1  (%2)").arg(file.fileName(), QFileInfo(file.path()).fileName());
        QAction* action = menu.addAction(QString(label).replace('&', "&&"), this, [this, path] { open(path); });
        action->setObjectName("recent." + file.fileName());
        action->setToolTip("<p>" + path.toHtmlEscaped() + "</p>");
    }
    menu.setEnabled(!menu.isEmpty());
}

void DocumentMenu::startNew(const std::function<void()>& before) {
    whenSafeToLose([this, before] {
        before();
        document_.startNew();
    });
}

void DocumentMenu::open(const QString& path) {
    if (notebook::formatOf(toPath(path))) {
        notebookMenu_->open(path);
        return;
    }
    whenSafeToLose([this, path = QFileInfo(path).absoluteFilePath()] { document_.open(path); });
}

void DocumentMenu::save() {
    document_.path().isEmpty() ? saveAs() : document_.save(document_.path());
}

// What waits for the save must not happen at some later one, if this is cancelled.
void DocumentMenu::saveAs(const QString& addedToName) {
    const QFileInfo present(document_.path());
    const QString stem = document_.path().isEmpty() ? "workspace" : present.path() + '/' + present.completeBaseName();
    chooseFileToSave(&window_, tr("Save the workspace"), stem + addedToName, workspaceFileFormat(),
                     [this, waiting = std::exchange(afterSaving_, {})](const QString& path) {
                         afterSaving_ = waiting;
                         document_.save(path);
                     });
}

void DocumentMenu::askAboutChangedFile(const QString& path) {
    const Action waiting = std::exchange(afterSaving_, {});
    askBeforeReplacing(
        window_, this, path,
        [this, waiting] {
            afterSaving_ = waiting;
            saveAs("-2");
        },
        [this, waiting, path] {
            afterSaving_ = waiting;
            document_.save(path, true);
        });
}

void DocumentMenu::whenSafeToLose(const Action& proceed) {
    if (document_.isSaving()) {
        afterSaving_ = [this, proceed] { whenSafeToLose(proceed); };
        return;
    }
    if (!document_.isChanged()) {
        proceed();
        return;
    }
    const auto saveFirst = [this, proceed] {
        afterSaving_ = proceed;
        save();
    };
    askToSave(window_, this,
              document_.path().isEmpty() && isNotebookInFront_ ? tr("the workspace's variables") : fileName(),
              saveFirst, proceed);
}

bool DocumentMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose_ ||
        (!document_.isChanged() && !document_.isSaving() && !notebookMenu_->hasWorkToLose())) {
        return false;
    }
    event->ignore();
    if (!isAskingToSave(window_)) {
        notebookMenu_->whenSafeToLose([this] { closeWhenSafe(); });
    }
    return true;
}

void DocumentMenu::closeWhenSafe() {
    const Action close = [this, typed = document_.notebookFile().notebook().typed()] {
        if (typed != document_.notebookFile().notebook().typed()) { // while the variables were being written
            notebookMenu_->whenSafeToLose([this] { closeWhenSafe(); });
            return;
        }
        mayClose_ = true;
        document_.notebookFile().discardChanges();
        window_.close();
    };
    const Action discardAndClose = [this, close] {
        document_.discardChanges();
        close();
    };
    document_.keepForNextStart(
        this, [this, close, discardAndClose](bool isKept) { isKept ? close() : whenSafeToLose(discardAndClose); });
}

void DocumentMenu::offerRecovery() {
    if (!document_.leftAutosave()) {
        return;
    }
    const LeftAutosave left = *document_.leftAutosave();
    for (QWidget* earlier : window_.findChildren<QWidget*>("recoveryQuestion")) {
        earlier->close();
    }
    QMessageBox* box =
        makeFileQuestion(window_, "recoveryQuestion",
                         tr("TensorDesk ended before your work was saved.\nThere is an autosave from %1.")
                             .arg(left.time.toString("yyyy-MM-dd HH:mm")));
    QPushButton* recover = primaryButton(tr("Recover"), "recover");
    QPushButton* discard = plainButton(tr("Discard"), "discardAutosave");
    box->addButton(recover, QMessageBox::AcceptRole);
    box->addButton(discard, QMessageBox::DestructiveRole);
    box->addButton(plainButton(tr("Later"), "recoverLater"), QMessageBox::RejectRole);
    box->setDefaultButton(recover);
    connect(recover, &QPushButton::clicked, this,
            [this, left] { whenSafeToLose([this, left] { document_.recover(left); }); });
    connect(discard, &QPushButton::clicked, this, [this, left] { document_.discardLeftAutosave(left); });
    box->open();
}

void DocumentMenu::setNotebookInFront(bool isInFront) {
    isNotebookInFront_ = isInFront;
    showState();
}

void DocumentMenu::showState() {
    const OpenNotebook& notebook = document_.notebookFile().notebook();
    const bool hasEdits = isNotebookInFront_ ? notebook.hasEdits() : document_.hasEdits();
    const bool isBlank = (isNotebookInFront_ ? notebook.path() : document_.path()).isEmpty() && !hasEdits;
    const QString name = isNotebookInFront_ ? notebook.fileName() : fileName();
    window_.setWindowTitle(isBlank ? QString("TensorDesk")
                                   : QString("%1%2 – TensorDesk").arg(name, hasEdits ? "*" : ""));
    savedMark_->setText(document_.isSaving() ? tr("Saving…")
                        : hasEdits           ? tr("Not saved")
                        : isBlank            ? QString()
                                             : tr("Saved"));
}

void DocumentMenu::showOpened(const OpenedWorkspace& opened) {
    emit replaced(opened.window);
    if (!document_.path().isEmpty()) {
        preferences_.addRecentFile(document_.path());
        emit announced(tr("Opened %1.").arg(fileName()));
    }
    QStringList names;
    for (const std::string& name : opened.leftOut) {
        names << QString::fromStdString(name);
    }
    if (!names.isEmpty()) {
        emit noted(
            tr("Not in the file: %1. File > Run history again brings them back.").arg(joinedUpToLimit(names, ", ")));
    }
    for (const Text& note : opened.notes) {
        emit noted(worded(note));
    }
}

void DocumentMenu::showSaved(const std::vector<Text>& notes) {
    preferences_.addRecentFile(document_.path());
    emit announced(tr("Saved %1.").arg(fileName()));
    QStringList lines;
    for (const Text& note : notes) {
        lines << worded(note);
    }
    if (!lines.isEmpty()) {
        emit noted(tr("Saved, except for the following. After opening the file, File > Run history again brings them "
                      "back.\n  %1")
                       .arg(joinedUpToLimit(lines, "\n  ")));
    }
    if (const Action waiting = std::exchange(afterSaving_, {})) {
        waiting();
    }
}

void DocumentMenu::showFailure(const Error& error) {
    afterSaving_ = {};
    showFileFailure(window_, error);
}

QString DocumentMenu::fileName() const {
    return document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
}

} // namespace td
