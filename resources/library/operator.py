"""Python's operators as functions."""

import builtins
import functools
from typing import Any

# fmt: off
__all__ = [
    "abs", "add", "and_", "attrgetter", "concat", "contains", "countOf", "delitem", "eq", "floordiv", "ge", "getitem",
    "gt", "iadd", "imul", "index", "indexOf", "inv", "invert", "is_", "is_not", "isub", "itemgetter", "itruediv", "le",
    "lshift", "lt", "matmul", "methodcaller", "mod", "mul", "ne", "neg", "not_", "or_", "pos", "pow", "rshift",
    "setitem", "sub", "truediv", "truth", "xor",
]
# fmt: on
_lacks = "call iand iconcat ifloordiv ilshift imatmul imod ior ipow irshift ixor length_hint"


def add(a: Any, b: Any, /) -> Any:
    return a + b


def sub(a: Any, b: Any, /) -> Any:
    return a - b


def mul(a: Any, b: Any, /) -> Any:
    return a * b


def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


def truediv(a: Any, b: Any, /) -> Any:
    return a / b


def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


def mod(a: Any, b: Any, /) -> Any:
    return a % b


def pow(a: Any, b: Any, /) -> Any:
    return a**b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def and_(a: Any, b: Any, /) -> Any:
    return a & b


def or_(a: Any, b: Any, /) -> Any:
    return a | b


def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


def lt(a: Any, b: Any, /) -> Any:
    return a < b


def le(a: Any, b: Any, /) -> Any:
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    return a == b


def ne(a: Any, b: Any, /) -> Any:
    return a != b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def is_(a: Any, b: Any, /) -> Any:
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


def contains(a: Any, b: Any, /) -> Any:
    return b in a


def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


def countOf(a: Any, b: Any, /) -> Any:
    return list(a).count(b)


def indexOf(a: Any, b: Any, /) -> Any:
    return list(a).index(b)


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


def neg(a: Any, /) -> Any:
    return -a


def pos(a: Any, /) -> Any:
    return +a


def invert(a: Any, /) -> Any:
    return ~a


def not_(a: Any, /) -> Any:
    return not a


def truth(a: Any, /) -> Any:
    return bool(a)


def abs(a: Any, /) -> Any:
    return builtins.abs(a)


def index(a: Any, /) -> Any:
    return range(a).stop


def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


def delitem(a: Any, b: Any, /) -> None:
    del a[b]


concat = add
inv = invert


class itemgetter:
    """A function that picks these items of its argument, for example as a key for sorting."""

    def __init__(self, item: Any, /, *items: Any) -> None:
        self._first, self._others = item, items

    def __call__(self, owner: Any) -> Any:
        return (owner[self._first], *[owner[item] for item in self._others]) if self._others else owner[self._first]


class attrgetter:
    """A function that picks these attributes of its argument."""

    def __init__(self, attr: str, /, *attrs: str) -> None:
        self._paths = [name.split(".") for name in (attr, *attrs)]

    def __call__(self, owner: Any) -> Any:
        values = [functools.reduce(getattr, path, owner) for path in self._paths]
        return tuple(values) if len(values) > 1 else values[0]


class methodcaller:
    """A function that calls this method of its argument."""

    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        self._name, self._args, self._kwargs = name, args, kwargs

    def __call__(self, owner: Any) -> Any:
        return getattr(owner, self._name)(*self._args, **self._kwargs)
