"""Reading and writing hierarchies."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import replace

from taxonomy.concepts import Concept, Hierarchy, build_hierarchy
from taxonomy.errors import GuidemapError
from taxonomy.mesh import mesh
from taxonomy.store.project import Project
from taxonomy.store.schema import MESH_KEY

PUT_CONCEPT = "INSERT OR REPLACE INTO concepts VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
PUT_EDGE = "INSERT INTO edges VALUES (?, ?, ?, ?)"


def hierarchy_keys(project: Project) -> dict[str, int]:
    """By name, oldest first. MeSH is always the first."""
    return dict(project.rows("SELECT name, key FROM live_hierarchies ORDER BY key"))


def find_hierarchy(project: Project, name: str) -> int | None:
    """Names differ by more than their letter case."""
    keys = {known.casefold(): key for known, key in hierarchy_keys(project).items()}
    return keys.get(name.casefold())


def hierarchy_key(project: Project, name: str) -> int:
    key = find_hierarchy(project, name)
    if key is None:
        names = ", ".join(hierarchy_keys(project))
        raise GuidemapError(f"{project.path}: has no hierarchy “{name}”. It has: {names}")
    return key


def load_hierarchy(project: Project, name: str) -> Hierarchy:
    key = hierarchy_key(project, name)
    if key == MESH_KEY:
        return mesh()
    cache = project.hierarchy_cache  # An undo meanwhile replaces it, so nothing stale is kept.
    if key not in cache:
        cache.setdefault(key, _read(project, key))
    return cache[key]


def _read(project: Project, key: int) -> Hierarchy:
    current, retired = [], {}
    for concept_id, name, keywords, *details, is_retired in project.rows(
        "SELECT id, name, keywords, description, created, unlinked, retired FROM concepts "
        "WHERE hierarchy = ?",
        [key],
    ):
        concept = Concept(concept_id, name, tuple(json.loads(keywords)), *details)
        if is_retired:
            retired[concept_id] = concept
        else:
            current.append(concept)
    edges = project.rows(
        "SELECT parent, child FROM edges WHERE hierarchy = ? ORDER BY position", [key]
    )
    name = project.value("SELECT name FROM hierarchies WHERE key = ?", [key])
    return replace(build_hierarchy(name, current, edges)[0], retired=retired)


def concept_rows(
    key: int, concepts: Iterable[Concept], *, retired: bool = False
) -> list[tuple[object, ...]]:
    return [
        (key, c.id, c.name, json.dumps(c.keywords), c.description, c.created, c.unlinked, retired)
        for c in concepts
    ]


def edge_rows(key: int, hierarchy: Hierarchy, parents: Iterable[str]) -> list[tuple[object, ...]]:
    return [
        (key, child, parent, position)
        for parent in parents
        for position, child in enumerate(hierarchy.below(parent))
    ]


def concepts_in_use(project: Project, key: int) -> set[str]:
    """The ids that a decision or an imported label in the hierarchy refers to."""
    rows = project.rows(
        """SELECT concept FROM decisions WHERE hierarchy = :key UNION
        SELECT value FROM live_label_sets, json_each(concepts) WHERE hierarchy = :key""",
        {"key": key},
    )
    return {concept for (concept,) in rows}


def write_version(
    project: Project, connection: sqlite3.Connection, new: Hierarchy, time: str
) -> None:
    """Within a step, store what differs from the hierarchy of the same name.

    Concepts that left it are retired if they are in use, and deleted otherwise.
    """
    key, old = hierarchy_key(project, new.name), load_hierarchy(project, new.name)
    concepts, changed = dict(new.concepts), []
    for concept in new.concepts.values():
        before = old.concepts.get(concept.id)
        if concept is not before:
            known = before or old.retired.get(concept.id)
            concepts[concept.id] = dated = concept._replace(
                created=known.created if known else time
            )
            if dated != before:
                changed.append(dated)
    gone = old.concepts.keys() - concepts.keys()
    retiring = {c: old.concepts[c] for c in gone & concepts_in_use(project, key)} if gone else {}
    moved = [p for p in old.children.keys() | new.children.keys() if old.below(p) != new.below(p)]

    connection.executemany(
        "DELETE FROM edges WHERE hierarchy = ? AND child = ? AND parent = ?",
        [row[:3] for row in edge_rows(key, old, moved)],
    )
    connection.executemany(
        "DELETE FROM concepts WHERE hierarchy = ? AND id = ?",
        [(key, concept_id) for concept_id in gone - retiring.keys()],
    )
    connection.executemany(PUT_CONCEPT, concept_rows(key, changed))
    connection.executemany(PUT_CONCEPT, concept_rows(key, retiring.values(), retired=True))
    connection.executemany(PUT_EDGE, edge_rows(key, new, moved))
    retired = {c: kept for c, kept in {**old.retired, **retiring}.items() if c not in concepts}
    project.hierarchy_cache[key] = Hierarchy(old.name, concepts, new.children, retired)
