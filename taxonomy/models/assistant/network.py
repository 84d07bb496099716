"""The small neural networks that turn features into logits."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

UNSCORED = -9.0
"""The logit of a concept that an earlier stage did not consider."""

Features = Mapping[str, np.ndarray]
"""By name. Each broadcasts to guidelines × candidates."""


def as_rows(features: Features) -> np.ndarray:
    """Guidelines × candidates × features."""
    return np.moveaxis(np.stack(np.broadcast_arrays(*features.values()), dtype=np.float32), 0, -1)


class Network(NamedTuple):
    layers: Sequence[np.ndarray]
    """Each has a row for each input, and the biases in a last row."""

    def logits(self, rows: np.ndarray) -> np.ndarray:
        values = rows.reshape(-1, rows.shape[-1])
        for layer in self.layers[:-1]:
            values = values @ layer[:-1]
            values += layer[-1]
            np.maximum(values, 0, out=values)
        last = self.layers[-1][:, 0]
        return np.asarray(values @ last[:-1] + last[-1]).reshape(rows.shape[:-1])


def chosen_logits(
    rankers: Mapping[str, np.ndarray | bool], network: Callable[[str], Network], rows: np.ndarray
) -> np.ndarray:
    """Each candidate's, by the ranker that takes it."""
    logits = np.full(rows.shape[:-1], UNSCORED, np.float32)
    by_feature = rows.reshape(logits.size, -1).T
    for name, takes in rankers.items():
        places = np.flatnonzero(np.broadcast_to(takes, logits.shape))
        taken = by_feature if np.all(takes) else by_feature.take(places, axis=1)
        logits.ravel()[places] = network(name).logits(taken.T)
    return logits


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))


def logit(probabilities: np.ndarray, least: float = 1e-5) -> np.ndarray:
    clipped = np.clip(probabilities, least, 1 - least)
    return np.asarray(np.log(clipped / (1 - clipped)))
