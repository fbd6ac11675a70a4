"""ScottPlot's plots, drawn by pyplot."""

import math
import matplotlib.pyplot as plt
from typing import Any


def plotted(values: Any) -> list[Any]:
    return values.detach().flatten().tolist() if hasattr(values, "detach") else list(values)


def wave(
    function: Any, count: int, mult: float = 1, offset: float = 0, oscillations: float = 1, phase: float = 0
) -> list[float]:
    """Both ends are included, and the phase is in whole turns."""
    step = math.tau * oscillations / (count - 1) if count != 1 else math.nan
    return [function(place * step + phase * math.tau) * mult + offset for place in range(count)]


class Plot:
    """A pair of axes, which counts its lines to give each a lasting colour."""

    def __init__(self, figure: Any) -> None:
        self.axes = figure.gca()
        self.count = 0
        self.has_legend = False

    def legend(self) -> None:
        """The legend also takes in the lines that are named later."""
        self.has_legend = True
        if self.axes.get_legend_handles_labels()[1]:
            self.axes.legend()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__["axes"], name)


class Series:
    """A line of a plot. ScottPlot styles it after it was added, so it is drawn again on each change."""

    def __init__(self, axes: Any, method: str, *values: Any, **style: Any) -> None:
        self.axes = axes
        self.method = method
        self.values = values
        self.style = {"color": f"C{axes.count % 10}", "linewidth": 1.5, "label": "", **style}
        self.drawn: Any = None
        self.restyle()
        axes.count += 1

    def restyle(self, **style: Any) -> None:
        style = {**self.style, **style}
        shown = style if style["linewidth"] else {**style, "linestyle": "none"}
        drawn = getattr(self.axes, self.method)(*self.values, **shown)
        self.style = style
        if self.drawn is not None:
            self.drawn.remove()
        self.drawn = drawn[0] if isinstance(drawn, list) else drawn
        if self.axes.has_legend:
            self.axes.legend()


def line(axes: Any, xs: Any, ys: Any, **style: Any) -> Series:
    heights = plotted(ys)
    style.setdefault("markersize", 4)
    return Series(axes, "plot", list(range(len(heights))) if xs is None else plotted(xs), heights, **style)


def bars(axes: Any, xs: Any, ys: Any, align: str = "center") -> Any:
    heights = plotted(ys)
    places: list[Any] = list(range(len(heights))) if xs is None else plotted(xs)
    gap = places[1] - places[0] if len(places) > 1 else 1
    return axes.bar(places, heights, width=gap * (1 if align == "edge" else 0.8), align=align)


class Histogram:
    """How many values lie in each bin. `Bins` are their lower edges."""

    def __init__(self, values: Any, count: int = 0, size: float = 0.0) -> None:
        values = plotted(values)
        low, reach = min(values), max(values) - min(values)
        count = count or int(reach / size) + 1
        self.FirstBinSize = size or reach / count or 1.0
        self.Bins = [low + place * self.FirstBinSize for place in range(count)]
        self.Counts = [0] * count
        for value in values:
            self.Counts[min(int((value - low) / self.FirstBinSize), count - 1)] += 1


def show_plot(axes: Any, width: int, height: int) -> None:
    axes.figure.set_size_inches(width / 100, height / 100)
    plt.show()


def save_plot(axes: Any, path: str, width: int, height: int) -> None:
    axes.figure.set_size_inches(width / 100, height / 100)
    axes.figure.tight_layout()
    axes.figure.savefig(path, dpi=100)


def show_image(tensor: Any) -> None:
    picture = (tensor[0] if tensor.dim() == 4 else tensor).detach().cpu()
    plt.figure(figsize=(2, 2))
    plt.imshow(picture.permute(1, 2, 0).squeeze(2) if picture.dim() == 3 else picture, cmap="gray")
    plt.show()
