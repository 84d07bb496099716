"""What a labeller can do. Each is one undo step."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from taxonomy.concepts import MESH, ROOT, Hierarchy
from taxonomy.decisions import SETTLED, Decision, Done, Note, Shown, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.plurals import counted
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import Edit, decisions, done_marks, save, write_edit
from taxonomy.store.hierarchies import load_hierarchy, write_version

Choice = tuple[str, str, Shown]
"""A guideline, a concept, and the suggestion that was on screen for the pair."""

_VERBS = {Verdict.ACCEPTED: "Accept", Verdict.REJECTED: "Reject", None: "Clear"}


@dataclass(frozen=True)
class Labeller:
    project: Project
    name: str

    def _decision(self, hierarchy: Hierarchy, choice: Choice, verdict: Verdict) -> Decision:
        guideline, concept, shown = choice
        time = self.project.now()
        return Decision(guideline, hierarchy.name, concept, verdict, self.name, time, shown)

    def _edit(self, hierarchy: Hierarchy, made: Sequence[Decision]) -> Edit:
        """The decisions; an accepted concept also ends a "nothing fits"."""
        accepted = {d.guideline for d in made if d.verdict is Verdict.ACCEPTED}
        done = [
            mark._replace(nothing_fits=False)
            for mark in done_marks(self.project, accepted)
            if mark.nothing_fits and (mark.labeller, mark.hierarchy) == (self.name, hierarchy.name)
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
        made = [
            self._decision(hierarchy, choice, verdict or Verdict.REJECTED)._replace(bulk=bulk)
            for choice in choices
        ]
        edit = self._edit(hierarchy, made) if verdict else Edit(cleared=made)
        return save(self.project, f"{_VERBS[verdict]} {what}", edit)

    def swap(self, hierarchy: Hierarchy, old: Choice, new: Choice) -> Change | None:
        made = [
            self._decision(hierarchy, old, Verdict.REJECTED),
            self._decision(hierarchy, new, Verdict.ACCEPTED),
        ]
        name = f"Swap {hierarchy.name_of(old[1])} for {hierarchy.name_of(new[1])}"
        return save(self.project, name, self._edit(hierarchy, made))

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
        decision = self._decision(grown, (guideline, heading, Shown()), Verdict.ACCEPTED)

        def write(connection: sqlite3.Connection) -> None:
            write_version(self.project, connection, grown, decision.time)
            write_edit(self.project, connection, self._edit(grown, [decision]))

        return self.project.step(f"Add {grown.name_of(heading)} to {grown.name}", write)

    def _mark(self, hierarchy: Hierarchy, guideline: str, nothing_fits: bool = False) -> Done:
        return Done(guideline, hierarchy.name, self.name, self.project.now(), nothing_fits)

    def finish(
        self, hierarchy: Hierarchy, guideline: str, *, nothing_fits: bool = False
    ) -> Change | None:
        """In this hierarchy alone, since it calls every undecided concept there wrong."""
        mark = self._mark(hierarchy, guideline, nothing_fits)
        return save(self.project, "Mark done", Edit(done=[mark]))

    def nothing_fits(
        self, hierarchy: Hierarchy, guideline: str, filed: Iterable[str]
    ) -> Change | None:
        """Finish it with no concept, rejecting any that it is filed under."""
        made = [self._decision(hierarchy, (guideline, c, Shown()), Verdict.REJECTED) for c in filed]
        mark = self._mark(hierarchy, guideline, nothing_fits=True)
        return save(self.project, "Nothing fits", Edit(made, [mark]))

    def reopen(self, hierarchy: Hierarchy, guideline: str) -> Change | None:
        return save(self.project, "Reopen", Edit(reopened=[self._mark(hierarchy, guideline)]))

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
        return save(self.project, "Note", Edit(notes=[note._replace(labeller=self.name)]))
