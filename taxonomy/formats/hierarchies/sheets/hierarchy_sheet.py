"""A hierarchy as a spreadsheet: a row for each concept, with its name in its level's column."""

import io
from pathlib import Path

from taxonomy.concepts import Concept, Hierarchy, LinkKind
from taxonomy.errors import GuidemapError
from taxonomy.formats.hierarchies.assembly import in_outline_order
from taxonomy.formats.hierarchies.sheets.concept_cells import cells_of
from taxonomy.formats.tables.columns import LEVELS
from taxonomy.formats.tables.export_tables import XLSX_CELL, write_csv
from taxonomy.text.markup import printable

_WRAPPED = {"Keywords": 60, "Description": 44, "Codes": 22} | {f"MeSH {k}": 30 for k in LinkKind}
_WIDTHS = _WRAPPED | {"Id": 16, "Hierarchy name": 18}
_FOLDING_LEVELS = 7
"""Excel has no more."""


def _table(hierarchy: Hierarchy) -> tuple[list[str], list[tuple[int, dict[str, str]]]]:
    """The level columns, with one to spare, and each row with its depth."""
    places = list(in_outline_order(hierarchy))
    deepest = max((depth for depth, _, _ in places), default=0)
    if deepest >= len(LEVELS):
        raise GuidemapError(f"A table holds {len(LEVELS)} levels at most. Export as XML or SKOS.")
    levels = [level.capitalize() for level in LEVELS[: deepest + 2]]
    return levels, [
        (depth, {levels[depth]: concept.name} | _beside(concept, hierarchy.name, is_first))
        for depth, concept, is_first in places
    ]


def _beside(concept: Concept, hierarchy: str, is_first: bool = True) -> dict[str, str]:
    """A concept with several parents is described once, so there is one place to edit."""
    described = cells_of(concept) if is_first else {}
    return described | {"Id": concept.id, "Hierarchy name": hierarchy}


def write_hierarchy_csv(hierarchy: Hierarchy, path: Path) -> None:
    levels, rows = _table(hierarchy)
    columns = [*levels, *_beside(Concept("", ""), "")]
    write_csv(columns, ([cells.get(c, "") for c in columns] for _, cells in rows), path)


def _height(cells: dict[str, str]) -> int | None:
    """Room for wrapped text, but not so much that a long list of keywords hides the tree."""
    lines = max(len(cells.get(column, "")) // width + 1 for column, width in _WRAPPED.items())
    return None if lines == 1 else 15 * min(lines, 4)


def write_hierarchy_xlsx(hierarchy: Hierarchy, path: Path) -> None:
    import xlsxwriter

    levels, rows = _table(hierarchy)
    columns, packed = [*levels, *_beside(Concept("", ""), "")], io.BytesIO()
    with xlsxwriter.Workbook(packed, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("Concepts")
        text = {"num_format": "@", "valign": "top"}  # Or a typed 1-2 would become a date.
        for place, column in enumerate(columns):
            if column in levels:  # Narrow, as a name runs on over the empty cells beside it.
                width, looks = 36 if column == levels[-1] else 8, {"bold": place == 0}
            else:
                width, looks = _WIDTHS[column], {"text_wrap": True}
            is_ours = column in ("Id", "Hierarchy name")
            style = book.add_format(text | ({"font_color": "#666666"} if is_ours else looks))
            sheet.set_column(place, place, width, style)
        sheet.freeze_panes(1, len(levels) if len(levels) <= _FOLDING_LEVELS else 0)
        sheet.outline_settings(symbols_below=False)
        sheet.write_row(0, 0, columns, book.add_format({"bold": True, "bg_color": "#DDEBF0"}))
        for number, (depth, cells) in enumerate(rows, 1):
            sheet.set_row(number, _height(cells), options={"level": min(depth, _FOLDING_LEVELS)})
            for place, column in enumerate(columns):
                if len(value := printable(cells.get(column, ""))) > XLSX_CELL:
                    name = cells[levels[depth]]
                    raise GuidemapError(f"“{name}” has more than a cell holds. Export as CSV.")
                if value:  # Never `write`, which makes formulas and links.
                    sheet.write_string(number, place, value)
    path.write_bytes(packed.getbuffer())
