"""The form that results take."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError
from taxonomy.formats.tables.export_tables import write_csv

Cell = str | int | float | None
MOST_GUIDELINES = 1500
"""Models are evaluated on a sample of this size, which fixes a share to within three points."""


def rounded(value: float | None) -> Cell:
    return None if value is None else round(value, 2)


class TooFewLabelsError(GuidemapError):
    """Any figure would be noise."""


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def save(self, path: Path) -> None:
        with atomic_write(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_csv(self.columns, self.rows, draft)

    def texts(self) -> list[list[str]]:
        """The rows as they are shown: all fractions with the same number of decimals."""
        fractions = [cell for row in self.rows for cell in row if isinstance(cell, float)]
        places = 1 if all(cell == round(cell, 1) for cell in fractions) else 2

        def text(cell: Cell) -> str:
            if isinstance(cell, float):
                return f"{cell:.{places}f}"
            return "–" if cell is None else cell if isinstance(cell, str) else f"{cell:,}"

        return [list(map(text, row)) for row in self.rows]
