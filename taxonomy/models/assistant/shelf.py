"""Up to 1,500 guidelines, read once and then searched for any hierarchy's terms."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import weighted_rows
from taxonomy.models.assistant.reading import (
    BUCKETS,
    Reading,
    buckets,
    joined,
    keep_bags,
    read,
    word_counts,
)
from taxonomy.models.matrices import compacted, products, rarity, unit_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.text.mentions import Mentions, TermIndex, phrases

SHELF_SIZE = 1500
_NEIGHBOURS = 8


class Matches(NamedTuple):
    """Each is guidelines × concepts, and fades to zero with the weight of the mentions."""

    count_: sparse.csr_array
    alone: sparse.csr_array
    """Mentions that are not part of a longer heading's."""
    headline: sparse.csr_array
    headline_alone: sparse.csr_array
    by_name: sparse.csr_array
    length: sparse.csr_array
    first: sparse.csr_array
    last: sparse.csr_array


class _Run:
    """Some guidelines' words end to end, so that each search is a few array operations."""

    def __init__(self, readings: Sequence[Reading], headings: TermIndex) -> None:
        words = joined([reading.tokens for reading in readings])
        sizes = [len(reading.weights) for reading in readings]
        self._size, self._phrases = len(readings), phrases(words)
        self._owners = np.repeat(np.arange(len(readings), dtype=np.int32), sizes)
        self._weights = np.concatenate([reading.weights for reading in readings])
        self._headline = np.concatenate([reading.headline for reading in readings])
        self._depth = np.concatenate([np.cumsum(r.weights) / r.weights.sum() for r in readings])
        found = headings.find(self._phrases)
        self._longest = np.zeros(len(self._owners), np.int8)
        for length in np.unique(found.lengths):
            starts = found.starts[found.lengths == length]
            self._longest[(starts[:, None] + np.arange(length)).ravel()] = length
        shown = np.flatnonzero(self._headline)
        places = self._owners[shown], buckets(words.keys[shown])
        titles = sparse.coo_array((self._headline[shown], places), (self._size, BUCKETS))
        self.headline_words = titles.tocsr().minimum(1)

    def matches(self, index: TermIndex, width: int) -> Matches:
        found = index.find(self._phrases)
        pairs = self._owners[found.starts].astype(np.int64) * width + found.concepts
        order = np.lexsort((-found.lengths, found.starts, pairs))
        pairs, found = pairs[order], Mentions(*(values[order] for values in found))
        is_first = np.diff(pairs, prepend=-1) != 0
        groups, starts, ends = np.flatnonzero(is_first), found.starts, found.starts + found.lengths
        # "Type 2 diabetes mellitus" holds two of its own synonyms, and is one mention.
        weights = self._weights[starts] * (is_first | (starts >= np.roll(ends, 1)))
        alone = np.minimum(self._longest[starts], self._longest[ends - 1]) <= found.lengths
        headline, depth = self._headline[starts], self._depth[starts]

        def total(values: np.ndarray) -> np.ndarray:
            return np.add.reduceat(values, groups)

        def most(values: np.ndarray) -> np.ndarray:
            return np.maximum.reduceat(values, groups)

        presence = np.minimum(total(weights), 1)
        columns = (
            total(weights),
            total(weights * alone),
            most(headline),
            most(headline * alone),
            presence * most(found.is_name),
            presence * most(np.minimum(found.lengths, 4)),
            presence * most(1 - depth),
            presence * most(depth),
        )
        places, shape = np.divmod(pairs[groups], width), (self._size, width)
        return Matches(*(sparse.csr_array((v.astype(np.float32), places), shape) for v in columns))


def _neighbours(counts: sparse.csr_array, progress: Progress) -> sparse.csr_array:
    """Weights on each guideline's most similar ones on the shelf."""
    [words] = compacted(unit_rows(counts, rarity(counts)))
    count = words.shape[0]
    similar = products(words, words, progress)
    np.fill_diagonal(similar, 0)
    best = top_columns(similar, _NEIGHBOURS)
    weights = np.take_along_axis(similar, best, axis=1) ** 2
    weights /= weights.sum(axis=1, keepdims=True) + 0.05
    return weighted_rows(best, weights, count)


class Shelf:
    def __init__(
        self, documents: Sequence[Document], headings: TermIndex, width: int, progress: Progress
    ) -> None:
        """`headings` has MeSH's terms, for `width` headings."""
        self.documents = documents
        readings = [read(d.text) for d in tracked(documents, "Reading words", progress)]
        keep_bags(documents, readings)
        self.words = word_counts(documents, progress)
        self.neighbours = _neighbours(self.words, progress)
        self.lengths = np.array([reading.weights.sum() for reading in readings], np.float32)
        per_run = max(1, 120_000 * len(readings) // max(1, sum(len(r.weights) for r in readings)))
        self._runs = [
            _Run(readings[block], headings)
            for block in tracked(blocks(len(readings), per_run), "Finding phrases", progress)
        ]
        self.headline_words = sparse.vstack([run.headline_words for run in self._runs], "csr")
        self.heading_matches = self.matches(headings, width, progress)

    def matches(self, index: TermIndex, width: int, progress: Progress) -> Matches:
        runs = [run.matches(index, width) for run in tracked(self._runs, "Matching", progress)]
        return Matches(*(sparse.vstack(parts, "csr") for parts in zip(*runs, strict=True)))
