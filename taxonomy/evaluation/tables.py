"""The form that results take."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from taxonomy.errors import GuidemapError
from taxonomy.formats.export_tables import write_csv
from taxonomy.whole_file import whole_file

Cell = str | int | float | None


class TooFewLabelsError(GuidemapError):
    """Any figure would be noise."""


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def save(self, path: Path) -> None:
        with whole_file(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_csv(
                self.columns,
                (dict(zip(self.columns, row, strict=True)) for row in self.rows),
                draft,
            )


def cell_text(cell: Cell) -> str:
    return "–" if cell is None else f"{cell:g}" if isinstance(cell, float) else str(cell)
