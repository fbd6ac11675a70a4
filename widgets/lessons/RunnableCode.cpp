#include "widgets/lessons/RunnableCode.h"

#include "engine/views/console/Tidying.h"
#include "widgets/code/CodeView.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/lessons/LessonProgress.h"
#include "widgets/lessons/LessonRunner.h"

#include <QKeyEvent>

namespace td {
namespace {

// Tab moves the focus on, so Enter must bring the indent.
class IndentingCodeView final : public CodeView {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isReadOnly() || isComposing() || !event->matches(QKeySequence::InsertParagraphSeparator)) {
            CodeView::keyPressEvent(event);
            return;
        }
        const QString before = toPlainText().left(textCursor().selectionStart());
        insertPlainText('\n' + QString::fromStdString(console::indentAfter(before.toStdString())));
    }
};

} // namespace

QWidget* runnableCode(LessonRunner& runner, BlockPlace place) {
    const LessonBlock& block = runner.lesson().at(place);
    const QString code = QString::fromStdString(block.text);
    CodeView* editor = lessonCode(runner.progress().codeOf(runner.lesson(), place).toStdString(), "stepCode");
    editor->setAccessibleName(LessonRunner::tr("The step's code, which you can edit"));
    editor->setReadOnly(false);
    auto* message = new MessageLabel;
    message->setObjectName("stepMessage");
    QPushButton* run = primaryButton(LessonRunner::tr("▶ Run"), "runStep");
    QPushButton* restore = quietButton(LessonRunner::tr("Undo my edits"), "restoreCode");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run);
    if (block.fails) {
        buttons->addWidget(captionLabel(LessonRunner::tr("Meant to fail")));
    }
    buttons->addStretch();
    buttons->addWidget(restore);
    auto* whole = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(whole, 8);
    column->addWidget(editor);
    column->addWidget(message);
    column->addLayout(buttons);
    restore->setVisible(editor->toPlainText() != code);

    QObject::connect(run, &QPushButton::clicked, &runner, [&runner, place, editor, message, whole] {
        runner.run(place, editor->toPlainText().toStdString(), whole,
                   [message](const Error& error) { message->showError(error); });
    });
    QObject::connect(restore, &QPushButton::clicked, editor, [editor, code] { editor->setPlainText(code); });
    onEdit(editor, [&runner, place, code, restore, message](const QString& edited) {
        runner.progress().noteCode(runner.lesson(), place, edited);
        restore->setVisible(edited != code);
        message->dismiss();
    });
    return whole;
}

void onEdit(CodeView* editor, const std::function<void(const QString& code)>& edited) {
    QObject::connect(editor, &CodeView::textChanged, editor, [editor, edited, last = editor->toPlainText()]() mutable {
        if (const QString code = editor->toPlainText(); std::exchange(last, code) != code) {
            edited(code);
        }
    });
}

CodeView* lessonCode(const std::string& code, const char* objectName) {
    constexpr int mostLines = 30;
    auto* view = new IndentingCodeView;
    view->setObjectName(objectName);
    view->document()->setDocumentMargin(5); // so that 38 characters fit in a card
    view->setPlainText(QString::fromStdString(code));
    view->fitHeightToCode(mostLines);
    return view;
}

} // namespace td
