"""Reading texts for the models. A text never changes: a correction gives its record another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Text
from taxonomy.store.by_record import by_record
from taxonomy.store.database.project import Project
from taxonomy.store.guidelines import TEXT_COLUMNS


class RecordText(NamedTuple):
    """Which text a record has."""

    record: str
    place: int
    """In the order of import."""
    key: int
    year: int | None
    digest: str
    cites: str
    """A reference on each line."""


@dataclass(frozen=True, slots=True)
class StoredText:
    """A text that stays in the file until it is called for."""

    project: Project
    key: int

    def __call__(self) -> Text:
        query = f"SELECT {TEXT_COLUMNS} FROM texts WHERE key = ?"
        for row in self.project.rows(query, [self.key]):
            return Text(*row)
        raise GuidemapError("An import was undone while its guidelines were being read.")


def texts_in_role(project: Project, role: str) -> Iterator[RecordText]:
    columns = "record, text, year, " + ", ".join(
        f"(SELECT {column} FROM texts WHERE texts.key = text)" for column in ("digest", "cites")
    )
    return map(
        RecordText._make, by_record(project, columns, "live_roles", None, "records", role=role)
    )
