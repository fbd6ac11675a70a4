#include "widgets/memory/BitsPicture.h"

#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace td {
namespace {

using inspect::BitField;

constexpr int bitsLineHeight = 18;
constexpr int bitsNumberHeight = 3 * bitsLineHeight + 4;

QString nameOfField(BitField::Role role) {
    switch (role) {
    case BitField::Role::Sign: return BitsPicture::tr("sign");
    case BitField::Role::Exponent: return BitsPicture::tr("exponent");
    case BitField::Role::Mantissa: return BitsPicture::tr("mantissa");
    case BitField::Role::Value: break;
    }
    return BitsPicture::tr("value");
}

QColor colourOfField(BitField::Role role) {
    const theme::Colours& colours = theme::colours();
    return role == BitField::Role::Sign       ? colours.muted
           : role == BitField::Role::Exponent ? colours.second
                                              : colours.accent;
}

} // namespace

BitsPicture::BitsPicture(QWidget* parent) : QWidget(parent) {
    setObjectName("elementBits");
    setAccessibleName(tr("Bits of the selected element"));
}

void BitsPicture::setBits(std::vector<inspect::NumberBits> numbers) {
    numbers_ = std::move(numbers);
    QStringList words;
    for (std::size_t number = 0; number < numbers_.size(); ++number) {
        for (const BitField& field : numbers_[number].fields) {
            words << nameOfField(field.role) + ' ' + field.digits.c_str();
        }
        words << readingOf(number);
    }
    setAccessibleDescription(words.join(", "));
    setFixedHeight(bitsNumberHeight * static_cast<int>(numbers_.size()));
    update();
}

QString BitsPicture::readingOf(std::size_t number) const {
    const QString reading = worded(numbers_[number].reading);
    return numbers_.size() == 1 ? reading : (number == 0 ? tr("Real part: %1") : tr("Imaginary part: %1")).arg(reading);
}

void BitsPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t number = 0; number < numbers_.size(); ++number) {
        paintNumber(painter, number);
        painter.translate(0, bitsNumberHeight);
    }
}

void BitsPicture::paintNumber(QPainter& painter, std::size_t number) const {
    constexpr double fieldGap = 6;
    const theme::Colours& colours = theme::colours();
    const double signWidth = fontMetrics().horizontalAdvance(nameOfField(BitField::Role::Sign));
    std::size_t bits = 0;
    for (const BitField& field : numbers_[number].fields) {
        bits += field.digits.size();
    }
    const double bitWidth = std::min(17.0, (width() - signWidth - 2 * fieldGap) / static_cast<double>(bits));
    QFont digitFont = theme::codeFont();
    digitFont.setPixelSize(std::clamp(static_cast<int>(bitWidth * 1.6), 6, digitFont.pixelSize()));
    double left = 0;
    for (const BitField& field : numbers_[number].fields) {
        const double room = std::max(signWidth, bitWidth * static_cast<double>(field.digits.size()));
        painter.setFont(font());
        painter.setPen(colours.muted);
        painter.drawText(QRectF(left, 0, width() - left, bitsLineHeight), Qt::AlignVCenter, nameOfField(field.role));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::blend(colours.card, colourOfField(field.role), 0.2));
        painter.drawRoundedRect(QRectF(left, bitsLineHeight, room, bitsLineHeight + 2), 3, 3);
        painter.setFont(digitFont);
        painter.setPen(colours.text);
        QRectF place(left, bitsLineHeight, room / static_cast<double>(field.digits.size()), bitsLineHeight + 2);
        for (const char digit : field.digits) {
            painter.drawText(place, Qt::AlignCenter, QChar(digit));
            place.translate(place.width(), 0);
        }
        left += room + fieldGap;
    }
    painter.setFont(theme::codeFont());
    painter.drawText(QRect(0, 2 * bitsLineHeight + 4, width(), bitsLineHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(readingOf(number), Qt::ElideMiddle, width()));
}

} // namespace td
