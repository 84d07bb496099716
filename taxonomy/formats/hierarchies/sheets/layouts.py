"""Sheets that show their tree by layout: by indents, steps, a column of depths, or paths.

Each is turned into the rows of a table with a column for each level.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, pairwise, takewhile
from operator import attrgetter
from typing import NamedTuple

from taxonomy.errors import UnreadableError
from taxonomy.formats.hierarchies.outline import AS_TITLE, TITLE_ROWS, title_length, without_bold
from taxonomy.formats.hierarchies.sheets.indents import Indents
from taxonomy.formats.tables.columns import LEVELS, Kind, column_key, layout_of
from taxonomy.formats.tables.delimited_text import Line
from taxonomy.formats.tables.table import Header, Row, Table, from_text_cell

_HEADER_WITHIN = 20
_NAMES = ("topic", "topics", "category", "categories", "concepts", "terms", "subject", "heading")
_DEPTHS = ("level", "depth", "indent", "tier", "hierarchy_level", "outline_level")
_PATHS = ("path", "full_path", "breadcrumb", "hierarchy")
_HEADINGS = {"depth": _DEPTHS, "path": _PATHS}
_INDENT = re.compile(r"(?:[\s\-–—>·•*]|\.(?!\d))*")
_SIGN = re.compile(r"[->](?=\d)")
_STEP = re.compile(r"\s[>›]\s")
_LEVEL = re.compile(r"\D{0,6}([0-9]{1,2})(?:[.,]0+)?")
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)*)\.?\s+")

NO_HEADER = Header(Kind.HIERARCHY, [], [], [])
"""For a table whose columns the user has no need to name."""

Depth = tuple[int, ...]


class Entry(NamedTuple):
    where: str
    depth: Depth
    """Only its order matters: an entry goes under the last one with a lesser depth."""
    name: str
    cells: dict[str, str]


def as_levels(entries: Sequence[Entry]) -> Iterator[Row]:
    trail: list[Depth] = []
    for where, depth, name, cells in entries:
        while trail and trail[-1] >= depth:
            trail.pop()
        if len(trail) >= len(LEVELS):
            raise UnreadableError(f"has more than {len(LEVELS)} levels", where)
        yield where, cells | dict.fromkeys(LEVELS[: len(trail)], "") | {LEVELS[len(trail)]: name}
        trail.append(depth)


def unindented(cell: str) -> tuple[int, str]:
    """How far it is indented by spaces, dashes or the like, and the rest. >65 keeps its sign."""
    cell = without_bold(from_text_cell(cell))
    width = len(found[0]) if (found := _INDENT.match(cell)) else 0
    width -= bool(width and _SIGN.match(cell, width - 1))
    return len(cell[:width].expandtabs(4)), cell[width:].strip()


def _header(lines: Sequence[Line], chosen: Mapping[str, str]) -> tuple[int, Header | None]:
    """And the number of rows up to its end. A lone heading further down is a concept's name."""
    for place, (_, cells) in enumerate(lines[:_HEADER_WITHIN]):
        keys, fields = list(map(column_key, cells)), layout_of(cells, Kind.HIERARCHY, chosen)[1]
        own = [n for n, key in enumerate(keys) if key in (*_NAMES, *_PATHS) and key not in chosen]
        own += [fields.index(LEVELS[0])] if LEVELS[0] in fields else []
        if own and "name" not in fields:
            fields[own[0]] = "name"
        if "name" in fields and not unindented(cells[fields.index("name")])[0] > 1:
            following = lines[place + 1][1] if place + 1 < len(lines) else []
            if place < 4 or sum(map(bool, fields)) > 1:
                headings = [cell.strip() for cell in cells]
                return place + 1, Header(Kind.HIERARCHY, headings, fields, following)
    return 0, None


def _nested_share(entries: Sequence[Entry]) -> float:
    nested, top = 0, entries[0].depth
    for entry in entries:
        nested, top = nested + (entry.depth > top), min(top, entry.depth)
    return nested / len(entries)


def _is_marked(entries: Sequence[Entry]) -> bool:
    """Whether any is set in by more than one space, which may be a stray one."""
    least = min((entry.depth for entry in entries), default=(0, 0, 0))
    return any(e.depth[:2] > least[:2] or e.depth[2] > least[2] + 1 for e in entries)


def _numbered(entries: Sequence[Entry], title_rows: int) -> list[Entry]:
    """If the names start with an outline's numbers, such as 2.1.3. A title has none."""
    numbered = [
        entry._replace(depth=(found[1].count("."), 0, 0), name=entry.name[found.end() :])
        for entry in entries
        if (found := _NUMBER.match(entry.name))
    ]
    title = takewhile(lambda entry: not _NUMBER.match(entry.name), entries[:title_rows])
    numbered[:0] = [entry._replace(depth=(0, 0, 0)) for entry in title]
    is_nested = any(entry.depth[0] for entry in numbered)
    return numbered if is_nested and len(numbered) == len(entries) else []


