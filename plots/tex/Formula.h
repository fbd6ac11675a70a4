#pragma once

#include <QPainterPath>

#include <optional>

class QFont;
class QPainter;

// TeX's mathematics as outlines, which are sharp at any size and need no font in an SVG or a PDF.
namespace td::plots::tex {

// Lengths are in ems. The origin is the left end of the baseline, and y grows downward.
struct Formula {
    QPainterPath outline;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    void paint(QPainter& painter, QPointF origin, double pixelsPerEm, const QColor& color) const;
};

constexpr int longestSource = 5000;
constexpr int deepestNesting = 40;

// `source` comes without its dollar signs. Nothing if it has an unknown command, is malformed, or is past a limit.
std::optional<Formula> typeset(const QString& source, bool isDisplayed);

// One line of text in `font`, with formulas between dollar signs. Nothing if it has no formula that can be set.
std::optional<Formula> typesetLabel(const QString& text, const QFont& font);

} // namespace td::plots::tex
