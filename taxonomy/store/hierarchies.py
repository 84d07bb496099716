"""Reading and writing hierarchies."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest

import orjson

from taxonomy.codes import Code
from taxonomy.concepts import MESH, Concept, Hierarchy, Link, LinkKind, build_hierarchy
from taxonomy.errors import GuidemapError
from taxonomy.mesh.edition import mesh
from taxonomy.store.database.project import Outdated, Project
from taxonomy.store.database.schema import MESH_KEY
from taxonomy.store.database.tables import Row, insert


def hierarchy_keys(project: Project) -> dict[str, int]:
    """By name, oldest first. MeSH is always the first."""
    return dict(
        project.rows("SELECT name, min(key) FROM live_hierarchies GROUP BY name ORDER BY 2")
    )


def working_hierarchy(project: Project) -> str:
    """The one of the latest done mark; with none, the project's first, or else MeSH."""
    names = list(hierarchy_keys(project))
    latest = project.value(
        "SELECT name FROM done JOIN live_hierarchies ON key = hierarchy ORDER BY time DESC LIMIT 1"
    )
    return str(latest or [*names[1:], *names][0])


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
        key = project.value("SELECT max(key) FROM live_hierarchies WHERE name = ?", [MESH])
    if key == MESH_KEY:
        return mesh()
    cache = project.hierarchy_cache  # An undo meanwhile replaces it, so nothing stale is kept.
    while not isinstance(known := cache.get(key), Hierarchy):
        found = _patched(project, key, known) if known else _read(project, key)
        if cache.get(key) is known:  # Or an edit has put a later version there.
            cache[key] = found
    return known


def _patched(project: Project, key: int, outdated: Outdated) -> Hierarchy:
    old, edited = outdated
    current, _ = _concepts(project, key, edited)
    if len(current) < len(edited) or not edited <= old.concepts.keys():
        return _read(project, key)
    return old.edited({**old.concepts, **{concept.id: concept for concept in current}})


def _concepts(
    project: Project, key: int, only: Iterable[str] = ()
) -> tuple[list[Concept], dict[str, Concept]]:
    """The current ones and the retired."""
    among = " AND id IN (SELECT value FROM json_each(:only))" if only else ""
    current, retired = [], {}
    for *cells, is_retired in project.rows(
        f"SELECT {', '.join(Concept._fields)}, retired FROM concepts WHERE hierarchy = :key{among}",
        {"key": key, "only": json.dumps(list(only))},
    ):
        concept = _concept(*cells)
        if is_retired:
            retired[concept.id] = concept
        else:
            current.append(concept)
    return current, retired


def _read(project: Project, key: int) -> Hierarchy:
    current, retired = _concepts(project, key)
    edges = project.rows(
        "SELECT parent, child FROM edges WHERE hierarchy = ? ORDER BY position", [key]
    )
    [(name, said)] = project.rows("SELECT name, statements FROM hierarchies WHERE key = ?", [key])
    return replace(build_hierarchy(name, current, edges)[0], retired=retired, statements=said)


def _concept(*cells: str) -> Concept:
    key, name, keywords, description, created, links, reshaped, successor, codes = cells
    return Concept(
        key,
        name,
        tuple(orjson.loads(keywords)),
        description,
        created,
        tuple(Link(heading, LinkKind(kind)) for heading, kind in _listed(links)),
        reshaped,
        successor,
        tuple(map(Code._make, _listed(codes))),
    )


def _listed(cell: str) -> list[list[str]]:
    """Nearly all are empty, and there may be 30,000."""
    return [] if cell == "[]" else json.loads(cell)


def concept_rows(key: int, concepts: Iterable[Concept], *, retired: bool = False) -> list[Row]:
    return [
        c._asdict()
        | {name: json.dumps(getattr(c, name)) for name in ("keywords", "links", "codes")}
        | {"hierarchy": key, "retired": retired}
        for c in concepts
    ]


def edge_rows(
    key: int, hierarchy: Hierarchy, parents: Iterable[str], unless_in: Hierarchy | None = None
) -> list[Row]:
    """Without those that another version has in the same position."""
    return [
        {"hierarchy": key, "child": child, "parent": parent, "position": position}
        for parent in parents
        for position, (child, other) in enumerate(
            zip_longest(hierarchy.below(parent), unless_in.below(parent) if unless_in else ())
        )
        if child not in (other, None)
    ]


