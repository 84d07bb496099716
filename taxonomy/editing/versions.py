"""How a new version of a hierarchy differs from the present one, matched by id."""

from typing import NamedTuple

from taxonomy.concepts import Hierarchy
from taxonomy.plurals import counted
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions_on
from taxonomy.store.hierarchies import load_hierarchy


class Differences(NamedTuple):
    old: Hierarchy
    new: Hierarchy
    added: list[str]
    renamed: list[str]
    moved: list[str]
    removed: list[str]
    decisions: int
    """How many are on removed concepts."""

    def groups(self) -> dict[str, list[str]]:
        """Each kind of change, with a line for each concept."""
        old, new = self.old, self.new

        def parents(hierarchy: Hierarchy, concept: str) -> str:
            return ", ".join(map(hierarchy.name_of, hierarchy.above(concept))) or "the top"

        return {
            "added": [new.name_of(c) for c in self.added],
            "renamed": [f"{old.name_of(c)} → {new.name_of(c)}" for c in self.renamed],
            "moved": [
                f"{new.name_of(c)}: from {parents(old, c)} to {parents(new, c)}" for c in self.moved
            ],
            "removed": [old.name_of(c) for c in self.removed],
        }

    def summary(self) -> str:
        counts = zip(self._fields[2:6], self[2:6], strict=True)
        text = ", ".join(f"{len(concepts):,} {kind}" for kind, concepts in counts)
        if self.decisions:
            kept = counted(self.decisions, "decision")
            text += (
                f". Kept, and queued for a second look where accepted: {kept} on removed concepts"
            )
        return f"New version of {self.old.name}: {text}."


def differences(project: Project, new: Hierarchy) -> Differences:
    old = load_hierarchy(project, new.name)
    both = [concept for concept in new.concepts if concept in old.concepts]
    removed = [concept for concept in old.concepts if concept not in new.concepts]
    return Differences(
        old,
        new,
        [concept for concept in new.concepts if concept not in old.concepts],
        [c for c in both if old.concepts[c].name != new.concepts[c].name],
        [c for c in both if set(old.parents[c]) != set(new.parents[c])],
        removed,
        len(decisions_on(project, old.name, removed)),
    )
