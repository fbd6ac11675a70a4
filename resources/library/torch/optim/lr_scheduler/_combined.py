"""Schedules made of other schedules."""

from typing import Any

from _library import error

from ._base import HOME, LRScheduler
from ._plateau import ReduceLROnPlateau


def _shared_optimizer(schedulers: Any, optimizer: Any) -> Any:
    if len(schedulers) == 0:
        raise error(ValueError, "the list of schedules is empty.")
    for one in schedulers:
        if not hasattr(one, "optimizer"):
            raise error(TypeError, "the list of schedules cannot hold a {}.", type(one).__name__)
        if isinstance(one, ReduceLROnPlateau):
            raise error(ValueError, "ReduceLROnPlateau needs a measure at each step, so it cannot be combined.")
        optimizer = optimizer or one.optimizer
        if one.optimizer is not optimizer:
            raise error(ValueError, "schedules that are combined must all have the same optimiser.")
    return optimizer


def _take_back_first_step(scheduler: Any) -> None:
    if isinstance(scheduler, _Combined):
        for one in scheduler._schedulers:
            _take_back_first_step(one)
    else:
        scheduler.last_epoch -= 1


class _Combined(LRScheduler):
    _schedulers: Any

    def state_dict(self) -> dict[str, Any]:
        return {**super().state_dict(), "_schedulers": [one.state_dict() for one in self._schedulers]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({**state_dict, "_schedulers": self._schedulers})
        for position, state in enumerate(state_dict["_schedulers"]):
            self._schedulers[position].load_state_dict(state)


class SequentialLR(_Combined):
    """Follows one schedule after another, changing over at each milestone."""

    __module__ = HOME

    def __init__(self, optimizer: Any, schedulers: Any, milestones: Any, last_epoch: int = -1) -> None:
        self.optimizer = _shared_optimizer(schedulers, optimizer)
        if len(milestones) != len(schedulers) - 1:
            raise error(
                ValueError,
                "{} schedules need {} milestones between them, not {}.",
                len(schedulers),
                len(schedulers) - 1,
                len(milestones),
            )
        self._schedulers = schedulers
        self._milestones = milestones
        self.last_epoch = last_epoch + 1
        # Each schedule changed the rates when it was made, but only the first may have begun.
        self._set_rates([group["initial_lr"] for group in self.optimizer.param_groups])
        _take_back_first_step(self)
        first = self._schedule_at(0)
        first._initial_step()
        self._last_lr = first.get_last_lr()

    def step(self) -> None:  # type: ignore[override]
        """Moves on by one step, usually after each epoch."""
        self.last_epoch += 1
        current = self._schedule_at(self.last_epoch)
        if self.last_epoch in self._milestones:
            current._move_to(0)
        else:
            current.step()
        self._last_lr = current.get_last_lr()

    def _schedule_at(self, epoch: int) -> Any:
        return self._schedulers[sum(1 for milestone in self._milestones if milestone <= epoch)]


class ChainedScheduler(_Combined):
    """Applies all of several schedules at every step."""

    __module__ = HOME

    def __init__(self, schedulers: Any, optimizer: Any = None) -> None:
        self._schedulers = schedulers
        self.optimizer = _shared_optimizer(schedulers, optimizer)
        self._last_lr = self._rates()

    def step(self) -> None:  # type: ignore[override]
        """Moves on by one step, usually after each epoch."""
        for one in self._schedulers:
            one.step()
        self._last_lr = self._rates()
