"""A progress bar, drawn where a line can be written again: under a notebook's cell, and in a terminal."""

import sys
import time
from typing import Any

__all__ = ["tqdm", "trange"]

_WIDTH = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes:02}:{second:02}"


class tqdm:
    """Goes through the items, and shows how far it has come."""

    total: Any = None
    n: Any = 0
    desc = postfix = ""
    unit = "it"
    disable = leave = True
    _under_way = 0  # a bar inside another takes over its line, and gives it back

    def __init__(
        self,
        iterable: Any = None,
        desc: Any = None,
        total: Any = None,
        leave: bool = True,
        *,
        file: Any = None,
        mininterval: float = 0.1,
        disable: Any = False,
        unit: str = "it",
        initial: Any = 0,
        postfix: Any = None,
        **look: Any,
    ) -> None:
        self.iterable, self.desc, self.unit, self.n, self.leave = iterable, desc or "", unit, initial, leave
        self.total = self._length_of(iterable) if total is None else total
        self._file = file or sys.stderr
        self.disable = disable or not getattr(self._file, "isatty", bool)()
        self._interval, self._initial, self._width = mininterval, initial, 0
        self._start = self._drawn = time.perf_counter()
        self.set_postfix(postfix if isinstance(postfix, dict) else None)

    @staticmethod
    def _length_of(iterable: Any) -> int | None:
        try:
            return len(iterable)
        except TypeError:
            return None

    def __len__(self) -> int:
        return self.total

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Any:
        return iter(self.iterable) if self.disable else self._counted()

    def _counted(self) -> Any:
        is_inner = tqdm._under_way > 0
        tqdm._under_way += 1
        try:
            for item in self.iterable:
                yield item
                self.update()
        finally:
            tqdm._under_way -= 1
            self.leave = self.leave and not is_inner
            self.close()

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *exception: Any) -> None:
        self.close()

    def __str__(self) -> str:
        elapsed = time.perf_counter() - self._start
        rate = (self.n - self._initial) / elapsed if elapsed > 0 else 0
        speed = f"?{self.unit}/s" if not rate else f"{rate:.2f}{self.unit}/s"
        speed = f"{1 / rate:.2f}s/{self.unit}" if 0 < rate < 1 else speed
        start = self.desc.removesuffix(": ") + ": " if self.desc else ""
        end = f"{speed}{', ' + self.postfix if self.postfix else ''}]"
        if not self.total or self.n > self.total:
            return f"{start}{self.n}{self.unit} [{_clock(elapsed)}, {end}"
        full, eighths = divmod(int(8 * _WIDTH * self.n / self.total), 8)
        bar = ("█" * full + _EIGHTHS[eighths]).ljust(_WIDTH)[:_WIDTH]
        left = _clock((self.total - self.n) / rate) if rate else "?"
        return f"{start}{self.n / self.total:4.0%}|{bar}| {self.n}/{self.total} [{_clock(elapsed)}<{left}, {end}"

    def _draw(self, text: str, end: str) -> None:
        self._file.write("\r" + text.ljust(self._width) + end)
        self._file.flush()
        self._width, self._drawn = len(text), time.perf_counter()

    def _draw_if_due(self) -> None:
        if not self.disable and (self._width == 0 or time.perf_counter() - self._drawn >= self._interval):
            self.refresh()

    def refresh(self) -> None:
        if not self.disable:
            self._draw(str(self), "")

    def update(self, n: Any = 1) -> None:
        self.n += n
        self._draw_if_due()

    def reset(self, total: Any = None) -> None:
        self.n = self._initial = 0
        self.total, self._start = self.total if total is None else total, time.perf_counter()

    def close(self) -> None:
        if not self.disable:
            self._draw(str(self) if self.leave else "", "\n" if self.leave else "\r")
        self.disable = True

    def set_description(self, desc: Any = None, refresh: bool = True) -> None:
        self.desc = desc or ""
        self._draw_if_due()

    set_description_str = set_description

    def set_postfix(self, ordered_dict: Any = None, refresh: bool = True, **kwargs: Any) -> None:
        values = dict(ordered_dict or {}) | dict(sorted(kwargs.items()))
        texts = [f"{key}={value:{'.3g' if isinstance(value, float) else ''}}" for key, value in values.items()]
        self.set_postfix_str(", ".join(texts))

    def set_postfix_str(self, s: str = "", refresh: bool = True) -> None:
        self.postfix = s
        self._draw_if_due()

    @classmethod
    def write(cls, s: Any, file: Any = None, end: str = "\n") -> None:
        print(s, file=file, end=end)


def trange(*args: Any, **kwargs: Any) -> tqdm:
    """tqdm(range(...))"""
    return tqdm(range(*args), **kwargs)
