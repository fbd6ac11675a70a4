"""What all schedules share. Their attributes are PyTorch's, since a checkpoint holds them by name."""

from typing import Any

from _library import error
from _torch import check_schedule_order
from torch import Tensor
from torch.optim import Optimizer

# Pickles name a schedule by this module, whichever file defines it.
HOME = "torch.optim.lr_scheduler"


def groups_of(optimizer: Any) -> list[dict[str, Any]]:
    if not isinstance(optimizer, Optimizer):
        raise error(TypeError, "a schedule needs an optimiser, not a {}.", type(optimizer).__name__)
    return optimizer.param_groups


def for_each_group(optimizer: Any, name: str, setting: Any) -> list[Any]:
    """A setting that is given once for all groups, or as a list with one for each."""
    count = len(groups_of(optimizer))
    if not isinstance(setting, list | tuple):
        return [setting] * count
    if len(setting) != count:
        raise error(ValueError, "{} has {} values, but the optimiser has {} groups.", name, len(setting), count)
    return list(setting)


def require_choice(name: str, value: Any, *choices: str) -> None:
    if value not in choices:
        raise error(ValueError, "{} must be one of {}, not {}.", name, ", ".join(map(repr, choices)), repr(value))


def require_count(name: str, value: Any) -> None:
    if not isinstance(value, int) or value < 1:
        raise error(ValueError, "{} must be a whole number of at least 1, not {}.", name, repr(value))


def state_of_function(function: Any) -> dict[str, Any] | None:
    """A checkpoint holds no code, only the attributes of an object that is called like a function."""
    return None if hasattr(function, "__name__") or not hasattr(function, "__dict__") else dict(function.__dict__)


def _snapshot(rate: Any) -> Any:
    return rate.clone() if isinstance(rate, Tensor) else rate


class LRScheduler:
    """The base class of schedules, which define get_lr."""

    __module__ = HOME
    _is_initial = False
    _get_lr_called_within_step = False

    def __init__(self, optimizer: Any, last_epoch: int = -1) -> None:
        for group in groups_of(optimizer):
            if last_epoch == -1:
                group.setdefault("initial_lr", _snapshot(group["lr"]))
            elif "initial_lr" not in group:
                raise error(
                    KeyError,
                    "last_epoch={} resumes a schedule, but the optimiser has no 'initial_lr' from an earlier one.",
                    last_epoch,
                    hint="Load the optimiser's state_dict first, or leave last_epoch out.",
                )
        self.optimizer = optimizer
        self.base_lrs = [_snapshot(group["initial_lr"]) for group in optimizer.param_groups]
        self.last_epoch = last_epoch
        self._initial_step()

    def get_lr(self) -> list[float]:
        """The learning rates that step() moves on to."""
        raise error(NotImplementedError, "{} does not define {}.", type(self).__name__, "get_lr")

    def get_last_lr(self) -> list[float]:
        """The learning rate of each group."""
        return self._last_lr

    def step(self, epoch: Any = None) -> None:
        """Moves on by one step, usually after each epoch."""
        if self._step_count == 1:
            check_schedule_order(self.optimizer)
        self._step_count += 1
        self._move_to(epoch)

    def state_dict(self) -> dict[str, Any]:
        """The settings of the schedule, and how far it has come."""
        state = dict(self.__dict__)
        del state["optimizer"]
        return state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Restores what state_dict gave."""
        self.__dict__.update(state_dict)

    def _initial_step(self) -> None:
        self._step_count: int = 0
        self._is_initial = True
        self.step()
        self._is_initial = False

    def _move_to(self, epoch: Any) -> None:
        """Most schedules scale the present rate. Only a jump to an epoch works from the first rate."""
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        from_start = None if epoch is None else getattr(self, "_get_closed_form_lr", None)
        self._get_lr_called_within_step = True
        rates = (from_start or self.get_lr)()
        self._get_lr_called_within_step = False
        self._set_rates(rates)

    def _rates(self) -> list[float]:
        return [_snapshot(group["lr"]) for group in self.optimizer.param_groups]

    def _scaled(self, factor: float) -> list[float]:
        return [rate * factor for rate in self._rates()]

    def _first_scaled(self, factor: float) -> list[float]:
        return [rate * factor for rate in self.base_lrs]

    def _set_rates(self, rates: list[float]) -> None:
        for group, rate in zip(self.optimizer.param_groups, rates, strict=True):
            if isinstance(group["lr"], Tensor):
                group["lr"].fill_(rate)
            else:
                group["lr"] = rate
        self._last_lr = self._rates()


class _LRScheduler(LRScheduler):
    __module__ = HOME
