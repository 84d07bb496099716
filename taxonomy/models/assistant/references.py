"""Weigh what the text says against the headings of the cited records."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Cited, Text
from taxonomy.models.assistant.indexing import Indexed, index
from taxonomy.models.assistant.network import UNSCORED, Features, as_rows, logit, sigmoid
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix, gather, numbered, row_numbers, unit_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Document
from taxonomy.progress import blocks, silent

ERAS = np.array([1990, 1995, 2000, 2005, 2010, 2015, 2018, 2020, 2022, 2024])
HEAD_START = 1.9
"""A few topics cannot pass each cited heading on as it is, so the root of its share is added."""
UNREADABLE = 0.1
_USUAL_AGE, _MORE = 5, 60
_LEAST_LOGIT = -6
"""Below it a text says no more against a heading, and would skew a linear model."""


def recency(citing: np.ndarray, cited: np.ndarray) -> np.ndarray:
    """How much a reference counts, by the years of the two records."""
    return np.asarray(np.exp(-np.abs(citing - cited).clip(0, 15) / 8), np.float32)


def citation_inputs(
    shares: sparse.csr_array, years: np.ndarray, idf: np.ndarray
) -> sparse.csr_array:
    eras = 0.3 * (1 - np.abs(years.clip(ERAS[0], ERAS[-1])[:, None] - ERAS) / 4).clip(0)
    parts = unit_rows(shares.power(0.75), idf**0.5), sparse.csr_array(eras)
    return sparse.hstack(parts, "csr", np.float32)


def expected_headings(
    shares: sparse.csr_array, years: np.ndarray, headings: np.ndarray, starter: Starter
) -> np.ndarray:
    """The citation network knows which headings go together, and which NLM gave at the time.

    `headings` are in order, so those that it knows come first.
    """
    idf = starter.dense("citation_idf")
    found, known = np.zeros((len(years), len(headings)), np.float32), headings[headings < len(idf)]
    inputs = citation_inputs(shares[:, : len(idf)], years, idf)
    topics = np.maximum(inputs @ starter.dense("citation_first"), 0)
    logits = (
        topics @ starter.dense("citation_second")[known].T + starter.dense("citation_biases")[known]
    )
    found[:, : len(known)] = sigmoid(logits + HEAD_START * shares[:, known].sqrt())
    return found


def _weighted(
    cites: sparse.csr_array, own: np.ndarray, theirs: np.ndarray
) -> tuple[sparse.csr_array, np.ndarray]:
    """Each reference's share, and each guideline's year. An unknown year comes as zero."""
    rows, theirs = row_numbers(cites), theirs[cites.indices]
    newest = np.maximum.reduceat(theirs, cites.indptr[:-1])
    years = np.where(own, own, np.where(newest, newest + 1, ERAS[-1]))
    weights = recency(years[rows], np.where(theirs, theirs, years[rows] - _USUAL_AGE))
    weights /= np.bincount(rows, weights)[rows]
    return sparse.csr_array((weights, cites.indices, cites.indptr), cites.shape), years


def _cited_titles(document: Document, cited: Mapping[str, Cited]) -> Document:
    """They stand in for a text that cannot be read."""
    titles = "\n".join(cited[each].title for each in document.references if each in cited)
    text = Text("", summary=titles)
    return Document("", text.digest(), text)


def reference_features(
    indexed: Indexed, documents: Sequence[Document], cited: Mapping[str, Cited], starter: Starter
) -> Iterator[tuple[np.ndarray, np.ndarray, Features]]:
    """Rows, candidates and features, for those that cite a record whose headings are known."""
    citing = np.flatnonzero([not cited.keys().isdisjoint(d.references) for d in documents])
    for rows in (citing[block] for block in blocks(len(citing), 100)):
        some = [documents[row] for row in rows]
        numbers = numbered(sorted({r for d in some for r in d.references if r in cited}))
        records = [cited[reference] for reference in numbers]
        cites = count_matrix((set(document.references) for document in some), numbers)
        years = (np.array([each.year or 0 for each in group]) for group in (some, records))
        weights, year = _weighted(cites, *years)
        headings = count_matrix((set(record.headings) for record in records), starter.headings)
        carrying, shares = cites @ headings, weights @ headings
        chances = expected_headings(shares, year, np.arange(shares.shape[1]), starter)
        columns, logits = indexed.headings[rows], indexed.logits[rows]
        is_unread = indexed.readability[rows] < UNREADABLE
        by_titles = np.zeros((len(rows), 1))
        if is_unread.any():
            titles = index(
                [_cited_titles(d, cited) for d in compress(some, is_unread)], starter, silent
            )
            columns[is_unread], logits[is_unread] = titles.headings, titles.logits
            by_titles[is_unread, 0] = titles.readability
        others = chances + shares
        np.put_along_axis(others, columns, -1, axis=1)
        columns = np.hstack([columns, top_columns(others, _MORE)])
        logits = np.pad(logits, ((0, 0), (0, _MORE)), constant_values=UNSCORED).clip(_LEAST_LOGIT)
        count, recent, expected = (
            gather(matrix, columns) for matrix in (carrying, shares, chances)
        )
        known, has_text = (
            cites.sum(axis=1)[:, None],
            (indexed.readability[rows] * ~is_unread)[:, None],
        )
        share, common = count / known, np.log1p(starter.dense("heading_counts")[0, columns])
        features = {
            "known": np.log(known),
            "share": share,
            "root of the share": np.sqrt(share),
            "log of the share": np.log((count + 0.1) / (known + 1)),
            "any": count > 0,
            "recent share": recent,
            "root of the recent share": np.sqrt(recent),
            "expected": expected,
            "expected, as a logit": logit(expected, 0.001),
            "children": np.sqrt(gather(carrying @ starter.sparse("parents"), columns) / known),
            "how common": common,
            "share, if common": share * common,
            "constant": np.ones(1),
        }
        # For a logistic regression, with other weights where there is little or no text.
        yield (
            rows,
            columns,
            {
                "text": logits * has_text,
                "cited titles": logits * by_titles,
                "cited titles, as a chance": sigmoid(logits) * by_titles,
                "has cited titles": by_titles,
                "short text": logits * np.sqrt(has_text * (1 - has_text)),
                **{f"{name}, with text": values * has_text for name, values in features.items()},
                **{
                    f"{name}, without": values * (1 - has_text) for name, values in features.items()
                },
            },
        )


def with_references(
    indexed: Indexed, documents: Sequence[Document], cited: Mapping[str, Cited], starter: Starter
) -> Indexed:
    """The arrays are changed in place."""
    for rows, columns, features in reference_features(indexed, documents, cited, starter):
        logits = starter.network("citing").logits(as_rows(features))
        # What a guideline cites tells how NLM would index it, not which things it lists.
        is_read = indexed.is_guideline[rows] & (indexed.readability[rows] > 0.5)
        own = np.pad(indexed.logits[rows], ((0, 0), (0, _MORE)), constant_values=UNSCORED)
        logits = np.where(is_read[:, None] & (starter.arrays["kinds"][columns] > 0), own, logits)
        best = top_columns(logits, indexed.headings.shape[1])
        indexed.headings[rows], indexed.logits[rows] = gather(columns, best), gather(logits, best)
    return indexed
