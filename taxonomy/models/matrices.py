"""Sparse matrices from lists of things."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

import numpy as np
from scipy import sparse

from taxonomy.concepts import Hierarchy

Key = TypeVar("Key", bound=Hashable)


def numbered(keys: Iterable[Key]) -> dict[Key, int]:
    return {key: number for number, key in enumerate(keys)}


def count_matrix(rows: Iterable[Iterable[Key]], columns: Mapping[Key, int]) -> sparse.csr_array:
    """How often each row holds each column's key. Other keys are left out."""
    found: list[int] = []
    ends = [0]
    for row in rows:
        found += [columns[key] for key in row if key in columns]
        ends.append(len(found))
    matrix = sparse.csr_array(
        (np.ones(len(found), np.float32), np.array(found, np.int32), np.array(ends, np.int32)),
        shape=(len(ends) - 1, len(columns)),
    )
    matrix.sum_duplicates()
    return matrix


def row_numbers(matrix: sparse.csr_array) -> np.ndarray:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def reweighted(matrix: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    """With each stored value multiplied by its weight. Zeros are no longer stored."""
    found = matrix.copy()
    found.data *= weights
    found.eliminate_zeros()
    return found


def parent_matrix(hierarchy: Hierarchy, concepts: Mapping[str, int]) -> sparse.csr_array:
    """A row for each concept, with a one at each of its parents."""
    return count_matrix(map(hierarchy.above, concepts), concepts)


def unit_rows(matrix: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    """With each column multiplied by its weight, and each row scaled to length one."""
    values, rows = matrix.data * weights[matrix.indices], row_numbers(matrix)
    lengths = np.sqrt(np.bincount(rows, values**2, matrix.shape[0])).astype(np.float32)
    scaled = values / np.maximum(lengths, 1e-9)[rows]
    return sparse.csr_array((scaled, matrix.indices, matrix.indptr), matrix.shape)


def idf(counts: sparse.csr_array) -> np.ndarray:
    """Each column's inverse document frequency."""
    holders = np.bincount(counts.indices, minlength=counts.shape[1]).astype(np.float32)
    return np.asarray(np.log((counts.shape[0] + 2) / (holders + 1)))


def gather(matrix: sparse.csr_array | np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Each row's values at that row's columns."""
    dense = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return np.take_along_axis(dense, columns, axis=1)


def weighted_rows(columns: np.ndarray, values: np.ndarray, width: int) -> sparse.csr_array:
    """The reverse of `gather`."""
    ends = np.arange(len(columns) + 1, dtype=np.int32) * columns.shape[1]
    found = values.astype(np.float32).ravel(), columns.astype(np.int32).ravel(), ends
    return sparse.csr_array(found, (len(columns), width))


def ridge(inputs: np.ndarray, targets: np.ndarray | sparse.csr_array, penalty: float) -> np.ndarray:
    """Ridge regression's weights, with a column for each column of targets."""
    gram = inputs.T @ inputs + penalty * np.eye(inputs.shape[1], dtype=np.float32)
    return np.asarray(np.linalg.solve(gram, inputs.T @ targets))
