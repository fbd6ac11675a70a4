"""Schedules whose learning rate falls and rises."""

import math
from typing import Any

from _library import error

from ._base import HOME, LRScheduler, for_each_group, groups_of, require_choice, require_count, state_of_function


def _wave(step: float, length: float) -> float:
    """From 2 at step 0 down to 0 at step `length`."""
    return 1 + math.cos(math.pi * step / length)


class CosineAnnealingLR(LRScheduler):
    """Lowers the learning rate along half a cosine wave."""

    __module__ = HOME

    def __init__(self, optimizer: Any, T_max: int, eta_min: float = 0.0, last_epoch: int = -1) -> None:
        self.T_max = T_max
        self.eta_min = eta_min
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        epoch, length, lowest = self.last_epoch, self.T_max, self.eta_min
        if self._is_initial:
            return self._rates()
        if length == 0:
            raise error(ZeroDivisionError, "T_max cannot be 0.")
        if (epoch - 1) % (2 * length) == length:  # at the bottom there is nothing left to scale
            rise = 1 - math.cos(math.pi / length)
            return [now + (top - lowest) * rise / 2 for now, top in zip(self._rates(), self.base_lrs, strict=True)]
        ratio = _wave(epoch, length) / _wave(epoch - 1, length)
        return [lowest + (now - lowest) * ratio for now in self._rates()]

    def _get_closed_form_lr(self) -> list[float]:
        return [self.eta_min + (top - self.eta_min) * _wave(self.last_epoch, self.T_max) / 2 for top in self.base_lrs]


class CosineAnnealingWarmRestarts(LRScheduler):
    """Lowers the learning rate along half a cosine wave, then starts again from the top."""

    __module__ = HOME

    def __init__(self, optimizer: Any, T_0: int, T_mult: int = 1, eta_min: float = 0.0, last_epoch: int = -1) -> None:
        require_count("T_0", T_0)
        require_count("T_mult", T_mult)
        self.T_0 = T_0
        self.T_i = T_0
        self.T_mult = T_mult
        self.eta_min = eta_min
        self.T_cur: float = last_epoch
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        return [self.eta_min + (top - self.eta_min) * _wave(self.T_cur, self.T_i) / 2 for top in self.base_lrs]

    def step(self, epoch: Any = None) -> None:
        """Moves on by one step, or to an epoch, which may be a fraction."""
        if epoch is None and self.last_epoch >= 0:
            self.last_epoch += 1
            self.T_cur += 1
            if self.T_cur >= self.T_i:
                self.T_cur, self.T_i = self.T_cur % self.T_i, self.T_i * self.T_mult
        else:
            self._jump_to(epoch or 0)
        self._get_lr_called_within_step = False
        self._set_rates(self.get_lr())

    def _jump_to(self, epoch: float) -> None:
        if epoch < 0:
            raise error(ValueError, "epoch must not be negative, but is {}.", epoch)
        self.last_epoch = math.floor(epoch)
        self.T_cur, self.T_i = epoch % self.T_0 if self.T_mult == 1 else epoch, self.T_0
        while self.T_cur >= self.T_i:
            self.T_cur, self.T_i = self.T_cur - self.T_i, self.T_i * self.T_mult


class _WithMomentum(LRScheduler):
    """Its momentum, or Adam's first beta, falls while the learning rate rises."""

    def _prepare_momentum(self, lowest: Any, highest: Any, last_epoch: int) -> tuple[list[float], list[float]]:
        optimizer = self.optimizer
        self.use_beta1 = "betas" in optimizer.defaults
        if not self.use_beta1 and "momentum" not in optimizer.defaults:
            raise error(
                ValueError, "{} has no momentum to cycle.", type(optimizer).__name__, hint="Pass cycle_momentum=False."
            )
        lows = for_each_group(optimizer, "base_momentum", lowest)
        highs = for_each_group(optimizer, "max_momentum", highest)
        if last_epoch == -1:
            for group, low, high in zip(optimizer.param_groups, lows, highs, strict=True):
                group.update(max_momentum=high, base_momentum=low)
        return lows, highs

    def _set_momentum(self, group: dict[str, Any], momentum: float) -> None:
        if self.use_beta1:
            group["betas"] = (momentum, group["betas"][1])
        else:
            group["momentum"] = momentum


