#include "plots/tex/Boxes.h"

#include <QFont>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace td::plots::tex {
namespace {

constexpr double mathAxis = 0.275; // the height of the minus sign
constexpr double ruleThickness = 0.055;
constexpr double scriptScale = 0.72;

Box ofOutline(const QPainterPath& outline, double width) {
    const QRectF ink = outline.boundingRect();
    return {{outline, width, std::max(0.0, -ink.top()), std::max(0.0, ink.bottom())}};
}

Box horizontalRule(double width) {
    QPainterPath bar;
    bar.addRect(0, -ruleThickness / 2, width, ruleThickness);
    return ofOutline(bar, width);
}

Box stroked(const QPolygonF& points) {
    QPainterPath line;
    line.addPolygon(points);
    QPainterPathStroker stroker;
    stroker.setWidth(ruleThickness);
    return ofOutline(stroker.createStroke(line), points.boundingRect().right() + ruleThickness);
}

double spaceBetween(Role left, Role right, bool isScript) {
    using enum Role;
    const auto either = [&](Role role) { return left == role || right == role; };
    if (left == Opening || right == Closing || right == Punctuation) {
        return 0;
    }
    if (either(Relation)) {
        return isScript || left == right ? 0 : 0.26;
    }
    if (either(Binary) || left == Punctuation) {
        return isScript ? 0 : either(Binary) ? 0.2 : 0.16;
    }
    return either(Operator) && right != Opening ? 0.16 : 0;
}

} // namespace

void Formula::paint(QPainter& painter, QPointF origin, double pixelsPerEm, const QColor& color) const {
    QPainterPath placed = QTransform(pixelsPerEm, 0, 0, pixelsPerEm, origin.x(), origin.y()).map(outline);
    placed.setFillRule(Qt::WindingFill);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(placed, color);
    painter.restore();
}

void Box::add(const Formula& other, double x, double y) {
    outline.addPath(other.outline.translated(x, y));
    width = std::max(width, x + other.width);
    ascent = std::max(ascent, other.ascent - y);
    descent = std::max(descent, other.descent + y);
}

Box lettering(const QString& text) {
    return lettering(text, QFont(QStringList{"DejaVu Math TeX Gyre", "Cambria Math", "Noto Sans CJK SC"}));
}

Box lettering(const QString& text, QFont font) {
    constexpr int em = 200; // large, so that rounding to pixels does not show
    font.setPixelSize(em);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    const double width = std::max(QFontMetricsF(font).horizontalAdvance(text), outline.boundingRect().right());
    return ofOutline(QTransform::fromScale(1.0 / em, 1.0 / em).map(outline), width / em);
}

Box blank(double width) {
    return {{.width = width}, Role::Space};
}

Box scaled(Box box, double factor) {
    box.outline = QTransform::fromScale(factor, factor).map(box.outline);
    for (double* length : {&box.width, &box.ascent, &box.descent, &box.slant}) {
        *length *= factor;
    }
    return box;
}

Box as(Role role, Box box) {
    box.role = role;
    return box;
}

Box inRow(std::vector<Box> boxes, bool isScript) {
    Box row;
    Role previous = Role::Opening;
    double x = 0;
    for (Box& box : boxes) {
        const bool followsValue = previous == Role::Ordinary || previous == Role::Closing;
        if (box.role == Role::Binary && (!followsValue || &box == &boxes.back())) {
            box.role = Role::Ordinary; // a sign, as in -1
        }
        if (box.role != Role::Space) {
            x += spaceBetween(std::exchange(previous, box.role), box.role, isScript);
        }
        row.add(box, x);
        x += box.width;
    }
    return row;
}

Box largeOperator(const QString& sign, double height) {
    const Box small = lettering(sign);
    const Box large = scaled(small, height / std::max(0.1, small.outline.boundingRect().height()));
    Box centred;
    centred.add(large, 0, -mathAxis - large.outline.boundingRect().center().y());
    return as(Role::Operator, ofOutline(centred.outline, centred.width));
}

Box delimiter(const QString& sign, double height) {
    Box box = lettering(sign);
    const QRectF ink = box.outline.boundingRect();
    if (ink.isEmpty() || height <= 1.1 * ink.height()) {
        return sign.isEmpty() ? blank(0.1) : box;
    }
    // Straight signs are pulled apart in the middle, which keeps their serifs thin. Curved ones are scaled.
    const bool isStraight = QStringView(u"[]|‖⌊⌋⌈⌉").contains(sign);
    const double factor = height / ink.height();
    const double widening = isStraight ? 1 : std::min(1.4, 0.85 + 0.15 * factor);
    for (int index = 0; index < box.outline.elementCount(); ++index) {
        const QPainterPath::Element point = box.outline.elementAt(index);
        const double y = point.y - ink.center().y();
        const double moved = isStraight ? y + (y < 0 ? -0.5 : 0.5) * (height - ink.height()) : y * factor;
        box.outline.setElementPositionAt(index, point.x * widening, moved - mathAxis);
    }
    return {{box.outline, box.width * widening, height / 2 + mathAxis, height / 2 - mathAxis}};
}

