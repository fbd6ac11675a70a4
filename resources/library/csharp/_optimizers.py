"""An optimiser's state, in TorchSharp's own kind of file."""

import struct
import torch
from typing import Any

from _library import error

from ._errors import ArgumentException
from ._tensors import read_count, read_exactly, read_tensor, write_count, write_tensor

# What the file has of a group, after its two rates, and then of a weight. A ? marks what may be absent.
OPTIMIZER_FIELDS = {
    "SGD": ("momentum dampening weight_decay nesterov maximize", "momentum_buffer?"),
    "Adam": ("betas eps weight_decay amsgrad maximize", "step exp_avg exp_avg_sq max_exp_avg_sq?"),
    "AdamW": ("betas eps weight_decay amsgrad maximize", "step exp_avg exp_avg_sq max_exp_avg_sq?"),
    "RMSprop": ("maximize momentum alpha eps weight_decay centered", "step square_avg momentum_buffer? grad_avg?"),
    "Adagrad": ("lr_decay initial_accumulator_value eps weight_decay", "step sum"),
    "Adadelta": ("rho eps weight_decay maximize", "step square_avg acc_delta"),
    "Adamax": ("betas eps weight_decay", "step exp_avg exp_inf"),
    "NAdam": ("betas eps weight_decay momentum_decay", "step mu_product exp_avg exp_avg_sq"),
    "RAdam": ("betas eps weight_decay", "step exp_avg exp_avg_sq"),
}
# As `struct` spells them. Any other option is a double, and any other state a tensor.
PACKED_FIELDS = {
    "betas": "<dd",
    "nesterov": "<?",
    "maximize": "<?",
    "amsgrad": "<?",
    "centered": "<?",
    "step": "<q",
    "mu_product": "<d",
}


def optimizer_layout(optimizer: Any) -> tuple[str, list[str], list[str]]:
    kind = type(optimizer).__name__
    if kind not in OPTIMIZER_FIELDS:
        raise error(NotImplementedError, "{} is not supported in TensorDesk.", kind + ".save_state_dict")
    options, state = OPTIMIZER_FIELDS[kind]
    return kind.replace("prop", "Prop"), ["initial_lr", "lr", *options.split()], state.split()


def first_state(key: str, group: dict[str, Any], weight: Any) -> Any:
    """TorchSharp has a state from the start, and PyTorch only after a step."""
    if key in PACKED_FIELDS:
        return 1.0 if key == "mu_product" else 0
    option = {"max_exp_avg_sq?": "amsgrad", "grad_avg?": "centered", "momentum_buffer?": "momentum"}.get(key)
    if option and (not group[option] or "dampening" in group):  # SGD's buffer starts as the first gradient
        return None
    return torch.full_like(weight.detach(), group["initial_accumulator_value"] if key == "sum" else 0)


def save_optimizer(optimizer: Any, path: str) -> None:
    import io

    kind, options, keys = optimizer_layout(optimizer)
    groups, stored = optimizer.param_groups, io.BytesIO()
    weights = [(group, weight) for group in groups for weight in group["params"]]
    write_count(stored, len(kind))
    stored.write(kind.encode())
    write_count(stored, len(groups))
    write_count(stored, len(weights))
    for group in groups:
        for key in options:
            value = group.get(key, group["lr"])
            stored.write(struct.pack(PACKED_FIELDS.get(key, "<d"), *(value if key == "betas" else [value])))
    states = optimizer.state_dict()["state"]
    for place, (group, weight) in enumerate(weights):
        for key in keys:
            value = states.get(place, {}).get(key.rstrip("?"))
            value = first_state(key, group, weight) if value is None else value
            if key.endswith("?"):
                stored.write(bytes([int(value is not None)]))
            if key in PACKED_FIELDS:
                stored.write(struct.pack(PACKED_FIELDS[key], int(value) if key == "step" else float(value)))
            elif value is not None:
                write_tensor(stored, value)
    with open(path, "wb") as file:
        file.write(stored.getvalue())


def read_packed(file: Any, key: str) -> Any:
    pattern = PACKED_FIELDS.get(key, "<d")
    values = struct.unpack(pattern, read_exactly(file, struct.calcsize(pattern)))
    return values if key == "betas" else values[0]


def read_state(file: Any, keys: list[str], weight: Any) -> dict[str, Any]:
    state = {}
    for key in keys:
        if key in PACKED_FIELDS:
            state[key] = torch.tensor(float(read_packed(file, key)))
        elif not key.endswith("?") or read_exactly(file, 1)[0]:
            tensor = state[key.rstrip("?")] = read_tensor(file)
            if tensor.shape != weight.shape:
                raise error(ArgumentException, "This file was saved for other weights than the optimiser has.")
    return state


def load_optimizer(optimizer: Any, path: str) -> None:
    kind, options, keys = optimizer_layout(optimizer)
    groups = optimizer.state_dict()["param_groups"]
    weights = [weight for group in optimizer.param_groups for weight in group["params"]]
    with open(path, "rb") as file:
        if read_count(file) != len(kind) or file.read(len(kind)) != kind.encode():
            raise error(ArgumentException, "This file does not hold the state of a {} optimiser.", kind)
        if (read_count(file), read_count(file)) != (len(groups), len(weights)):
            raise error(ArgumentException, "This file was saved for other weights than the optimiser has.")
        groups = [{**group, **{key: read_packed(file, key) for key in options}} for group in groups]
        states = {place: read_state(file, keys, weight) for place, weight in enumerate(weights)}
    optimizer.load_state_dict(
        {"state": {place: each for place, each in states.items() if each}, "param_groups": groups}
    )
