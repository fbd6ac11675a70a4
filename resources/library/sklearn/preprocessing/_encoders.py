"""From labels to numbers and back."""

from typing import Any

import numpy as np
import pandas as pd
from _library import error, not_supported

from .._fitting import Transformer


def _classes_of(values: Any) -> Any:
    """The sorted distinct values, with NaN last."""
    return np.unique(values) if values.dtype != object else pd.Index(values).unique().sort_values().to_numpy(object)


def _codes_of(values: Any, classes: Any, allows_unknown: bool = False) -> Any:
    codes = pd.Index(classes).get_indexer(values)
    if not allows_unknown and (codes < 0).any():
        raise error(ValueError, "fit() did not see the labels {}.", _classes_of(values[codes < 0])[:10].tolist())
    return codes


def _labels(y: Any) -> Any:
    labels = np.asarray(y)
    if labels.ndim != 1 and labels.shape[1:] != (1,):
        raise error(ValueError, "the labels must be one column, but they have the shape {}.", labels.shape)
    return labels.ravel()


class LabelEncoder(Transformer):
    """Gives each label a number from 0, in sorted order."""

    def __init__(self) -> None:
        self._configure()

    def fit(self, y: Any) -> Any:  # type: ignore[override]
        """Learns which labels there are."""
        self.classes_ = _classes_of(_labels(y))
        return self

    def fit_transform(self, y: Any) -> Any:  # type: ignore[override]
        """Learns which labels there are, and gives the number of each."""
        return self.fit(y).transform(y)

    def transform(self, y: Any) -> Any:
        """The number of each label."""
        self._require_fit("classes_")
        return _codes_of(_labels(y), self.classes_)

    def inverse_transform(self, y: Any) -> Any:
        """The label of each number."""
        self._require_fit("classes_")
        return self.classes_[_codes_of(_labels(y), np.arange(len(self.classes_)))]


def label_binarize(y: Any, *, classes: Any, neg_label: int = 0, pos_label: int = 1) -> Any:
    """A column of 1 and 0 for each class, or a single one for two classes."""
    marks = _codes_of(_labels(y), np.asarray(classes), True)[:, None] == np.arange(max(len(classes), 2))
    return np.where(marks if len(classes) > 2 else marks[:, 1:], pos_label, neg_label)


class LabelBinarizer(LabelEncoder):
    """Gives a column of 1 and 0 for each label, or a single one for two labels."""

    def __init__(self, *, neg_label: int = 0, pos_label: int = 1) -> None:
        self._configure(neg_label=neg_label, pos_label=pos_label)

    def transform(self, y: Any) -> Any:
        """The row of each label."""
        self._require_fit("classes_")
        return label_binarize(y, classes=self.classes_, neg_label=self.neg_label, pos_label=self.pos_label)

    def inverse_transform(self, Y: Any, threshold: Any = None) -> Any:
        """The label of each row."""
        self._require_fit("classes_")
        marks = np.asarray(Y).reshape(len(Y), -1)
        middle = (self.pos_label + self.neg_label) / 2 if threshold is None else threshold
        return self.classes_[marks.argmax(axis=1) if len(self.classes_) > 2 else (marks[:, -1] > middle) * 1]


class _ColumnEncoder(Transformer):
    def _read(self, X: Any) -> Any:
        """As a DataFrame, whose columns keep their own dtypes."""
        if isinstance(X, pd.DataFrame):
            return X
        array = np.asarray(X)
        return pd.DataFrame(
            self._as_matrix(np.asarray(X, dtype=object) if isinstance(X, list) and array.dtype.kind == "U" else array)
        )

    def _learn(self, table: Any) -> None:
        if isinstance(self.categories, str):
            self.categories_ = [_classes_of(part.to_numpy()) for _, part in table.items()]
        else:
            pairs = zip(self.categories, table.items(), strict=True)
            self.categories_ = [np.array(known, dtype=part.to_numpy().dtype) for known, (_, part) in pairs]
            self._codes(table)

    def _codes(self, table: Any) -> list[Any]:
        pairs = zip(table.items(), self.categories_, strict=True)
        return [_codes_of(part.to_numpy(), known, self.handle_unknown != "error") for (_, part), known in pairs]

    def _labels_for(self, codes: Any) -> Any:
        columns = [
            np.where(own < 0, None, known[own]) if (own < 0).any() else known[own]
            for own, known in zip(codes, self.categories_, strict=True)
        ]
        return np.column_stack(columns)


