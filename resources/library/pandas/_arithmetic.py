"""Operators, and NumPy's functions, on tables. Operands are matched by their labels."""

import operator
from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error
from numpy._objects import ObjectArray

from . import _cells as cells
from ._arrays import Categorical, is_list_like
from ._labelled import Labelled
from ._selection import column_for

_EQUALITIES = (operator.eq, operator.ne)
_COMPARISONS = (*_EQUALITIES, operator.lt, operator.le, operator.gt, operator.ge)
_LOGIC = (operator.and_, operator.or_, operator.xor)
# NumPy leaves these to the method of the same name, so they pass over missing values.
_OWN_METHODS = "all any argmax argmin argsort clip cumprod cumsum max mean min prod round std sum transpose var".split()


def _on_objects(function: Any, left: Any, right: Any) -> Any:
    compares = function in _COMPARISONS
    if compares and function not in _EQUALITIES and isinstance(left, Categorical) and not is_list_like(right):
        if not left.ordered:
            raise error(TypeError, "these categories have no order.")
        return function(left._codes, left.categories.get_loc(right)) & (left._codes >= 0)

    def on_cells(a: Any, b: Any) -> Any:
        if cells.is_missing(a) or cells.is_missing(b):
            return function is operator.ne if compares else False if function in _LOGIC else np.nan
        return function(a, b)

    if isinstance(left, np.ndarray) and isinstance(right, np.ndarray):
        # Each pair of values is worked out once.
        places, firsts = _columns.factorize(
            cells.row_codes([side if cells.is_numeric(side) else side._codes for side in (left, right)])
        )
        pairs = zip(left[firsts].tolist(), right[firsts].tolist(), strict=True)
        result = cells.inferred([on_cells(a, b) for a, b in pairs])[places]
    elif isinstance(left, np.ndarray):
        result = cells.mapped(left, lambda a: on_cells(a, right))
    else:
        result = cells.mapped(right, lambda b: on_cells(left, b))
    if compares or function in _LOGIC:
        return result.astype(bool)
    return cells.as_objects(result) if ObjectArray in (type(left), type(right)) else result


def combine(function: Any, left: Any, right: Any) -> Any:
    """An operator on two columns, or on a column and one value."""
    if not all([cells.is_numeric(side) or isinstance(side, (int, float, np.generic)) for side in (left, right)]):
        return _on_objects(function, left, right)
    if function in (operator.floordiv, operator.mod) and np.any(right == 0):
        left = left * 1.0
    return function(left, right)


def _operator(function: Any, reflected: bool = False) -> Any:
    def method(self: Any, other: Any) -> Any:
        if function in _COMPARISONS and isinstance(other, type(self)) and not self._has_labels_of(other):
            raise error(ValueError, "only tables with the same labels can be compared.", hint="Compare their .values.")
        return self._combined(function, other, reflected, "columns", None)

    return method


def _named(function: Any, reflected: bool = False) -> Any:
    def method(self: Any, other: Any, *, axis: Any = "columns", fill_value: Any = None) -> Any:
        """As the operator, with a choice of the axis along which a Series is matched."""
        return self._combined(function, other, reflected, axis, fill_value)

    method.__name__ = "r" * reflected + function.__name__
    return method


def _in_place(function: Any) -> Any:
    def method(self: Any, other: Any) -> Any:
        self._become(function(self, other)._aligned_to(self._index))
        return self

    return method


