"""Schedules that multiply the learning rate by a factor."""

from collections import Counter
from typing import Any

from _library import error

from ._base import HOME, LRScheduler, for_each_group, state_of_function


def _require_share(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise error(ValueError, "{} must be between {} and {}, not {}.", name, 0, 1, value)


class StepLR(LRScheduler):
    """Multiplies the learning rate by gamma every step_size steps."""

    __module__ = HOME

    def __init__(self, optimizer: Any, step_size: int, gamma: float = 0.1, last_epoch: int = -1) -> None:
        self.step_size = step_size
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        is_due = self.last_epoch != 0 and self.last_epoch % self.step_size == 0
        return self._scaled(self.gamma) if is_due else self._rates()

    def _get_closed_form_lr(self) -> list[float]:
        return self._first_scaled(self.gamma ** (self.last_epoch // self.step_size))


class MultiStepLR(LRScheduler):
    """Multiplies the learning rate by gamma at each milestone."""

    __module__ = HOME

    def __init__(self, optimizer: Any, milestones: Any, gamma: float = 0.1, last_epoch: int = -1) -> None:
        self.milestones = Counter(milestones)
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        times = self.milestones.get(self.last_epoch)
        return self._scaled(self.gamma**times) if times else self._rates()

    def _get_closed_form_lr(self) -> list[float]:
        passed = sum(times for milestone, times in self.milestones.items() if milestone <= self.last_epoch)
        return self._first_scaled(self.gamma**passed)


class ExponentialLR(LRScheduler):
    """Multiplies the learning rate by gamma at every step."""

    __module__ = HOME

    def __init__(self, optimizer: Any, gamma: float, last_epoch: int = -1) -> None:
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        return self._rates() if self._is_initial else self._scaled(self.gamma)

    def _get_closed_form_lr(self) -> list[float]:
        return self._first_scaled(self.gamma**self.last_epoch)


class ConstantLR(LRScheduler):
    """Keeps the learning rate at a share of its value for the first total_iters steps."""

    __module__ = HOME

    def __init__(self, optimizer: Any, factor: float = 1 / 3, total_iters: int = 5, last_epoch: int = -1) -> None:
        _require_share("factor", factor)
        self.factor = factor
        self.total_iters = total_iters
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self.last_epoch == 0:
            return self._scaled(self.factor)
        return self._scaled(1 / self.factor) if self.last_epoch == self.total_iters else self._rates()

    def _get_closed_form_lr(self) -> list[float]:
        return self._first_scaled(self.factor if self.last_epoch < self.total_iters else 1.0)


class LinearLR(LRScheduler):
    """Moves the learning rate in a straight line from one share of its value to another, as in a warm-up."""

    __module__ = HOME

    def __init__(
        self,
        optimizer: Any,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        _require_share("start_factor", start_factor)
        _require_share("end_factor", end_factor)
        if start_factor == 0:
            raise error(ValueError, "start_factor must be above 0, since each step scales the rate before it.")
        self.start_factor = start_factor
        self.end_factor = end_factor
        self.total_iters = total_iters
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self.last_epoch == 0:
            return self._scaled(self.start_factor)
        if self._is_initial or self.last_epoch > self.total_iters:
            return self._rates()
        rise = self.end_factor - self.start_factor
        return self._scaled(1 + rise / (self.total_iters * self.start_factor + (self.last_epoch - 1) * rise))

    def _get_closed_form_lr(self) -> list[float]:
        rise = self.end_factor - self.start_factor
        return self._first_scaled(self.start_factor + rise * min(self.last_epoch, self.total_iters) / self.total_iters)


class PolynomialLR(LRScheduler):
    """Lowers the learning rate to 0 in total_iters steps, along a power of the share that is left."""

    __module__ = HOME

    def __init__(self, optimizer: Any, total_iters: int = 5, power: float = 1.0, last_epoch: int = -1) -> None:
        self.total_iters = total_iters
        self.power = power
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self._is_initial or self.last_epoch > self.total_iters:
            return self._rates()
        return self._scaled((self._left_at(self.last_epoch) / self._left_at(self.last_epoch - 1)) ** self.power)

    def _get_closed_form_lr(self) -> list[float]:
        return self._first_scaled(self._left_at(self.last_epoch) ** self.power)

    def _left_at(self, epoch: int) -> float:
        return 1 - min(epoch, self.total_iters) / self.total_iters


class _ByFunction(LRScheduler):
    def __init__(self, optimizer: Any, lr_lambda: Any, last_epoch: int = -1) -> None:
        self.lr_lambdas = for_each_group(optimizer, "lr_lambda", lr_lambda)
        if not all(map(callable, self.lr_lambdas)):
            raise error(TypeError, "lr_lambda must be a function of the step, such as lambda epoch: 0.9 ** epoch.")
        super().__init__(optimizer, last_epoch)

    def state_dict(self) -> dict[str, Any]:
        return {**super().state_dict(), "lr_lambdas": [state_of_function(one) for one in self.lr_lambdas]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({**state_dict, "lr_lambdas": self.lr_lambdas})
        for position, state in enumerate(state_dict["lr_lambdas"]):
            if state is not None:
                self.lr_lambdas[position].__dict__.update(state)

    def _applied_to(self, rates: list[float]) -> list[float]:
        return [rate * factor(self.last_epoch) for rate, factor in zip(rates, self.lr_lambdas, strict=True)]


class LambdaLR(_ByFunction):
    """Multiplies the first learning rate by a function of the step."""

    __module__ = HOME

    def get_lr(self) -> list[float]:
        return self._applied_to(self.base_lrs)


class MultiplicativeLR(_ByFunction):
    """Multiplies the present learning rate by a function of the step."""

    __module__ = HOME

    def get_lr(self) -> list[float]:
        return self._rates() if self._is_initial else self._applied_to(self._rates())