class OrdinalEncoder(_ColumnEncoder):
    """Gives each value of each column a number from 0, in sorted order."""

    def __init__(
        self,
        *,
        categories: Any = "auto",
        dtype: Any = np.float64,
        handle_unknown: str = "error",
        unknown_value: Any = None,
    ) -> None:
        self._configure(categories=categories, dtype=dtype, handle_unknown=handle_unknown, unknown_value=unknown_value)

    def _apply(self, table: Any) -> Any:
        codes = np.column_stack(self._codes(table))
        codes = codes if self.unknown_value is None else np.where(codes < 0, self.unknown_value, codes)
        return np.where(table.isna().to_numpy(), np.nan, codes).astype(self.dtype)

    def _undo(self, table: Any) -> Any:
        return self._labels_for(np.where(np.isnan(table) | (table == self.unknown_value), -1, table).astype(int).T)


class _Indicators:
    """Stands for SciPy's sparse matrix, which OneHotEncoder gives unless sparse_output=False."""

    _lacks = "T data dot indices indptr nnz sum tocoo tocsc tocsr"

    def __init__(self, values: Any) -> None:
        self._dense, self.shape, self.dtype = values, values.shape, values.dtype

    def toarray(self) -> Any:
        """The values as an ordinary array."""
        return self._dense.copy()

    todense = toarray

    def __array__(self, dtype: Any = None) -> Any:
        raise error(
            TypeError,
            "this is a sparse matrix.",
            hint="Call .toarray() on it, or give OneHotEncoder sparse_output=False.",
        )

    def __repr__(self) -> str:
        stored = np.count_nonzero(self._dense)
        contents = f"with {stored} stored elements and shape {self.shape}"
        return f"<Compressed Sparse Row sparse matrix of dtype '{self.dtype}'\n\t{contents}>"


class OneHotEncoder(_ColumnEncoder):
    """Gives a column of 1 and 0 for each value of each column."""

    def __init__(
        self,
        *,
        categories: Any = "auto",
        drop: Any = None,
        sparse_output: bool = True,
        dtype: Any = np.float64,
        handle_unknown: str = "error",
    ) -> None:
        if drop not in (None, "first", "if_binary"):
            raise not_supported("OneHotEncoder(drop=[...])")
        self._configure(
            categories=categories, drop=drop, sparse_output=sparse_output, dtype=dtype, handle_unknown=handle_unknown
        )

    def _kept(self) -> list[Any]:
        """The codes that have a column, for each column of the data."""
        counts = [len(known) for known in self.categories_]
        return [
            np.arange(int(self.drop == "first" or (self.drop is not None and count == 2)), count) for count in counts
        ]

    def _apply(self, table: Any) -> Any:
        pairs = zip(self._codes(table), self._kept(), strict=True)
        marks = np.hstack([codes[:, None] == kept for codes, kept in pairs]).astype(self.dtype)
        return _Indicators(marks) if self.sparse_output else marks

    def inverse_transform(self, X: Any) -> Any:
        """The labels that rows of 1 and 0 stand for."""
        return Transformer.inverse_transform(self, X.toarray() if isinstance(X, _Indicators) else X)

    def _undo(self, table: Any) -> Any:
        blocks = np.split(table, np.cumsum([len(kept) for kept in self._kept()])[:-1], axis=1)
        pairs = zip(blocks, self._kept(), strict=True)
        return self._labels_for(
            [np.where(block.any(axis=1), block.argmax(axis=1), -1) + kept[0] for block, kept in pairs]
        )

    def _names_out(self, names: list[str]) -> list[str]:
        columns = zip(names, self.categories_, self._kept(), strict=True)
        return [f"{name}_{value}" for name, known, kept in columns for value in known[kept]]
