"""Stage two: from a guideline's MeSH headings to the concepts of one hierarchy."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import Concept, Hierarchy, is_mesh_id
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import covering
from taxonomy.models.assistant.concept_features import ConceptCandidates, OwnConcepts
from taxonomy.models.assistant.encoder import unit
from taxonomy.models.assistant.indexing import Indexed, two_passes
from taxonomy.models.assistant.network import logit, sigmoid
from taxonomy.models.assistant.references import expected_headings
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import (
    count_matrix,
    gather,
    numbered,
    reweighted,
    row_numbers,
    weighted_rows,
)
from taxonomy.models.scores import top_columns
from taxonomy.progress import Progress, silent

_FAINT, _ALSO_RANKED, _FAINTEST = 0.3, 40, 0.01
_AGREEMENT = 0.97
"""The ranker for own concepts learned from one labeller, a model. No other agrees more often."""


class Guesses(NamedTuple):
    """Some guidelines as the earlier stages see them."""

    chances: sparse.csr_array
    profiles: np.ndarray
    """Unit vectors whose cosines say how alike two guidelines are."""
    digests: np.ndarray

    def rows(self, which: slice | np.ndarray) -> "Guesses":
        return Guesses(*(part[which] for part in self))

    @classmethod
    def stacked(cls, parts: Sequence["Guesses"]) -> "Guesses":
        chances, profiles, digests = zip(*parts, strict=True)
        return cls(sparse.vstack(chances, "csr"), np.vstack(profiles), np.concatenate(digests))


class Placing:
    """Concepts are numbered with the MeSH headings first, and then the hierarchy's own."""

    def __init__(self, hierarchy: Hierarchy, starter: Starter) -> None:
        self.hierarchy, self._starter = hierarchy, starter
        headings = sorted(
            hierarchy.concepts.keys() & starter.headings, key=starter.headings.__getitem__
        )
        self._is_mesh = len(headings) == len(starter.headings)
        self._own = (
            OwnConcepts(hierarchy, starter) if len(headings) < len(hierarchy.concepts) else None
        )
        self.ids = [*headings, *(self._own.own if self._own else ())]
        self.first_own = len(headings)
        self.is_mostly_own = len(self.ids) > 2 * len(headings)
        self.columns = starter.headings if hierarchy is mesh() else numbered(self.ids)
        self._headings = np.array(list(map(starter.headings.__getitem__, headings)), int)

    @cached_property
    def ages(self) -> tuple[list[Concept], np.ndarray]:
        """One concept of each age and origin, and which of them each concept is like."""
        concepts = list(map(self.hierarchy.concepts.__getitem__, self.ids))
        count = len(self._headings)
        kinds = [(c.created, n < count or is_mesh_id(c.id)) for n, c in enumerate(concepts)]
        examples = dict(zip(kinds, concepts, strict=True))
        return list(examples.values()), np.array(list(map(numbered(examples).__getitem__, kinds)))

    @cached_property
    def covers(self) -> sparse.csr_array:
        """Headings × the nearest concepts that they fall under by MeSH's own tree."""
        if self._is_mesh:
            return sparse.eye_array(
                len(self._headings), len(self.ids), dtype=np.float32, format="csr"
            )
        found = covering(self.hierarchy)
        rows = count_matrix(([heading] for heading in found), self._starter.headings)
        return (rows.T @ count_matrix(found.values(), self.columns)).tocsr()

    def covered(self, sets: Iterable[Iterable[str]]) -> sparse.csr_array:
        """For each set of headings, the concepts that they fall under."""
        return (count_matrix(sets, self._starter.headings) @ self.covers).sign()

    @cached_property
    def _inherits(self) -> sparse.csr_array:
        """A heading's concept also takes the narrower headings that the hierarchy lacks."""
        found = self.covers[:, : len(self._headings)]
        return reweighted(found, self._headings[found.indices] != row_numbers(found))

    @cached_property
    def _vectors(self) -> np.ndarray:
        return np.asarray(self._starter.dense("heading_vectors")[self._headings])

    @cached_property
    def _names(self) -> sparse.csr_array:
        return self._starter.names_by_word[:, self._headings]

    def _of_headings(
        self, indexed: Indexed, progress: Progress, taken: sparse.csr_array | None = None
    ) -> sparse.csr_array:
        """`taken` is the chance that one of the hierarchy's own concepts under each one fits."""
        chances = indexed.chances(len(self._starter.headings), 0)
        if self._is_mesh:
            return chances
        # Faint headings are many, and would add up to false confidence, so they only fill a list.
        passed = indexed.chances(chances.shape[1], 0.03)
        passed.data *= np.where(passed.data < _FAINT, 0.03, 0.999)
        inherited = -((-passed).log1p() @ self._inherits).expm1()
        if taken is not None:
            inherited -= inherited * (2 * taken).minimum(1)
        faint = self._next_best(indexed, progress)
        return chances[:, self._headings].maximum(inherited).maximum(faint)

    def faint_logits(self, indexed: Indexed, weights: np.ndarray, progress: Progress) -> np.ndarray:
        """For every heading of the hierarchy, by a logistic regression with those weights."""
        starter, headings = self._starter, self._headings
        text, headline, name, company, count, bias = weights.tolist()
        likely, years = (
            indexed.chances(len(starter.headings), 0.05),
            np.full(len(indexed.heads), 2015),
        )
        meaning = text * indexed.vectors("text") + headline * indexed.vectors("headline")
        logits: np.ndarray = meaning @ self._vectors.T
        progress("", 1)
        logits += name * (indexed.bag() @ self._names).toarray()
        progress("", 1)
        logits += company * logit(expected_headings(likely, years, headings, starter), 1e-5)
        logits += bias + count * np.log1p(starter.dense("heading_counts")[0, headings])
        progress("", 1)
        return logits

    def _next_best(self, indexed: Indexed, progress: Progress) -> sparse.csr_array:
        """Faint chances beyond the kept headings, so that any hierarchy fills a list."""
        logits = self.faint_logits(indexed, self._starter.dense("next_best"), progress)
        best = top_columns(logits, _ALSO_RANKED)
        chances = _FAINTEST * np.tanh(sigmoid(gather(logits, best)) / _FAINTEST)
        return weighted_rows(best, chances, len(self._headings))

    @cached_property
    def _parents(self) -> sparse.csr_array:
        """Own concepts × the headings above them."""
        own = self.ids[len(self._headings) :]
        above = count_matrix((self.hierarchy.with_ancestors([c]) for c in own), self.columns)
        return above[:, : len(self._headings)]

    def guesses(
        self,
        indexed: Indexed,
        digests: np.ndarray,
        filing: np.ndarray | None = None,
        progress: Progress = silent,
    ) -> Guesses:
        """Before any label."""
        starter, own, profiles = self._starter, self._own, indexed.profiles()
        if not own:
            return Guesses(self._of_headings(indexed, progress), profiles, digests)
        filing = starter.dense("filing") if filing is None else filing
        found = ConceptCandidates(indexed, own, filing)
        progress("", 1)
        logits = two_passes(found.rankers, found.features, found.context, starter)
        chances = weighted_rows(found.columns, _AGREEMENT * sigmoid(logits), own.width)
        chances = chances[:, : len(own.own)]
        if len(self._headings):
            of_headings = self._of_headings(indexed, progress, chances @ self._parents)
            chances = sparse.hstack([of_headings, chances], "csr", np.float32)
        # Guidelines that editors file together are alike too, so a few accepts reach further.
        filed = unit(found.filed - starter.dense("usual_subjects") @ filing)
        return Guesses(chances, unit(np.hstack([profiles, 0.9 * filed])), digests)
