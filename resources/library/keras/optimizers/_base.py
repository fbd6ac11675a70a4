"""What every optimiser does around its own rule."""

import re
from typing import Any

import _keras
import tensorflow as tf
from _library import error, not_supported

from .._serialization import Configurable, arguments_for, is_built_in, revived, serialize_keras_object, settings_of
from .._state import auto_name, refuse_keywords
from .._variables import assign_all, new_variable, to_tensor
from .schedules import LearningRateSchedule

_SHARED_SETTINGS = tuple(
    "name weight_decay clipnorm global_clipnorm clipvalue use_ema ema_momentum ema_overwrite_frequency".split()
)


class Optimizer(Configurable):
    """The base of optimisers. A subclass makes its state in `build`, and moves one variable in `update_step`."""

    _lacks = "stateless_apply"
    _stored_slots: Any = ()  # pairs of a variable's tensor and the values for its slots

    def __init__(
        self,
        learning_rate: Any,
        weight_decay: Any = None,
        clipnorm: Any = None,
        clipvalue: Any = None,
        global_clipnorm: Any = None,
        use_ema: bool = False,
        ema_momentum: float = 0.99,
        ema_overwrite_frequency: Any = None,
        name: Any = None,
        **kwargs: Any,
    ) -> None:
        for option in ("loss_scale_factor", "gradient_accumulation_steps"):
            if kwargs.pop(option, None) is not None:
                raise not_supported(option)
        if kwargs.pop("decay", None) is not None:
            _keras.warn(error(UserWarning, "Keras ignores decay.", hint="Give a schedule as the learning_rate."))
        refuse_keywords(Optimizer.__init__, self, kwargs)
        if [clipnorm, clipvalue, global_clipnorm].count(None) < 2:
            raise error(ValueError, "give only one of clipnorm, clipvalue and global_clipnorm.")
        self.name = name or auto_name(type(self).__name__)
        self.weight_decay = weight_decay
        self.clipnorm, self.clipvalue, self.global_clipnorm = clipnorm, clipvalue, global_clipnorm
        self.use_ema, self.ema_momentum, self.ema_overwrite_frequency = use_ema, ema_momentum, ema_overwrite_frequency
        self.built = False
        self._variables: list[Any] = []
        self._trainable_variables: list[Any] = []
        self._undecayed: list[Any] = []
        self._undecayed_names: list[str] = []
        self._iterations = self._add_number(0, "int64", "iteration")
        self._learning_rate = learning_rate
        if callable(learning_rate):
            return
        if isinstance(learning_rate, tf.Variable):
            self._variables.append(learning_rate)
        else:
            self._learning_rate = self._add_number(float(learning_rate), "float32", "learning_rate")
        if not isinstance(learning_rate, float):
            _keras.warn(
                error(
                    UserWarning,
                    "Keras 3 takes only a float or a schedule as the learning rate.",
                    hint="Write the number with a decimal point, or convert it with float().",
                )
            )

    def __getattr__(self, name: str) -> Any:
        if "_stored_parts" in self.__dict__ and not name.startswith("__"):
            self._take_stored_parts(self.__dict__.pop("_stored_parts"))
            return getattr(self, name)
        if name == "lr":
            raise error(
                AttributeError,
                "{} has no attribute {}.",
                type(self).__name__,
                name,
                hint="Write learning_rate instead.",
            )
        if name == "minimize":
            raise error(
                AttributeError,
                "an optimiser of Keras has no minimize.",
                hint="Find the gradients with tf.GradientTape, then call apply_gradients.",
            )
        raise error(AttributeError, "{} has no attribute {}.", type(self).__name__, name)

    def _take_stored_parts(self, parts: Any) -> None:
        """Of a workspace from when SGD and Adam were native: see Optimizer::recipe."""
        rate, steps, momentum, nesterov, is_adam, beta_1, beta_2, epsilon = parts[:8]
        settings = (beta_1, beta_2, epsilon) if is_adam else (momentum, nesterov)
        kind: Any = type(self)
        kind.__init__(self, 0.0, *settings, name=steps.path.split("/")[0])
        self._iterations, self._learning_rate = self._variables = [steps, rate]
        self._stored_slots = [
            (parts[at], parts[at + 3 : at + 5] if is_adam else [parts[at + 1]]) for at in range(8, len(parts), 5)
        ]

    def _apply_stored_step(self, pairs: Any) -> None:
        self.apply(pairs[::2], pairs[1::2])

    @property
    def learning_rate(self) -> Any:
        """The size of a step."""
        rate = self._learning_rate
        if not callable(rate):
            return rate
        return to_tensor(rate(self._iterations) if isinstance(rate, LearningRateSchedule) else rate())

    @learning_rate.setter
    def learning_rate(self, rate: Any) -> None:
        if callable(rate):
            self._variables = [each for each in self._variables if each is not self._learning_rate]
            self._learning_rate = rate
        elif callable(self._learning_rate):
            raise error(TypeError, "this optimiser's learning rate follows a schedule, so it cannot be set.")
        else:
            self._learning_rate.assign(to_tensor(rate, self._learning_rate.dtype))

    @property
    def iterations(self) -> Any:
        """How many steps have been taken."""
        return self._iterations

    @property
    def variables(self) -> list[Any]:
        """Its count of steps, its rate, and what it remembers of each weight."""
        return list(self._variables)

    def set_weights(self, weights: Any) -> None:
        assign_all(self._variables, weights, self.name)

    def add_variable(self, shape: Any, initializer: Any = "zeros", dtype: Any = None, *, name: Any = None) -> Any:
        """Makes a variable for the optimiser's own state."""
        self._variables.append(new_variable(initializer, shape, dtype, False, name, self))
        return self._variables[-1]

    def add_variable_from_reference(self, reference_variable: Any, name: Any = None, initializer: Any = "zeros") -> Any:
        """Makes one in the shape of a weight."""
        stem = getattr(reference_variable, "path", reference_variable.name).replace("/", "_")
        return self.add_variable(
            reference_variable.shape, initializer, reference_variable.dtype, name=f"{stem}_{name or 'var'}"
        )

    def build(self, variables: Any) -> None:
        """Makes the state for these variables. The first step does so by itself."""
        if not self.built:
            self._trainable_variables = list(variables)
            self._averages = [self.add_variable_from_reference(v, "average") for v in variables if self.use_ema]
            self.built = True

    def _get_variable_index(self, variable: Any) -> int:
        for index, known in enumerate(self._trainable_variables):
            if known is variable:
                return index
        raise error(
            ValueError,
            "this optimiser was built for other variables than {}.",
            getattr(variable, "path", None) or getattr(variable, "name", "a tensor"),
            hint="An optimiser serves the variables of its first step. Make one for each model, and compile again "
            "after changing `trainable`.",
        )

    def _indices_of(self, variables: list[Any]) -> list[int]:
        known = self._trainable_variables
        return [
            at if at < len(known) and known[at] is variable else self._get_variable_index(variable)
            for at, variable in enumerate(variables)
        ]

    def apply_gradients(self, grads_and_vars: Any) -> Any:
        """Takes one step: moves each Variable against its gradient."""
        pairs = list(grads_and_vars)
        gradients, variables = _keras.with_gradients(pairs)
        originals = _keras.originals(variables)
        if not self.built:
            if not all([isinstance(variable, tf.Variable) for variable in originals]):
                raise error(
                    TypeError,
                    "an optimiser can change only Variables.",
                    hint="Make each weight with tf.Variable(...), and pass zip(gradients, variables).",
                )
            self.build(_keras.originals([variable for _, variable in pairs]))
        indices = self._indices_of(originals)
        rate = self.learning_rate
        if self.clipnorm or self.clipvalue or self.global_clipnorm:
            gradients = self._clipped(gradients)
        if self.weight_decay:
            self._decay(variables, rate)
        self._update_all(gradients, variables, indices, rate)
        for variable, original in zip(variables, originals, strict=True):
            if original.constraint is not None:
                variable.assign(original.constraint(variable))
        if self.use_ema:
            self._update_averages()
        self._iterations.assign_add(1)
        return self._iterations

    def apply(self, grads: Any, trainable_variables: Any = None) -> None:
        """As apply_gradients, from two lists."""
        variables = list(self._trainable_variables if trainable_variables is None else trainable_variables)
        if len(grads) != len(variables):
            raise error(ValueError, "there are {} gradients for {} Variables.", len(grads), len(variables))
        self.apply_gradients(zip(grads, variables, strict=True))

    def _add_number(self, first: float, dtype: str, name: str) -> Any:
        # Each step reads it, which from a GPU would mean a wait.
        with tf.device("/CPU:0"):
            return self.add_variable((), lambda shape, dtype: tf.constant(first, dtype), dtype=dtype, name=name)

    def _update_all(self, gradients: list[Any], variables: list[Any], indices: list[int], rate: Any) -> None:
        for gradient, variable in zip(gradients, variables, strict=True):
            self.update_step(to_tensor(gradient, variable.dtype), variable, rate)

    def update_step(self, gradient: Any, variable: Any, learning_rate: Any) -> None:
        """Moves one variable."""
        raise error(NotImplementedError, "{} has no method named {}.", type(self).__name__, "update_step")

    def assign(self, variable: Any, value: Any) -> None:
        variable.assign(value)

    def assign_add(self, variable: Any, value: Any) -> None:
        variable.assign_add(value)

    def assign_sub(self, variable: Any, value: Any) -> None:
        variable.assign_sub(value)

    def scale_loss(self, loss: Any) -> Any:
        return loss

    def _clipped(self, gradients: list[Any]) -> Any:
        if self.global_clipnorm:
            return tf.clip_by_global_norm(gradients, self.global_clipnorm)[0]
        if self.clipnorm:
            return [tf.clip_by_norm(gradient, self.clipnorm) for gradient in gradients]
        return [tf.clip_by_value(gradient, -self.clipvalue, self.clipvalue) for gradient in gradients]

    def exclude_from_weight_decay(self, var_list: Any = None, var_names: Any = None) -> None:
        """Spares these variables, and those whose names match, from weight decay."""
        self._undecayed, self._undecayed_names = list(var_list or []), list(var_names or [])

    def _decay(self, variables: list[Any], rate: Any) -> None:
        for variable in variables:
            is_named = any([re.search(pattern, variable.name) for pattern in self._undecayed_names])
            if not is_named and not any([variable is spared for spared in self._undecayed]):
                variable.assign_sub(variable * self.weight_decay * tf.cast(rate, variable.dtype))

    def _update_averages(self) -> None:
        for variable, average in zip(self._trainable_variables, self._averages, strict=True):
            kept = tf.cast(self._iterations > 0, variable.dtype) * self.ema_momentum
            average.assign(kept * average + (1 - kept) * variable)
            if self.ema_overwrite_frequency:
                variable.assign(tf.where((self._iterations + 1) % self.ema_overwrite_frequency == 0, average, variable))

    def finalize_variable_values(self, var_list: Any) -> None:
        """With use_ema, gives the variables their moving averages."""
        for variable in var_list if self.use_ema and self.built else ():
            variable.assign(self._averages[self._get_variable_index(variable)])

    def get_config(self) -> dict[str, Any]:
        """Its settings, from which from_config makes another like it."""
        rate = self._learning_rate
        own = settings_of(self) if is_built_in(type(self)) or hasattr(self, "_rule") else {}
        return {
            **{name: getattr(self, name) for name in _SHARED_SETTINGS},
            **own,
            "learning_rate": serialize_keras_object(rate) if callable(rate) else float(rate),
        }

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        """Makes one from the result of get_config."""
        return cls(**revived(arguments_for(cls, config, _SHARED_SETTINGS)))