def concepts_in_use(project: Project, key: int) -> set[str]:
    """The ids that a decision or an imported label in the hierarchy refers to."""
    rows = project.rows(
        """SELECT concept FROM decisions WHERE :key IN (hierarchy, scope) UNION
        SELECT value FROM live_label_sets, json_each(concepts) WHERE hierarchy = :key""",
        {"key": key},
    )
    return {concept for (concept,) in rows}


def retirees(
    project: Project, old: Hierarchy, gone: set[str], time: str, successors: Mapping[str, str]
) -> dict[str, Concept]:
    used = concepts_in_use(project, hierarchy_key(project, old.name)) if gone else set()
    return {
        concept: old.concepts[concept]._replace(
            reshaped=time, successor=successors.get(concept, "")
        )
        for concept in gone & (used | successors.keys())
    }


def write_version(
    project: Project,
    connection: sqlite3.Connection,
    new: Hierarchy,
    time: str,
    successors: Mapping[str, str] | None = None,
) -> None:
    """Within a step, store what differs from the hierarchy of the same name.

    Concepts that left it are retired if they are in use or have a successor, and deleted otherwise.
    """
    key, old = hierarchy_key(project, new.name), load_hierarchy(project, new.name)
    concepts, changed = dict(new.concepts), []
    unchecked = {} if new.concepts is old.concepts else concepts
    for concept in [c for c_id, c in unchecked.items() if c is not old.concepts.get(c_id)]:
        before = old.concepts.get(concept.id)
        known = before or old.retired.get(concept.id)
        if concept.id in (successors or {}).values():
            known = concept
        concepts[concept.id] = dated = concept._replace(
            created=known.created if known else time,
            reshaped=max(concept.reshaped, before.reshaped if before else ""),
        )
        if dated != before:
            changed.append(dated)
    gone = set() if new.concepts is old.concepts else old.concepts.keys() - concepts.keys()
    retiring = retirees(project, old, gone, time, successors or {})
    moved = [parent for parent, below in new.children.items() if below != old.children.get(parent)]
    moved += old.children.keys() - new.children.keys()

    connection.executemany(
        "DELETE FROM edges WHERE hierarchy = :hierarchy AND child = :child AND parent = :parent",
        edge_rows(key, old, moved, new),
    )
    connection.executemany(
        "DELETE FROM concepts WHERE hierarchy = ? AND id = ?",
        [(key, concept_id) for concept_id in gone - retiring.keys()],
    )
    rows = concept_rows(key, changed) + concept_rows(key, retiring.values(), retired=True)
    insert(connection, "concepts", rows, replace=True)
    insert(connection, "edges", edge_rows(key, new, moved, old))
    retired = {c: kept for c, kept in {**old.retired, **retiring}.items() if c not in concepts}
    statements = new.statements or old.statements  # Only another SKOS file replaces them.
    if statements != old.statements:
        connection.execute("UPDATE hierarchies SET statements = ? WHERE key = ?", [statements, key])
    stored = new.edited(concepts, retired=retired)
    project.hierarchy_cache[key] = replace(stored, statements=statements)


def check_unchanged(project: Project, known: Hierarchy, advice: str) -> None:
    stored = load_hierarchy(project, known.name)
    if stored is not known and stored.digest != known.digest:
        raise GuidemapError(f"The hierarchy changed meanwhile. {advice}")


def add_retired(
    project: Project, connection: sqlite3.Connection, name: str, concepts: Iterable[Concept]
) -> None:
    key = hierarchy_key(project, name)
    insert(connection, "concepts", concept_rows(key, concepts, retired=True), replace=True)
    project.hierarchy_cache.pop(key, None)


def rename(project: Project, connection: sqlite3.Connection, old: str, new: str) -> None:
    key = hierarchy_key(project, old)
    connection.execute("UPDATE hierarchies SET name = ? WHERE key = ?", [new, key])
    project.hierarchy_cache.pop(key, None)


def delete(project: Project, connection: sqlite3.Connection, name: str) -> None:
    """Only a hierarchy that nothing is filed under can go."""
    key = hierarchy_key(project, name)
    if concepts_in_use(project, key) or project.value(
        "SELECT 1 FROM done WHERE hierarchy = ?", [key]
    ):
        raise GuidemapError(f"“{name}” has labels, so it cannot be deleted.")
    for table in ("label_sets", "edges", "concepts"):
        connection.execute(f"DELETE FROM {table} WHERE hierarchy = ?", [key])
    connection.execute("DELETE FROM hierarchies WHERE key = ?", [key])
