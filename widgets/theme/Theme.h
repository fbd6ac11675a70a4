#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

// The one place for colours and fonts. The style sheet that uses them is resources/styles/window.qss.
namespace td::theme {

enum class Mode { Light, Dark };

struct Colours {
    QColor window; // behind the cards
    QColor card;
    QColor code;    // behind code
    QColor border;  // of cards, and grid lines
    QColor control; // the border of buttons and fields
    QColor text;
    QColor muted; // captions and axis labels
    QColor faint; // what is disabled
    QColor accent;
    QColor accentStrong;
    QColor onAccent;
    QColor tint; // behind what is selected
    QColor tintBorder;
    QColor second; // told apart from the accent with any colour vision
    QColor warning;
    QColor error;
    QColor keyword;
    QColor call;
    QColor number;
    QColor string;
};

// Styles the whole application. Call it before making widgets.
void apply(Mode mode);

const Colours& colours();
QFont codeFont();
QIcon applicationIcon();

// The colour that lies `share` (0 to 1) of the way from `from` to `to`.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace td::theme
