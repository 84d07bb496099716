"""Each guideline's few hundred concepts worth scoring, as they pass from stage to stage."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.network import sigmoid

UNSCORED = -9.0
"""The log-odds of a concept that an earlier stage did not consider."""


class Candidates(NamedTuple):
    columns: np.ndarray
    odds: np.ndarray
    """Log-odds."""

    @classmethod
    def stacked(cls, parts: Sequence["Candidates"]) -> "Candidates":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, which: slice | np.ndarray) -> "Candidates":
        return Candidates(self.columns[which], self.odds[which])

    def probabilities(self, width: int, least: float = 0.003) -> sparse.csr_array:
        values = sigmoid(self.odds)
        rows, places = np.nonzero(values >= least)
        found = (values[rows, places], (rows, self.columns[rows, places]))
        return sparse.csr_array(found, (len(values), width), dtype=np.float32)

    def widened(self, scores: sparse.csr_array, more: int) -> "Candidates":
        """With `more` further concepts for each guideline: the best by `scores` that it lacks."""
        more = min(more, scores.shape[1] - self.columns.shape[1])
        if more <= 0:
            return self
        added = np.empty((len(self.columns), more), np.int32)
        # Where too few have a score, any that it lacks will do.
        spare = np.arange(self.columns.shape[1] + more, dtype=np.int32)
        taken = np.zeros(scores.shape[1], bool)
        for row, columns in enumerate(self.columns):
            stored = slice(scores.indptr[row], scores.indptr[row + 1])
            best = scores.indices[stored][np.argsort(-scores.data[stored], kind="stable")]
            taken[columns] = True
            best = best[~taken[best]][:more]
            taken[best] = True
            added[row] = np.concatenate([best, spare[~taken[spare]]])[:more]
            taken[columns] = taken[best] = False
        unscored = np.full(added.shape, UNSCORED, np.float32)
        return Candidates(np.hstack([self.columns, added]), np.hstack([self.odds, unscored]))


def gather(matrix: sparse.csr_array | np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Each row's values at that row's columns."""
    dense = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return np.take_along_axis(dense, columns, axis=1)


def weighted_rows(columns: np.ndarray, values: np.ndarray, width: int) -> sparse.csr_array:
    """The reverse of `gather`."""
    ends = np.arange(len(columns) + 1) * columns.shape[1]
    return sparse.csr_array(
        (values.ravel(), columns.ravel(), ends), (len(columns), width), copy=True
    )
