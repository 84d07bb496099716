"""What an editor can do to a stored hierarchy. Each is one undo step."""

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from taxonomy.concepts import MESH, Concept, Hierarchy, is_mesh_id
from taxonomy.decisions import Decision, Verdict
from taxonomy.editing import reshape
from taxonomy.errors import GuidemapError
from taxonomy.formats.markup import one_line
from taxonomy.store import hierarchies as store
from taxonomy.store.decisions import Edit, decisions_on, write_edit
from taxonomy.store.history import Change
from taxonomy.store.indexed import relabel_indexed
from taxonomy.store.project import Project


class Conflict(NamedTuple):
    """One labeller accepted one of two concepts being merged and rejected the other."""

    accepted: Decision
    rejected: Decision


class MergePlan(NamedTuple):
    carried: list[Decision]
    """The decisions on the concept that goes."""
    conflicts: list[Conflict]
    edit: Edit


def _rules_against(decision: Decision) -> bool:
    return decision.is_ruling and decision.verdict is Verdict.REJECTED


def free_name(project: Project, name: str) -> str:
    name = one_line(name)
    if not name:
        raise GuidemapError("A hierarchy needs a name.")
    if store.find_hierarchy(project, name):
        raise GuidemapError(f"The project already has a hierarchy named “{name}”.")
    return name


@dataclass(frozen=True)
class Editor:
    project: Project
    hierarchy: Hierarchy

    def __post_init__(self) -> None:
        if self.hierarchy.name == MESH:
            raise GuidemapError("MeSH cannot be edited. Copy from it into a hierarchy of your own.")

    def touched(self, concepts: Collection[str]) -> list[Decision]:
        """Everyone's decisions on the concepts."""
        return decisions_on(self.project, self.hierarchy.name, concepts)

    def _write(
        self, connection: sqlite3.Connection, new: Hierarchy, successors: dict[str, str]
    ) -> None:
        store.check_unchanged(self.project, self.hierarchy, "Make this edit again.")
        store.write_version(self.project, connection, new, self.project.now(), successors)

    def save(self, name: str, new: Hierarchy) -> Change | None:
        """Store a reshaped hierarchy. What left it is retired if it has labels."""
        return self.project.step(name, lambda connection: self._write(connection, new, {}))

    def plan_merge(self, source: str, target: str) -> MergePlan:
        """Where two decisions disagree, the acceptance holds."""
        carried, present = self.touched([source]), self.touched([target])
        by_labeller = {(d.guideline, d.labeller): d for d in present}
        moved, conflicts = [], []
        # A ruling against one of the two says nothing about the other.
        chosen = {d.guideline for d in carried if d.verdict is Verdict.ACCEPTED}
        lapsed = [d for d in present if _rules_against(d) and d.guideline in chosen]
        for decision in filterfalse(_rules_against, carried):
            other = by_labeller.get((decision.guideline, decision.labeller))
            if other and other.verdict is not decision.verdict:
                conflicts.append(Conflict(*sorted((decision, other), key=lambda d: d.verdict)))
            if not other or (other.verdict, decision.verdict) == (
                Verdict.REJECTED,
                Verdict.ACCEPTED,
            ):
                moved.append(decision._replace(hierarchy=self.hierarchy.name, concept=target))
        if is_mesh_id(source):  # Those decisions still hold in MeSH.
            moved += [
                d._replace(hierarchy=MESH) for d in carried if d.hierarchy == self.hierarchy.name
            ]
            return MergePlan(carried, conflicts, Edit(moved, cleared=lapsed))
        return MergePlan(carried, conflicts, Edit(moved, cleared=carried + lapsed))

    def merge(self, source: str, target: str) -> Change | None:
        if source == target:
            raise GuidemapError("A concept cannot be merged into itself.")
        hierarchy = self.hierarchy

        def write(connection: sqlite3.Connection) -> None:
            write_edit(self.project, connection, self.plan_merge(source, target).edit)
            relabel_indexed(self.project, connection, hierarchy.name, source, target)
            self._write(connection, reshape.merged(hierarchy, source, target), {source: target})

        names = hierarchy.name_of(source), hierarchy.name_of(target)
        return self.project.step("Merge {} into {}".format(*names), write)

    def split(self, concept: str, parts: Sequence[Concept]) -> Change | None:
        """The parts go under it. Its guidelines stay filed there, and get a second look."""
        new = reshape.updated(
            self.hierarchy, self.hierarchy.concepts[concept]._replace(reshaped=self.project.now())
        )
        for part in parts:
            new = reshape.added(new, part, concept)
        return self.save(f"Split {new.name_of(concept)}", new)

    def rename(self, name: str) -> Change | None:
        old, name = self.hierarchy.name, one_line(name)
        if name.casefold() != old.casefold():
            free_name(self.project, name)
        return self.project.step(
            f"Rename {old}", partial(store.rename, self.project, old=old, new=name)
        )

    def delete(self) -> Change | None:
        name = self.hierarchy.name
        return self.project.step(f"Delete {name}", lambda c: store.delete(self.project, c, name))
