"""Modules that hold other modules, by position or by name. Each item is an attribute."""

from collections import OrderedDict
from typing import Any

from _library import error
from _torch import child_names, children
from torch.nn import Module

from ._items import _Table, pairs_in, pick
from ._parameters import ParameterDict, ParameterList

__all__ = ["ModuleDict", "ModuleList", "ParameterDict", "ParameterList", "Sequential"]


def _checked(module: Any) -> Module:
    if isinstance(module, Module):
        return module
    raise error(
        TypeError,
        "a container of modules cannot hold a {}.",
        type(module).__name__,
        hint="To pass a list of layers one by one, write *layers."
        if isinstance(module, list | tuple)
        else "Make each layer by calling its class: nn.ReLU(), not nn.ReLU",
    )


class _Row(Module):
    """Children that are found by position."""

    def __len__(self) -> int:
        return len(children(self))

    def __iter__(self) -> Any:
        return iter(children(self))

    def __setitem__(self, index: int, module: Module) -> None:
        setattr(self, pick(self, child_names(self), index), _checked(module))

    def __delitem__(self, index: int | slice) -> None:
        modules = children(self)
        pick(self, modules, index)
        del modules[index]
        self._renumber(modules)

    def __iadd__(self, modules: Any) -> Any:
        return self.extend(modules)

    def append(self, module: Module) -> Any:
        """Adds a module at the end."""
        return self.extend([module])

    def extend(self, modules: Any) -> Any:
        """Adds modules at the end."""
        for position, module in enumerate(list(modules), len(children(self))):
            self.add_module(str(position), _checked(module))
        return self

    def pop(self, key: int | slice) -> Any:
        """Removes an item, and returns it."""
        removed = self[key]
        del self[key]
        return removed

    def _insert(self, index: int, module: Module) -> None:
        modules = children(self)
        modules.insert(index, _checked(module))
        self._renumber(modules)

    def _renumber(self, modules: list[Module]) -> None:
        for name in child_names(self):
            delattr(self, name)
        _Row.extend(self, modules)


class Sequential(_Row):
    """Passes its input through the modules in turn."""

    def __init__(self, *modules: Any) -> None:
        super().__init__()
        if len(modules) == 1 and isinstance(modules[0], OrderedDict):
            for name, module in modules[0].items():
                self.add_module(name, _checked(module))
        else:
            _Row.extend(self, modules)

    def forward(self, input: Any) -> Any:
        for module in self:
            input = module(input)
        return input

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return Sequential(OrderedDict((name, getattr(self, name)) for name in child_names(self)[index]))
        return pick(self, children(self), index)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, Sequential):
            raise error(ValueError, "only a Sequential can be added to a Sequential, not a {}.", type(other).__name__)
        return Sequential(*self, *other)

    def __mul__(self, times: int) -> Any:
        modules = children(self) * times
        if times < 1:
            raise error(ValueError, "a Sequential can be repeated once or more, not {} times.", times)
        return Sequential(*modules)

    __rmul__ = __mul__

    def insert(self, index: int, module: Module) -> Any:
        """Adds a module at a position."""
        if index != len(self):
            pick(self, children(self), index)
        self._insert(index, module)
        return self


class ModuleList(_Row):
    """A list whose modules count as children."""

    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        if modules is not None:
            self.extend(modules)

    def __getitem__(self, index: int | slice) -> Any:
        picked = pick(self, children(self), index)
        return ModuleList(picked) if isinstance(index, slice) else picked

    def __add__(self, other: Any) -> Any:
        return ModuleList([*self, *other])

    def insert(self, index: int, module: Module) -> None:
        """Adds a module at a position."""
        self._insert(index, module)

    def __repr__(self) -> str:
        """A run of like modules is printed once."""
        printed = [repr(module) for module in self]
        lines, first = "", 0
        for last, text in enumerate(printed):
            if printed[last + 1 : last + 2] != [text]:
                lines += f"\n({last}): {text}" if first == last else f"\n({first}-{last}): {last - first + 1} x {text}"
                first = last + 1
        return type(self).__name__ + "(" + lines.replace("\n", "\n  ") + ("\n)" if lines else ")")


class ModuleDict(_Table):
    """A dict whose modules count as children."""

    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        if modules is not None:
            self.update(modules)

    def __setitem__(self, key: str, module: Module) -> None:
        self._require_free(key)
        self.add_module(key, _checked(module))

    def update(self, modules: Any) -> None:
        for key, module in pairs_in(modules):
            self[key] = module

    def _names(self) -> list[str]:
        return child_names(self)
