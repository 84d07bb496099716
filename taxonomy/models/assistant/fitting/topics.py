"""A network from words and meaning to all learned headings, through a few hundred topics.

Ridge regression treats each heading alone. Here they share what they learn, which helps the rare.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.fitting.adam import Adam
from taxonomy.models.assistant.network import log_odds
from taxonomy.models.assistant.starter import quantised
from taxonomy.models.matrices import row_numbers
from taxonomy.progress import Progress, tracked

_TOPICS, _BATCH, _MOST_STEPS = 320, 256, 3000


class Batch(NamedTuple):
    inputs: Sequence[sparse.csr_array | np.ndarray]
    """One for each first layer."""
    head_start: sparse.csr_array | None = None
    """Log-odds that are added to the network's."""


def dropout(shape: tuple[int, ...], share: float, random: np.random.Generator) -> np.ndarray:
    return (random.random(shape, np.float32) >= share) / np.float32(1 - share)


def fit_through_topics(
    firsts: Sequence[np.ndarray],
    batch_of: Callable[[np.ndarray], Batch],
    labels: sparse.csr_array,
    epochs: int,
    random: np.random.Generator,
    progress: Progress,
) -> tuple[np.ndarray, np.ndarray]:
    """Fit the first layers in place. Returns the headings' weights on the topics, and biases."""
    count = labels.shape[0]
    headings = random.normal(0, 0.01, (labels.shape[1], firsts[0].shape[1])).astype(np.float32)
    biases = log_odds(labels.mean(axis=0)).astype(np.float32)
    steps = min(_MOST_STEPS, epochs * count // _BATCH + 50)
    adam = Adam([*firsts, headings, biases], 0.012, 0.1, steps)
    order = np.concatenate([random.permutation(count) for _ in range(steps * _BATCH // count + 1)])
    for step in tracked(range(steps), "Learning topics", progress):
        rows = order[step * _BATCH : (step + 1) * _BATCH]
        (inputs, head_start), right = batch_of(rows), labels[rows]
        topics = np.sum([given @ first for given, first in zip(inputs, firsts, strict=True)], 0)
        passed = (topics > 0) * dropout(topics.shape, 0.15, random)
        topics *= passed
        error = topics @ headings.T
        error += biases
        if head_start is not None:
            error[row_numbers(head_start), head_start.indices] += head_start.data
        error *= 0.5  # The sigmoid by way of tanh, in place: this array is most of the work.
        np.tanh(error, out=error)
        error += 1
        error[row_numbers(right), right.indices] -= 2
        back = error @ headings * passed
        adam.update([*(given.T @ back for given in inputs), error.T @ topics, error.sum(axis=0)])
    return headings, biases


def learn_topics(
    features: sparse.csr_array, vectors: np.ndarray, labels: sparse.csr_array, progress: Progress
) -> dict[str, np.ndarray]:
    """`vectors` are centred. Some are hidden in training, so that it also works without them."""
    random = np.random.default_rng(0)
    words, meaning = (
        random.normal(0, spread, (given.shape[1], _TOPICS)).astype(np.float32)
        for given, spread in ((features, 0.02), (vectors, 0.1))
    )

    def batch_of(rows: np.ndarray) -> Batch:
        given = features[rows]
        given.data *= dropout(given.data.shape, 0.3, random)
        return Batch([given, vectors[rows] * (random.random((len(rows), 1)) > 0.15)])

    headings, biases = fit_through_topics([words, meaning], batch_of, labels, 11, random, progress)
    return {
        **quantised("topic_words", words),
        **quantised("topic_meaning", meaning),
        **quantised("topic_headings", headings),
        "topic_biases": biases,
    }
