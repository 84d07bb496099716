"""What an editor can do to a stored hierarchy. Each is one undo step."""

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from taxonomy.concepts import MESH, Concept, Hierarchy
from taxonomy.decisions import Decision
from taxonomy.editing import reshape
from taxonomy.editing.merge_plan import MergePlan, former_self, plan_merge
from taxonomy.errors import GuidemapError
from taxonomy.store import hierarchies as store
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions_on, write_edit
from taxonomy.store.indexed import relabel_indexed
from taxonomy.text.markup import one_line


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
        return plan_merge(self.project, self.hierarchy, source, target)

    def merge(self, source: str, target: str) -> Change | None:
        if source == target:
            raise GuidemapError("A concept cannot be merged into itself.")
        project, hierarchy = self.project, self.hierarchy

        def write(connection: sqlite3.Connection) -> None:
            plan, former = self.plan_merge(source, target), former_self(hierarchy.concept(target))
            write_edit(project, connection, plan.edit)
            # An imported label stays with its rejection, or it would count again.
            staying, leaving = (
                {d.guideline for d in plan.set_aside if d.concept == c} for c in (source, target)
            )
            relabel = partial(relabel_indexed, project, connection, hierarchy.name)
            relabel(target, former.id, leaving.__contains__)
            relabel(source, target, lambda record: record not in staying)
            self._write(connection, reshape.merged(hierarchy, source, target), {source: target})
            if leaving:
                retired = [former._replace(reshaped=project.now())]
                store.add_retired(project, connection, hierarchy.name, retired)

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
