#include "widgets/code/CodeView.h"

#include "widgets/code/CodeHighlighter.h"
#include "widgets/controls/Controls.h"

#include <QCoreApplication>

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

} // namespace td
