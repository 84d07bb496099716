"""A network from words and meaning to all learned headings, through a few hundred topics.

Ridge regression treats each heading alone. Here they share what they learn, which helps the rare.
"""

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.fitting.adam import Adam
from taxonomy.models.assistant.network import log_odds
from taxonomy.models.assistant.starter import quantised
from taxonomy.models.matrices import row_numbers
from taxonomy.progress import Progress, tracked

_TOPICS, _BATCH, _EPOCHS, _MOST_STEPS = 320, 256, 11, 3000


def learn_topics(
    features: sparse.csr_array, vectors: np.ndarray, labels: sparse.csr_array, progress: Progress
) -> dict[str, np.ndarray]:
    """`vectors` are centred. Some are hidden in training, so that it also works without them."""
    random, count = np.random.default_rng(0), features.shape[0]

    def start(rows: int, spread: float) -> np.ndarray:
        return random.normal(0, spread, (rows, _TOPICS)).astype(np.float32)

    def dropout(shape: tuple[int, ...], share: float) -> np.ndarray:
        return (random.random(shape, np.float32) >= share) / np.float32(1 - share)

    words, meaning = start(features.shape[1], 0.02), start(vectors.shape[1], 0.1)
    headings, biases = (
        start(labels.shape[1], 0.01),
        log_odds(labels.mean(axis=0)).astype(np.float32),
    )
    steps = min(_MOST_STEPS, _EPOCHS * count // _BATCH + 50)
    adam = Adam([words, meaning, headings, biases], 0.012, 0.1, steps)
    order = np.concatenate([random.permutation(count) for _ in range(steps * _BATCH // count + 1)])
    for step in tracked(range(steps), "Learning topics", progress):
        batch = order[step * _BATCH : (step + 1) * _BATCH]
        given, right = features[batch], labels[batch]
        given.data *= dropout(given.data.shape, 0.3)
        meant = vectors[batch] * (random.random((_BATCH, 1)) > 0.15)
        topics = given @ words + meant @ meaning
        passed = (topics > 0) * dropout(topics.shape, 0.15)
        topics *= passed
        error = topics @ headings.T
        error += biases
        error *= 0.5  # The sigmoid by way of tanh, in place: this array is most of the work.
        np.tanh(error, out=error)
        error += 1
        error[row_numbers(right), right.indices] -= 2
        back = error @ headings * passed
        adam.update([given.T.tocsr() @ back, meant.T @ back, error.T @ topics, error.sum(axis=0)])
    return {
        **quantised("topic_words", words),
        **quantised("topic_meaning", meaning),
        **quantised("topic_headings", headings),
        "topic_biases": biases,
    }
