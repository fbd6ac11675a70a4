"""The class that `json.dump(cls=...)` takes."""

import json
from typing import Any

from _library import error


class JSONEncoder:
    """A base for classes whose `default` method gives what to write for other objects."""

    __module__ = "json.encoder"
    _lacks = "iterencode"

    def __init__(self, *, default: Any = None, **layout: Any) -> None:
        self._default, self._layout = default, layout

    def default(self, o: Any) -> Any:
        raise error(TypeError, "Object of type {} is not JSON serializable", type(o).__name__)

    def encode(self, o: Any) -> str:
        return json.dumps(o, default=self._default or self.default, **self._layout)
