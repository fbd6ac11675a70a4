#include "widgets/tensors/CellLook.h"

#include "widgets/theme/Theme.h"

#include <QPainter>

#include <cmath>

namespace td {
namespace {

constexpr double cellTintStrength = 0.45;
constexpr int dialLetters = 3;

Scalar partOf(const Scalar& cell, ComplexPart part) {
    switch (cell.kind() == DTypeKind::Complex ? part : ComplexPart::Whole) {
    case ComplexPart::Whole: break;
    case ComplexPart::Real: return cell.toDouble();
    case ComplexPart::Imaginary: return cell.imaginary();
    case ComplexPart::Magnitude: return inspect::shadeOf(cell);
    case ComplexPart::Angle: return std::atan2(cell.imaginary(), cell.toDouble());
    }
    return cell;
}

QString quotedBriefly(const std::string& text) {
    constexpr int longest = 16;
    const QString start = QString::fromStdString(text.substr(0, 4 * (longest + 1))).replace('\n', "\\n");
    return '"' + (start.size() > longest ? start.left(longest - 1) + "…" : start) + '"';
}

// Lines instead of a brush's pattern, which SVG would not keep.
void paintHatching(QPainter& painter, const QRect& box) {
    constexpr int gap = 7;
    painter.setPen(theme::colours().control);
    for (int reach = gap; reach < box.width() + box.height(); reach += gap) {
        const int across = std::min(reach, box.width());
        const int down = std::min(reach, box.height());
        painter.drawLine(box.left() + across, box.top() + reach - across, box.left() + reach - down, box.top() + down);
    }
}

// The direction in which the number lies from 0.
void paintDial(QPainter& painter, const QRect& box, const Scalar& cell) {
    const double radius = std::min(7, box.height() / 2 - 2);
    const QPointF centre(box.left() + radius + 4, QRectF(box).center().y());
    const double magnitude = inspect::shadeOf(cell);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme::colours().muted);
    painter.drawEllipse(centre, radius, radius);
    if (magnitude > 0 && std::isfinite(magnitude)) {
        painter.setPen(QPen(theme::colours().text, 1.5));
        painter.drawLine(centre, centre + QPointF(cell.toDouble(), -cell.imaginary()) / magnitude * radius);
    }
}

} // namespace

QString CellLook::textOf(const inspect::Tile& tile, std::size_t place) const {
    switch (tile.markAt(place)) {
    case inspect::CellMark::Absent: return {};
    case inspect::CellMark::Unwritten: return "?";
    default:
        return tile.texts.empty() ? QString::fromStdString(inspect::briefText(partOf(tile.cells[place], part)))
                                  : quotedBriefly(tile.texts[place]);
    }
}

double CellLook::shadeOf(const inspect::Tile& tile, std::size_t place) const {
    return inspect::shadeOf(partOf(tile.cells[place], part));
}

int CellLook::takeIn(const inspect::Tile& tile) {
    int longest = 1;
    for (std::size_t place = 0; place < tile.cells.size(); ++place) {
        tint.include(shadeOf(tile, place));
        const QString text = textOf(tile, place);
        const auto wide = std::count_if(text.begin(), text.end(), [](QChar letter) { return letter >= u'⺀'; });
        longest = std::max(longest, static_cast<int>(text.size() + wide));
    }
    return longest + (isComplex(tile.dtype) ? dialLetters : 0);
}

void CellLook::paint(QPainter& painter, const QRect& box, const inspect::Tile& tile, std::size_t place) const {
    const theme::Colours& colours = theme::colours();
    const inspect::CellMark mark = tile.markAt(place);
    const Scalar& cell = tile.cells[place];
    const double shade = shadeOf(tile, place);
    if (mark == inspect::CellMark::Absent) {
        return;
    }
    QColor ground = tile.texts.empty() ? tint.colourOf(shade, cellTintStrength) : colours.code;
    QColor ink = colours.text;
    QPen outline(Qt::NoPen);
    if (mark != inspect::CellMark::Plain) {
        ground = colours.card;
        ink = mark == inspect::CellMark::Implied ? colours.muted : colours.text;
        outline = QPen(colours.control, 1, mark == inspect::CellMark::Implied ? Qt::DotLine : Qt::SolidLine);
    } else if (!std::isfinite(shade)) {
        ink = colours.error;
        outline = QPen(colours.error, 1, Qt::DashLine);
    } else if (tile.dtype == DType::Bool) {
        ground = cell.toBool() ? colours.accent : colours.code;
        ink = cell.toBool() ? colours.onAccent : colours.muted;
    }
    if (isTight && outline.style() == Qt::NoPen) {
        painter.fillRect(box, ground);
    } else {
        painter.setPen(outline);
        painter.setBrush(ground);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    const bool hasDial = isComplex(tile.dtype) && mark == inspect::CellMark::Plain;
    if (mark == inspect::CellMark::Unwritten) {
        paintHatching(painter, box.adjusted(1, 1, -1, -1));
    } else if (hasDial) {
        paintDial(painter, box, cell);
    }
    painter.setPen(ink);
    painter.drawText(box.adjusted(hasDial ? 18 : 0, 0, 0, 0), Qt::AlignCenter | Qt::TextDontClip, textOf(tile, place));
}

} // namespace td
