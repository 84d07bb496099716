"""The small neural networks that turn signals into log-odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

Signals = Mapping[str, np.ndarray]
"""By name. Each broadcasts to guidelines × candidates."""


def as_rows(signals: Signals) -> np.ndarray:
    """One row of signals for each pair of guideline and candidate."""
    columns = np.stack(np.broadcast_arrays(*signals.values()), dtype=np.float32)
    return columns.reshape(len(signals), -1).T


class Network(NamedTuple):
    layers: Sequence[np.ndarray]
    """Each has a row for each input, and the biases in a last row."""

    def run(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The log-odds, and the last hidden layer, which a later stage can build on."""
        for layer in self.layers[:-1]:
            rows = rows @ layer[:-1]
            rows += layer[-1]
            np.maximum(rows, 0, out=rows)
        return rows @ self.layers[-1][:-1, 0] + self.layers[-1][-1, 0], rows


def sigmoid(odds: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-np.clip(odds, -30, 30))))


def log_odds(probabilities: np.ndarray, least: float = 1e-5) -> np.ndarray:
    clipped = np.clip(probabilities, least, 1 - least)
    return np.asarray(np.log(clipped / (1 - clipped)))
