#include "widgets/train/digits/DigitPainting.h"

#include "widgets/controls/Controls.h"
#include "widgets/theme/Theme.h"

#include <QFontInfo>
#include <QPainter>
#include <QScrollArea>

namespace td {

QImage imageOfDigit(const DigitPixels& pixels) {
    return QImage(pixels.data(), digitSide, digitSide, digitSide, QImage::Format_Grayscale8).copy();
}

void paintPixels(QPainter& painter, const QRectF& place, const QImage& picture) {
    // An SVG's viewer smooths what it enlarges, so the picture is enlarged here.
    const int zoom = std::max(1, static_cast<int>(2 * place.width()) / std::max(1, picture.width()));
    painter.drawImage(place, picture.scaled(picture.size() * zoom));
}

void paintHint(QPainter& painter, const QRect& place, const QString& words) {
    painter.setPen(theme::colours().muted);
    painter.drawText(place.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, words);
}

QWidget* scrollingBothWays(QWidget* content, const QString& name) {
    auto* area = static_cast<QScrollArea*>(scrolling(content));
    area->setObjectName(name);
    area->setAccessibleName(content->accessibleName());
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area->setFocusPolicy(content->focusPolicy() == Qt::NoFocus ? Qt::TabFocus : Qt::NoFocus);
    return area;
}

QFont smallFont(QFont font) {
    font.setPixelSize(std::max(9, QFontInfo(font).pixelSize() - 2));
    return font;
}

QString classNameOf(const DataSummary& data, std::int64_t label) {
    return label >= 0 && label < std::ssize(data.classNames) ? QString::fromStdString(data.classNames[label])
                                                             : QString::number(label);
}

bool hasNamedClasses(const DataSummary& data) {
    return classNameOf(data, 0) != "0";
}

QString numberedClassName(const DataSummary& data, std::int64_t label) {
    return hasNamedClasses(data) ? QString::number(label) + ' ' + classNameOf(data, label) : QString::number(label);
}

} // namespace td
