#include "widgets/notebook/CellView.h"

#include "widgets/code/CodeEditor.h"
#include "widgets/controls/Wording.h"
#include "widgets/markdown/MarkdownView.h"
#include "widgets/notebook/OutputArea.h"
#include "widgets/notebook/OutputParts.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace td {
namespace {

constexpr int cellNumberWidth = 38;
constexpr int cellBarWidth = 3;
constexpr int cellPadding = 3;

} // namespace

markdown::Sources markdownSourcesOf(const notebook::Cell& cell, const QString& folder) {
    return {toPath(folder), [&cell](const QString& name) {
                const auto found = cell.attachments.find(name.toStdString());
                const std::string* picture = found == cell.attachments.end() ? nullptr : pictureIn(found->second);
                return picture ? QByteArray::fromStdString(*picture) : QByteArray();
            }};
}

CellView::CellView(OpenNotebook& notebook, CellPtr cell, QWidget* parent)
    : QWidget(parent), notebook_(notebook), cell_(std::move(cell)), kind_(cell_->data.kind) {
    setObjectName("cell");
    connect(this, &CellView::heightChanged, this, [this] { measuredWidth_ = 0; });
}

void CellView::refreshSource() {
    const bool isRendered = cell_->isText() && !cell_->showsSource;
    isRendered ? showMarkdown() : showEditor();
    if (editor_) {
        editor_->setVisible(!isRendered);
    }
    if (markdown_) {
        markdown_->setVisible(isRendered);
    }
    emit heightChanged();
}

void CellView::showEditor() {
    const QString source = QString::fromStdString(cell_->data.source);
    if (editor_) {
        if (std::exchange(edited_, cell_->data.source) != cell_->data.source) {
            const QSignalBlocker quiet(editor_);
            editor_->replaceCode(source);
            editorText_ = editor_->code();
        }
        return;
    }
    editor_ = new CodeEditor(cell_->isCode(), this);
    editor_->setFocusPolicy(Qt::ClickFocus); // Tab indents here, so the way in is Enter
    editor_->setObjectName("cellEditor");
    editor_->setAccessibleName(cell_->isCode() ? tr("Code cell") : tr("Text cell"));
    if (cell_->isText()) {
        editor_->setPlaceholderText(tr("Write Markdown here. Shift+Enter shows it."));
    }
    editor_->setPlainText(source);
    edited_ = cell_->data.source;
    editorText_ = editor_->code();
    connect(editor_, &CodeEditor::heightChanged, this, &CellView::heightChanged);
    connect(editor_, &CodeEditor::textChanged, this, [this] {
        if (const QString text = editor_->code(); std::exchange(editorText_, text) != text) {
            edited_ = text.toStdString();
            notebook_.setSource(*cell_, edited_);
        }
    });
    emit editorMade(editor_);
}

void CellView::showMarkdown() {
    const std::string source = cell_->data.source.empty()
                                   ? "*" + tr("An empty text cell. Double-click to write in it.").toStdString() + "*"
                                   : cell_->data.source;
    if (!markdown_) {
        markdown_ = new MarkdownView(this);
        markdown_->setObjectName("cellText");
        markdown_->setAccessibleName(tr("Text cell"));
        connect(markdown_, &MarkdownView::doubleClicked, this, &CellView::editWanted);
    }
    if (std::exchange(rendered_, source) != source) {
        markdown_->showMarkdown(QString::fromStdString(source), markdownSourcesOf(cell_->data, notebook_.folder()));
    }
}

void CellView::refreshRun() {
    if (!cell_->isCode()) {
        return;
    }
    if (!outputs_) {
        outputs_ = new OutputArea(cell_, this);
        outputs_->show();
        connect(outputs_, &OutputArea::heightChanged, this, &CellView::heightChanged);
        connect(outputs_, &OutputArea::undoWanted, this, &CellView::undoWanted);
    }
    outputs_->refresh();
    const SourcePlace* place = failedPlaceOf(cell_->run);
    if (const SubmissionId run = place ? cell_->run.id : 0; editor_ && std::exchange(underlinedRun_, run) != run) {
        editor_->underline(place);
    }
    update(0, 0, cellNumberWidth, height());
    emit heightChanged();
}

int CellView::heightAt(int width, int room) {
    if (width == measuredWidth_ && room == measuredRoom_) {
        return height();
    }
    const int left = cellNumberWidth + cellBarWidth;
    const int inner = std::max(60, width - left - 4);
    const bool isRendered = markdown_ && !markdown_->isHidden();
    constexpr int textIndent = 6;
    if (isRendered) {
        markdown_->resize(inner - textIndent, markdown_->height());
    }
    const int bodyHeight =
        isRendered ? markdown_->sizeHint().height() : editor_->heightAt(inner, room - 2 * cellPadding);
    isRendered ? markdown_->setGeometry(left + textIndent, cellPadding, inner - textIndent, bodyHeight)
               : editor_->setGeometry(left, cellPadding, inner, bodyHeight);
    body_ = {cellNumberWidth, cellPadding, inner + cellBarWidth, bodyHeight};
    int bottom = cellPadding + bodyHeight;
    if (outputs_) {
        outputs_->setGeometry(body_.x(), bottom, body_.width(), outputs_->heightAt(body_.width()));
        bottom += outputs_->height();
    }
    resize(width, bottom + cellPadding);
    measuredWidth_ = width;
    measuredRoom_ = room;
    return height();
}

void CellView::setSelected(bool isSelected, bool isCurrent) {
    if (isSelected != isSelected_ || isCurrent != isCurrent_) {
        isSelected_ = isSelected;
        isCurrent_ = isCurrent;
        update();
    }
}

void CellView::setBarColour(const QColor& colour) {
    if (std::exchange(barColour_, colour) != colour) {
        update();
    }
}

void CellView::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    const bool showsEditor = editor_ && !editor_->isHidden();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSelected_) {
        painter.fillRect(rect(), colours.tint);
    }
    if (cell_->isCode()) {
        const std::optional<std::int64_t>& number = cell_->data.runNumber;
        const bool isBusy = cell_->state != LiveCell::State::Idle;
        painter.setFont(fontOfSize(font(), 11));
        painter.setPen(cell_->state == LiveCell::State::Running ? colours.accent : colours.muted);
        painter.drawText(QRect(0, cellPadding + 8, cellNumberWidth - 5, 20), Qt::AlignRight,
                         QString("[%1]").arg(isBusy   ? "*"
                                             : number ? QString::number(*number)
                                                      : " "));
    }
    QPainterPath box;
    box.addRoundedRect(QRectF(body_).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (showsEditor) {
        painter.fillPath(box, colours.code);
        if (editor_->hasFocus()) {
            painter.strokePath(box, QPen(colours.tintBorder));
        }
    }
    if (const QColor bar = isCurrent_ ? colours.accent : barColour_; bar.isValid()) {
        painter.setClipRect(body_.x(), body_.y(), cellBarWidth, body_.height());
        painter.fillPath(box, bar);
    }
}

void CellView::mousePressEvent(QMouseEvent* event) {
    emit pressed(event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace td
