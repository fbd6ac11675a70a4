#include "widgets/operations/ResultPreview.h"

#include "engine/forms/Spreadsheet.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/tensors/CellLook.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace td {

ResultPreview::ResultPreview(QWidget* parent) : QWidget(parent), caption_(captionLabel({})) {
    setObjectName("resultPreview");
    setAccessibleName(tr("Preview of the result"));
    setFixedWidth(196);
    caption_->setObjectName("resultCaption");
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    auto* column = flushLayout<QVBoxLayout>(this, 0);
    column->addWidget(caption_);
    column->addStretch();
}

void ResultPreview::showResult(forms::ResultSample sample) {
    if (sample.isTooLarge) {
        showNothing(tr("Too many cells for a preview, but it can be applied."));
        return;
    }
    sample_ = std::move(sample);
    const VariableSummary& tensor = sample_.tensor;
    const QString facts = tensor.dtype.empty()
                              ? QString::fromStdString(tensor.typeName + " " + tensor.brief)
                              : wordedShape(tensor.shape) + " · " + QString::fromStdString(tensor.dtype);
    caption_->setText(sample_.memberCount > 0 ? tr("First of %1: %2").arg(sample_.memberCount).arg(facts)
                                              : tr("Preview: %1").arg(facts));
    setAccessibleDescription(QString::fromStdString(forms::sheetOf(sample_.corner)));
    update();
}

void ResultPreview::showNothing(const QString& why) {
    sample_ = {};
    caption_->setText(why);
    setAccessibleDescription({});
    update();
}

void ResultPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int cellHeight = 18;
    constexpr int dotsRoom = 12;
    const inspect::Tile& tile = sample_.corner;
    if (tile.cells.empty()) {
        return;
    }
    QFont small = theme::codeFont();
    small.setPixelSize(11);
    CellLook look;
    const int cellWidth = QFontMetrics(small).horizontalAdvance(QString(look.takeIn(tile), '0')) + 10;
    const QRect room = rect().adjusted(0, caption_->geometry().bottom() + 4, 0, 0);
    const auto fitting = [](std::int64_t count, int pixels, int each) {
        const bool allFit = count < mostCellsAcross && count * each <= pixels;
        return allFit ? static_cast<int>(count)
                      : std::clamp((pixels - dotsRoom) / each, 1, std::max(1, static_cast<int>(count) - 1));
    };
    const int rows = fitting(tile.rows.count, room.height(), cellHeight);
    const int columns = fitting(tile.columns.count, room.width(), cellWidth);
    const bool hasMoreColumns = columns < tile.columns.count;
    const QPoint corner(std::max(0, room.width() - columns * cellWidth - (hasMoreColumns ? dotsRoom : 0)) / 2,
                        room.top());

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(small);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPoint place = corner + QPoint(column * cellWidth, row * cellHeight);
            look.paint(painter, {place, QSize(cellWidth - 2, cellHeight - 2)}, tile, tile.placeOf(row, column));
        }
    }
    painter.setPen(theme::colours().muted);
    const int centred = Qt::AlignCenter | Qt::TextDontClip;
    if (hasMoreColumns) {
        painter.drawText(QRect(corner.x() + columns * cellWidth, corner.y(), dotsRoom, rows * cellHeight), centred,
                         "…");
    }
    if (rows < tile.rows.count) {
        painter.drawText(QRect(corner.x(), corner.y() + rows * cellHeight - 4, columns * cellWidth, dotsRoom), centred,
                         "…");
    }
}

} // namespace td