class CyclicLR(_WithMomentum):
    """Moves the learning rate up and down between two bounds, with a step after each batch."""

    __module__ = HOME

    def __init__(
        self,
        optimizer: Any,
        base_lr: Any,
        max_lr: Any,
        step_size_up: int = 2000,
        step_size_down: int | None = None,
        mode: str = "triangular",
        gamma: float = 1.0,
        scale_fn: Any = None,
        scale_mode: str = "cycle",
        cycle_momentum: bool = True,
        base_momentum: Any = 0.8,
        max_momentum: Any = 0.9,
        last_epoch: int = -1,
    ) -> None:
        self.optimizer = optimizer
        lows = for_each_group(optimizer, "base_lr", base_lr)
        self.max_lrs = for_each_group(optimizer, "max_lr", max_lr)
        self.total_size = float(step_size_up + (step_size_up if step_size_down is None else step_size_down))
        self.step_ratio = step_size_up / self.total_size
        if scale_fn is None:
            require_choice("mode", mode, "triangular", "triangular2", "exp_range")
            scale_mode = "iterations" if mode == "exp_range" else "cycle"
        self.mode = mode
        self.gamma = gamma
        self._scale_fn_custom = scale_fn
        self.scale_mode = scale_mode
        self.cycle_momentum = cycle_momentum
        if cycle_momentum:
            self.base_momentums, self.max_momentums = self._prepare_momentum(base_momentum, max_momentum, last_epoch)
        if last_epoch == -1:
            self._set_rates(lows)
        super().__init__(optimizer, last_epoch)
        self.base_lrs = lows

    def scale_fn(self, x: float) -> float:
        if self._scale_fn_custom is not None:
            return self._scale_fn_custom(x)
        return self.gamma**x if self.mode == "exp_range" else 0.5 ** (x - 1) if self.mode == "triangular2" else 1.0

    def get_lr(self) -> list[float]:
        position = 1 + self.last_epoch / self.total_size
        cycle = math.floor(position)
        along = position - cycle
        height = along / self.step_ratio if along <= self.step_ratio else (1 - along) / (1 - self.step_ratio)
        scale = self.scale_fn(cycle if self.scale_mode == "cycle" else self.last_epoch)
        if self.cycle_momentum:
            groups = self.optimizer.param_groups
            for group, low, high in zip(groups, self.base_momentums, self.max_momentums, strict=True):
                self._set_momentum(group, high - (high - low) * height * scale)
        return [low + (high - low) * height * scale for low, high in zip(self.base_lrs, self.max_lrs, strict=True)]

    def state_dict(self) -> dict[str, Any]:
        return {**super().state_dict(), "_scale_fn_custom": state_of_function(self._scale_fn_custom)}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({**state_dict, "_scale_fn_custom": self._scale_fn_custom})
        if state_dict["_scale_fn_custom"] is not None:
            self._scale_fn_custom.__dict__.update(state_dict["_scale_fn_custom"])


def _phase(end_step: float, rates: str, momenta: str) -> dict[str, Any]:
    """`rates` and `momenta` name the entries of a group between which the phase moves."""
    keys = ("end_step", "start_lr", "end_lr", "start_momentum", "end_momentum")
    return dict(zip(keys, (end_step, *rates.split(), *momenta.split()), strict=True))


class OneCycleLR(_WithMomentum):
    """Raises the learning rate to max_lr and then lowers it far below its start, with a step after each batch."""

    __module__ = HOME

    def __init__(
        self,
        optimizer: Any,
        max_lr: Any,
        total_steps: Any = None,
        epochs: Any = None,
        steps_per_epoch: Any = None,
        pct_start: float = 0.3,
        anneal_strategy: str = "cos",
        cycle_momentum: bool = True,
        base_momentum: Any = 0.85,
        max_momentum: Any = 0.95,
        div_factor: float = 25.0,
        final_div_factor: float = 1e4,
        three_phase: bool = False,
        last_epoch: int = -1,
    ) -> None:
        groups = groups_of(optimizer)
        if total_steps is None:
            if epochs is None or steps_per_epoch is None:
                raise error(ValueError, "OneCycleLR needs total_steps, or both epochs and steps_per_epoch.")
            require_count("epochs", epochs)
            require_count("steps_per_epoch", steps_per_epoch)
            total_steps = epochs * steps_per_epoch
        require_count("total_steps", total_steps)
        if not isinstance(pct_start, float) or not 0 <= pct_start <= 1:
            raise error(ValueError, "{} must be between {} and {}, not {}.", "pct_start", 0.0, 1.0, pct_start)
        require_choice("anneal_strategy", anneal_strategy, "cos", "linear")
        self.optimizer = optimizer
        self.total_steps = total_steps
        peak = pct_start * total_steps - 1
        phases = [_phase(peak, "initial_lr max_lr", "max_momentum base_momentum")]
        if three_phase:
            phases.append(_phase(2 * peak, "max_lr initial_lr", "base_momentum max_momentum"))
            phases.append(_phase(total_steps - 1, "initial_lr min_lr", "max_momentum max_momentum"))
        else:
            phases.append(_phase(total_steps - 1, "max_lr min_lr", "base_momentum max_momentum"))
        self._schedule_phases = phases
        self._anneal_func_type = anneal_strategy
        for group, top in zip(groups, for_each_group(optimizer, "max_lr", max_lr), strict=True):
            if last_epoch == -1:
                group.update(initial_lr=top / div_factor, max_lr=top, min_lr=top / div_factor / final_div_factor)
        self.cycle_momentum = cycle_momentum
        if cycle_momentum:
            self._prepare_momentum(base_momentum, max_momentum, last_epoch)
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self.last_epoch > self.total_steps:
            raise error(
                ValueError,
                "this is step {} of a schedule that was made for {} steps.",
                self.last_epoch,
                self.total_steps,
                hint="OneCycleLR counts batches: give it epochs and steps_per_epoch=len(loader).",
            )
        ends = [phase["end_step"] for phase in self._schedule_phases]
        number = next((number for number, end in enumerate(ends) if self.last_epoch <= end), len(ends) - 1)
        phase, start = self._schedule_phases[number], ends[number - 1] if number else 0
        done = (self.last_epoch - start) / (ends[number] - start)

        def between(group: dict[str, Any], setting: str) -> float:
            first, last = group[phase["start_" + setting]], group[phase["end_" + setting]]
            if self._anneal_func_type == "linear":
                return first + (last - first) * done
            return last + (first - last) / 2 * _wave(done, 1)

        if self.cycle_momentum:
            for group in self.optimizer.param_groups:
                self._set_momentum(group, between(group, "momentum"))
        return [between(group, "lr") for group in self.optimizer.param_groups]
