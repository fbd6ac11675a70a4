#include "widgets/made/WorkingStrip.h"

#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace td {
namespace {

constexpr int workingTextPixels = 12;
constexpr int workingLineHeight = 16;
constexpr int stripPadding = 5;
constexpr int stripTextFlags = Qt::AlignCenter | Qt::TextWordWrap;

QRect wrappedBounds(const QFont& font, const QString& text, int width) {
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), stripTextFlags, text);
}

bool fitsLines(const QFont& font, const QString& text, int width, int lines) {
    const QRect bounds = wrappedBounds(font, text, width);
    return bounds.width() <= width && bounds.height() < (lines + 0.5) * QFontMetrics(font).lineSpacing();
}

} // namespace

WorkingStrip::WorkingStrip(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Arithmetic of the cell"));
    setLines(1, 1);
}

void WorkingStrip::setWords(const QStringList& forms, const QString& invitation, const QString& note) {
    forms_ = forms;
    invitation_ = invitation;
    note_ = note;
    const QString inFull = forms.value(0, invitation) + '\n' + note;
    setAccessibleDescription(inFull);
    setToolTip("<p>" + inFull.trimmed().toHtmlEscaped().replace('\n', "<br>") + "</p>");
    update();
}

void WorkingStrip::setLines(int ofWorking, int ofNote) {
    workingLines_ = ofWorking;
    noteLines_ = ofNote;
    setFixedHeight(workingHeight() + 3 + noteLines_ * workingLineHeight);
}

int WorkingStrip::workingHeight() const {
    return workingLines_ * workingLineHeight + 2 * stripPadding;
}

QString WorkingStrip::working() const {
    return workingWithin(width());
}

QString WorkingStrip::workingWithin(int width) const {
    for (const QString& form : forms_) {
        if (fitsLines(fontOfSize(theme::codeFont(), workingTextPixels), form, width - 4 * stripPadding,
                      workingLines_)) {
            return form;
        }
    }
    return forms_.isEmpty() ? QString() : forms_.last();
}

void WorkingStrip::paintWords(QPainter& painter, int width) const {
    const theme::Colours& colours = theme::colours();
    const QRect room(2 * stripPadding, 0, width - 4 * stripPadding, workingHeight());
    const QString text = workingWithin(width);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!text.isEmpty()) {
        painter.setFont(fontOfSize(theme::codeFont(), workingTextPixels));
        QRect box = wrappedBounds(painter.font(), text, room.width());
        box.moveCenter(room.center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.code);
        painter.drawRoundedRect(box.adjusted(-2 * stripPadding, -stripPadding, 2 * stripPadding, stripPadding), 5, 5);
        painter.setPen(colours.text);
        painter.drawText(room, stripTextFlags, text);
    }
    painter.setFont(fontOfSize(font(), workingTextPixels));
    painter.setPen(colours.muted);
    painter.drawText(room, stripTextFlags, text.isEmpty() ? invitation_ : QString());
    const bool fits = fitsLines(painter.font(), note_, width, noteLines_);
    const int longest = noteLines_ * width - (noteLines_ - 1) * 80;
    painter.drawText(QRect(0, room.height() + 3, width, noteLines_ * workingLineHeight), stripTextFlags,
                     fits ? note_ : painter.fontMetrics().elidedText(note_, Qt::ElideRight, longest));
}

void WorkingStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWords(painter, width());
}

} // namespace td