Box fenced(const QString& left, const Box& inside, const QString& right) {
    const double height = 2 * std::max(inside.ascent - mathAxis, inside.descent + mathAxis);
    Box box;
    box.append(delimiter(left, height));
    box.append(inside);
    box.append(delimiter(right, height));
    return box;
}

Box withScripts(const Box& base, const std::optional<Box>& below, const std::optional<Box>& above) {
    const Box low = scaled(below.value_or(Box()), scriptScale);
    const Box high = scaled(above.value_or(Box()), scriptScale);
    double down = std::max({above ? 0.27 : 0.2, base.descent - 0.05, low.ascent - 0.42});
    double up = std::max({0.42, base.ascent - 0.3, high.descent + 0.14});
    if (base.hasLimits) {
        down = base.descent + 0.16 + low.ascent;
        up = base.ascent + 0.16 + high.descent;
    } else if (below && above) {
        down = std::max(down, 0.16 + low.ascent + high.descent - up);
    }
    const double width = std::max({base.width, low.width, high.width});
    Box box;
    box.add(base, base.hasLimits ? (width - base.width) / 2 : 0);
    if (below) {
        box.add(low, base.hasLimits ? (width - low.width) / 2 : base.width - base.slant, down);
    }
    if (above) {
        box.add(high, base.hasLimits ? (width - high.width) / 2 : base.width + 0.03, -up);
    }
    box.width += 0.04;
    return as(base.role, box);
}

Box fraction(const Box& top, const Box& bottom, bool isDisplayed, bool hasBar) {
    constexpr double margin = 0.1;
    const Box high = scaled(top, isDisplayed ? 1 : scriptScale);
    const Box low = scaled(bottom, isDisplayed ? 1 : scriptScale);
    const double gap = isDisplayed ? 0.18 : 0.11;
    const double width = std::max(high.width, low.width) + margin;
    Box box;
    box.add(high, margin + (width - high.width) / 2,
            -std::max(isDisplayed ? 0.68 : 0.42, mathAxis + gap + high.descent));
    box.add(low, margin + (width - low.width) / 2, std::max(isDisplayed ? 0.7 : 0.38, low.ascent + gap - mathAxis));
    if (hasBar) {
        box.add(horizontalRule(width), margin, -mathAxis);
    }
    box.width = width + 2 * margin;
    return box;
}

Box root(const Box& inside, const Box& degree) {
    const double top = -std::max(inside.ascent, 0.65) - 0.17;
    const double bottom = std::max(inside.descent, 0.08) + 0.04;
    const double hook = bottom - std::min(0.45 * (bottom - top), 0.7);
    const Box small = scaled(degree, 0.55);
    const double x = std::max(0.0, small.width - 0.35);
    Box box;
    box.add(small, 0.05, hook - 0.12 - small.descent);
    box.add(stroked({{0.06, hook + 0.08}, {0.19, hook}, {0.39, bottom}, {0.7, top}, {0.8 + inside.width, top}}), x);
    box.add(inside, x + 0.75);
    return box;
}

Box accented(const Box& base, const QString& sign, bool isWide, bool isBelow) {
    QPainterPath mark = (sign.isEmpty() ? horizontalRule(0.45) : lettering(sign)).outline;
    const double natural = std::max(0.05, mark.boundingRect().width());
    const double factor = std::min(1.0, 0.5 / natural);
    mark = QTransform::fromScale(isWide ? base.width / natural : factor, isWide ? 1 : factor).map(mark);
    const QRectF ink = mark.boundingRect();
    Box box = as(Role::Ordinary, base);
    mark.translate(base.width / 2 + (isWide ? 0 : 0.04) - ink.center().x(),
                   isBelow ? base.descent + 0.1 - ink.top() : -base.ascent - 0.09 - ink.bottom());
    box.add(ofOutline(mark, 0), 0);
    return box;
}

Box framed(const Box& inside) {
    Box box = stroked(QRectF(0.05, -inside.ascent - 0.25, inside.width + 0.5, inside.ascent + inside.descent + 0.5));
    box.add(inside, 0.3);
    return box;
}

Box inGrid(const Rows& rows, const QString& alignments, bool pairs) {
    std::vector<double> widths;
    for (const std::vector<Box>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].width);
        }
    }
    Box grid;
    for (const std::vector<Box>& row : rows) {
        Box line{{.ascent = 0.8, .descent = 0.25}};
        double x = 0.12;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QChar side = alignments[static_cast<qsizetype>(column) % alignments.size()];
            line.add(row[column], x + (widths[column] - row[column].width) * (side == 'l' ? 0 : side == 'c' ? 0.5 : 1));
            x += widths[column] + (pairs && column % 2 == 0 ? 0 : 0.95);
        }
        grid.add(line, 0, grid.descent + line.ascent + (&row == &rows.front() ? 0 : 0.3));
    }
    return {{grid.outline.translated(0, -grid.descent / 2 - mathAxis), grid.width + 0.12, grid.descent / 2 + mathAxis,
             grid.descent / 2 - mathAxis}};
}

} // namespace td::plots::tex
