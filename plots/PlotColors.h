#pragma once

#include "engine/dialects/pyplot/Figure.h"

#include <QColor>

// Every plot, a page's or a script's, is described by the same plain data: a pyplot::Figure.
namespace td::plots {

// The colours of everything around the marks. The defaults suit white paper.
struct PlotColors {
    QColor background = Qt::white;
    QColor title = QColor(0x1f, 0x24, 0x30);
    QColor labels = QColor(0x6b, 0x72, 0x80);
    QColor grid = QColor(0xe8, 0xea, 0xef);
    QColor axis = QColor(0xc9, 0xce, 0xd6);
};

inline pyplot::Color markColor(const QColor& color, double opacity = 1) {
    const auto byte = [](double value) { return static_cast<std::uint8_t>(value); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha() * opacity)};
}

inline QColor screenColor(pyplot::Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

// A figure gives its sizes in points.
constexpr double pixelsPerPoint = 96.0 / 72.0;

} // namespace td::plots
