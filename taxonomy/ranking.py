"""A model's scores, as the library's lists and counts need them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from taxonomy.concepts import ROOT, Hierarchy
from taxonomy.filing import Filing
from taxonomy.library import Library
from taxonomy.membership import Membership
from taxonomy.models.scores import Scores
from taxonomy.progress import Progress, silent

_STRONG = 0.5


@dataclass(frozen=True, eq=False)
class Ranking:
    model: str
    scores: Scores
    library: Library

    @cached_property
    def likely(self) -> Membership:
        return self._count(silent)

    def _count(self, progress: Progress) -> Membership:
        found = self.scores.likely_concepts(progress)
        return Membership([found.get(guideline, ()) for guideline in self.library], progress)

    @cached_property
    def sureness(self) -> np.ndarray:
        """By each guideline's number."""
        values = np.zeros(len(self.library) + 1)
        values[self.library.numbered(self.scores.guidelines)] = self.scores.sureness()
        return values[:-1]

    @property
    def is_counted(self) -> bool:
        return "likely" in vars(self)

    def prepare(self, hierarchy: Hierarchy, progress: Progress) -> None:
        """Work out beforehand what lists and counts will ask for."""
        _ = self.sureness, self.scores.rows
        if not self.is_counted:
            vars(self)["likely"] = self._count(progress)
        for concept in hierarchy.below(ROOT):
            progress("Counting", 0)
            self.likely.under(hierarchy, concept)

    def suggested(self, filing: Filing, concept: str) -> np.ndarray:
        """The numbers of unfinished guidelines that are likely under a concept but not filed.

        A suggestion that has been rejected does not count.
        """
        tree, mask = filing.hierarchy, filing.library.mask
        likely = self.likely.under(tree, concept)
        if not len(likely):
            return likely
        is_out, decided = filing.is_done | mask(filing.under(concept)), filing.census().decided
        is_contested = mask(decided.under(tree, concept)) & ~is_out
        for number in likely[is_contested[likely]].tolist():
            undecided = set(self.likely.concepts[number]).difference(decided.concepts[number])
            is_out[number] = concept not in tree.with_ancestors(undecided)
        return np.asarray(likely[~is_out[likely]])

    def suggested_exactly(self, filing: Filing, concept: str) -> np.ndarray:
        """Those of `suggested` that are likely for the concept itself, not just a narrower one."""
        found = self.suggested(filing, concept)
        is_own = self.likely.having([concept]) & ~filing.census().decided.having([concept])
        return np.asarray(found[is_own[found]])


def second_look(filing: Filing, ranking: Ranking | None, guideline: str) -> str:
    """Why an edit of the hierarchy has sent a done guideline back, if it has."""
    if guideline not in filing.done:
        return ""
    found = ranking.scores.for_guideline(guideline, 5) if ranking else ()
    return filing.second_look(
        guideline, (s.concept for s in found if s.likely and s.score >= _STRONG)
    )


def second_looks(filing: Filing, ranking: Ranking | None) -> np.ndarray:
    """A mask of the guidelines that have such a reason."""
    library, tree = filing.library, filing.hierarchy
    earliest = min((done.as_of for done in filing.done.values()), default="")
    if not earliest or earliest >= filing.last_change:
        return np.zeros(len(library), bool)
    # Only those on a changed concept need a closer look.
    concepts = [*tree.concepts.values(), *tree.retired.values()]
    suspects = filing.census().decided.having(c.id for c in concepts if c.reshaped > earliest)
    if ranking:
        suspects |= ranking.likely.having(c.id for c in concepts if c.created > earliest)
    found = (
        guideline
        for guideline in library.named(suspects & filing.is_done)
        if filing.done[guideline].as_of < filing.last_change
        and second_look(filing, ranking, guideline)
    )
    return library.mask(library.numbered(found))
