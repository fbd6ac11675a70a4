"""The rows of a CSV file as dicts."""

import csv
from typing import Any

from _library import error


class DictReader:
    """The rows of an open file, each as a dict from the names in its first line."""

    def __init__(
        self, f: Any, fieldnames: Any = None, restkey: Any = None, restval: Any = None, *args: Any, **dialect: Any
    ) -> None:
        self.reader = csv.reader(f, *args, **dialect)
        self._names = None if fieldnames is None else list(fieldnames)
        self.restkey, self.restval = restkey, restval

    @property
    def fieldnames(self) -> Any:
        if self._names is None:
            self._names = next(self.reader, None)
        return self._names

    @fieldnames.setter
    def fieldnames(self, names: Any) -> None:
        self._names = names

    @property
    def line_num(self) -> int:
        return self.reader.line_num

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> dict[Any, Any]:
        names = self._names or self.fieldnames
        cells = next(self.reader)
        while not cells:
            cells = next(self.reader)
        row = dict(zip(names, cells, strict=False))
        if len(cells) > len(names):
            row[self.restkey] = cells[len(names) :]
        elif len(cells) < len(names):
            row.update(dict.fromkeys(names[len(cells) :], self.restval))
        return row


class DictWriter:
    """Writes dicts to an open file as rows, with writeheader, writerow and writerows."""

    def __init__(
        self, f: Any, fieldnames: Any, restval: Any = "", extrasaction: str = "raise", *args: Any, **dialect: Any
    ) -> None:
        if extrasaction not in ("raise", "ignore"):
            raise error(ValueError, "extrasaction must be 'raise' or 'ignore'.")
        self.writer = csv.writer(f, *args, **dialect)
        self.fieldnames, self.restval, self.extrasaction = list(fieldnames), restval, extrasaction

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: Any) -> Any:
        others = rowdict.keys() - self.fieldnames if self.extrasaction == "raise" else ()
        if others:
            raise error(ValueError, "fieldnames lacks {}.", ", ".join(sorted(map(repr, others))))
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Any) -> None:
        for row in rowdicts:
            self.writerow(row)
