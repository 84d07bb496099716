"""Fit the citation network. Few indexed records list references, so similar ones stand in."""

import numpy as np

from taxonomy.models.assistant.candidates import gather, weighted_rows
from taxonomy.models.assistant.citation_network import ERAS, head_start, inputs, recency
from taxonomy.models.assistant.fitting.knowledge import Corpus
from taxonomy.models.assistant.fitting.topics import Batch, dropout, fit_through_topics
from taxonomy.models.assistant.starter import quantised
from taxonomy.models.matrices import rarity
from taxonomy.models.scores import top_columns
from taxonomy.progress import Progress, blocks, tracked

_TOPICS, _NEAREST, _LEAST_RECORDS = 192, 40, 8


def _citable(vectors: np.ndarray, years: np.ndarray, progress: Progress) -> np.ndarray:
    """For each record, the nearest others, with a handicap for those that came out later."""
    nearest = []
    for block in tracked(blocks(len(vectors), 1000), "Finding similar records", progress):
        similar = vectors[block] @ vectors.T - np.float32(0.15) * (years > years[block, None])
        np.fill_diagonal(similar[:, block], -1)
        nearest.append(top_columns(similar, _NEAREST))
    return np.concatenate(nearest)


def learn_citations(corpus: Corpus, progress: Progress) -> dict[str, np.ndarray]:
    random = np.random.default_rng(0)
    years = np.array([example.document.year or ERAS[-1] for example in corpus.examples])
    nearest = _citable(corpus.vectors, years, progress)
    known = np.flatnonzero(corpus.labels.sum(axis=0) >= _LEAST_RECORDS)
    labels = corpus.labels[:, known]
    idf = rarity(labels)

    def batch_of(rows: np.ndarray) -> Batch:
        ranks = random.random((len(rows), random.integers(4, 16))) ** 2.5 * _NEAREST
        cited = gather(nearest[rows], ranks.astype(int))
        weights = recency(years[rows, None], years[cited])
        weights /= weights.sum(axis=1, keepdims=True)
        shares = weighted_rows(cited, weights, len(years)) @ labels
        given = inputs(shares, years[rows], idf)
        given.data *= dropout(given.data.shape, 0.3, random)
        return Batch([given], head_start(shares))

    first = random.normal(0, 0.05, (len(known) + len(ERAS), _TOPICS)).astype(np.float32)
    second, biases = fit_through_topics([first], batch_of, labels, 18, random, progress)
    return {
        "citation_headings": known.astype(np.int32),
        "citation_rarity": idf,
        "citation_biases": biases,
        **quantised("citation_first", first),
        **quantised("citation_second", second),
    }
