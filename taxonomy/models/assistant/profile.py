"""A hierarchy as arrays, with what the starter knows of each concept that is a MeSH heading."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from scipy import sparse

from taxonomy.concepts import Concept, Hierarchy, is_mesh_id
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import covering, with_synonyms
from taxonomy.models.assistant.reading import BUCKETS, buckets
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.assistant.vectors import Wanted, name_vector
from taxonomy.models.matrices import count_matrix, numbered, parent_matrix, row_numbers
from taxonomy.text.mentions import TermIndex, terms, word_keys


def name_word_matrix(concepts: Iterable[Concept]) -> sparse.csr_array:
    names = [sorted(set(word_keys(concept.name))) for concept in concepts]
    words = buckets(np.array([key for name in names for key in name], np.uint64))
    ends = np.cumsum([0, *map(len, names)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(words), np.float32), words, ends), (len(names), BUCKETS))


class Profile:
    """Each part is worked out when first needed: an update needs few of them."""

    def __init__(self, hierarchy: Hierarchy, starter: Starter) -> None:
        self.hierarchy, self._starter = hierarchy, starter
        self.ids = sorted(hierarchy.concepts)
        self.columns, self.width = numbered(self.ids), len(self.ids)
        self.headings = np.array([starter.headings.get(c, -1) for c in self.ids], int)
        """Each concept's number in the starter, or -1."""
        self.is_mesh = hierarchy is mesh() and self.ids == list(starter.headings)
        self.own = np.flatnonzero(self.headings < 0)

    def _own_concepts(self) -> list[Concept]:
        return [self.hierarchy.concepts[self.ids[column]] for column in self.own]

    def wanted_vectors(self) -> list[Wanted]:
        return list(map(name_vector, self._own_concepts()))

    @cached_property
    def has_mesh_id(self) -> np.ndarray:
        return np.array([is_mesh_id(concept) for concept in self.ids])

    @cached_property
    def creation(self) -> tuple[list[str], np.ndarray]:
        """The moments at which concepts were made, and each concept's place among them."""
        created = [self.hierarchy.concepts[concept].created for concept in self.ids]
        moments = numbered(sorted(set(created)))
        return list(moments), np.array([moments[moment] for moment in created])

    @cached_property
    def parents(self) -> sparse.csr_array:
        return parent_matrix(self.hierarchy, self.columns)

    @cached_property
    def children(self) -> sparse.csr_array:
        return self.parents.T.tocsr()

    @cached_property
    def terms(self) -> TermIndex:
        column_of = np.full(len(self._starter.headings) + 1, -1, np.int32)
        column_of[self.headings] = np.arange(self.width)
        written = []
        for column, concept_id in enumerate(self.ids):
            concept, heading = self.hierarchy.concepts[concept_id], mesh().concepts.get(concept_id)
            if self.headings[column] < 0 or not heading or set(concept.terms) - set(heading.terms):
                written.append(terms(with_synonyms(concept).terms))
                column_of[self.headings[column]] = -1
            else:
                written.append(())
        known = self._starter.terms._replace(concepts=column_of[self._starter.terms.concepts])
        both = zip(known, TermIndex.of(written), strict=True)
        return TermIndex(*(np.concatenate([old[known.concepts >= 0], new]) for old, new in both))

    @cached_property
    def name_words(self) -> sparse.csr_array:
        """Each word's share of a name, by its rarity."""
        rows = self.headings.copy()
        rows[self.own] = len(self._starter.headings) + np.arange(len(self.own))
        both = [self._starter.name_words, name_word_matrix(self._own_concepts())]
        words = sparse.vstack(both, "csr")[rows]
        words.data = self._starter.idf[words.indices]
        words.data /= np.repeat(words.sum(axis=1), np.diff(words.indptr))
        return words

    @cached_property
    def covers(self) -> sparse.csr_array:
        """The starter's headings × the concepts that they fall under."""
        if self.is_mesh:
            return sparse.eye_array(self.width, dtype=np.float32, format="csr")
        found = covering(self.hierarchy)
        numbers = self._starter.headings
        pairs = [(numbers[h], self.columns[c]) for h in found if h in numbers for c in found[h]]
        places = tuple(np.array(pairs, np.int32).reshape(-1, 2).T)
        return sparse.csr_array(
            (np.ones(len(pairs), np.float32), places), (len(numbers), self.width)
        )

    def covered(self, sets: Iterable[Iterable[str]]) -> sparse.csr_array:
        """For each set of headings, the concepts that they fall under."""
        return (count_matrix(sets, self._starter.headings) @ self.covers).sign()

    @cached_property
    def inherits(self) -> sparse.csr_array:
        """The same as `covers`, without the concepts that are those headings themselves."""
        found = self.covers.copy()
        found.data *= self.headings[found.indices] != row_numbers(found)
        found.eliminate_zeros()
        return found

    @cached_property
    def indexed(self) -> np.ndarray:
        """The logarithm of how many of the starter's records fall under each concept."""
        return np.asarray(np.log1p(self._starter.arrays["heading_counts"][:, 0] @ self.covers))

    @cached_property
    def traits(self) -> dict[str, np.ndarray]:
        """The signals that depend on the concept alone."""
        is_heading = self.headings >= 0
        indexed, named, named_rightly, titled, titled_rightly, kin = (
            self._starter.arrays["heading_counts"][self.headings].T.astype(np.float32) * is_heading
        )
        children = np.diff(self.children.indptr)
        in_mesh = np.array([len(mesh().below(concept)) for concept in self.ids])
        siblings = self.parents @ children / np.maximum(np.diff(self.parents.indptr), 1)
        return {
            "starter: is a heading": is_heading,
            "starter: indexed": np.log1p(indexed),
            "starter: named": np.log1p(named),
            "starter: precision": is_heading * (named_rightly + 0.6) / (named + 2),
            "starter: title precision": is_heading * (titled_rightly + 1.2) / (titled + 2),
            "starter: recall": is_heading * (named_rightly + 1) / (indexed + 2),
            "starter: children indexed": np.log1p(kin),
            "tree: is a leaf": children == 0,
            "tree: is on top": np.diff(self.parents.indptr) == 0,
            "tree: children": np.log1p(children),
            "tree: siblings": np.log1p(siblings),
            "tree: children left out": np.log1p(np.maximum(in_mesh - children, 0)),
            "tree: size": np.full(self.width, np.log(max(self.width, 30))),
            "tree: share of siblings kept": self._siblings_kept(children, in_mesh),
            "words: in the name": np.minimum(np.diff(self.name_words.indptr), 5),
            "words: rarity of the name": self.name_words @ self._starter.idf,
        }

    def _siblings_kept(self, children: np.ndarray, in_mesh: np.ndarray) -> np.ndarray:
        """Low where someone has picked headings from MeSH, which makes each one likelier."""
        kept = (self.parents @ children + 1) / (self.parents @ np.maximum(in_mesh, children) + 1)
        return np.asarray(kept)
