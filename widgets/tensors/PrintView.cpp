#include "widgets/tensors/PrintView.h"

#include "engine/session/Workspace.h"
#include "engine/tensor/Tensor.h"
#include "engine/views/inspect/PrintedStart.h"
#include "engine/views/inspect/TorchSharpPrint.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/export/ViewExport.h"
#include "widgets/theme/Theme.h"

#include <QComboBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSpinBox>

namespace td {
namespace {

constexpr std::size_t mostBytesShown = 50'000;

Drawing drawingOfText(const QString& text) {
    constexpr int margin = 12;
    constexpr int mostLines = 200;
    constexpr int mostLetters = 200;
    const QFontMetrics metrics(theme::codeFont());
    QStringList lines = text.split('\n');
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines) << "…";
    }
    int width = 0;
    for (QString& line : lines) {
        line = line.size() > mostLetters ? line.left(mostLetters) + "…" : line;
        width = std::max(width, metrics.horizontalAdvance(line));
    }
    return {{width + 2 * margin, static_cast<int>(lines.size()) * metrics.lineSpacing() + 2 * margin},
            [lines, metrics](QPainter& painter) {
                painter.setFont(theme::codeFont());
                painter.setPen(theme::colours().text);
                for (int row = 0; row < lines.size(); ++row) {
                    painter.drawText(margin, margin + metrics.ascent() + row * metrics.lineSpacing(), lines[row]);
                }
            }};
}

} // namespace

PrintView::PrintView(WorkspaceLink& link)
    : TensorView(link), options_(new QWidget), style_(new QComboBox), digits_(new QSpinBox), text_(new QPlainTextEdit) {
    text_->setObjectName("printedText");
    text_->setAccessibleName(tr("As printed"));
    text_->setReadOnly(true);
    text_->setFont(theme::codeFont());
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->document()->setDocumentMargin(10);
    setRole(text_, "code");
    flushLayout<QVBoxLayout>(this, 0)->addWidget(text_);

    style_->setObjectName("printStyle");
    style_->setAccessibleName(tr("Print style"));
    style_->addItem(tr("As Python prints it"));
    for (const char* name : {"Default", "Numpy", "Metadata", "Julia", "CSharp"}) { // in the order of SharpStyle
        style_->addItem(tr("TorchSharp: %1").arg(name));
    }
    digits_->setObjectName("printDigits");
    digits_->setAccessibleName(tr("Significant digits"));
    digits_->setToolTip(digits_->accessibleName());
    digits_->setRange(1, std::numeric_limits<double>::max_digits10);
    digits_->setValue(5);
    digits_->setSuffix(tr(" digits"));
    auto* row = flushLayout<QHBoxLayout>(options_, 6);
    row->addStretch();
    row->addWidget(digits_);
    row->addWidget(style_);
    connect(style_, &QComboBox::currentIndexChanged, this, &TensorView::optionsChanged);
    connect(digits_, &QSpinBox::valueChanged, this, &TensorView::optionsChanged);
}

void PrintView::forget() {
    text_->clear();
}

void PrintView::display(const VariableSummary& variable, const inspect::Plane& /*plane*/) {
    variable_ = variable;
    const bool isSharp = hasNumberCells(variable) && style_->currentIndex() > 0;
    style_->setVisible(hasNumberCells(variable));
    digits_->setVisible(isSharp);
    const auto style = static_cast<inspect::SharpStyle>(std::max(0, style_->currentIndex() - 1));
    ask(
        [name = variable.name, isSharp, style, digits = digits_->value()](const Workspace& workspace) {
            return isSharp ? inspect::printAsTorchSharp(workspace.tensor(name), style, digits)
                           : inspect::startOfPrinted(workspace, name, mostBytesShown);
        },
        [this](const inspect::Printout& printout) {
            const int scrolled = text_->verticalScrollBar()->value();
            const QString note = printout.wasCut ? '\n' + tr("(It goes on, but only this much is shown.)") : QString();
            text_->setPlainText(QString::fromStdString(printout.text) + note);
            text_->verticalScrollBar()->setValue(scrolled);
        });
}

std::vector<Exportable> PrintView::exportables() {
    return {drawingExport(tr("%1 as printed").arg(QString::fromStdString(variable_.name)),
                          fileStemOf(variable_) + "-printed", text_,
                          [text = text_] { return drawingOfText(text->toPlainText()); })};
}

} // namespace td
