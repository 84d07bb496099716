"""Hierarchies in tables: by a parent column, by level columns or by nested codes."""

import re
from collections.abc import Collection, Iterable, Iterator

from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.hierarchy_xml import assembled, id_from_name
from taxonomy.formats.parsing.citations import MISSING
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.tables.columns import LEVELS
from taxonomy.formats.tables.table import Row, Table
from taxonomy.mesh.edition import mesh
from taxonomy.text.markup import one_line

IS_MESH_TREES = re.compile(r"\s*+[^;\r\n]++;[A-Z]\d\d(?:\.\d{3})*\s*$", re.MULTILINE)


def _listed(cell: str) -> list[str]:
    return list(filter(None, map(one_line, re.split(r"[;|\n]", cell))))


def _concept(key: str, name: str, cells: dict[str, str]) -> Concept:
    keywords = tuple(dict.fromkeys(_listed(cells.get("keywords", ""))))
    return Concept(key, one_line(name), keywords, cells.get("description", ""))


def _by_levels(rows: Iterable[Row], source: Source) -> Iterator[Hierarchy | Problem]:
    """A blank cell to the left of a filled one repeats the cell above it."""
    paths: dict[tuple[str, ...], tuple[str, dict[str, str]]] = {}
    path: tuple[str, ...] = ()
    for where, cells in rows:
        names = [one_line(cells[level]) for level in LEVELS if level in cells]
        first = next((place for place, name in enumerate(names) if name), None)
        if first is None:
            yield source.problem(where, "has no name at any level")
            continue
        path = (*path[:first], *filter(None, names[first:]))
        for depth in range(1, len(path)):
            paths.setdefault(path[:depth], (where, {}))
        paths[path] = where, cells
    keys: dict[tuple[str, ...], str] = {(): ROOT}
    for path, (_, cells) in paths.items():
        keys[path] = cells.get("id") or cells.get("code") or id_from_name(path[-1], keys[path[:-1]])
    concepts = [_concept(keys[path], path[-1], cells) for path, (_, cells) in paths.items()]
    edges = {(keys[path[:-1]], keys[path]): where for path, (where, _) in paths.items()}
    yield from assembled("", concepts, edges, source)


def _parent_code(code: str, codes: Collection[str]) -> str:
    """The longest other code that this one extends. 1.10 does not extend 1.1."""
    cuts = range(len(code) - 1, 0, -1)
    if code[0].isdigit() and "." in code:
        return next((code[:cut] for cut in cuts if code[cut] == "." and code[:cut] in codes), "")
    return next((code[:cut] for cut in cuts if code[:cut] in codes), "")


def _by_parents_or_codes(rows: Iterable[Row], source: Source) -> Iterator[Hierarchy | Problem]:
    concepts: dict[str, Concept] = {}
    placed, owners = [], {}
    for where, cells in rows:
        if not (name := one_line(cells["name"])):
            yield source.problem(where, "has no name; left out")
            continue
        code = cells.get("code", "").rstrip(".")
        key = cells.get("id") or code or id_from_name(name)
        if concepts.setdefault(key, _concept(key, name, cells)).name.casefold() != name.casefold():
            yield source.problem(
                where, f"{key} is both “{concepts[key].name}” and “{name}”; the first is kept"
            )
        if code:
            owners[code] = key
        placed.append((where, key, code, cells.get("parent")))
    named: dict[str, set[str]] = {}
    for concept in concepts.values():
        named.setdefault(concept.name.casefold(), set()).add(concept.id)
    is_row_count = owners.keys() == {str(number) for number in range(1, len(owners) + 1)}
    is_dotted = any("." in code for code in owners)
    edges: dict[Edge, str] = {}
    for where, key, code, given in placed:
        if given is None:
            is_nested = code and not is_row_count and not (is_dotted and code.isdigit())
            edges[owners.get(_parent_code(code, owners), ROOT) if is_nested else ROOT, key] = where
            continue
        known = given in concepts or given.casefold() in named
        for parent in [given] if known or given.casefold() in MISSING else _listed(given):
            meant = {owners.get(parent, parent)} & concepts.keys() or named.get(
                parent.casefold(), set()
            )
            if len(meant) == 1:
                edges[min(meant), key] = where
            elif parent.casefold() not in MISSING:
                cause = "could be several concepts" if meant else "is not in the file"
                yield source.problem(where, f"the parent “{parent}” {cause}; put at the top")
    yield from assembled("", list(concepts.values()), edges, source)


def read_hierarchy_table(table: Table, source: Source) -> Iterator[Hierarchy | Problem]:
    fields = table.header.fields
    has_levels = LEVELS[0] in fields and ("name" not in fields or LEVELS[1] in fields)
    if has_levels and not {"name", "parent"} <= set(fields):
        return _by_levels(table.rows, source)
    return _by_parents_or_codes(table.rows, source)


def read_mesh_trees(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    """NLM's mtrees file: a name and a tree number to a line. Known names get their MeSH ids."""
    ids = {concept.name: concept.id for concept in mesh().concepts.values()}

    def rows() -> Iterator[Row]:
        for number, line in enumerate(text.splitlines(), 1):
            name, _, code = line.strip().rpartition(";")
            if line.strip():
                yield (
                    f"line {number}",
                    {"name": name, "code": code, "id": ids.get(name) or id_from_name(name)},
                )

    return _by_parents_or_codes(rows(), source)
