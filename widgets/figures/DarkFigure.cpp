#include "widgets/figures/DarkFigure.h"

#include "plots/PlotColors.h"
#include "widgets/theme/Theme.h"

#include <algorithm>

namespace td {
namespace {

// Black becomes nearly white, as on a blackboard. A hue keeps its hue.
void lightenIfDim(pyplot::Color& color) {
    constexpr int leastGrey = 120;
    const QColor shade = plots::screenColor(color);
    const int grey = qGray(shade.rgb());
    if (grey < leastGrey) {
        const double share = shade.hslSaturation() < 40 ? 0.85 - grey / 200.0 : (leastGrey - grey) / (255.0 - grey);
        QColor lighter = theme::blend(shade, Qt::white, share);
        lighter.setAlpha(color.alpha);
        color = plots::markColor(lighter);
    }
}

void lightenLettering(pyplot::Lettering& lettering) {
    if (lettering.color) {
        lightenIfDim(*lettering.color);
    }
}

void lightenMarks(pyplot::Axes& axes) {
    for (pyplot::Lettering* lettering : {&axes.titleLettering, &axes.x.labelLettering, &axes.x.tickLettering,
                                         &axes.y.labelLettering, &axes.y.tickLettering}) {
        lightenLettering(*lettering);
    }
    // Colours that stand for numbers must match their scale, and marks on a picture have that as their background.
    const auto isPicture = [](const pyplot::Mark& mark) { return std::holds_alternative<pyplot::Image>(mark); };
    if (axes.colorbar || std::ranges::any_of(axes.marks, isPicture)) {
        return;
    }
    const auto lighten = [](auto& mark) {
        if constexpr (requires { mark.edgeColors; }) {
            std::ranges::for_each(mark.edgeColors, lightenIfDim);
        }
        if constexpr (requires { mark.colors; }) {
            std::ranges::for_each(mark.colors, lightenIfDim);
        } else if constexpr (requires { mark.color; }) {
            lightenIfDim(mark.color);
        }
    };
    for (pyplot::Mark& mark : axes.marks) {
        std::visit(lighten, mark);
    }
}

} // namespace

std::shared_ptr<const pyplot::Figure> legibleOn(const QColor& background,
                                                std::shared_ptr<const pyplot::Figure> figure) {
    if (background.lightnessF() > 0.5) {
        return figure;
    }
    auto copy = std::make_shared<pyplot::Figure>(*figure);
    std::ranges::for_each(copy->axes, lightenMarks);
    lightenLettering(copy->titleLettering);
    return copy;
}

} // namespace td
