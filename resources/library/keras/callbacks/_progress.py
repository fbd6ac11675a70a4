"""The line that shows how far an epoch has come."""

import sys
import time
from typing import Any


def _duration(seconds: float) -> str:
    whole = int(seconds)
    if seconds > 3600:
        return f"{whole // 3600}:{whole % 3600 // 60:02}:{whole % 60:02}"
    return f"{whole // 60}:{whole % 60:02}" if seconds > 60 else f"{whole}s"


def _pace(seconds: float) -> str:
    if seconds >= 1 or seconds == 0:
        return f"{seconds:.0f}s"
    return f"{seconds * 1e3:.0f}ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f}us"


def _number(value: Any) -> str:
    value = sum(value.tolist()) / len(value) if getattr(value, "ndim", 0) == 1 else float(value)
    return f"{value:.4f}" if abs(value) > 1e-3 else f"{value:.4e}"


class Progbar:
    """A progress bar with running means. It moves in a notebook or a terminal, and elsewhere prints its last state."""

    def __init__(
        self,
        target: Any,
        width: int = 20,
        verbose: int = 1,
        interval: float = 0.05,
        stateful_metrics: Any = None,
        *,
        unit_name: str = "step",
    ) -> None:
        self.target, self.width, self.verbose = target, width, verbose
        self.interval, self.stateful_metrics, self.unit_name = interval, set(stateful_metrics or ()), unit_name
        self._moves = verbose == 1 and getattr(sys.stdout, "isatty", bool)()
        self._sums: dict[str, tuple[Any, int]] = {}
        self._seen = self._drawn_width = 0
        self._start = time.time()
        self._drawn_at = 0.0

    def is_due(self) -> bool:
        return self._moves and time.time() - self._drawn_at >= self.interval

    def update(self, current: int, values: Any = None, finalize: Any = None) -> None:
        """Moves the bar to this step. `values` are pairs of a name and a number."""
        if finalize is None:
            finalize = self.target is not None and current >= self.target
        steps = max(current - self._seen, 1)
        for name, value in values or ():
            total, count = (0, 0) if finalize or name in self.stateful_metrics else self._sums.get(name, (0, 0))
            self._sums[name] = (total + value * steps, count + steps)
        self._seen = current
        if self.verbose and (finalize or self.is_due()):
            line = self._line(finalize)
            sys.stdout.write("\r" * self._moves + line.ljust(self._drawn_width) + "\n" * finalize)
            sys.stdout.flush()
            self._drawn_width, self._drawn_at = len(line), time.time()

    def add(self, n: int, values: Any = None) -> None:
        """Moves the bar on by n steps."""
        self.update(self._seen + n, values)

    def _line(self, is_last: bool) -> str:
        seen, target, spent = self._seen, self.target, time.time() - self._start
        pace = spent / seen if seen else 0
        count = f"{seen:{len(str(target))}}/{target}" if target else f"{seen:7}/Unknown"
        clock = _duration(pace * (target - seen)) if target and not is_last else f"{spent:.0f}s"
        values = "".join([f" - {name}: {_number(total / steps)}" for name, (total, steps) in self._sums.items()])
        if self.verbose == 2:
            return f"{count} - {clock} - {_pace(pace)}/{self.unit_name}{values}"
        bar = " " + ("━" * int(self.width * min(seen / target, 1))).ljust(self.width, "─") if target else ""
        return f"{count}{bar} {clock} {_pace(pace)}/{self.unit_name}{values}"
