"""Fit one of the small networks."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from operator import getitem
from typing import NamedTuple

import numpy as np
import torch
from scipy.linalg import block_diag

from taxonomy.models.assistant.fitting.optimising import minimise, parameter
from taxonomy.models.assistant.network import Features, Network, as_rows, chosen_logits, sigmoid
from taxonomy.models.assistant.starter import Arrays
from taxonomy.progress import Progress

_BATCH = 512


def fit_network(
    rows: np.ndarray,
    right: np.ndarray,
    weights: np.ndarray,
    sizes: Sequence[int],
    progress: Progress,
    *,
    epochs: int = 12,
    members: int = 1,
    dropout: float = 0,
    decay: float = 0.02,
) -> Network:
    """Minimise the log loss, so that it is calibrated. An ensemble is written as one network."""
    random = np.random.default_rng(0)
    mean, spread = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float)
    spread[spread < 1e-6] = np.inf
    inputs, targets, weighed = (
        torch.tensor(values, dtype=torch.float32)
        for values in (
            (rows - mean.astype(np.float32)) / spread.astype(np.float32),
            right,
            weights / weights.mean(),
        )
    )
    shapes = list(pairwise((rows.shape[1], *sizes, 1)))
    layers = [parameter(random.normal(0, 0.7 * a**-0.5, (members, a, b))) for a, b in shapes]
    biases = [parameter(np.full((members, 1, b), -3.0 * (b == 1))) for _, b in shapes]

    def loss() -> torch.Tensor:
        batch = torch.randint(len(inputs), (members, _BATCH))
        values = inputs[batch]
        for layer, bias in zip(layers[:-1], biases, strict=False):
            values = torch.dropout(torch.baddbmm(bias, values, layer).relu(), dropout, True)
        logits = torch.baddbmm(biases[-1], values, layers[-1])[:, :, 0]
        return torch.nn.functional.binary_cross_entropy_with_logits(
            logits, targets[batch], weighed[batch]
        )

    steps = 200 + epochs * len(rows) // _BATCH
    minimise(loss, [*layers, *biases], steps, 0.006, decay, "Fitting a ranker", progress)
    matrices, offsets = ([each.detach().numpy() for each in group] for group in (layers, biases))
    found = [
        np.vstack([block_diag(*m), np.hstack(list(b))])
        for m, b in zip(matrices, offsets, strict=True)
    ]
    first = np.hstack(list(matrices[0])) / spread[:, None]
    found[0] = np.vstack([first, found[0][-1] - mean @ first])
    found[-1] = found[-1].mean(axis=1, keepdims=True)
    return Network([layer.astype(np.float32) for layer in found])


def _thinned(right: np.ndarray, plausible: np.ndarray | float) -> np.ndarray:
    """Each row's weight, or 0 to leave it out. Few of the implausible wrong ones are kept."""
    chances = np.where(right, 1, np.clip(plausible, 0.03, 1))
    return np.asarray((np.random.default_rng(right.sum()).random(right.shape) < chances) / chances)


def named(name: str, network: Network) -> Arrays:
    return {f"{name}_{number}": layer for number, layer in enumerate(network.layers)}


class Practice(NamedTuple):
    """Some guidelines' candidates. The arrays have a row for each guideline."""

    rankers: Mapping[str, np.ndarray | bool]
    features: np.ndarray
    context: Callable[[np.ndarray], Features]
    right: np.ndarray
    weights: np.ndarray
    fold: int = 0


def fit_two_passes(
    batches: Sequence[Practice], fit: Callable[..., Network]
) -> tuple[Arrays, list[np.ndarray]]:
    """Also each batch's logits: if there are several folds, from networks that have not seen it."""
    weights = [each.weights * _thinned(each.right, 0.15) for each in batches]
    inputs, folds = [each.features for each in batches], {each.fold for each in batches}

    def fitted(left_out: int = -1, **settings: int) -> dict[str, Network]:
        networks, columns = {}, (inputs, [each.right for each in batches], weights)
        for name in batches[0].rankers:
            kept = [
                (w > 0) & b.rankers[name] & (b.fold != left_out)
                for w, b in zip(weights, batches, strict=True)
            ]
            chosen = (np.concatenate(list(map(getitem, column, kept))) for column in columns)
            networks[name] = fit(*chosen, **settings)
        return networks

    def one_pass(**settings: int) -> tuple[dict[str, Network], list[np.ndarray]]:
        networks = fitted(**settings)
        blind = {} if settings or len(folds) == 1 else {n: fitted(n, members=2) for n in folds}
        return networks, [
            chosen_logits(batch.rankers, blind.get(batch.fold, networks).__getitem__, rows)
            for batch, rows in zip(batches, inputs, strict=True)
        ]

    # A rough first fit tells which wrong candidates are worth a place in the true ones.
    rough = zip(batches, one_pass(epochs=2, members=1)[1], strict=True)
    weights = [batch.weights * _thinned(batch.right, 20 * sigmoid(found)) for batch, found in rough]
    first, logits = one_pass()
    inputs = [
        np.concatenate([batch.features, as_rows(batch.context(found))], axis=-1)
        for batch, found in zip(batches, logits, strict=True)
    ]
    second, logits = one_pass()
    arrays: Arrays = {}
    for name in first:
        arrays |= named(name, first[name]) | named(f"{name}_again", second[name])
    return arrays, logits
