"""The evaluation as NumPy trains it. `bots.network` runs the same sums without NumPy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kettou.bots.network import UNIT
from kettou.core.engine.state import Json

Array = NDArray[np.float32]

WIDTH = 32
SECOND_WIDTH = 16
BATCH = 512
DECAY = 0.05  # keeps inputs that are seldom met from growing wild, for the sake of cards never seen


class Learner:
    """Two hidden layers, fitted by Adam to chances of winning."""

    def __init__(self, names: list[str], seed: int) -> None:
        self.names = names
        self.random = np.random.default_rng(seed)
        shapes = [(len(names), WIDTH), (WIDTH, SECOND_WIDTH), (SECOND_WIDTH, 1)]
        scales = [0.02, (2 / WIDTH) ** 0.5, (1 / SECOND_WIDTH) ** 0.5]
        self.rows = [
            self.random.normal(0, s, shape).astype(np.float32) for shape, s in zip(shapes, scales, strict=True)
        ]
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]
        self.speeds = [np.zeros_like(each) for each in self.rows + self.biases]
        self.spreads = [np.zeros_like(each) for each in self.rows + self.biases]
        self.steps = 0

    def study(self, inputs: NDArray[Any], chances: Array, rate: float) -> float:
        """One pass over these positions. Returns the mean squared error that it met on the way."""
        order = self.random.permutation(len(chances))
        batches = np.array_split(order, max(1, len(order) // BATCH))
        return float(np.mean([self._step(inputs[each].astype(np.float32), chances[each], rate) for each in batches]))

    def _step(self, inputs: Array, chances: Array, rate: float) -> float:
        layers = [inputs]
        for rows, bias in zip(self.rows[:-1], self.biases, strict=False):
            layers.append(np.maximum(layers[-1] @ rows + bias, 0))
        log_odds = np.clip(layers[-1] @ self.rows[-1] + self.biases[-1], -25, 25)
        miss = 1 / (1 + np.exp(-log_odds)) - chances[:, None]
        error = miss / len(chances)
        of_rows: list[Array] = []
        of_biases: list[Array] = []
        for depth in reversed(range(len(layers))):
            of_rows.insert(0, layers[depth].T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if depth:
                error = (error @ self.rows[depth].T) * (layers[depth] > 0)
        self._descend(of_rows + of_biases, rate)
        return float(np.mean(miss**2))

    def _descend(self, slopes: list[Array], rate: float) -> None:
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for values, slope, speed, spread in zip(
            self.rows + self.biases, slopes, self.speeds, self.spreads, strict=True
        ):
            speed += 0.1 * (slope - speed)
            spread += 0.001 * (slope * slope - spread)
            values -= size * speed / (np.sqrt(spread) + 1e-6)
        self.rows[0] *= 1 - rate * DECAY

    def fields(self) -> Json:
        """As a file of weights holds them."""
        first, second, last = (np.rint(rows * UNIT).astype(int).tolist() for rows in self.rows)
        biases = [np.rint(bias * UNIT).astype(int).tolist() for bias in self.biases]
        return {
            "bias": biases[0],
            "hidden": {"bias": biases[1], "rows": second},
            "output": {"bias": biases[2], "rows": last},
            "inputs": dict(zip(self.names, first, strict=True)),
        }