class _Sheet:
    def __init__(self, lines: Sequence[Line], indents: Indents, chosen: Mapping[str, str]) -> None:
        self._lines, self._indents, self._chosen = lines, indents, chosen
        numbered = [(n, line) for n, line in enumerate(lines, 1) if any(map(str.strip, line[1]))]
        start, self.header = _header([line for _, line in numbered[: _HEADER_WITHIN + 1]], chosen)
        headings = self.header.headings if self.header else []
        rows = dropwhile(lambda row: not headings and row[1][1][0][:2] == "# ", numbered[start:])
        self._rows = [row for row in rows if row[1][1] != headings]
        self._keys = list(map(column_key, headings))
        self._width = max((len(cells) for _, (_, cells) in self._rows), default=0)

    def _place(self, field: str) -> int | None:
        meant = [self._chosen.get(key, field * (key in _HEADINGS[field])) for key in self._keys]
        return meant.index(field) if field in meant else None

    def _mark_as_read(self, field: str) -> None:
        if self.header and (place := self._place(field)) is not None:
            self.header.fields[place] = self.header.fields[place] or field

    def _column(self, field: str) -> list[str]:
        if (place := self._place(field)) is None:
            return [""] * len(self._rows)
        return ["".join(cells[place : place + 1]).strip() for _, (_, cells) in self._rows]

    def _span(self) -> range:
        """The column of names, and those beside it that have no heading."""
        if not self.header:
            return range(self._width)
        first = self.header.fields.index("name")
        headed = (n for n, key in enumerate(self._keys) if n > first and key)
        return range(first, next(headed, self._width))

    def entries(self) -> list[Entry]:
        """A row with nothing where names are has an empty name."""
        fields, span = self.header.fields if self.header else [], self._span()
        entries = []
        for number, (where, cells) in self._rows:
            own = enumerate(cells[span.start : span.stop], span.start)
            place, cell = next(((n, c) for n, c in own if unindented(c)[1]), (span.start, ""))
            width, name = unindented(cell)
            depth: Depth = place, self._indents.cells.get((number, place), 0), width
            beside = {
                field: from_text_cell(value.strip())
                for field, value in zip(fields, cells, strict=False)
                if field not in ("", "name", *LEVELS)
            }
            entries.append(Entry(where, depth, name, beside))
        if levels := self._levels():
            self._mark_as_read("depth")
            return [e._replace(depth=(n, 0, 0)) for e, n in zip(entries, levels, strict=True)]
        title_rows = 0 if self.header else TITLE_ROWS
        if not _is_marked(entries) and (numbered := _numbered(entries, title_rows)):
            return numbered
        if len({entry.depth for entry in entries}) > 1:
            return entries
        groups = (self._indents.groups.get(number, 0) for number, _ in self._rows)
        return [entry._replace(depth=(n, 0, 0)) for entry, n in zip(entries, groups, strict=True)]

    def _levels(self) -> list[int]:
        """If a column has the depths of an outline, and not, say, levels of evidence."""
        given = list(map(_LEVEL.fullmatch, self._column("depth")))
        levels = [int(found[1]) for found in filter(None, given)]
        is_outline = all(levels[0] <= b <= a + 1 for a, b in pairwise(levels))
        return levels if len(levels) == len(given) and is_outline and len({*levels}) > 1 else []

    def check_levels(self) -> None:
        """If nothing else gives a tree, one slip in a column of depths must not leave it flat."""
        cells = self._column("depth")
        slips = [place for place, cell in enumerate(cells) if not _LEVEL.fullmatch(cell)]
        if self.header and "code" not in self.header.fields and 0 < 2 * len(slips) < len(cells):
            where = self._rows[slips[0]][1][0]
            raise UnreadableError(f"the level is “{cells[slips[0]]}”; expected 1, 2, 3…", where)

    def paths(self, entries: Sequence[Entry]) -> list[Row]:
        """Such as Heart > Valve > Aortic, which may or may not end in the row's own name."""
        rows, paths = [], self._column("path")
        if not _STEP.search("\0".join([*paths, *map(attrgetter("name"), entries)])):
            return []
        self._mark_as_read("path")
        for (where, _, name, cells), path in zip(entries, paths, strict=True):
            steps = _STEP.split(path or name)
            steps += [name] * (bool(path) and name not in (path, steps[-1].strip()))
            rows.append((where, cells | dict(zip(LEVELS, steps, strict=False))))
        return rows if 3 * sum(LEVELS[1] in cells for _, cells in rows) >= len(rows) else []

    def has_only_names(self, start: int) -> bool:
        filled = (sum(map(bool, map(str.strip, cells))) for _, (_, cells) in self._rows[start:])
        return all(count == 1 for count in filled)

    def title_length(self, rows: Sequence[Row]) -> int:
        """Of the tree's rows. Where there is a header, a title is above it."""
        if self.header:
            return 0
        by_place, tops, depths = dict(rows), {""}, list[int | None]()
        for cells in (by_place.get(where) for where, _ in self._lines):
            if not cells:
                depths.append(None)
                continue
            # A path may bring its top concept with it.
            depths += [0] * (cells[LEVELS[0]] not in tops) + [1] * (LEVELS[1] in cells)
            tops.add(cells[LEVELS[0]])
        return title_length(depths)


def laid_out_table(
    lines: Sequence[Line], indents: Indents, chosen: Mapping[str, str], *, is_expected: bool
) -> Table | None:
    """None unless the layout shows a tree. If none is expected, a few stray spaces make none."""
    sheet = _Sheet(lines, indents, chosen)
    entries = sheet.entries()
    if not (entries and (sheet.header or sheet.has_only_names(TITLE_ROWS))):
        return None
    named = [entry for entry in entries if entry.name]
    is_marked, share = _is_marked(named), _nested_share(named) if named else 0
    if (share >= 1 / 3 and (is_marked or is_expected)) or (share and is_marked and is_expected):
        rows = [*as_levels(named), *((e.where, {}) for e in entries if not e.name)]
    elif not (rows := sheet.paths(entries)):
        if is_expected:
            sheet.check_levels()
        return None
    start = sheet.title_length(rows)
    if not (sheet.header or sheet.has_only_names(start)):
        return None
    title = [(where, f"“{cells[LEVELS[0]]}” {AS_TITLE}") for where, cells in rows[:start]]
    return Table(sheet.header or NO_HEADER, iter(rows[start:]), title)
