"""The decorators of `functools` that remember results."""

import functools
from collections import OrderedDict, namedtuple
from typing import Any

CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")


def _remembering(function: Any, maxsize: int | None, typed: bool) -> Any:
    results: OrderedDict[Any, Any] = OrderedDict()
    counts = [0, 0]

    @functools.wraps(function)
    def remembered(*args: Any, **kwargs: Any) -> Any:
        # As in Python, a lone int is kept apart from an equal float even without `typed`.
        kinds = [type(one) for one in (*args, *kwargs.values())]
        key = (args, tuple(kwargs.items()), tuple(kinds) if typed or kinds == [int] else ())
        if key in results:
            counts[0] += 1
            if maxsize is not None:
                results.move_to_end(key)
            return results[key]
        counts[1] += 1
        result = results[key] = function(*args, **kwargs)
        if maxsize is not None and len(results) > maxsize:
            results.popitem(last=False)
        return result

    def cache_clear() -> None:
        results.clear()
        counts[:] = [0, 0]

    wrapper: Any = remembered
    wrapper.cache_clear = cache_clear
    wrapper.cache_info = lambda: CacheInfo(counts[0], counts[1], maxsize, len(results))
    return wrapper


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    """Makes a function remember its latest results."""
    if callable(maxsize):
        return _remembering(maxsize, 128, typed)
    return lambda function: _remembering(function, maxsize, typed)


def cache(user_function: Any, /) -> Any:
    """Makes a function remember all its results."""
    return _remembering(user_function, None, False)
