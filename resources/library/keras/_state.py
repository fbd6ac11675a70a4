"""What all of Keras shares: its settings, and the names given so far."""

import re
from typing import Any

import _keras
import numpy as np
from _library import error
from _parameters import unknown_among


class _Shared:
    def __init__(self) -> None:
        self.floatx = "float32"
        self.epsilon = 1e-7
        self.data_format = "channels_last"
        self.uses_of_names: dict[str, int] = {}
        self.seeds: Any = None
        self.met_layers: Any = None  # while a model is saved or loaded
        self.custom_objects: dict[str, Any] = {}


shared = _Shared()


def snake_case(name: str) -> str:
    words = re.sub(r"(?<=.)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])", "_", re.sub(r"\W", "", name))
    return words.lower()


def auto_name(kind: str) -> str:
    """For "Dense", first "dense", then "dense_1" and so on."""
    stem = snake_case(kind)
    earlier = shared.uses_of_names.get(stem, 0)
    shared.uses_of_names[stem] = earlier + 1
    return f"{stem}_{earlier}" if earlier else stem


def path_of(name: str, owner: Any = None) -> str:
    """A variable's name behind those of its owner and of the layers that are being called."""
    owners = [] if owner is None else [owner]
    call = _keras.current_call()
    while call is not None:
        if not owners or owners[-1] is not call[0]:
            owners.append(call[0])
        call = call[2]
    return "/".join([each.name for each in reversed(owners)] + [name])


def one_of(value: Any, choices: tuple[Any, ...], parameter: str) -> Any:
    if value not in choices:
        raise error(ValueError, "{} must be one of {}, not {}.", parameter, ", ".join(map(repr, choices)), repr(value))
    return value


def positive(value: Any, parameter: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value <= 0:
        raise error(ValueError, "{} must be a whole number above 0, not {}.", parameter, repr(value))
    return int(value)


def refuse_keywords(constructor: Any, owner: Any, keywords: dict[str, Any]) -> None:
    if "lr" in keywords:
        raise error(ValueError, "{} has no argument lr.", type(owner).__name__, hint="Write learning_rate instead.")
    if unknown := keywords and unknown_among(constructor, owner, keywords):
        raise error(ValueError, "{} has no argument {}.", type(owner).__name__, ", ".join(unknown))
