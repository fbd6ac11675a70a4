#include "widgets/code/CodeView.h"

#include "widgets/code/CodeHighlighter.h"
#include "widgets/code/CodeInbox.h"
#include "widgets/controls/Controls.h"

#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QMenu>

namespace td {

CodeView::CodeView(QWidget* parent) : FittedText(parent) {
    setRole(this, "code");
    setAccessibleName(QCoreApplication::translate("CodeView", "Code"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    document()->setDocumentMargin(8);
    new CodeHighlighter(document());
}

void CodeView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isReadOnly()) {
        menu->addAction(CodeInbox::label(), this, [this] { CodeInbox::send(*this, toPlainText()); })
            ->setObjectName("sendToNotebook");
    }
    menu->popup(event->globalPos());
}

} // namespace td
