"""The evaluation as JAX trains it. `bots.network` runs the same sums with no library."""

from dataclasses import dataclass
from typing import Any

import jax
import numpy as np
import optax
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from kettou.bots.network import SUREST, UNIT
from kettou.core.engine.state import Json

Array = NDArray[np.float32]
Parameters = dict[str, Any]

WIDTH = 96
SECOND_WIDTH = 24
BATCH = 1024
DECAY = 0.05  # keeps inputs that are seldom met from growing wild, for the sake of cards never seen
_ADAM = optax.chain(optax.scale_by_adam(eps=1e-6), optax.add_decayed_weights(DECAY, {"inputs": True, "rest": False}))


@dataclass(frozen=True)
class Positions:
    """Of one pack, each with the chance to learn for it."""

    pack: int
    features: sparse.csr_array  # a row for each position
    chances: Array


class Learner:
    """Two hidden layers, fitted to chances of winning.

    A position has few features, and a feature few inputs, so the first layer is two products of sparse matrices.
    """

    def __init__(self, names: list[str], spellings: list[sparse.csr_array], seed: int, start: Json | None) -> None:
        """`spellings` has, for each pack, a row for each feature and a column for each of the `names`."""
        self.names = names
        self.spellings = spellings
        self.random = np.random.default_rng(seed)
        self.parameters = _read(start, names) if start else _drawn(len(names), self.random)
        self.momentum = _ADAM.init(self.parameters)

    def study(self, studied: list[Positions], share: float, rate: float) -> float:
        """One pass over a share of these positions. Returns the mean squared error that it met on the way."""
        batches = [batch for pack in {each.pack for each in studied} for batch in self._batches(studied, pack, share)]
        return float(np.mean([self._step(batches[index], rate) for index in self.random.permutation(len(batches))]))

    def _batches(self, studied: list[Positions], pack: int, share: float) -> list[Positions]:
        features = sparse.vstack([each.features for each in studied if each.pack == pack], "csr")
        chances = np.concatenate([each.chances for each in studied if each.pack == pack])
        picks = self.random.integers(len(chances), size=(max(1, round(share * len(chances) / BATCH)), BATCH))
        return [Positions(pack, features[picked], chances[picked]) for picked in picks]

    def _step(self, batch: Positions, rate: float) -> float:
        spelling = self.spellings[batch.pack]
        sums = batch.features @ (spelling @ np.asarray(self.parameters["inputs"]))
        (of_sums, of_rest), error = _slopes(sums, self.parameters["rest"], batch.chances)
        slopes = {"inputs": spelling.T @ (batch.features.T @ np.asarray(of_sums)), "rest": of_rest}
        self.parameters, self.momentum = _descended(self.parameters, slopes, self.momentum, rate)
        return float(error)

    def centre(self, studied: list[Positions]) -> None:
        """Moves every chance up or down until they average a half, as they must over both seats' positions.

        Learning from its own choices makes a network hopeful, since it chooses what it overrates.
        """
        rest, inputs = self.parameters["rest"], np.asarray(self.parameters["inputs"])
        odds = np.concatenate(
            [_log_odds(each.features @ (self.spellings[each.pack] @ inputs), rest) for each in studied]
        )
        shift = optimize.brentq(lambda by: special.expit(odds + by).mean() - 0.5, -SUREST, SUREST)
        rest["output"]["bias"] = rest["output"]["bias"] + shift

    def fields(self) -> Json:
        """As a file of weights holds them."""
        whole = jax.tree.map(lambda values: np.rint(np.asarray(values) * UNIT).astype(int).tolist(), self.parameters)
        return {**whole["rest"], "inputs": dict(zip(self.names, whole["inputs"], strict=True))}


def _log_odds(sums: Any, rest: Parameters) -> Any:
    first = jax.nn.relu(sums + rest["bias"])
    second = jax.nn.relu(first @ rest["hidden"]["rows"] + rest["hidden"]["bias"])
    return (second @ rest["output"]["rows"] + rest["output"]["bias"])[:, 0]


def _loss(sums: Any, rest: Parameters, chances: Any) -> tuple[Any, Any]:
    log_odds = _log_odds(sums, rest)
    error = ((jax.nn.sigmoid(log_odds) - chances) ** 2).mean()
    return optax.sigmoid_binary_cross_entropy(log_odds, chances).mean(), error


_slopes = jax.jit(jax.grad(_loss, argnums=(0, 1), has_aux=True))


def _descend(parameters: Parameters, slopes: Parameters, momentum: Any, rate: float) -> tuple[Parameters, Any]:
    steps, momentum = _ADAM.update(slopes, momentum, parameters)
    return jax.tree.map(lambda values, step: values - rate * step, parameters, steps), momentum


_descended = jax.jit(_descend)


def _drawn(inputs: int, random: np.random.Generator) -> Parameters:
    def layer(rows: int, columns: int, spread: float) -> Parameters:
        return {
            "rows": random.normal(0, spread, (rows, columns)).astype(np.float32),
            "bias": np.zeros(columns, np.float32),
        }

    first = layer(inputs, WIDTH, 0.02)
    hidden, output = layer(WIDTH, SECOND_WIDTH, (2 / WIDTH) ** 0.5), layer(SECOND_WIDTH, 1, SECOND_WIDTH**-0.5)
    return {"inputs": first["rows"], "rest": {"bias": first["bias"], "hidden": hidden, "output": output}}


def _read(fields: Json, names: list[str]) -> Parameters:
    """An input that the file lacks starts at zero."""
    inputs = [fields["inputs"].get(name, [0] * len(fields["bias"])) for name in names]
    whole = {"inputs": inputs, "rest": {key: fields[key] for key in ("bias", "hidden", "output")}}
    parameters: Parameters = jax.tree.map(
        lambda values: np.array(values, np.float32) / UNIT, whole, is_leaf=lambda part: isinstance(part, list)
    )
    return parameters
