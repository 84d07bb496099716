"""Reading texts for the models. A text never changes: a correction gives its record another."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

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


class StoredText(NamedTuple):
    digest: str
    text: Text
    references: tuple[str, ...]


def texts_in_role(
    project: Project, role: str, only: Collection[str] | None = None
) -> Iterator[RecordText]:
    rows = by_record(project, "record, text, year", "live_roles", only, "records", role=role)
    return map(RecordText._make, rows)


def load_text(project: Project, key: int) -> StoredText | None:
    """None if its import was undone and cleared away."""
    query = f"SELECT digest, cites, {TEXT_COLUMNS} FROM texts WHERE key = ?"
    for digest, cites, *text in project.rows(query, [key]):
        return StoredText(digest, Text(*text), tuple(cites.splitlines()))
    return None
