#include "widgets/console/ConsolePanel.h"

#include "engine/views/console/Tidying.h"
#include "widgets/code/FormCode.h"
#include "widgets/code/TranslationDialog.h"
#include "widgets/console/CodeInput.h"
#include "widgets/console/MistakeList.h"
#include "widgets/console/Transcript.h"
#include "widgets/console/TypingHelp.h"
#include "widgets/theme/Theme.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace td {
namespace {

constexpr int leastConsoleHeight = 96;

} // namespace

ConsolePanel::ConsolePanel(WorkspaceLink& link, QWidget* parent)
    : Card(tr("Console"), parent), link_(link), transcript_(new Transcript), input_(new CodeInput),
      mistakes_(new MistakeList(link)), callHelp_(captionLabel({})),
      fix_(plainButton(tr("Fix the punctuation and run"), "fixPunctuation")),
      showPython_(quietButton(tr("Show as Python"), "showPython")) {
    transcript_->setObjectName("transcript");
    input_->setObjectName("consoleInput");
    callHelp_->setObjectName("callHelp");
    callHelp_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    callHelp_->setIndent(10);
    headingRow()->insertWidget(1, callHelp_, 1);
    setMinimumSize(200, leastConsoleHeight);
    transcript_->installEventFilter(this);
    mistakes_->installEventFilter(this);
    fix_->hide();
    headingRow()->addWidget(showPython_);
    showPython_->setToolTip(tr("Shows the latest C# beside the Python that ran for it"));
    showPython_->hide();
    input_->setUsualLanguage([&link] { return link.language(); });

    // The prompt follows the transcript down the panel until it reaches the bottom.
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(transcript_, 1);
    column->addWidget(fix_, 0, Qt::AlignLeft);
    column->addWidget(input_);
    column->addStretch();
    input_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    body()->setSpacing(6);
    textAndNotes_->addLayout(column, 5);
    textAndNotes_->addWidget(mistakes_, 4);
    body()->addLayout(textAndNotes_, 1);
    suggestFirstLine();

    connect(new TypingHelp(link, *input_), &TypingHelp::callHelpChanged, this, &ConsolePanel::showCallHelp);
    connect(input_, &CodeInput::entered, this, &ConsolePanel::submitInput);
    connect(input_, &CodeInput::textChanged, this, [this] { emit unsentCodeChanged(input_->unsentCode()); });
    connect(input_, &CodeInput::textChanged, this, [this] { holdsCode() ? unfold() : void(); });
    connect(this, &ConsolePanel::errorShown, this, &ConsolePanel::unfold);
    connect(&link, &WorkspaceLink::replaced, mistakes_, &MistakeList::dismissAll);
    connect(input_, &CodeInput::stopWanted, this, [this] {
        if (link_.state() != RunState::Idle) {
            link_.stop();
        } else {
            input_->setCode({});
        }
    });
    connect(fix_, &QPushButton::clicked, this,
            [this] { link_.submit({.code = fixedCode_, .language = link_.language()}); });
    connect(showPython_, &QPushButton::clicked, this, [this] { (new TranslationDialog(*translation_, this))->show(); });
    connect(&link, &WorkspaceLink::started, this, &ConsolePanel::showStart);
    connect(&link, &WorkspaceLink::finished, transcript_, &Transcript::catchUp);
    connect(&link, &WorkspaceLink::finished, this, &ConsolePanel::showEnd);
    connect(&link, &WorkspaceLink::edited, this, &ConsolePanel::dropKeptNote);
    connect(&link, &WorkspaceLink::replaced, this, &ConsolePanel::dropKeptNote);
    connect(&link, &WorkspaceLink::refused, this, &ConsolePanel::showNotice);
    connect(&link, &WorkspaceLink::dialectChanged, this, &ConsolePanel::suggestFirstLine);
    connect(&link, &WorkspaceLink::printed, this, [this](const QString& text, bool isNotice, SubmissionId from) {
        if (!link_.isOfCell(from)) {
            transcript_->addOutput(text, isNotice ? theme::colours().warning : theme::colours().text);
            setFolded(isFolded_ && isExperimentRunning_ && !isNotice);
        }
    });
}

void ConsolePanel::offerDraft(const QString& code) {
    showNote(tr("This code was at the prompt when TensorDesk last ended. It has not run."));
    input_->setCode(code);
}

void ConsolePanel::showNote(const QString& note) {
    transcript_->addLine("# " + note, theme::colours().muted);
}

void ConsolePanel::showNotice(const QString& notice) {
    unfold();
    transcript_->addLine(notice, theme::colours().warning);
}

void ConsolePanel::clear() {
    transcript_->erase();
    fix_->hide();
}

void ConsolePanel::store(WindowContents& contents) const {
    contents.console = transcript_->pieces();
}

void ConsolePanel::restore(const WindowContents& contents) {
    clear();
    transcript_->addPieces(contents.console);
    suggestFirstLine();
}

void ConsolePanel::focusInput() {
    input_->setFocus();
}

bool ConsolePanel::holdsCode() const {
    return !input_->document()->isEmpty();
}

void ConsolePanel::fold() {
    setFolded(!holdsCode() && mistakes_->isHidden() && fix_->isHidden());
}

