"""What a labeller can do. Each is one undo step."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from taxonomy.concepts import MESH, ROOT, Hierarchy
from taxonomy.decisions import (
    Decision,
    Done,
    Manner,
    Marks,
    Note,
    Shown,
    Verdict,
    any_marks,
)
from taxonomy.errors import GuidemapError
from taxonomy.labellers import SETTLED
from taxonomy.plurals import counted
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import Edit, decisions, done_marks, save, write_edit
from taxonomy.store.hierarchies import load_hierarchy, write_version
from taxonomy.store.indexed import indexed_marks

Choice = tuple[str, str, Shown]
"""A guideline, a concept, and the suggestion that was on screen for the pair."""
Hierarchies = Hierarchy | Sequence[Hierarchy]

_VERBS = {Verdict.ACCEPTED: "Accept", Verdict.REJECTED: "Reject", None: "Clear"}


def each_of(hierarchies: Hierarchies) -> Sequence[Hierarchy]:
    return [hierarchies] if isinstance(hierarchies, Hierarchy) else hierarchies


def _each_once(made: Iterable[Decision]) -> list[Decision]:
    """A MeSH id that several hierarchies have is decided in the first."""
    once: dict[tuple[str, str, str], Decision] = {}
    for decision in made:
        once.setdefault((decision.guideline, decision.scope, decision.concept), decision)
    return list(once.values())


@dataclass(frozen=True)
class Labeller:
    project: Project
    name: str

    def _signed(self, name: str, edit: Edit) -> tuple[str, Edit]:
        """The step's name, and what it writes. A `Lead` may make rulings of it."""
        return name, edit

    def _save(self, name: str, edit: Edit) -> Change | None:
        return save(self.project, *self._signed(name, edit))

    def _decision(self, hierarchy: Hierarchy, choice: Choice, verdict: Verdict) -> Decision:
        guideline, concept, shown = choice
        time = self.project.now()
        return Decision(guideline, hierarchy.name, concept, verdict, self.name, time, shown)

    def _own(
        self, hierarchy: Hierarchy, guidelines: Collection[str]
    ) -> dict[tuple[str, str], Decision]:
        """The decisions so far that hold in the hierarchy, by guideline and concept."""
        return {
            (d.guideline, d.concept): d
            for d in decisions(self.project, guidelines, labeller=self.name)
            if hierarchy.holding(d.hierarchy, [d.concept])
        }

    def _marks(
        self, hierarchy: Hierarchy, guidelines: Collection[str]
    ) -> dict[tuple[str, str], Marks]:
        marks = indexed_marks(self.project, guidelines, hierarchy.name)
        for pair, decision in self._own(hierarchy, guidelines).items():
            if decision.verdict is Verdict.ACCEPTED:
                marks[pair] = decision.marks
        return marks

    def _accepted(self, hierarchy: Hierarchy, choices: Sequence[Choice]) -> list[Decision]:
        """A label that is filed already keeps its marks."""
        marks = self._marks(hierarchy, {guideline for guideline, _, _ in choices})
        return [
            self._decision(hierarchy, c, Verdict.ACCEPTED).marked(marks.get(c[:2], Marks()))
            for c in choices
        ]

    def _edit(self, made: Sequence[Decision]) -> Edit:
        """The decisions; an accepted concept also ends a "nothing fits"."""
        accepted = {(d.guideline, d.hierarchy) for d in made if d.verdict is Verdict.ACCEPTED}
        done = [
            mark._replace(nothing_fits=False)
            for mark in done_marks(self.project, {g for g, _ in accepted}, labeller=self.name)
            if mark.nothing_fits and (mark.guideline, mark.hierarchy) in accepted
        ]
        return Edit(made, done)

    def decide(
        self,
        hierarchy: Hierarchy,
        choices: Sequence[Choice],
        verdict: Verdict | None,
        *,
        bulk: bool = False,
    ) -> Change | None:
        """Accept or reject; with no verdict, go back to undecided."""
        concepts = {concept for _, concept, _ in choices}
        what = hierarchy.name_of(*concepts) if len(concepts) == 1 else "suggestions"
        if bulk or len(choices) > 1:
            what += f" for {counted(len({choice[0] for choice in choices}), 'guideline')}"
        if verdict is Verdict.ACCEPTED:
            made = self._accepted(hierarchy, choices)
        else:
            made = [self._decision(hierarchy, choice, Verdict.REJECTED) for choice in choices]
        if bulk:
            made = [decision._replace(manner=Manner.BULK) for decision in made]
        edit = self._edit(made) if verdict else Edit(cleared=made)
        return self._save(f"{_VERBS[verdict]} {what}", edit)

    def accept_likely(self, likely: Iterable[tuple[Hierarchy, Sequence[Choice]]]) -> Change | None:
        """Accept all that is likely in each hierarchy, but for what this labeller has decided."""
        made: list[Decision] = []
        for hierarchy, choices in likely:
            own = self._own(hierarchy, {guideline for guideline, _, _ in choices})
            made += self._accepted(hierarchy, [c for c in choices if c[:2] not in own])
        made = [decision._replace(manner=Manner.ALL_LIKELY) for decision in _each_once(made)]
        name = f"Accept {counted(len(made), 'likely concept')}"
        return self._save(name, self._edit(made))

    def mark(
        self,
        hierarchy: Hierarchy,
        guideline: str,
        concept: str,
        *,
        main: bool | None = None,
        against: bool | None = None,
        shown: Shown = Shown(),
    ) -> Change | None:
        """Set or clear the marks that are given, and accept the concept if need be.

        It counts as a single decision from then on, however it was accepted.
        """
        old = self._own(hierarchy, [guideline]).get((guideline, concept))
        [new] = self._accepted(hierarchy, [(guideline, concept, shown)])
        marks = Marks(
            new.main if main is None else main, new.against if against is None else against
        )
        if old and old.verdict is Verdict.ACCEPTED:
            if old.marks == marks:
                return None
            new = new._replace(hierarchy=old.hierarchy, shown=old.shown)
        name = hierarchy.name_of(concept)
        name = f"Mark {name} as {' and '.join(marks.words())}" if any(marks) else f"Unmark {name}"
        return self._save(name, self._edit([new.marked(marks)]))

    def swap(self, hierarchy: Hierarchy, old: Choice, new: Choice) -> Change | None:
        """The marks go along."""
        before, after = self._accepted(hierarchy, [old, new])
        made = [
            before._replace(verdict=Verdict.REJECTED).marked(Marks()),
            after.marked(any_marks([before.marks, after.marks])),
        ]
        name = f"Swap {hierarchy.name_of(old[1])} for {hierarchy.name_of(new[1])}"
        return self._save(name, self._edit(made))

    def adopt(self, hierarchy: Hierarchy, guideline: str, heading: str) -> Change | None:
        """Add a MeSH heading to the hierarchy, under its nearest ancestor there, and accept it."""
        if heading in hierarchy.concepts:
            return self.decide(hierarchy, [(guideline, heading, Shown())], Verdict.ACCEPTED)
        level, mesh = [heading], load_hierarchy(self.project, MESH)
        while level and not any(step in hierarchy.concepts for step in level):
            level = [parent for step in level for parent in mesh.above(step)]
        parent = next((step for step in level if step in hierarchy.concepts), ROOT)
        concept = mesh.concepts[heading]
        concept = concept._replace(keywords=tuple(dict.fromkeys(concept.keywords)))
        grown = hierarchy.edited(
            {**hierarchy.concepts, heading: concept},
            {parent: [*hierarchy.below(parent), heading]},
        )
        [decision] = self._accepted(grown, [(guideline, heading, Shown())])
        name = f"Add {grown.name_of(heading)} to {grown.name}"
        name, edit = self._signed(name, self._edit([decision]))

        def write(connection: sqlite3.Connection) -> None:
            write_version(self.project, connection, grown, decision.time)
            write_edit(self.project, connection, edit)

        return self.project.step(name, write)

    def _done(
        self, hierarchies: Hierarchies, guideline: str, nothing_fits: Collection[str] = ()
    ) -> list[Done]:
        time, names = self.project.now(), [hierarchy.name for hierarchy in each_of(hierarchies)]
        return [Done(guideline, name, self.name, time, name in nothing_fits) for name in names]

    def finish(
        self, hierarchies: Hierarchies, guideline: str, *, nothing_fits: Collection[str] = ()
    ) -> Change | None:
        """In these alone, since it calls every undecided concept there wrong.

        `nothing_fits` has the names of those in which the guideline is filed nowhere.
        """
        done = self._done(hierarchies, guideline, nothing_fits)
        return self._save("Mark done", Edit(done=done))

    def nothing_fits(
        self, hierarchies: Hierarchies, guideline: str, filed: Collection[str]
    ) -> Change | None:
        """Finish it with no concept, rejecting any that it is filed under in any of them."""
        made = _each_once(
            self._decision(hierarchy, (guideline, concept, Shown()), Verdict.REJECTED)
            for hierarchy in each_of(hierarchies)
            for concept in hierarchy.holding(hierarchy.name, filed)
        )
        done = self._done(hierarchies, guideline, [h.name for h in each_of(hierarchies)])
        name = f"Nothing fits in {', '.join(mark.hierarchy for mark in done)}"
        name += f", which rejects {counted(len(made), 'label')}" * bool(made)
        return self._save(name, Edit(made, done))

    def reopen(self, hierarchies: Hierarchies, guideline: str) -> Change | None:
        return self._save("Reopen", Edit(reopened=self._done(hierarchies, guideline)))

    def settle(
        self, hierarchy: Hierarchy, guideline: str, concept: str, verdict: Verdict | None
    ) -> Change | None:
        """Rule on a concept for the team, in place of any ruling so far."""
        name = hierarchy.name_of(concept)
        if verdict is Verdict.ACCEPTED and concept not in hierarchy.concepts:
            raise GuidemapError(f"{name} is retired. Reject it, and find what fits now with /.")
        earlier = [
            d
            for d in decisions(self.project, [guideline])
            if d.is_ruling and d.concept == concept and hierarchy.holding(d.hierarchy, [concept])
        ]
        if verdict is None:
            return save(self.project, f"Unsettle {name}", Edit(cleared=earlier))
        ruling = self._decision(hierarchy, (guideline, concept, Shown()), verdict)
        edit = Edit([ruling._replace(labeller=self.name + SETTLED)], cleared=earlier)
        return save(self.project, f"Settle {name} as {verdict}", edit)

    def annotate(self, note: Note) -> Change | None:
        return self._save("Note", Edit(notes=[note._replace(labeller=self.name)]))
