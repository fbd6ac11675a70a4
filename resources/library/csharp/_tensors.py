"""What TorchSharp's tensors and modules do otherwise than PyTorch's."""

import torch
from collections.abc import Iterator
from typing import Any

from _library import error

from ._errors import ArgumentException
from ._strings import NUMBER_KINDS, SYSTEM_NAMES, scalar_type_name

STORED_TYPES = "uint8 int8 int16 int32 int64 float16 float32 float64 - complex64 complex128 bool - - - bfloat16".split()


def require_kind(tensor: Any, kind: str) -> None:
    if kind != "dynamic" and NUMBER_KINDS.get(str(tensor.dtype)[len("torch.") :]) != kind:
        names = (SYSTEM_NAMES.get(kind, kind), scalar_type_name(tensor.dtype))
        raise error(
            ArgumentException,
            "{} is not compatible with {}",
            *names,
            hint="Name the tensor's own type in the angle brackets, or use ToSingle(), ToDouble() or ToInt64().",
        )


def item(tensor: Any, kind: str) -> Any:
    """item<T>(), where T must be the tensor's own type."""
    require_kind(tensor, kind)
    return tensor.item()


class TensorCells:
    """A tensor's memory, used as an array."""

    def __init__(self, tensor: Any, is_flat: bool = False) -> None:
        self.tensor = tensor
        self.is_flat = is_flat

    def _values(self) -> Any:
        return self.tensor.detach().reshape(-1) if self.is_flat else self.tensor.detach()

    def _place(self, key: Any) -> tuple[Any, Any]:
        if isinstance(key, list):
            return (self._values(), key[0]) if len(key) == 1 else (self.tensor.detach(), tuple(key))
        return self._values(), key

    def __len__(self) -> int:
        return len(self._values())

    def __iter__(self) -> Iterator[Any]:
        return iter(self.tolist())

    def __getitem__(self, key: Any) -> Any:
        values, place = self._place(key)
        if isinstance(place, slice):
            return values.tolist()[place]
        found = values[place]
        return TensorCells(found) if found.dim() > 0 else found.item()

    def __setitem__(self, key: Any, value: Any) -> None:
        values, place = self._place(key)
        values[place] = torch.tensor(value, dtype=values.dtype)

    def tolist(self) -> Any:
        return self._values().tolist()


def cells_of(tensor: Any, kind: str) -> TensorCells:
    """data<T>()."""
    require_kind(tensor, kind)
    return TensorCells(tensor, True)


def shared(array: Any, dtype: Any) -> TensorCells:
    """The array, now in the memory of a tensor, as from_array leaves it."""
    return array if isinstance(array, TensorCells) else TensorCells(torch.tensor(array, dtype=dtype, device="cpu"))


def as_asked(tensor: Any, dtype: Any = None, device: Any = None, requires_grad: bool = False) -> Any:
    """It stays in the same memory, unless it needs another type or device."""
    return tensor.to(device or "cpu").to(dtype or tensor.dtype).detach().requires_grad_(requires_grad)


def shaped(
    values: Any, own: Any, shape: Any, dtype: Any = None, device: Any = None, requires_grad: bool = False
) -> Any:
    tensor = torch.tensor(list(values), dtype=dtype or own, device=device)
    return tensor.reshape(shape).clone().requires_grad_(requires_grad)


def sliced(tensor: Any, dim: int, start: int, finish: int, step: int) -> Any:
    return tensor[(slice(None),) * (dim % tensor.dim()) + (slice(start, finish, step),)]


def unique(tensor: Any, return_inverse: bool = False, return_counts: bool = False, **options: Any) -> Any:
    values, inverse, counts = torch.unique(tensor, return_inverse=True, return_counts=True, **options)
    return values, inverse if return_inverse else None, counts if return_counts else None


def flat(result: Any) -> tuple[Any, Any, Any]:
    """An LSTM's output and its two states."""
    output, (hidden, memory) = result
    return output, hidden, memory


class DrawnWith:
    """A normal distribution that draws with a generator of its own."""

    def __init__(self, normal: Any, generator: Any) -> None:
        self.normal = normal
        self.generator = generator

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__["normal"], name)

    def sample(self, shape: Any = ()) -> Any:
        shape = [*shape, *self.normal.batch_shape]
        with torch.no_grad():
            return torch.normal(
                self.normal.loc.expand(shape), self.normal.scale.expand(shape), generator=self.generator
            )


