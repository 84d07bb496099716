"""Tables as spreadsheets save them: finding the header, and what each column holds."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from taxonomy.errors import UnreadableError
from taxonomy.formats.tables.columns import Kind, column_key, layout_of
from taxonomy.formats.tables.delimited_text import Line
from taxonomy.text.markup import one_line

_HEADER_WITHIN = 20
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_ITEM = re.compile(r'[^\S\n]*"((?:[^"]|"")*)"[^\S\n]*(?=[;|\n]|$)|([^;|\n]+)')
_MOST_CELLS = 20_000_000

Row = tuple[str, dict[str, str]]
"""Where a row is, and its cells by field."""


class Header(NamedTuple):
    """What was understood of a table. `kind` is None if too little was."""

    kind: Kind | None
    headings: list[str]
    fields: list[str]
    """For each column; empty for one that is ignored."""
    first_row: list[str]

    def ignored(self) -> list[str]:
        """A column without a heading counts if its first row has a value."""
        columns = zip(self.headings, self.fields, chain(self.first_row, repeat("")), strict=False)
        return [
            heading or f"column {number}"
            for number, (heading, field, value) in enumerate(columns, 1)
            if not field and (heading or value.strip())
        ]


class Table(NamedTuple):
    header: Header
    rows: Iterator[Row]
    left_out: Sequence[tuple[str, str]] = ()
    """Where a row is not among `rows`, and why. It grows as `rows` is read."""


def as_text_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def from_text_cell(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):  # As EBSCO keeps Excel from changing a value.
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def listed(cell: str) -> list[str]:
    """An item that holds a separator is in quotes."""
    items = (quoted.replace('""', '"') or plain for quoted, plain in _ITEM.findall(cell))
    return list(filter(None, map(one_line, items)))


def as_item(item: str) -> str:
    return '"{}"'.format(item.replace('"', '""')) if re.search('[;|]|^"', item) else item


def sheets(data: bytes) -> dict[str, list[Line]]:
    from python_calamine import CalamineError, CalamineWorkbook

    def cell_text(value: object) -> str:
        return str(int(value) if isinstance(value, float) and value.is_integer() else value)

    def lines(name: str) -> Iterator[Line]:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.height * sheet.width > _MOST_CELLS:
            raise UnreadableError(f"has more than {_MOST_CELLS:,} cells", f"sheet {name}")
        for number, row in enumerate(sheet.iter_rows() if sheet.height else (), 1):
            yield f"sheet {name}, row {number}", list(map(cell_text, row))

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {name: list(lines(name)) for name in book.sheet_names}
    except CalamineError as error:
        raise UnreadableError(f"is a damaged spreadsheet: {error}") from error


def find_table(
    readings: Iterable[Iterator[Line]], kind: Kind | None, chosen: Mapping[str, str]
) -> Table | None:
    """Of several ways to read a file, the one with the best header near its top.

    `chosen` has the user's own word on what a heading stands for.
    """
    best, best_score = None, (False, 0, 1)
    for lines in readings:
        top = list(islice(lines, _HEADER_WITHIN + 1))
        for place, (_, cells) in enumerate(top[:_HEADER_WITHIN]):
            found, fields = layout_of(cells, kind, chosen)
            # Where no heading is known, the first of the widest rows is the likeliest header.
            width = sum(bool(cell.strip()) for cell in cells) if found is None else 0
            score = found is not None, sum(map(bool, fields)) if found else 0, width
            if score > best_score:
                following = next((row for _, row in top[place + 1 :] if any(row)), [])
                header = Header(found, [cell.strip() for cell in cells], fields, following)
                left_out: list[tuple[str, str]] = []
                rows = _rows(header, chain(top[place + 1 :], lines), left_out)
                best, best_score = Table(header, rows, left_out), score
    return best


def _rows(header: Header, lines: Iterable[Line], left_out: list[tuple[str, str]]) -> Iterator[Row]:
    keys = list(map(column_key, header.headings))
    used = [(place, field) for place, field in enumerate(header.fields) if field]
    if twice := [header.headings[place] for place, _ in used if keys.count(keys[place]) > 1]:
        raise UnreadableError(f"has two columns named “{twice[0]}”; remove one", "header")
    for where, cells in lines:
        if any(map(str.strip, cells[len(keys) :])):
            cause = "a quote is not closed, or text with the delimiter in it has no quotes"
            left_out.append((where, f"has more cells than the header: {cause}"))
        elif any(map(str.strip, cells)) and not _repeats(cells, header.headings):
            values = {
                f: from_text_cell(cells[p].strip()) if p < len(cells) else "" for p, f in used
            }
            yield where, values


def _repeats(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Whether the row is the header again, as in files joined end to end."""
    return (
        cells[0].strip('\ufeff "') == headings[0] and [c.strip() for c in cells[1:]] == headings[1:]
    )
