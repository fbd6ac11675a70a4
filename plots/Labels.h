#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "plots/tex/Formula.h"

#include <QColor>
#include <QFont>

namespace td::plots {

// A label without the control characters that XML cannot hold, and cut off where it would fill a page.
QString printableLabel(const std::string& text);

// Words in a figure, which may have several lines and formulas between dollar signs.
class Label {
public:
    // The font's size is in pixels. The lettering, where it says anything, overrides the font and the colour.
    Label(const std::string& text, bool mayHaveFormulas, const QFont& font, QColor color,
          const pyplot::Lettering& lettering = {});

    const QString& text() const { return text_; }
    const QFont& font() const { return font_; }
    const QColor& color() const { return color_; }
    bool hasFormula() const { return !lines_.empty(); }
    QSizeF size() const;
    // The text or, for a formula, blanks that keep its room in what only lays out text.
    QString textOrBlanks() const;

    // The alignment says which side of the turned label's box lies at the anchor.
    void paint(QPainter& painter, QPointF anchor, Qt::Alignment alignment, double degrees = 0) const;

private:
    QString text_;
    QFont font_;
    QColor color_;
    std::vector<tex::Formula> lines_; // none for plain text
};

} // namespace td::plots
