"""Where another project's hierarchies and concepts belong in this one, as it is now."""

from collections.abc import Iterator

from taxonomy.concept_search import ids_by_term
from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy, is_mesh_id
from taxonomy.editing.reshape import added
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.project import Project


class Placing:
    def __init__(self, project: Project, source: Project, keys: dict[str, int], since: str) -> None:
        """`keys` has the hierarchies that `source` got from `project`, at the time `since`."""
        by_key = {key: name for name, key in hierarchy_keys(project).items()}
        by_name = {name.casefold(): name for name in by_key.values()}
        self._since = since
        self._by_name: dict[str, dict[str, set[str]]] = {}
        self.names = {"": ""} | {
            name: by_key.get(keys.get(name, 0)) or by_name.get(name.casefold(), name)
            for name in hierarchy_keys(source)
        }
        """For each of the source's hierarchies, its name here."""
        self.theirs = {
            ours: load_hierarchy(source, name) for name, ours in self.names.items() if name
        }
        self.ours = {name: load_hierarchy(project, name) for name in by_key.values()}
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

    def places(self, name: str, concept: str) -> Iterator[tuple[str, str]]:
        """The hierarchy and concept of each decision that one made there becomes."""
        if not is_mesh_id(concept):
            if name in self.ours:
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

    def make_room(self, name: str, concept: str) -> None:
        """See that the hierarchy has the concept, in its tree or retired."""
        if name == MESH or name not in self.ours:
            return
        tree, theirs = self.grown.get(name, self.ours[name]), self.theirs[name]
        if concept in tree.concepts or concept in tree.retired:
            return
        wanted = theirs.concept(concept)
        if concept in theirs.concepts and (not self._since or wanted.created > self._since):
            above = (step for step in reversed(theirs.lineage(concept)) if step in tree.concepts)
            self.grown[name] = added(tree, wanted, next(above, ROOT))
        else:
            self.revived.setdefault(name, {})[concept] = wanted
