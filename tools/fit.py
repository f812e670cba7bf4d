"""Fits the arena's networks to the examples that `selfplay samples` writes."""

from dataclasses import dataclass
from typing import Any

import jax  # type: ignore[import-not-found, unused-ignore]
import numpy as np  # type: ignore[import-not-found, unused-ignore]
import optax  # type: ignore[import-not-found, import-untyped, unused-ignore]

Array = Any
Parameters = dict[str, Array]

# As in src/arena/network.h.
SCORE_PER_LOGIT = 256
OUTPUT_DIVISOR = 4096

BATCH = 512
STEPS_PER_CALL = 100
# A unit's sum may grow to this many times the largest seen before it overflows.
HEADROOM = 1.8

OPTIMISER = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(0.01))


@dataclass
class Examples:
    features: Array
    targets: Array
    used: int  # the leading features that this network reads
    hidden: int


def split_examples(data: bytes) -> tuple[Examples, Examples]:
    """Returns those with two snakes left, and those with more."""
    size, duel_count, count, hidden = (int(n) for n in np.frombuffer(data, "<i4", 4))
    layout = {"names": ["target", "features"], "formats": ["<f4", ("<i2", count)], "itemsize": size}
    rows = np.frombuffer(data, np.dtype(layout), offset=16)  # type: ignore[call-overload, unused-ignore]
    crowded = rows["features"][:, duel_count] > 0
    duels, crowds = rows[~crowded], rows[crowded]
    return (
        Examples(duels["features"], duels["target"], duel_count, hidden),
        Examples(crowds["features"], crowds["target"], count, hidden),
    )


def join_examples(parts: list[Examples]) -> Examples:
    features = np.concatenate([part.features for part in parts])
    targets = np.concatenate([part.targets for part in parts])
    return Examples(features, targets, parts[0].used, parts[0].hidden)


def loss_of(parameters: Parameters, inputs: Array, targets: Array) -> Array:
    hidden = inputs @ parameters["weights"] + parameters["biases"]
    if hidden.shape[1] > 1:
        hidden = jax.nn.relu(hidden)
    logits = hidden @ parameters["outputs"] + parameters["bias"]
    return optax.sigmoid_binary_cross_entropy(logits, targets).mean()


def descend(state: Any, mean: Array, spread: Array, batches: Any) -> Any:
    def step(state: Any, batch: Any) -> tuple[Any, None]:
        (parameters, moments), (features, targets, rate) = state, batch
        gradient = jax.grad(loss_of)(parameters, (features - mean) / spread, targets)
        updates, moments = OPTIMISER.update(gradient, moments, parameters)
        return (jax.tree.map(lambda old, up: old - rate * up, parameters, updates), moments), None

    return jax.lax.scan(step, state, batches)[0]


descend_compiled = jax.jit(descend)


class Learner:
    """A network in floating point, on standardised features. One unit makes it logistic."""

    def __init__(self, first: Examples, units: int) -> None:
        self.random = np.random.default_rng(1)
        inputs = first.features[:, : first.used]
        self.mean, self.spread = inputs.mean(0, "f4"), np.maximum(inputs.std(0, "f4"), 1)
        parameters = {
            "weights": self.random.normal(0, first.used**-0.5, (first.used, units)).astype("f4"),
            "biases": np.zeros(units, "f4"),
            "outputs": self.random.normal(0, units**-0.5, units).astype("f4"),
            "bias": np.zeros((), "f4"),
        }
        self.state = (parameters, OPTIMISER.init(parameters))

    def learn(self, examples: Examples, steps: int, rate: float) -> None:
        """Adam, at a rate that falls to nothing."""
        for rates in np.linspace(rate, 0, steps, dtype="f4").reshape(-1, STEPS_PER_CALL):
            picks = self.random.integers(len(examples.targets), size=(STEPS_PER_CALL, BATCH))
            features = examples.features.take(picks, 0)[..., : examples.used]
            batches = (features, examples.targets[picks], rates)
            self.state = descend_compiled(self.state, self.mean, self.spread, batches)

    def in_integers(self, examples: Examples) -> Parameters:
        """Returns the fields of a Network in network.h, in their order."""
        fitted = {name: np.asarray(value, "f8") for name, value in self.state[0].items()}
        weights = fitted["weights"] / self.spread[:, None]
        biases, outputs = fitted["biases"] - self.mean @ weights, fitted["outputs"]
        if len(outputs) == 1:  # x = relu(x) - relu(-x)
            signs = np.resize([1, -1], examples.hidden)
            weights, biases = weights * signs, biases * signs
            outputs = outputs * signs * 2 / len(signs)

        sample = examples.features[:: max(1, len(examples.targets) // 100_000), : examples.used]
        largest = np.maximum(np.abs(sample @ weights + biases).max(0), np.abs(biases))
        scales = 2**15 / (HEADROOM * np.maximum(largest, 1e-3))
        whole = np.zeros((examples.features.shape[1], examples.hidden))
        whole[: examples.used] = np.rint(weights * scales)
        # The biases take up the mean effect of rounding the weights.
        biases = biases * scales + self.mean @ (weights * scales - whole[: examples.used])
        unit = SCORE_PER_LOGIT * OUTPUT_DIVISOR
        return {
            "weights": whole.astype("<i2"),
            "biases": np.rint(biases).astype("<i2"),
            "outputs": np.rint(outputs * unit / scales).astype("<i2"),
            "output_bias": np.rint(fitted["bias"] * unit).astype("<i4"),
            "fitted": np.ones((), "<i4"),
        }
