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


def parent_matrix(hierarchy: Hierarchy, concepts: Mapping[str, int]) -> sparse.csr_array:
    """A row for each concept, with a one at each of its parents."""
    return count_matrix(map(hierarchy.above, concepts), concepts)