def upsample(scale_factor: Any = None, **options: Any) -> Any:
    """PyTorch's layer takes several factors only as a tuple."""
    return torch.nn.Upsample(scale_factor=tuple(scale_factor) if scale_factor else None, **options)


def named_layers(pairs: Any) -> Any:
    layers = torch.nn.Sequential()
    for name, layer in pairs:
        layers.add_module(name, layer)
    return layers


def register(module: Any, name: str, tensor: Any, persistent: bool = True) -> None:
    """A buffer, which may be a field already."""
    if hasattr(module, name):
        delattr(module, name)
    module.register_buffer(name, tensor, persistent=persistent)


def register_components(module: Any, *names: str) -> None:
    """Registers the fields in this order, and plain tensors as buffers."""
    for name in names:
        value = getattr(module, name, None)
        if isinstance(value, (torch.nn.Module, torch.nn.Parameter)):
            delattr(module, name)
            setattr(module, name, value)
        elif value is not None and name not in dict(module.named_buffers()):
            register(module, name, value)


def step_with(schedule: Any, measure: float) -> None:
    """A step of a schedule. Only ReduceLROnPlateau looks at the measure."""
    if isinstance(schedule, torch.optim.lr_scheduler.ReduceLROnPlateau):
        schedule.step(measure)
    else:
        schedule.step()


# TorchSharp's files hold numbers of seven bits a byte, the lowest first, and then each tensor's own bytes.
def write_count(file: Any, count: int) -> None:
    while count >= 128:
        file.write(bytes([count % 128 + 128]))
        count //= 128
    file.write(bytes([count]))


def read_exactly(file: Any, count: int) -> bytes:
    data = file.read(count)
    if len(data) < count:
        raise error(ArgumentException, "This file is cut short, or TorchSharp did not save it.")
    return data


def read_count(file: Any) -> int:
    count = 0
    for shift in range(0, 56, 7):
        byte = read_exactly(file, 1)[0]
        count += byte % 128 << shift
        if byte < 128:
            break
    return count


def write_tensor(file: Any, tensor: Any) -> None:
    for count in (STORED_TYPES.index(str(tensor.dtype)[len("torch.") :]), tensor.dim(), *tensor.shape):
        write_count(file, count)
    file.write(tensor.detach().cpu().contiguous().numpy().tobytes())


def read_tensor(file: Any) -> Any:
    import numpy

    kind, rank = read_count(file), read_count(file)
    if kind > 11 or STORED_TYPES[kind] == "-" or rank > 16:
        raise error(ArgumentException, "This file is cut short, or TorchSharp did not save it.")
    shape = [read_count(file) for _ in range(rank)]
    dtype = numpy.dtype(STORED_TYPES[kind])
    data = read_exactly(file, torch.Size(shape).numel() * dtype.itemsize)
    return torch.from_numpy(numpy.frombuffer(data, dtype).copy()).reshape(shape)


def save_tensor(tensor: Any, path: str) -> None:
    with open(path, "wb") as file:
        write_tensor(file, tensor)


def load_tensor(path: str) -> Any:
    with open(path, "rb") as file:
        return read_tensor(file)


def save_module(module: Any, path: str) -> Any:
    import io

    state, stored = module.state_dict(), io.BytesIO()
    write_count(stored, len(state))
    for name, tensor in state.items():
        write_count(stored, len(name.encode()))
        stored.write(name.encode())
        write_tensor(stored, tensor)
    with open(path, "wb") as file:
        file.write(stored.getvalue())
    return module


def load_module(module: Any, path: str, strict: bool = True) -> Any:
    state = {}
    with open(path, "rb") as file:
        for _ in range(read_count(file)):
            name = read_exactly(file, read_count(file)).decode(errors="replace")
            state[name] = read_tensor(file)
    module.load_state_dict(state, strict=strict)
    return module


def summary_writer(folder: str | None) -> Any:
    from torch.utils.tensorboard import SummaryWriter

    return SummaryWriter(folder)
