#include "widgets/console/TypingHelp.h"

#include "widgets/code/CodeField.h"
#include "widgets/controls/Controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QScrollBar>

namespace td {

TypingHelp::TypingHelp(WorkspaceLink& link, CodeField& input)
    : QObject(&input), link_(link), input_(input), completer_(new QCompleter(&names_, this)) {
    completer_->setWidget(&input);
    completer_->setMaxVisibleItems(10);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->setFont(input.font());
    setRole(completer_->popup(), "popup");
    input.setPopup(completer_->popup());
    pause_.setSingleShot(true);
    pause_.setInterval(80);
    connect(&input, &CodeField::completionWanted, this, &TypingHelp::askForNames);
    connect(&input, &CodeField::cursorPositionChanged, this, &TypingHelp::followTyping);
    connect(&input, &CodeField::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &TypingHelp::insertName);
    connect(&pause_, &QTimer::timeout, this, &TypingHelp::askAboutCall);
}

void TypingHelp::askForNames() {
    const QString before = input_.textBeforeCursor();
    link_.ask(
        this, "names",
        [text = before.toStdString(), language = input_.language()](const Workspace& workspace) {
            return console::complete(workspace, text, language);
        },
        [this, before](const console::Completion& completion) {
            if (input_.textBeforeCursor() == before && !completion.names.empty()) {
                offer(completion);
            }
        });
}

// Types what all the names share, and lists them if that leaves a choice.
void TypingHelp::offer(const console::Completion& completion) {
    QStringList names;
    for (const std::string& name : completion.names) {
        names << QString::fromStdString(name);
    }
    QString shared = names.front();
    while (!names.back().startsWith(shared)) {
        shared.chop(1);
    }
    nameStart_ = input_.textCursor().position() - static_cast<int>(QString::fromStdString(completion.typed).size());
    insertName(shared);
    if (names.size() > 1) {
        QAbstractItemView* popup = completer_->popup();
        names_.setStringList(names);
        completer_->setCompletionPrefix(shared);
        QRect place = input_.cursorRect().translated(input_.viewport()->pos());
        place.translate(-input_.fontMetrics().horizontalAdvance(shared) - 6, 0);
        place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 24);
        completer_->complete(place);
        popup->setCurrentIndex(popup->model()->index(0, 0));
    }
}

void TypingHelp::followTyping() {
    pause_.start();
    QAbstractItemView* popup = completer_->popup();
    if (popup->isVisible()) {
        completer_->setCompletionPrefix(input_.textBeforeCursor().mid(nameStart_));
        popup->setCurrentIndex(popup->model()->index(0, 0));
        if (completer_->completionCount() == 0 || input_.textCursor().position() < nameStart_) {
            popup->hide();
        }
    }
}

void TypingHelp::insertName(const QString& name) {
    QTextCursor cursor = input_.textCursor();
    cursor.setPosition(nameStart_, QTextCursor::KeepAnchor);
    cursor.insertText(name);
    input_.setTextCursor(cursor);
}

void TypingHelp::askAboutCall() {
    link_.ask(
        this, "call",
        [text = input_.textBeforeCursor().toStdString(), language = input_.language()](const Workspace& workspace) {
            return console::helpWithCall(workspace, text, language);
        },
        [this](const console::CallHelp& call) {
            emit callHelpChanged(QString::fromStdString(call.signature),
                                 QCoreApplication::translate("engine", call.help.c_str()));
        });
}

} // namespace td
