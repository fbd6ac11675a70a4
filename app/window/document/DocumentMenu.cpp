#include "app/window/document/DocumentMenu.h"

#include "app/window/Preferences.h"
#include "app/window/document/HistoryDialog.h"
#include "app/window/worker/Worker.h"
#include "widgets/controls/Confirmation.h"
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
    : QObject(&window), document_(document), preferences_(preferences), window_(window), savedMark_(plainLabel({})) {
    savedMark_->setObjectName("savedMark");
    savedMark_->setContentsMargins(0, 0, 12, 0);
    window.installEventFilter(this);
    connect(&document, &Document::stateChanged, this, &DocumentMenu::showState);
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
    add("file.newWorkspace", tr("New &workspace"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
        [this] { whenSafeToLose([this] { document_.startNew(); }); });
    add("file.openWorkspace", tr("&Open workspace…"), QKeySequence::Open, [this] {
        chooseFileToOpen(&window_, tr("Open a workspace"), workspaceFileFormat(),
                         [this](const QString& path) { open(path); });
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setToolTipsVisible(true);
    QAction* recover = add("file.recover", tr("Re&cover unsaved work…"), {}, [this] { offerRecovery(); });
    add("file.save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    add("file.saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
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

void DocumentMenu::open(const QString& path) {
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
    QMessageBox* box =
        makeQuestion("changedOnDisk", tr("%1 has changed on disk since this window opened or saved it, perhaps in "
                                         "another window.\nReplacing it would lose those changes.")
                                          .arg(QFileInfo(path).fileName()));
    box->setIcon(QMessageBox::Warning);
    QPushButton* keepBoth = primaryButton(tr("Keep both…"), "keepBoth");
    QPushButton* replace = plainButton(tr("Replace it"), "replaceChangedFile");
    box->addButton(keepBoth, QMessageBox::AcceptRole);
    box->addButton(replace, QMessageBox::DestructiveRole);
    box->addButton(plainButton(tr("Cancel"), "cancel"), QMessageBox::RejectRole);
    box->setDefaultButton(keepBoth);
    connect(keepBoth, &QPushButton::clicked, this, [this, waiting] {
        afterSaving_ = waiting;
        saveAs("-2");
    });
    connect(replace, &QPushButton::clicked, this, [this, waiting, path] {
        afterSaving_ = waiting;
        document_.save(path, true);
    });
    box->open();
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
    QMessageBox* box = makeQuestion("saveQuestion", tr("Save the changes to %1?").arg(fileName()));
    QPushButton* keep = primaryButton(tr("Save"), "saveChanges");
    QPushButton* lose = plainButton(tr("Don't save"), "discardChanges");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancel");
    box->addButton(keep, QMessageBox::AcceptRole);
    box->addButton(lose, QMessageBox::DestructiveRole);
    box->addButton(cancel, QMessageBox::RejectRole);
    box->setDefaultButton(keep);
    connect(lose, &QPushButton::clicked, this, proceed, Qt::QueuedConnection);
    connect(keep, &QPushButton::clicked, this, [this, proceed] {
        afterSaving_ = proceed;
        save();
    });
    box->open();
}

bool DocumentMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose_ || (!document_.isChanged() && !document_.isSaving())) {
        return false;
    }
    event->ignore();
    if (const auto* asked = window_.findChild<QWidget*>("saveQuestion"); !asked || !asked->isVisible()) {
        whenSafeToLose([this] {
            mayClose_ = true;
            document_.discardChanges();
            window_.close();
        });
    }
    return true;
}

void DocumentMenu::offerRecovery() {
    if (!document_.leftAutosave()) {
        return;
    }
    const LeftAutosave left = *document_.leftAutosave();
    for (QWidget* earlier : window_.findChildren<QWidget*>("recoveryQuestion")) {
        earlier->close();
    }
    QMessageBox* box = makeQuestion("recoveryQuestion",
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

void DocumentMenu::showState() {
    const bool isBlank = document_.path().isEmpty() && !document_.hasEdits();
    window_.setWindowTitle(isBlank ? QString("TensorDesk")
                                   : QString("%1%2 – TensorDesk").arg(fileName(), document_.hasEdits() ? "*" : ""));
    savedMark_->setText(document_.isSaving()   ? tr("Saving…")
                        : document_.hasEdits() ? tr("Not saved")
                        : isBlank              ? QString()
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
    QMessageBox* box = makeQuestion("workspaceFailure", wordedBriefly(error));
    box->setIcon(QMessageBox::Warning);
    box->addButton(primaryButton(tr("OK"), "dismissFailure"), QMessageBox::AcceptRole);
    box->open();
}

QMessageBox* DocumentMenu::makeQuestion(const char* name, const QString& text) {
    QMessageBox* box = plainMessageBox(&window_, name, text);
    box->setWindowTitle("TensorDesk");
    return box;
}

QString DocumentMenu::fileName() const {
    return document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
}

} // namespace td