void ConsolePanel::setFolded(bool isFolded) {
    if (std::exchange(isFolded_, isFolded) == isFolded) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{headingRow()->itemAt(0)->widget(), callHelp_, transcript_}) {
        part->setHidden(isFolded);
    }
    showPython_->setVisible(translation_ && !isFolded);
    const QMargins margins = body()->contentsMargins() + contentsMargins();
    const int line = input_->sizeHint().height() + margins.top() + margins.bottom();
    setMinimumHeight(isFolded ? line : leastConsoleHeight);
    setMaximumHeight(isFolded ? line : QWIDGETSIZE_MAX);
    emit foldChanged();
    transcript_->scrollToEnd();
}

void ConsolePanel::takeOver(const ConsolePanel& old) {
    transcript_->takeOver(*old.transcript_);
    input_->takeOver(*old.input_);
    mistakes_->takeOver(*old.mistakes_);
    fixedCode_ = old.fixedCode_;
    translation_ = old.translation_;
    showPython_->setVisible(translation_ && !isFolded_);
    fix_->setHidden(old.fix_->isHidden());
    suggestFirstLine();
}

void ConsolePanel::suggestFirstLine() {
    const QString invitation =
        link_.language() == CodeLanguage::CSharp ? tr("Type C# here, such as %1") : tr("Type Python here, such as %1");
    input_->setPlaceholderText(transcript_->document()->isEmpty() ? invitation.arg(firstLineFor(link_)) : QString());
}

void ConsolePanel::submitInput() {
    const QString code = input_->toPlainText();
    if (code.trimmed().isEmpty()) {
        input_->clear();
        return;
    }
    // A stray space before a single line is forgiven.
    const QString forgiven = input_->blockCount() == 1 ? code.trimmed() : code;
    if (link_.submit({.code = forgiven.toStdString(), .language = link_.language()})) {
        input_->accept();
    }
}

void ConsolePanel::showStart(const Submission& submission) {
    dropKeptNote();
    isExperimentRunning_ = submission.origin == Origin::Experiment;
    if (submission.origin == Origin::Cell) {
        return;
    }
    fix_->hide();
    setFolded(isFolded_ && (isExperimentRunning_ || submission.origin == Origin::Lesson));
    if (!submission.plan.recipe.experiment.empty()) {
        showNote(tr("Running %1. “Show the code” on the Train page opens it.").arg(submission.title.c_str()));
    } else {
        transcript_->addCode(QString::fromStdString(submission.code));
    }
    suggestFirstLine();
}

void ConsolePanel::showEnd(const Submission& submission, const Outcome& outcome) {
    if (submission.origin == Origin::Cell) {
        return;
    }
    translation_ = outcome.translation;
    showPython_->setVisible(translation_ && !isFolded_);
    if (outcome.ending == Outcome::Ending::Stopped) {
        showNotice(tr("Stopped. What it had done is kept; Undo takes it back."));
    }
    if (!outcome.error) {
        return;
    }
    if (outcome.stepsKept > 0) {
        keptNote_ = !outcome.canBeUndone ? tr("What ran before the error is kept.")
                    : outcome.stepsKept == 1
                        ? tr("What ran before the error is kept; Undo takes it back.")
                        : tr("What ran before the error is kept; Undo takes it back, statement by statement.");
        showNotice(keptNote_); // first, so that a short console still shows all of the error
        callHelp_->setText(keptNote_);
    }
    transcript_->addError(*outcome.error);
    if (outcome.error->className == "SyntaxError") {
        fixedCode_ = console::withPlainSigns(submission.code);
        fix_->setVisible(fixedCode_ != submission.code);
    }
    emit errorShown();
}

void ConsolePanel::dropKeptNote() {
    if (callHelp_->text() == std::exchange(keptNote_, {})) {
        callHelp_->clear();
    }
}

void ConsolePanel::showCallHelp(const QString& signature, const QString& help) {
    QStringList parts{signature, help};
    parts.removeAll(QString());
    if (parts.isEmpty() && input_->blockCount() > 1) {
        parts << tr("Ctrl+Enter runs it all. Shift+Enter adds a line.");
    }
    callHelp_->setText(parts.isEmpty() ? keptNote_ : parts.join("   "));
    callHelp_->setToolTip(signature.isEmpty() ? QString() : "<p>" + parts.join("\n").toHtmlEscaped() + "</p>");
}

void ConsolePanel::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int widthForNotesBeside = 560;
    textAndNotes_->setDirection(width() < widthForNotesBeside ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
}

void ConsolePanel::mousePressEvent(QMouseEvent* /*event*/) {
    unfold();
    input_->setFocus();
}

// Typing after a click in the transcript goes to the prompt; so does Ctrl+C with nothing to copy.
bool ConsolePanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == mistakes_ && event->type() == QEvent::ShowToParent) {
        unfold();
    }
    if (watched != transcript_ || event->type() != QEvent::KeyPress) {
        return Card::eventFilter(watched, event);
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isTyping = !key->text().isEmpty() && key->text()[0].isPrint();
    if (isTyping || key->matches(QKeySequence::Paste) ||
        (key->matches(QKeySequence::Copy) && !transcript_->textCursor().hasSelection())) {
        input_->setFocus();
        return QCoreApplication::sendEvent(input_, event);
    }
    return false;
}

} // namespace td
