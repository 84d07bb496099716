"""Delimited text as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice

from taxonomy.errors import UnreadableError

_HEADER_WITHIN = 20
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

Row = tuple[str, dict[str, str]]
"""Where a row is, and its cells by column key."""


def column_key(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.casefold()).strip("_")


def as_text_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def _from_text_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        raise UnreadableError(f"is not a sound table: {error}", f"line {reader.line_num}") from None


def table_rows(text: str, is_header: Callable[[Collection[str]], bool]) -> Iterator[Row] | None:
    """The rows under the first line that some delimiter makes a header of, if there is one."""
    for delimiter in ",;\t|":
        lines = _lines(text, delimiter)
        for _, cells in islice(lines, _HEADER_WITHIN):
            keys = list(map(column_key, cells))
            if is_header(keys):
                return _rows(keys, lines)
    return None


def _rows(keys: list[str], lines: Iterator[tuple[int, list[str]]]) -> Iterator[Row]:
    if twice := [key for key in keys if key and keys.count(key) > 1]:
        raise UnreadableError(f"has two columns named “{twice[0]}”; remove one", "header")
    for number, cells in lines:
        if any(map(str.strip, cells)) and list(map(column_key, cells)) != keys:
            values = (_from_text_cell(cell.strip()) for cell in cells)
            yield f"line {number}", dict(zip(keys, values, strict=False))
