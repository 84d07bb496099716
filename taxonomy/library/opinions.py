"""Everyone's work in one hierarchy, by guideline."""

from collections import defaultdict
from collections.abc import Collection

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Decision, Done, Note, Verdict
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store import decisions as store
from taxonomy.store.database.project import Project
from taxonomy.store.indexed import indexed_sets
from taxonomy.votes import Vote, count_votes


class Opinions:
    def __init__(self, project: Project, hierarchy: Hierarchy, progress: Progress = silent) -> None:
        self.project, self.hierarchy = project, hierarchy
        self.votes: dict[str, list[Vote]] = {}
        """For each guideline that anyone has worked on, in the order of import."""
        self.done: dict[str, list[Done]] = {}
        self.notes: dict[str, list[Note]] = {}
        self.refresh(None, progress)

    def refresh(self, only: Collection[str] | None, progress: Progress = silent) -> None:
        project, hierarchy = self.project, self.hierarchy
        made: dict[str, list[Decision]] = defaultdict(list)
        for guideline in only or ():
            self.done.pop(guideline, None)
            self.notes.pop(guideline, None)
            made[guideline] = []
        for done in store.done_marks(project, only, hierarchy=hierarchy.name):
            self.done.setdefault(done.guideline, []).append(done)
            made[done.guideline] = []
        for decision in store.decisions(project, only):
            if hierarchy.holding(decision.hierarchy, [decision.concept]):
                made[decision.guideline].append(decision)
        for note in store.notes(project, only):
            if note.text or note.unsure:
                self.notes.setdefault(note.guideline, []).append(note)
        indexed: dict[str, set[str]] = defaultdict(set)
        for guideline, labels, _ in indexed_sets(project, made, holding_in=hierarchy.name):
            indexed[guideline].update(hierarchy.holding(labels.hierarchy, labels.concepts))
        for guideline, decisions in tracked(made.items(), "Comparing labellers", progress):
            done_marks = self.done.get(guideline, ())
            self.votes[guideline] = count_votes(
                hierarchy, decisions, done_marks, indexed[guideline]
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
