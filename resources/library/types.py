"""A plain holder of attributes."""

from typing import Any

__all__ = ["SimpleNamespace"]
_lacks = "BuiltinFunctionType FunctionType GeneratorType LambdaType MappingProxyType MethodType ModuleType NoneType"


class SimpleNamespace:
    """An object whose attributes are the keywords that it was made with."""

    def __init__(self, /, **kwargs: Any) -> None:
        self.__dict__.update(kwargs)

    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type(self).__name__
        return name + "(" + ", ".join([f"{key}={value!r}" for key, value in vars(self).items()]) + ")"

    def __eq__(self, other: object) -> Any:
        return dict(vars(self)) == dict(vars(other)) if isinstance(other, SimpleNamespace) else NotImplemented
