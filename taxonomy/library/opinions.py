"""Everyone's work in one hierarchy, by guideline."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from typing import NamedTuple

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Decision, Done, Matter, Note, Verdict
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store import decisions as store
from taxonomy.store.database.project import Project
from taxonomy.store.indexed import indexed_sets
from taxonomy.votes import Vote, count_votes


class Work(NamedTuple):
    """Everyone's, on one guideline in one hierarchy."""

    decisions: list[Decision]
    done: list[Done]


def work_by_guideline(
    project: Project, hierarchy: Hierarchy, only: Collection[str] | None
) -> dict[str, Work]:
    """For the guidelines with a done mark in the hierarchy, or a decision that holds there."""
    found: dict[str, Work] = defaultdict(lambda: Work([], []))
    for mark in store.done_marks(project, only, hierarchy=hierarchy.name):
        found[mark.guideline].done.append(mark)
    for decision in store.decisions(project, only):
        if hierarchy.holding(decision.hierarchy, [decision.concept]):
            found[decision.guideline].decisions.append(decision)
    return dict(found)


class Opinions:
    def __init__(
        self,
        project: Project,
        hierarchy: Hierarchy,
        progress: Progress = silent,
        only: Collection[str] | None = None,
    ) -> None:
        self.project, self.hierarchy = project, hierarchy
        self.votes: dict[str, list[Vote]] = {}
        """For each guideline that anyone has worked on, in the order of import."""
        self.done: dict[str, list[Done]] = {}
        self.notes: dict[str, list[Note]] = {}
        self.dealt: set[Matter] = set()
        self.refresh(only, progress)

    def frozen(self) -> "Opinions":
        """A copy for a worker, which later refreshes leave alone."""
        new = copy(self)
        new.votes, new.done, new.notes = {**self.votes}, {**self.done}, {**self.notes}
        return new

    def refresh(self, only: Collection[str] | None, progress: Progress = silent) -> None:
        project, hierarchy = self.project, self.hierarchy
        worked = {guideline: Work([], []) for guideline in only or ()}
        for guideline in worked:
            self.done.pop(guideline, None)
            self.notes.pop(guideline, None)
        worked |= work_by_guideline(project, hierarchy, only)
        self.done |= {guideline: work.done for guideline, work in worked.items() if work.done}
        for note in store.notes(project, only):
            if note.text or note.unsure:
                self.notes.setdefault(note.guideline, []).append(note)
        others = {matter for matter in self.dealt if matter.guideline not in worked}
        self.dealt = others | store.dealt_with(project, only)
        indexed: dict[str, set[str]] = defaultdict(set)
        # Imported labels tell only where someone finished beside another's decision.
        shared = [
            guideline
            for guideline, (made, done) in worked.items()
            if any(d.labeller != mark.labeller for mark in done for d in made)
        ]
        for guideline, labels, _ in indexed_sets(project, shared, holding_in=hierarchy.name):
            indexed[guideline].update(hierarchy.holding(labels.hierarchy, labels.concepts))
        for guideline, work in tracked(worked.items(), "Comparing labellers", progress):
            self.votes[guideline] = count_votes(
                hierarchy, work.decisions, work.done, indexed[guideline]
            )

    def open_votes(self, guideline: str) -> list[Vote]:
        return [vote for vote in self.votes.get(guideline, ()) if vote.is_open]

    def queue(self) -> list[str]:
        """The guidelines with something to settle."""
        return [guideline for guideline in self.votes if self.open_votes(guideline)]

    def whole_set(self, guideline: str, indexed: Collection[str]) -> set[str] | None:
        """Its concepts, with the `indexed` that stand. None if it is unfinished or in dispute."""
        verdicts = {vote.concept: vote.verdict for vote in self.votes.get(guideline, ())}
        if None in verdicts.values() or not (indexed or guideline in self.done):
            return None
        verdicts = dict.fromkeys(indexed, Verdict.ACCEPTED) | verdicts
        accepted = {concept for concept, given in verdicts.items() if given is Verdict.ACCEPTED}
        return accepted & self.hierarchy.concepts.keys()
