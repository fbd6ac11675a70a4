#include "plots/Labels.h"

#include "plots/PlotColors.h"
#include "plots/tex/Boxes.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace td::plots {

QString printableLabel(const std::string& text) {
    constexpr std::size_t mostBytes = 4000; // more than a page holds
    QString label = QString::fromStdString(text.substr(0, mostBytes)) + (text.size() > mostBytes ? "…" : "");
    for (QChar& character : label) {
        if ((character < u' ' && character != u'\n') || character.unicode() >= 0xfffe) {
            character = u' ';
        }
    }
    return label;
}

Label::Label(const std::string& text, bool mayHaveFormulas, const QFont& font, QColor color,
             const pyplot::Lettering& lettering)
    : text_(printableLabel(text)), font_(font), color_(lettering.color ? screenColor(*lettering.color) : color) {
    if (lettering.size) {
        font_.setPixelSize(static_cast<int>(std::clamp(*lettering.size * pixelsPerPoint, 1.0, 500.0)));
    }
    if (!mayHaveFormulas || !text_.contains('$')) {
        return;
    }
    bool hasAny = false;
    for (const QString& line : text_.split('\n')) {
        const std::optional<tex::Formula> formula = tex::typesetLabel(line, font_);
        hasAny |= formula.has_value();
        tex::Formula& added = lines_.emplace_back(formula ? *formula : tex::lettering(line, font_));
        added.ascent = std::max(added.ascent, 0.95);
        added.descent = std::max(added.descent, 0.25);
    }
    if (!hasAny) {
        lines_.clear();
        text_.replace("\\$", "$");
    }
}

QSizeF Label::size() const {
    QSizeF ems(0, 0);
    for (const tex::Formula& line : lines_) {
        ems = {std::max(ems.width(), line.width), ems.height() + line.ascent + line.descent};
    }
    return hasFormula() ? ems * font_.pixelSize() : QFontMetricsF(font_).size(0, text_);
}

QString Label::textOrBlanks() const {
    if (!hasFormula()) {
        return text_;
    }
    const QFontMetricsF metrics(font_);
    const QString line(qCeil(size().width() / std::max(0.5, metrics.horizontalAdvance(QChar::Nbsp))), QChar::Nbsp);
    return (line + '\n').repeated(std::max(1, qRound(size().height() / metrics.height()))).chopped(1);
}

void Label::paint(QPainter& painter, QPointF anchor, Qt::Alignment alignment, double degrees) const {
    const QRectF box(QPointF(-size().width(), -size().height()) / 2, size());
    const QTransform turn = QTransform().rotate(std::isfinite(degrees) ? -degrees : 0);
    const QRectF turned = turn.mapRect(box);
    const auto side = [&](Qt::Alignment start, Qt::Alignment end) {
        return alignment & start ? 1 : alignment & end ? -1 : 0;
    };
    const int across = side(Qt::AlignLeft, Qt::AlignRight);
    painter.save();
    painter.setClipping(false);
    painter.translate(anchor + QPointF(across * turned.right(), side(Qt::AlignTop, Qt::AlignBottom) * turned.bottom()));
    painter.setTransform(turn, true);
    double top = box.top();
    for (const tex::Formula& line : lines_) {
        const double em = font_.pixelSize();
        line.paint(painter, {box.left() + (box.width() - line.width * em) * (1 - across) / 2, top + line.ascent * em},
                   em, color_);
        top += (line.ascent + line.descent) * em;
    }
    if (!hasFormula()) {
        painter.setFont(font_);
        painter.setPen(color_);
        painter.drawText(box, static_cast<int>(alignment.toInt()) | Qt::TextDontClip, text_);
    }
    painter.restore();
}

} // namespace td::plots
