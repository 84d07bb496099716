"""Rows of values as CSV, XLSX or JSON Lines."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, compress
from operator import is_not
from pathlib import Path
from types import SimpleNamespace

from taxonomy.errors import GuidemapError
from taxonomy.formats.tables.table import as_text_cell
from taxonomy.text.markup import printable

Rows = Iterable[Sequence[object]]
"""Each has a value for each column. A tuple stands for a list of texts."""
XLSX_CELL, _XLSX_ROWS = 32_767, 1_048_575
"""Excel's limits."""
_OF_A_CONCEPT = ("concept_id", "concept", "path")


def _joined(value: object) -> object:
    return " | ".join(value) if isinstance(value, tuple) else value


def write_csv(columns: Sequence[str], rows: Rows, path: Path) -> None:
    """Most fields repeat the row above, or a concept's name, and are not quoted again."""
    as_line = csv.writer(SimpleNamespace(write=str)).writerow

    def field(value: object) -> str:
        value = str(value).lower() if isinstance(value, bool) else _joined(value)
        cell = as_text_cell(value) if isinstance(value, str) else value
        return str(as_line((cell, ""))).removesuffix(",\r\n")  # Alone, an empty one is quoted.

    above: Sequence[object] = [None] * len(columns)
    fields, remembered = [""] * len(columns), cache(field)
    converters = [remembered if name in _OF_A_CONCEPT else field for name in columns]
    with path.open("w", encoding="utf-8", newline="") as out:
        out.write("\ufeff")  # Excel takes a file for UTF-8 only if it starts with this mark.
        for row in chain([columns], rows):
            for place in compress(range(len(columns)), map(is_not, row, above)):
                fields[place] = converters[place](row[place])
            out.write(",".join(fields) + "\r\n")
            above = row


def write_json_lines(columns: Sequence[str], rows: Rows, path: Path) -> None:
    import orjson  # The standard library's encoder took half of a large export's time.

    with path.open("wb") as out:
        out.writelines(orjson.dumps(dict(zip(columns, row, strict=True))) + b"\n" for row in rows)


_WIDTHS = {"title": 60, "path": 50, "concept": 36, "concepts": 60, "hierarchy": 24, "note": 36}


def write_xlsx(columns: Sequence[str], rows: Rows, path: Path) -> None:
    import xlsxwriter

    packed = io.BytesIO()  # On a full disk, XlsxWriter would leave its archive half closed.
    with xlsxwriter.Workbook(packed, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("Labels")
        sheet.freeze_panes(1, 0)
        for place, column in enumerate(columns):
            sheet.set_column(place, place, _WIDTHS.get(column, 16))
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            if number > _XLSX_ROWS:
                raise GuidemapError(f"Excel holds {_XLSX_ROWS:,} rows at most. Export as CSV.")
            for place, value in enumerate(map(_joined, row)):
                if isinstance(value, str):  # Never `write`, which makes formulas and links.
                    if value:
                        sheet.write_string(number, place, printable(value)[:XLSX_CELL])
                elif value is not None:
                    sheet.write(number, place, value)
    path.write_bytes(packed.getbuffer())


WRITERS = {".csv": write_csv, ".xlsx": write_xlsx, ".jsonl": write_json_lines}
