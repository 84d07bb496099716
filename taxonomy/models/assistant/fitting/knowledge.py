"""What indexed records teach about each MeSH heading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy import linalg, sparse

from taxonomy.models.assistant.fitting.lexicon import LEAST_RECORDS
from taxonomy.models.assistant.fitting.optimising import minimise, parameter, product
from taxonomy.models.assistant.heading_features import Clues, bag_of
from taxonomy.models.assistant.network import logit
from taxonomy.models.assistant.reading import Reading
from taxonomy.models.assistant.starter import Arrays, Starter, packed, quantised
from taxonomy.models.matrices import count_matrix, gather, idf, weighted_rows
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.text.passages import Part

_WORDS, _MENTIONS, _WEIGHTS_KEPT, _TOPICS, _BATCH = 15_000, 2500, 200, 320, 256


class Corpus(NamedTuple):
    words: sparse.csr_array
    named: sparse.csr_array
    alone: sparse.csr_array
    titled: sparse.csr_array
    labels: sparse.csr_array
    vectors: np.ndarray

    @classmethod
    def read(cls, records: Sequence[Example], starter: Starter, progress: Progress) -> "Corpus":
        parts, vectors = [], []
        starter |= {"rare_idf": np.ones(1), "idf_words": np.zeros(0, int), "idf": np.ones(0)}
        for block in tracked(blocks(len(records), 1000), "Reading records", progress):
            reading = Reading([record.document.text for record in records[block]], starter.encoder)
            clues = Clues(reading, starter)
            kinds = clues.is_new, clues.is_alone, reading.parts[clues.lines] == Part.TITLE
            labels = count_matrix((set(r.headings) for r in records[block]), starter.headings)
            parts.append((clues.words, *map(clues.named, kinds), labels))
            vectors.append(clues.vectors)
        return cls._make(
            [*(sparse.vstack(p, "csr") for p in zip(*parts, strict=True)), np.vstack(vectors)]
        )


def _commonest(matrix: sparse.csr_array, most: int) -> np.ndarray:
    holders = np.bincount(matrix.indices, minlength=matrix.shape[1])
    best = np.argsort(-holders, kind="stable")[:most]
    return np.sort(best[holders[best] >= LEAST_RECORDS]).astype(np.int32)


def _word_weights(bag: sparse.csr_array, labels: sparse.csr_array, progress: Progress) -> Arrays:
    """Ridge regression for all headings from one inverse, then only the weights that matter."""
    (count, width), targets = bag.shape, labels.T.tocsr()
    means, by_word = bag.mean(axis=0).astype(np.float32), bag.T.tocsr()
    gram = np.empty((width, width), np.float32, order="F")
    for block in tracked(blocks(width, 1000), "Relating words", progress):
        gram[:, block] = (by_word[block] @ bag).toarray().T - count * np.outer(means, means[block])
    spread = np.sqrt(np.sqrt(np.maximum(gram.diagonal(), 0)))
    gram[np.diag_indices(width)] += 1
    inverse = linalg.inv(gram, overwrite_a=True, check_finite=False, assume_a="pos")
    kept = []
    for block in tracked(blocks(targets.shape[0], 500), "Weighing words", progress):
        sums = (targets[block] @ bag).toarray() - np.outer(targets[block].sum(axis=1), means)
        weights = sums @ inverse
        best = np.argsort(-np.abs(weights) * spread, axis=1)[:, :_WEIGHTS_KEPT]
        kept.append(weighted_rows(best, gather(weights, best), width))
    matrix = sparse.vstack(kept, "csr")
    biases = targets.mean(axis=1) - matrix @ means
    return {**packed("word_weights", matrix.T.tocsr()[:-1]), "biases": biases.astype(np.float32)}


def fit_through_topics(
    firsts: Sequence[torch.Tensor],
    topics_of: Callable[[np.ndarray], tuple[torch.Tensor, torch.Tensor | float]],
    labels: sparse.csr_array,
    epochs: int,
    progress: Progress,
) -> tuple[np.ndarray, np.ndarray]:
    """Headings share a few hundred topics, which helps the rare ones.

    `topics_of` gives some records' topics from the first layers, and logits to start from.
    Returns the headings' weights on the topics, and their biases.
    """
    random, count = np.random.default_rng(0), labels.shape[0]
    weights = parameter(random.normal(0, 0.01, (labels.shape[1], firsts[0].shape[1])))
    biases = parameter(logit(labels.mean(axis=0)))
    steps = epochs * count // _BATCH + 20
    order = np.concatenate([random.permutation(count) for _ in range(steps * _BATCH // count + 1)])
    batches = iter(order[: steps * _BATCH].reshape(steps, _BATCH))

    def loss() -> torch.Tensor:
        rows = next(batches)
        topics, start = topics_of(rows)
        logits = torch.addmm(biases, torch.dropout(topics.relu(), 0.15, True), weights.T) + start
        right = torch.from_numpy(labels[rows].toarray())
        return torch.nn.functional.binary_cross_entropy_with_logits(logits, right, reduction="sum")

    minimise(loss, [*firsts, weights, biases], steps, 0.012, 0.1, "Learning topics", progress)
    return weights.detach().numpy(), biases.detach().numpy()


def thinned(rows: sparse.csr_array, random: np.random.Generator) -> sparse.csr_array:
    """Dropout."""
    rows.data *= (random.random(len(rows.data), np.float32) >= 0.3) / np.float32(0.7)
    return rows


def _topics(
    bag: sparse.csr_array, vectors: np.ndarray, labels: sparse.csr_array, progress: Progress
) -> Arrays:
    random = np.random.default_rng(0)
    words, meaning = (
        parameter(random.normal(0, 0.03, (m.shape[1], _TOPICS))) for m in (bag, vectors)
    )

    def topics_of(rows: np.ndarray) -> tuple[torch.Tensor, float]:
        # The encoder has seen these records, so their vectors are better than a new one's.
        noisy = torch.dropout(torch.from_numpy(vectors[rows]), 0.3, True)
        return product(thinned(bag[rows], random), words) + noisy @ meaning, 0

    weights, biases = fit_through_topics([words, meaning], topics_of, labels, 11, progress)
    return {
        **quantised("topic_words", words.detach().numpy()[:-1]),
        **quantised("topic_meaning", meaning.detach().numpy()[:-1]),
        **quantised("topic_headings", weights),
        "topic_biases": biases,
    }


def fit_knowledge(
    records: Sequence[Example], older: Sequence[Example], starter: Starter, progress: Progress
) -> tuple[Arrays, Corpus]:
    """Older records teach rare headings, but NLM indexed them by other rules.

    So a last input says which they are. It takes the blame for that, and is then dropped.
    """
    both = Corpus.read([*records, *older], starter, progress)
    corpus = Corpus._make(part[: len(records)] for part in both)
    counts = [corpus.labels.sum(axis=0)]
    for mentions in (corpus.named.sign(), corpus.titled.sign()):
        counts += [mentions.sum(axis=0), (mentions * corpus.labels).sum(axis=0)]
    common, mentioned = _commonest(corpus.words, 200_000), _commonest(corpus.alone, _MENTIONS)
    arrays = {
        "heading_counts": np.array(counts, np.uint16) * (np.array(counts) >= LEAST_RECORDS),
        "idf_words": common,
        "idf": idf(corpus.words)[common].astype(np.float16),
        "rare_idf": np.array(np.log((len(corpus.vectors) + 2) / LEAST_RECORDS)),
        "bag_words": _commonest(corpus.words, _WORDS),
        "bag_headings": mentioned,
        "bag_heading_idf": idf(corpus.alone)[mentioned],
    }
    is_older = (np.arange(len(both.vectors)) >= len(records)).astype(np.float32)[:, None]
    bag = bag_of(both.words, both.alone, starter | arrays)
    bag = sparse.hstack([bag, sparse.csr_array(is_older)], "csr")
    labels = both.labels[:, : int(starter.arrays["learned"])]
    arrays |= _word_weights(bag, labels, progress)
    return arrays | _topics(bag, np.hstack([both.vectors, is_older]), labels, progress), corpus
