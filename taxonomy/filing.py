"""One labeller's view of one hierarchy: what is filed where, and what is left to do."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from operator import attrgetter

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Decision, Done, Note, Status, Verdict
from taxonomy.store import decisions as store
from taxonomy.store.project import Project


class Filing:
    def __init__(self, project: Project, hierarchy: Hierarchy, labeller: str | None) -> None:
        """With no labeller it is everyone's, and a ruling or else the latest decision holds."""
        self._project, self.hierarchy, self._labeller = project, hierarchy, labeller
        self._decisions: dict[str, dict[str, Decision]] = defaultdict(dict)
        self._indexed: dict[str, dict[str, str]] = defaultdict(dict)
        self.done: dict[str, Done] = {}
        self.notes: dict[str, Note] = {}
        self._above: dict[str, set[str]] = {}
        self._under: dict[str, set[str]] = defaultdict(set)
        for record, labels, _ in store.indexed_sets(
            project, guidelines_only=True, holding_in=hierarchy.name
        ):
            for concept in hierarchy.holding(labels.hierarchy, labels.concepts):
                self._indexed[record][concept] = labels.source
        self._read(None)
        self._count({*self._decisions, *self._indexed})

    def refresh(self, guidelines: Collection[str]) -> None:
        for guideline in guidelines:
            self._decisions.pop(guideline, None)
            self.done.pop(guideline, None)
            self.notes.pop(guideline, None)
        self._read(guidelines)
        self._count(guidelines)

    def _read(self, only: Collection[str] | None) -> None:
        for d in sorted(store.decisions(self._project, only), key=attrgetter("precedence")):
            if self._labeller in (None, d.labeller) and self.hierarchy.holding(
                d.hierarchy, [d.concept]
            ):
                self._decisions[d.guideline][d.concept] = d
        for done in store.done_marks(self._project, only):
            if self._labeller in (None, done.labeller) and done.hierarchy == self.hierarchy.name:
                self.done[done.guideline] = done
        for note in store.notes(self._project, only):
            if self._labeller in (None, note.labeller):
                self.notes[note.guideline] = note

    def _count(self, guidelines: Collection[str]) -> None:
        for guideline in guidelines:
            for concept in self._above.pop(guideline, ()):
                self._under[concept].remove(guideline)
            self._above[guideline] = self.hierarchy.with_ancestors(self.filed(guideline))
            for concept in self._above[guideline]:
                self._under[concept].add(guideline)

    def under(self, concept: str) -> set[str]:
        """The guidelines filed under the concept or any of its descendants."""
        return self._under.get(concept, set())

    def decisions(self, guideline: str) -> Mapping[str, Decision]:
        return self._decisions.get(guideline, {})

    def indexed(self, guideline: str) -> Mapping[str, str]:
        """The concepts that came with the guideline, and the source of each."""
        return self._indexed.get(guideline, {})

    def verdict(self, guideline: str, concept: str) -> Verdict | None:
        decision = self.decisions(guideline).get(concept)
        return decision.verdict if decision else None

    def filed(self, guideline: str) -> list[str]:
        """What is accepted, or indexed and not rejected."""
        given = {**self.indexed(guideline), **self.decisions(guideline)}
        kept = (c for c in given if self.verdict(guideline, c) is not Verdict.REJECTED)
        return [concept for concept in kept if concept in self.hierarchy.concepts]

    def second_look(self, guideline: str, strong: Iterable[str]) -> str:
        """Why a done guideline should be looked at again, if it should.

        `strong` has the concepts that a model is sure of.
        """
        if (done := self.done.get(guideline)) is None:
            return ""
        for decision in self.decisions(guideline).values():
            concept = self.hierarchy.concept(decision.concept)
            if decision.verdict is Verdict.ACCEPTED and concept.reshaped > done.as_of:
                fate = "split" if concept.id in self.hierarchy.concepts else "retired"
                return f"{concept.name} was {fate}"
        for concept in map(self.hierarchy.concept, strong):
            if concept.created > done.as_of and concept.id not in self.decisions(guideline):
                return f"{concept.name} is new"
        return ""

    def note(self, guideline: str) -> Note:
        return self.notes.get(guideline, Note(guideline, self._labeller or ""))

    def is_unsure(self, guideline: str) -> bool:
        return guideline in self.notes and bool(self.notes[guideline].unsure)

    def has_status(self, guideline: str, status: str) -> bool:
        """`status` is a `Status`, or "unsure". What is started or indexed is still to do."""
        if status == "unsure":
            return self.is_unsure(guideline)
        if status == Status.INDEXED:
            return guideline in self._indexed
        return (
            guideline not in self.done
            if status == Status.TO_DO
            else self.status(guideline) == status
        )

    def status(self, guideline: str) -> Status:
        if guideline in self.done:
            return Status.DONE
        if guideline in self._decisions:
            return Status.STARTED
        return Status.INDEXED if guideline in self._indexed else Status.TO_DO
