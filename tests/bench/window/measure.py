#!/usr/bin/env python3
"""Measures the window at 100% and 200% scaling, and prints a Markdown table. Exits with 1 if a limit is missed.

Build the target bench-window first. Without a display, it runs under xvfb-run.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

Figures = dict[str, float]

SCALES = (1, 2)
SCENARIOS = (
    "launch regression crowded playground model mlp millionSteps flood printing "
    "draw browse notebook import save stop idle"
).split()
LAUNCHES = 5
SERVER_OPTIONS = "-screen 0 2880x1800x24 -noreset"  # a reset after each scenario would delay the next launch


class Limit(NamedTuple):
    value: float
    unit: str
    digits: int = 0
    is_floor: bool = False

    def allows(self, figure: float) -> bool:
        return figure >= self.value if self.is_floor else figure <= self.value

    def __str__(self) -> str:
        return f"{'at least' if self.is_floor else 'at most'} {self.value:g}{self.unit}"


# By the last part of a figure's name.
LIMITS = {
    "paint": Limit(300, " ms"),
    "open": Limit(1000, " ms"),
    "answer": Limit(200, " ms"),
    "memory": Limit(100, " MB"),
    "stall": Limit(50, " ms"),
    "updates": Limit(25, "/s", is_floor=True),
    "stop": Limit(200, " ms"),
    "ratio": Limit(1.25, "×", 2),
    "peak": Limit(400, " MB"),
    "growth": Limit(10, " MB", 1),
    "idle": Limit(0.1, "%", 2),
}

ROWS = {
    "en.paint": "First paint",
    "en.memory": "Memory at first paint",
    "zh_CN.paint": "First paint, in Chinese",
    "zh_CN.memory": "Memory at first paint, in Chinese",
    "regression.stall": "Regression, 100,000 steps: longest stall",
    "regression.updates": "Regression: plot updates",
    "regression.ratio": "Regression: time against the command line",
    "crowded.stall": "Regression on 100,000 points: longest stall",
    "crowded.updates": "Regression on 100,000 points: plot updates",
    "boundary.stall": "Playground: longest stall",
    "boundary.updates": "Playground: updates of the boundary",
    "neurons.updates": "Playground: updates of the maps and weights",
    "largest.stall": "Playground with 6 layers of 12: longest stall",
    "largest.updates": "Playground with 6 layers of 12: updates",
    "cnn.open": "Model page, a CNN of 8 steps: first opening",
    "cnn.answer": "That CNN: slowest change of step or view",
    "cnn.stall": "That CNN: longest stall",
    "residual.open": "Model page, a residual network of 358 steps: opening",
    "residual.answer": "That network: slowest change of step or view",
    "residual.stall": "That network: longest stall",
    "logged.ratio": "Training a tiny network: time with its layers logged against without",
    "mlp.stall": "`mlp`, 5 epochs of the full set: longest stall",
    "mlp.updates": "`mlp`: plot updates",
    "mlp.ratio": "`mlp`: time against the command line",
    "mlp.peak": "`mlp`: peak memory",
    "again.peak": "`mlp`: peak memory after four more runs",
    "million.stall": "A million points on the curve: longest stall",
    "million.updates": "A million points on the curve: plot updates",
    "zoomed.stall": "The same curve, zoomed in: longest stall",
    "zoomed.updates": "The same curve, zoomed in: plot updates",
    "million.growth": "Memory gained over a million steps",
    "flood.stall": "A loop that only assigns `loss`: longest stall",
    "flood.updates": "A loop that only assigns `loss`: plot updates",
    "printing.stall": "The same loop, printing each value: longest stall",
    "printing.updates": "The same loop, printing each value: plot updates",
    "draw.stall": "Two draws of 10 million samples: longest stall",
    "browse.stall": "Scrolling through 60,000 × 784 cells: longest stall",
    "notebook.open": "Opening a notebook of 500 cells and 100 figures",
    "notebook.stall": "Scrolling through that notebook: longest stall",
    "import.stall": "Import of a million CSV rows: longest stall",
    "save.stall": "Save of 100 MB during training: longest stall",
    "save.updates": "Save of 100 MB during training: plot updates",
    "matmul.stop": "Stop inside a 5000 × 5000 matmul",
    "sort.stop": "Stop inside a sort of 30 million",
    "columns.stop": "Stop inside a sort of 1,000 columns of 30,000",
    "convolution.stop": "Stop inside a convolution of 256 images",
    "inverse.stop": "Stop inside the inverse of 1000 × 1000",
    "lessons.idle": "Idle CPU: Lessons",
    "notebook.idle": "Idle CPU: Notebook",
    "tensors.idle": "Idle CPU: Tensors",
    "distributions.idle": "Idle CPU: Distributions",
    "model.idle": "Idle CPU: Model",
    "train.idle": "Idle CPU: Train",
}


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def launch_once(build: Path, language: str, environment: dict[str, str]) -> tuple[float, float]:
    """Returns the milliseconds from starting the real program to its first frame, and its megabytes then."""
    with tempfile.TemporaryDirectory() as home:
        probed = environment | {
            "XDG_CONFIG_HOME": home,
            "XDG_DATA_HOME": home,
            "XDG_RUNTIME_DIR": home,
            "LD_LIBRARY_PATH": str(build / "bench"),
            "LD_PRELOAD": "libfirst-paint-probe.so",
        }
        command = [str(build / "bin/tensordesk"), "--lang", language]
        began = time.perf_counter()
        with subprocess.Popen(command, env=probed, stdout=subprocess.PIPE, text=True) as window:
            if not window.stdout or "painted\n" not in window.stdout:
                sys.exit("The window ended before it was painted.")
            result = 1000 * (time.perf_counter() - began), resident_megabytes(window.pid)
            window.kill()
            return result


def measure_launch(build: Path, environment: dict[str, str]) -> Figures:
    figures = {}
    for language in ("en", "zh_CN"):
        launches = [launch_once(build, language, environment) for _ in range(LAUNCHES)]
        figures[f"{language}.paint"] = statistics.median(paint for paint, _ in launches)
        figures[f"{language}.memory"] = max(memory for _, memory in launches)
    return figures


def measure(build: Path, scenario: str, scale: int) -> Figures:
    environment = {**os.environ, "QT_SCALE_FACTOR": str(scale), "TENSORDESK_TEST_PLATFORM": "xcb"}
    if scenario == "launch":
        return measure_launch(build, environment)
    command = [str(build / "bin/bench-window"), "WindowBench", scenario]
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}The scenario {scenario} failed.")
    lines = [line.split() for line in result.stdout.splitlines() if line.startswith("figure ")]
    return {name: float(value) for _, name, value in lines}


def print_table(columns: list[Figures]) -> bool:
    """Returns whether every figure is within its limit. Those that are not are bold."""
    print("| Measure | " + " | ".join(f"{100 * scale}% scaling" for scale in SCALES) + " | Limit |")
    print("|---|" + "---:|" * len(SCALES) + "---|")
    all_within = True
    for name, title in ROWS.items():
        if name in columns[0]:
            limit = LIMITS[name.rpartition(".")[2]]
            cells = []
            for figures in columns:
                text = f"{figures[name]:.{limit.digits}f}{limit.unit}"
                cells.append(text if limit.allows(figures[name]) else f"**{text}**")
                all_within &= limit.allows(figures[name])
            print(f"| {title} | {' | '.join(cells)} | {limit} |")
    return all_within


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=SCENARIOS, metavar="SCENARIO")
    parser.add_argument("--build", type=Path, default=Path(__file__).resolve().parents[3] / "build")
    options = parser.parse_args()
    if not os.environ.get("DISPLAY"):
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", SERVER_OPTIONS, sys.executable, *sys.argv])
    if "mlp" in options.only and not os.environ.get("TENSORDESK_MNIST"):
        print("mlp is left out: set TENSORDESK_MNIST to a folder with the full MNIST set.", file=sys.stderr)
    columns: list[Figures] = [{} for _ in SCALES]
    for scenario in options.only:
        for scale, column in zip(SCALES, columns, strict=True):
            figures = measure(options.build.resolve(), scenario, scale)
            print(f"{100 * scale}%:", *(f"{name}={value:.3g}" for name, value in figures.items()), file=sys.stderr)
            column.update(figures)
    return 0 if print_table(columns) else 1


if __name__ == "__main__":
    sys.exit(main())
