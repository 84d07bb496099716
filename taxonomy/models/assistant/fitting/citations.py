"""Fit what references say. Few indexed records list them, so similar records stand in."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch

from taxonomy.guidelines import Cited, Text
from taxonomy.models.assistant.fitting.knowledge import Corpus, fit_through_topics, thinned
from taxonomy.models.assistant.fitting.optimising import parameter, product
from taxonomy.models.assistant.fitting.ranker import fit_network, named
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.network import as_rows
from taxonomy.models.assistant.references import (
    ERAS,
    HEAD_START,
    citation_inputs,
    recency,
    reference_features,
)
from taxonomy.models.assistant.starter import Arrays, Starter, quantised
from taxonomy.models.matrices import count_matrix, gather, idf, weighted_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Example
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


def fit_citation_network(records: Sequence[Example], corpus: Corpus, progress: Progress) -> Arrays:
    random = np.random.default_rng(0)
    years = np.array([record.document.year or ERAS[-1] for record in records])
    nearest = _citable(corpus.vectors, years, progress)
    labels = corpus.labels[:, : (corpus.labels.sum(axis=0) >= _LEAST_RECORDS).sum()]
    weights = idf(labels)
    first = parameter(random.normal(0, 0.05, (len(weights) + len(ERAS), _TOPICS)))

    def topics_of(rows: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        ranks = random.random((len(rows), random.integers(4, 16))) ** 2.5 * nearest.shape[1]
        cited = gather(nearest[rows], ranks.astype(int))
        counts = recency(years[rows, None], years[cited])
        shares = (
            weighted_rows(cited, counts / counts.sum(axis=1, keepdims=True), len(years)) @ labels
        )
        given = thinned(citation_inputs(shares, years[rows], weights), random)
        return product(given, first), torch.from_numpy((HEAD_START * shares.sqrt()).toarray())

    second, biases = fit_through_topics([first], topics_of, labels, 18, progress)
    return {
        "citation_idf": weights,
        "citation_biases": biases,
        **quantised("citation_first", first.detach().numpy()),
        **quantised("citation_second", second),
    }


def fit_citing(
    citing: Sequence[Example], cited: Mapping[str, Cited], starter: Starter, progress: Progress
) -> Arrays:
    """Practise with whole texts, with titles only and with no text, and with few references."""
    random, whole = np.random.default_rng(0), [record.document for record in citing]
    labels = count_matrix((set(record.headings) for record in citing), starter.headings)
    fewer = [d._replace(references=d.references[: random.integers(1, 5)]) for d in whole]
    untitled = {key: record._replace(title="") for key, record in cited.items()}
    rows, right = [], []
    titles, nothing = [Text(d.text.title) for d in whole], [Text("Untitled")] * len(whole)
    for texts in ([document.text for document in whole], titles, nothing):
        indexed = Indexed.of(texts, starter, progress)
        for documents, known in ((whole, cited), (whole, untitled), (fewer, cited)):
            for places, columns, features in reference_features(indexed, documents, known, starter):
                rows.append(as_rows(features).reshape(columns.size, -1))
                right.append(gather(labels[places], columns).ravel())
    answers = np.concatenate(right)
    network = fit_network(
        np.vstack(rows), answers, np.ones(len(answers)), (), progress, epochs=15, decay=0
    )
    return named("citing", network)
