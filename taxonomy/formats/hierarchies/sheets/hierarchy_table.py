"""Hierarchies in tables: by a parent column, by level columns or by nested codes."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled, id_from_name, name_clash
from taxonomy.formats.hierarchies.sheets.concept_cells import (
    LINK_FIELDS,
    concept_of,
    unknown_headings,
)
from taxonomy.formats.parsing.citations import MISSING
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.tables.columns import LEVELS
from taxonomy.formats.tables.table import Row, Table, listed
from taxonomy.mesh.edition import mesh
from taxonomy.text.markup import one_line

IS_MESH_TREES = re.compile(r"\s*+[^;\r\n]++;[A-Z]\d\d(?:\.\d{3})*\s*$", re.MULTILINE)
_NO_PARENT = MISSING | {"-1", "root", "owl:thing", "http://www.w3.org/2002/07/owl#thing"}

_Path = tuple[tuple[str, int], ...]
"""Names from the top down, each with a number that tells it from a sibling of the same name."""


def _add(
    concepts: dict[str, Concept], new: Concept, where: str, source: Source
) -> Iterator[Problem]:
    """Another row for the same concept fills the gaps."""
    known = concepts.setdefault(new.id, new)
    if clash := name_clash(known, new.name):
        yield source.problem(where, clash)
    elif known is not new:
        concepts[new.id] = Concept._make(a or b for a, b in zip(known, new, strict=True))


def _by_levels(rows: Iterable[Row], source: Source) -> Iterator[Hierarchy | Problem]:
    """A blank cell to the left of a filled one repeats the cell above it."""
    paths: dict[_Path, Row] = {}
    namesakes: dict[tuple[_Path, str], int] = {}
    path: _Path = ()
    for where, cells in rows:
        names = [one_line(cells[level]) for level in LEVELS if level in cells]
        first = next((place for place, name in enumerate(names) if name), None)
        if first is None:
            yield source.problem(where, "has no name at any level")
            continue
        path = path[:first]
        for name in filter(None, names[first:]):
            path = (*path, (name, namesakes.get((path, name), 0)))
            paths.setdefault(path, (where, {}))
        if (taken := paths[path][1].get("id")) and cells.get("id") not in (taken, ""):
            above, (name, number) = path[:-1], path[-1]
            namesakes[above, name] = number + 1
            path = (*above, (name, number + 1))
        earlier = paths.get(path, (where, {}))[1]
        paths[path] = where, earlier | {field: cell for field, cell in cells.items() if cell}
    keys: dict[_Path, str] = {(): ROOT}
    concepts: dict[str, Concept] = {}
    for path, (where, cells) in paths.items():
        name, parent = path[-1][0], keys[path[:-1]]
        keys[path] = cells.get("id") or cells.get("code") or id_from_name(name, parent)
        yield from _add(concepts, concept_of(keys[path], name, cells), where, source)
    edges = {(keys[path[:-1]], keys[path]): where for path, (where, _) in paths.items()}
    yield from assembled("", list(concepts.values()), edges, source)


def _parent_code(code: str, codes: Collection[str]) -> str:
    """The longest other code that this one extends. 1.10 does not extend 1.1."""
    cuts = range(len(code) - 1, 0, -1)
    if code[0].isdigit() and "." in code:
        return next((code[:cut] for cut in cuts if code[cut] == "." and code[:cut] in codes), "")
    return next((code[:cut] for cut in cuts if code[:cut] in codes), "")


def has_nested_codes(rows: Iterable[Row]) -> bool:
    """As 2.1 or I21.0 are. Serial numbers such as NG1 and NG12 are not."""
    codes = {cells.get("code", "").rstrip(".") for _, cells in rows}
    nested = [c for c in codes if re.match(r".+\.|[A-Z]\d\d[\dA-Z]", c) and _parent_code(c, codes)]
    return 3 * len(nested) >= len(codes) > 2


def _by_parents_or_codes(rows: Iterable[Row], source: Source) -> Iterator[Hierarchy | Problem]:
    concepts: dict[str, Concept] = {}
    placed, owners = [], {}
    for where, cells in rows:
        if not (name := one_line(cells["name"])):
            yield source.problem(where, "has no name; left out")
            continue
        code = cells.get("code", "").rstrip(".")
        key = cells.get("id") or code or id_from_name(name)
        yield from _add(concepts, concept_of(key, name, cells), where, source)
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
        for parent in [given] if known or given.casefold() in _NO_PARENT else listed(given):
            # A column of numbers with gaps is often saved as 1.0, 2.0.
            ids = (owners.get(each, each) for each in (parent, parent.removesuffix(".0")))
            found = [each for each in ids if each in concepts][:1]
            meant = found or list(named.get(parent.casefold(), set()))
            if len(meant) == 1:
                edges[min(meant), key] = where
            elif parent.casefold() not in _NO_PARENT:
                cause = "could be several concepts" if meant else "is not in the file"
                yield source.problem(where, f"the parent “{parent}” {cause}; put at the top")
    yield from assembled("", list(concepts.values()), edges, source)


def read_hierarchy_table(table: Table, source: Source) -> Iterator[Hierarchy | Problem]:
    fields, rows = table.header.fields, list(table.rows)
    rows = [row for row in rows if row[1].get("obsolete", "").lower() not in ("true", "yes", "1")]
    for where, cells in rows:
        for term in unknown_headings(cells):
            yield source.problem(where, f"“{term}” is no MeSH heading; that link is left out")
    given = {field for _, cells in rows for field in cells}  # A layout gives levels, too.
    has_levels = "name" not in given or set(LEVELS[:2]) <= given
    read = _by_levels if has_levels and not {"name", "parent"} <= given else _by_parents_or_codes
    name = one_line(next(filter(None, (cells.get("hierarchy_name") for _, cells in rows)), ""))
    has_all = {"codes", *LINK_FIELDS.values()} <= set(fields)
    for item in read(rows, source):
        if isinstance(item, Hierarchy):
            yield replace(item, name=name or item.name, has_all_links=has_all)
        else:
            yield item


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
