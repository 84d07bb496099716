"""Where another project's hierarchies and concepts belong in this one, as it is now."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy, is_mesh_id
from taxonomy.decisions import timestamp
from taxonomy.editing.merge_plan import former_self
from taxonomy.editing.reshape import added
from taxonomy.mesh.concept_search import ids_by_term
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.shares import Share, is_noted


def _overlap(one: Hierarchy, other: Hierarchy) -> bool:
    return any(concept in one.concepts or concept in one.retired for concept in other.concepts)


class Placing:
    def __init__(
        self, project: Project, source: Project, keys: dict[str, int], share: Share | None
    ) -> None:
        """`keys` has the hierarchies that `source` got from `project`, if it is a share of it."""
        by_key = {key: name for name, key in hierarchy_keys(project).items()}
        by_name = {name.casefold(): name for name in by_key.values()}
        self._since = share.time if share else ""
        self._had_all = share is not None and is_noted(project, share)
        self._by_name: dict[str, dict[str, set[str]]] = {}
        self._seen: dict[str, str] = {}
        self._absorbed: dict[str, dict[str, set[str]]] = {}
        self._formers: dict[tuple[str, str], Concept] = {}
        self.ours = {name: load_hierarchy(project, name) for name in by_key.values()}

        def here(name: str) -> str:
            found = by_key.get(keys.get(name, 0))
            # A restored backup may since have given the key to another hierarchy.
            if found and (
                self._had_all or _overlap(self.ours[found], load_hierarchy(source, name))
            ):
                return found
            return by_name.get(name.casefold(), name)

        self.names = {"": ""} | {name: here(name) for name in hierarchy_keys(source)}
        """For each of the source's hierarchies, its name here."""
        self.theirs = {
            ours: load_hierarchy(source, name) for name, ours in self.names.items() if name
        }
        self.grown: dict[str, Hierarchy] = {}
        """Hierarchies that need concepts which were made in the source."""
        self.revived: dict[str, dict[str, Concept]] = {}
        """Concepts that were deleted here without trace, as nobody had used them yet."""

    def _namesake(self, name: str, concept: str) -> str:
        """Two labellers who each add "Heart failure" mean one concept."""
        tree, theirs = self.ours[name], self.theirs[name].concepts
        if concept in tree.concepts or concept in tree.retired or concept not in theirs:
            return concept
        if name not in self._by_name:
            self._by_name[name] = ids_by_term(tree)
        found = self._by_name[name].get(theirs[concept].name.casefold(), set())
        same = [c for c in found if tree.name_of(c).casefold() == theirs[concept].name.casefold()]
        return same[0] if len(same) == 1 else concept

    def seen_until(self, name: str) -> str:
        """A time before every change to the hierarchy that the source lacks, if there is any."""
        if name not in self._seen:
            ours, theirs = self.ours.get(name, Hierarchy(name)), self.theirs[name]
            unseen = [
                time
                for c in (*ours.concepts.values(), *ours.retired.values())
                if (same := theirs.concept(c.id)) != c
                for time, known in ((c.created, same.created), (c.reshaped, same.reshaped))
                if time > known and not self._since
            ]
            before = unseen and datetime.fromisoformat(min(unseen)) - timedelta(microseconds=1)
            self._seen[name] = timestamp(before) if before else self._since
        return self._seen[name]

    def places(self, name: str, concept: str) -> Iterator[tuple[str, str]]:
        """The hierarchy and concept of each decision that one made there becomes."""
        if not is_mesh_id(concept):
            # What is on a concept that was retired there already has stayed behind on purpose.
            if name in self.ours and concept in self.theirs[name].concepts:
                concept = self.ours[name].heir_of(self._namesake(name, concept))
            yield name, concept
            return
        # It holds in every hierarchy with that id, so it follows a merge in any of them.
        origin = name
        for other in self.ours.keys() & self.theirs.keys() - {MESH}:
            later = self.ours[other].heir_of(concept)
            if later != concept and concept in self.theirs[other].concepts:
                origin = MESH if other == name else origin
                yield other, later
        yield origin, concept

    def parts(self, name: str, concept: str) -> set[str]:
        """The concept and those merged into it without the source's knowledge; or else nothing."""
        if name not in self._absorbed:
            found = self._absorbed.setdefault(name, {})
            for old in self.ours.get(name, Hierarchy(name)).retired.values():
                is_known = self.theirs[name].concept(old.id).successor or (
                    self._had_all and old.reshaped < self._since
                )
                if old.successor and not is_known:
                    heir = self.ours[name].heir_of(old.id)
                    found.setdefault(heir, {heir}).add(old.id)
        return self._absorbed[name].get(concept, set())

    def aside(self, name: str, concept: str) -> str:
        """The retired concept that keeps rejections of one part of a merged concept."""
        tree, concept = self.ours[name], self._namesake(name, concept)
        if tree.heir_of(concept) != concept:
            return concept
        former = former_self(tree.concept(concept))
        self._formers[name, former.id] = former
        return former.id

    def unmerged(self, name: str) -> dict[str, list[str]]:
        """For the merges that only the source has made: whence decisions may have been moved."""
        tree, theirs = self.ours.get(name, Hierarchy(name)), self.theirs[name]
        found: dict[str, list[str]] = {}
        for old in theirs.retired.values():
            if old.successor and old.id in tree.concepts:
                heir = theirs.heir_of(old.id)
                found.setdefault(heir, []).append(old.id)
                found[former_self(theirs.concept(old.successor)).id] = [old.successor]
        return found

    def arrived(self) -> set[str]:
        """The ids of the source's concepts that have a place here."""
        found: set[str] = set()
        for name in self.theirs.keys() & self.ours.keys() - {MESH}:
            here = self.grown.get(name, self.ours[name]).concepts
            found.update(c for c in self.theirs[name].concepts if self._namesake(name, c) in here)
        return found

    def make_room(self, name: str, concept: str) -> None:
        """See that the hierarchy has the concept, in its tree or retired."""
        if name == MESH or name not in self.ours:
            return
        tree, theirs = self.grown.get(name, self.ours[name]), self.theirs[name]
        if concept in tree.concepts or concept in tree.retired:
            return
        wanted = self._formers.get((name, concept)) or theirs.concept(concept)
        if concept in theirs.concepts and (not self._had_all or wanted.created > self._since):
            above = (step for step in reversed(theirs.lineage(concept)) if step in tree.concepts)
            self.grown[name] = added(tree, wanted, next(above, ROOT))
        else:
            self.revived.setdefault(name, {})[concept] = wanted