class Arithmetic(Labelled):
    """Tables that can be added, compared and so on."""

    def _has_labels_of(self, other: Any) -> bool:
        return self._index.equals(other._index) and (self.ndim == 1 or self._columns.equals(other._columns))

    def align(self, other: Any, join: str = "outer", axis: Any = None, *, fill_value: Any = np.nan) -> Any:
        """Both tables with the same labels."""

        def shared(own: Any, theirs: Any) -> Any:
            if own.equals(theirs) or join in ("left", "right"):
                return theirs if join == "right" else own
            return own.intersection(theirs) if join == "inner" else own.union(theirs)

        left, right = self, other
        if axis is None or self._axis(axis) == 0:
            index = shared(self._index, other._index)
            left, right = left._aligned_to(index, fill_value), right._aligned_to(index, fill_value)
        if (
            self.ndim == other.ndim == 2
            and (axis is None or self._axis(axis))
            and not self._columns.equals(other._columns)
        ):
            names = shared(self._columns, other._columns)
            left, right = [side.reindex(columns=names, fill_value=fill_value) for side in (left, right)]
        return left, right

    def _operands(self, other: Any, axis: Any) -> tuple[Any, list[Any]]:
        """This table as it matches the other operand, and for each of its columns a column or a value of that."""
        if isinstance(other, Labelled) and (other.ndim == self.ndim or not self._axis(axis)):
            left, right = self.align(other)
            if self.ndim == 1 and self.name != other.name:
                left.name = None
            return left, right._data if other.ndim == self.ndim else right._data * len(self._data)
        if isinstance(other, Labelled):
            left = self if self._columns.equals(other.index) else self.reindex(columns=self._columns.union(other.index))
            return left, other._aligned_to(left._columns).tolist()
        if not is_list_like(other) or (isinstance(other, tuple) and self.dtype == object):
            return self, [other.item() if hasattr(other, "item") else other] * len(self._data)
        if self.ndim == 2 and np.ndim(other) == 2:
            return self, pd.DataFrame(np.broadcast_to(np.asarray(other), self.shape))._data
        if self.ndim == 1 or not self._axis(axis):
            return self, [column_for(other, self._index)] * len(self._data)
        return self, column_for(other, self._columns).tolist()

    def _combined(self, function: Any, other: Any, reflected: bool, axis: Any, fill_value: Any) -> Any:
        if isinstance(other, Labelled) and other.ndim > self.ndim:
            return other._combined(function, self, not reflected, axis, fill_value)
        table, operands = self._operands(other, axis)
        data = []
        for own, theirs in zip(table._data, operands, strict=True):
            if fill_value is not None:
                theirs = theirs if isinstance(theirs, np.ndarray) else cells.repeated(theirs, len(own))
                gaps, their_gaps = cells.missing(own), cells.missing(theirs)
                own = cells.assigned(own, gaps & ~their_gaps, fill_value)
                theirs = cells.assigned(theirs, their_gaps & ~gaps, fill_value)
            data.append(combine(function, theirs, own) if reflected else combine(function, own, theirs))
        return table._like(data, table._index.copy())

    def _numpy_call_(self, name: str, is_ufunc: bool, args: list[Any], kwargs: dict[str, Any]) -> Any:
        if name in _OWN_METHODS and args[0] is self and hasattr(type(self), name) and "keepdims" not in kwargs:
            defaults: Any = {"ddof": 0} if name in ("std", "var") else {}
            if name in ("all", "any", "max", "mean", "min", "std", "sum", "var", "prod") and len(args) == 1:
                defaults["axis"] = None
            return getattr(self, name)(*args[1:], **{**defaults, **kwargs})
        if not is_ufunc or name == "matmul" or len(args) > 2:
            return NotImplemented
        function = getattr(np, name)

        def on_numbers(*columns: Any) -> Any:
            numbers = [cells.narrowed(column) for column in columns]
            if any([isinstance(column, ObjectArray) for column in numbers]):
                raise error(TypeError, "np.{}() needs numbers, but this holds text.", name)
            return function(*numbers, **kwargs)

        if len(args) == 1:
            return self._each(on_numbers)
        table, operands = self._operands(args[1] if args[0] is self else args[0], "columns")
        pairs = zip(table._data, operands, strict=True) if args[0] is self else zip(operands, table._data, strict=True)
        return table._like([on_numbers(a, b) for a, b in pairs], table._index.copy())

    def __neg__(self) -> Any:
        return self._each(lambda column: ~column if column.dtype == bool else -cells.narrowed(column))

    def __invert__(self) -> Any:
        return self._each(lambda column: ~cells.narrowed(column))

    def __abs__(self) -> Any:
        return self._each(lambda column: np.abs(cells.narrowed(column)))

    def __round__(self, decimals: int = 0) -> Any:
        return self.round(decimals)

    def abs(self) -> Any:
        """The absolute values."""
        return self.__abs__()

    def round(self, decimals: Any = 0) -> Any:
        """The numbers rounded to so many decimals."""
        return self._by_column(
            decimals, lambda column, places: np.round(column, places) if column.dtype.kind in "fi" else column
        )

    def _by_column(self, setting: Any, function: Any) -> Any:
        """`function(column, setting)` for each column, or for those that a dict of settings names."""
        if self.ndim == 1 or not isinstance(setting, (dict, pd.Series)):
            return self._each(lambda column: function(column, setting))
        named = zip(self._columns, self._data, strict=True)
        return self._like(
            [function(column, setting[name]) if name in setting else column for name, column in named],
            self._index.copy(),
        )

    def dot(self, other: Any) -> Any:
        """The matrix product."""
        is_table = isinstance(other, Labelled)
        if is_table and set(other.index) != set(self.keys()):
            raise error(ValueError, "the columns of the first table must be the rows of the second.")
        product = np.asarray(self) @ np.asarray(other._aligned_to(self.keys()) if is_table else other)
        names = other.columns if is_table and other.ndim == 2 else None
        if self.ndim == 1:
            return product if names is None else pd.Series(product, names)
        return pd.Series(product, self._index) if product.ndim == 1 else pd.DataFrame(product, self._index, names)

    __matmul__ = dot
    __add__, __radd__ = _operator(operator.add), _operator(operator.add, True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, True)
    __truediv__, __rtruediv__ = _operator(operator.truediv), _operator(operator.truediv, True)
    __floordiv__, __rfloordiv__ = _operator(operator.floordiv), _operator(operator.floordiv, True)
    __mod__, __rmod__ = _operator(operator.mod), _operator(operator.mod, True)
    __pow__, __rpow__ = _operator(operator.pow), _operator(operator.pow, True)
    __and__ = __rand__ = _operator(operator.and_)
    __or__ = __ror__ = _operator(operator.or_)
    __xor__ = __rxor__ = _operator(operator.xor)
    __eq__, __ne__ = _operator(operator.eq), _operator(operator.ne)
    __lt__, __le__ = _operator(operator.lt), _operator(operator.le)
    __gt__, __ge__ = _operator(operator.gt), _operator(operator.ge)
    __iadd__, __isub__ = _in_place(operator.add), _in_place(operator.sub)
    __imul__, __itruediv__ = _in_place(operator.mul), _in_place(operator.truediv)
    add, radd = _named(operator.add), _named(operator.add, True)
    sub = subtract = _named(operator.sub)
    mul = multiply = _named(operator.mul)
    div = divide = truediv = _named(operator.truediv)
    rsub, rmul, rdiv = _named(operator.sub, True), _named(operator.mul, True), _named(operator.truediv, True)
    floordiv, mod, pow = _named(operator.floordiv), _named(operator.mod), _named(operator.pow)
    eq, ne, lt = _named(operator.eq), _named(operator.ne), _named(operator.lt)
    le, gt, ge = _named(operator.le), _named(operator.gt), _named(operator.ge)
