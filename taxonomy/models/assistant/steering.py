"""The editor's word on what a concept covers. It moves that concept's scores, and no other's."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from taxonomy.concepts import Hierarchy, LinkKind
from taxonomy.mesh.links import falling_under, narrowed
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.links import guessed_links
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix, numbered, reweighted, row_numbers

_SIDE_ISSUE, _SUBJECT = 0.15, 0.55
"""Cosines of a heading with a guideline's headline."""


def _subjects(indexed: Indexed, wanted: np.ndarray, starter: Starter) -> sparse.csr_array:
    """How surely each guideline is about each wanted heading, and does not merely touch on it."""
    found = indexed.chances(len(starter.headings), 0.05)
    found = reweighted(found, wanted[found.indices])
    vectors = starter.dense("heading_vectors")[found.indices]
    cosines = np.einsum("ij,ij->i", vectors, indexed.vectors("headline")[row_numbers(found)])
    found.data *= np.interp(cosines, (_SIDE_ISSUE, _SUBJECT), (0.3, 1))
    return found


def _greatest(values: sparse.csr_array, groups: sparse.csr_array) -> np.ndarray:
    """For each row of `values` and each group of its columns, the greatest value there."""
    entries = values.tocoo()
    member, group = groups[entries.coords[1]].tocoo().coords
    found = np.zeros((values.shape[0], groups.shape[1]), np.float32)
    np.maximum.at(found, (entries.coords[0][member], group), entries.data[member])
    return found


class Steering:
    def __init__(self, hierarchy: Hierarchy, ids: Sequence[str], starter: Starter) -> None:
        """`ids` are the concepts of the scores' columns."""
        self._starter = starter
        self._places = [place for place, c in enumerate(ids) if hierarchy.concepts[c].links]
        if not self._places:
            return
        concepts = [hierarchy.concepts[ids[place]] for place in self._places]
        # Only what is removed is weighed against the links that are left.
        pruned = [concept.id for concept in concepts if concept.headings(LinkKind.REMOVED)]
        guessed = dict(zip(pruned, guessed_links(hierarchy, pruned, starter), strict=True))
        added, excluded, removed, left = [], [], [], []
        for concept in concepts:
            covered, carved = narrowed(concept)
            cut = concept.headings(LinkKind.REMOVED)
            kept = covered | falling_under(set(guessed.get(concept.id, ())) - cut) - carved
            added.append(covered)
            excluded.append(carved)
            removed.append(falling_under(cut) - kept)
            left.append(kept)
        groups = count_matrix([*added, *excluded, *removed, *left], starter.headings).T
        # A class of drugs has its members, wherever in MeSH's tree they are.
        self._groups = (groups + starter.sparse("classes") @ groups).tocsr()
        below = (hierarchy.with_descendants(hierarchy.below(c.id)) for c in concepts)
        columns = numbered(ids)
        self._narrower = count_matrix(below, columns).T.tocsr()
        self._columns = count_matrix(([concept.id] for concept in concepts), columns)

    def applied(self, chances: sparse.csr_array, indexed: Indexed) -> sparse.csr_array:
        if not self._places:
            return chances
        subjects = _subjects(indexed, np.diff(self._groups.indptr) > 0, self._starter)
        added, excluded, removed, left = np.hsplit(_greatest(subjects, self._groups), 4)
        before = chances[:, self._places].toarray()
        # A guideline belongs under the narrowest concept that takes it.
        added *= 1 - (2 * _greatest(chances, self._narrower)).clip(max=1)
        after = before * (1 - _surely(removed) * (1 - _surely(left)))
        after = np.maximum(after, added) * (1 - _surely(excluded))
        old, new = (sparse.csr_array(each) @ self._columns for each in (before, after))
        return (chances - old + new).astype(np.float32)


def _surely(subject: np.ndarray) -> np.ndarray:
    """From nothing for a side issue to everything for a likely subject."""
    return np.asarray(np.interp(subject, (0.1, 0.55), (0, 1)), np.float32)
