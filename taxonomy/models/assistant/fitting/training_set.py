"""Rows of signals with their answers, and the network fitted on them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from taxonomy.models.assistant.fitting.adam import Adam
from taxonomy.models.assistant.network import Signals, as_rows, sigmoid
from taxonomy.progress import Progress, tracked

_BATCH = 1024


class TrainingSet:
    def __init__(self, random: np.random.Generator, left_out: str = "") -> None:
        """Signals whose names start with `left_out` are blanked, to measure what they add."""
        self._random, self._left_out = random, left_out
        self.thinning = 1.0
        """Raise it to keep fewer of the wrong candidates added next."""
        self._parts: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []

    def add(self, signals: Signals, right: np.ndarray, rank: np.ndarray) -> None:
        """Keep every right candidate, and a sample of wrong ones that thins out with `rank`."""
        chance = np.where(right, 1, np.minimum(1, 8 / self.thinning / (rank + 1.0))).ravel()
        kept = self._random.random(len(chance)) < chance
        rows = as_rows(signals)[kept]
        if self._left_out:
            rows[:, [name.startswith(self._left_out) for name in signals]] = 0
        self._parts.append((rows, right.ravel()[kept], 1 / chance[kept]))

    def fit(
        self, name: str, sizes: Sequence[int], epochs: int, progress: Progress
    ) -> dict[str, np.ndarray]:
        """Minimise the log loss, so that the odds are calibrated."""
        rows, right, weights = (
            np.concatenate(p, dtype=np.float32) for p in zip(*self._parts, strict=True)
        )
        mean, spread = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float)
        spread[spread < 1e-6] = np.inf
        rows -= mean.astype(np.float32)
        rows /= spread.astype(np.float32)
        weights /= weights.mean()
        layers = [
            self._random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise((rows.shape[1], *sizes, 1))
        ]
        layers[-1][-1] = -3
        steps = max(1500, epochs * len(rows) // _BATCH)
        adam = Adam(layers, 0.006, 0.02, steps)
        for _ in tracked(range(steps), "Fitting a ranker", progress):
            batch = self._random.integers(len(rows), size=_BATCH)
            adam.update(_gradients(layers, rows[batch], right[batch], weights[batch]))
        layers[0][:-1] /= spread[:, None]
        layers[0][-1] -= mean @ layers[0][:-1]
        return {f"{name}_{number}": layer for number, layer in enumerate(layers)}


def _gradients(
    layers: Sequence[np.ndarray], rows: np.ndarray, right: np.ndarray, weights: np.ndarray
) -> list[np.ndarray]:
    inputs = [rows]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    odds = inputs[-1] @ layers[-1][:-1] + layers[-1][-1]
    error = (sigmoid(odds) - right[:, None]) * (weights[:, None] / len(rows))
    gradients = []
    for layer, given in zip(reversed(layers), reversed(inputs), strict=True):
        gradients.append(np.vstack([given.T @ error, error.sum(axis=0)]))
        if given is not rows:
            error = error @ layer[:-1].T * (given > 0)
    return gradients[::-1]
