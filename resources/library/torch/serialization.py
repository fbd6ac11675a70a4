"""Which further classes `torch.load` takes without weights_only=False."""

from typing import Any

__all__ = ["add_safe_globals", "clear_safe_globals", "get_safe_globals", "safe_globals"]
_lacks = "get_unsafe_globals_in_checkpoint load register_package save set_default_mmap_options"

_declared: list[Any] = []


def add_safe_globals(safe_globals: list[Any]) -> None:
    """Lets torch.load take these classes even with weights_only=True."""
    _declared.extend([one for one in safe_globals if one not in _declared])


def get_safe_globals() -> list[Any]:
    return list(_declared)


def clear_safe_globals() -> None:
    _declared.clear()


class safe_globals:
    """The same, inside a with block."""

    def __init__(self, safe_globals: list[Any]) -> None:
        self.safe_globals = safe_globals

    def __enter__(self) -> None:
        add_safe_globals(self.safe_globals)

    def __exit__(self, *failure: Any) -> None:
        _declared[:] = [one for one in _declared if one not in self.safe_globals]
