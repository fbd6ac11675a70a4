"""ScottPlot's plots, drawn by pyplot."""

import matplotlib.pyplot as plt
from typing import Any


def plotted(values: Any) -> list[Any]:
    return values.detach().flatten().tolist() if hasattr(values, "detach") else list(values)


def line(axes: Any, xs: Any, ys: Any, **style: Any) -> Any:
    heights = plotted(ys)
    return axes.plot(list(range(len(heights))) if xs is None else plotted(xs), heights, markersize=4, **style)[0]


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
    axes.figure.savefig(path, dpi=100)


def show_image(tensor: Any) -> None:
    picture = (tensor[0] if tensor.dim() == 4 else tensor).detach().cpu()
    plt.figure(figsize=(2, 2))
    plt.imshow(picture.permute(1, 2, 0).squeeze(2) if picture.dim() == 3 else picture, cmap="gray")
    plt.show()
