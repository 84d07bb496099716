"""The files that guidelines came from."""

import json
import sqlite3
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from taxonomy.guidelines import Original
from taxonomy.progress import blocks, tracked
from taxonomy.store.database.project import Project
from taxonomy.store.database.tables import Row
from taxonomy.store.staging import Staging

_PART_BYTES = 2**19
"""Each part is written and read by itself, so that a decision never waits for a whole file."""
_ADD = """INSERT INTO originals (record, import, name, is_document, is_pdf, size, is_aside)
SELECT key, :import, :name, :is_document, :is_pdf, :size, :is_aside FROM records
WHERE id IN (SELECT value FROM json_each(:ids))"""
_ADD_PART = "INSERT INTO original_parts (original, position, content) VALUES (?, ?, ?)"
_WORTH = ("is_held", "is_pdf", "is_document")
"""Of a guideline's several files, these say which is its original; failing them, the first is."""


def _best(project: Project, guideline_id: str, hidden_import: int | None = None) -> Row | None:
    rows = project.named_rows(
        f"""SELECT *, size IS NOT NULL AS is_held FROM originals
        WHERE record = (SELECT key FROM records WHERE id = ?) AND NOT is_aside
        AND (import = ? OR import IN (SELECT key FROM imports WHERE state = 'live'))
        ORDER BY {" DESC, ".join(_WORTH)} DESC, key LIMIT 1""",
        [guideline_id, hidden_import],
    )
    return rows[0] if rows else None


class Source(NamedTuple):
    """What can be told of a guideline's original without reading it."""

    name: str
    is_document: bool
    is_pdf: bool
    is_held: bool


def source_of(project: Project, guideline_id: str) -> Source | None:
    row = _best(project, guideline_id)
    return Source(row["name"], *(bool(row[key]) for key in Source._fields[1:])) if row else None


def original_of(project: Project, guideline_id: str) -> Original | None:
    """None if nothing is known of its file, as in a project from before they were kept."""
    if (row := _best(project, guideline_id)) is None:
        return None
    query = "SELECT position FROM original_parts WHERE original = ? ORDER BY position"
    part = "SELECT CAST(content AS BLOB) FROM original_parts WHERE original = ? AND position = ?"
    content = b"".join(
        project.value(part, [row["key"], position]) or b""
        for (position,) in project.rows(query, [row["key"]])
    )
    is_whole = len(content) == row["size"]
    return Original(row["name"], content if is_whole else None, bool(row["is_document"]))


def holder_of(project: Project, original: Original) -> str | None:
    """The id of the guideline whose original is this very file."""
    if not original.content:
        return None
    query = """SELECT id FROM live_originals JOIN guidelines ON guidelines.key = record
    WHERE size = ? ORDER BY guidelines.key"""
    for (guideline_id,) in project.rows(query, [len(original.content)]):
        if (held := original_of(project, guideline_id)) and held.content == original.content:
            return str(guideline_id)
    return None


def _row(original: Original) -> Row:
    return {
        "name": original.name,
        "is_document": original.is_document,
        "is_pdf": original.is_pdf,
        "is_held": original.content is not None,
        "size": None if original.content is None else len(original.content),
        "is_aside": False,
    }


def is_gain(staging: Staging, guideline_id: str, original: Original) -> bool:
    """Whether it is worth more than the file that the guideline has."""
    known, new = _best(staging.project, guideline_id, staging.key), _row(original)
    return known is None or [new[key] for key in _WORTH] > [known[key] for key in _WORTH]


def name_originals(
    connection: sqlite3.Connection, import_key: int | None, named: Iterable[tuple[str, Original]]
) -> None:
    """For guidelines by id, note files whose content is not kept."""
    for original, group in groupby(named, itemgetter(1)):
        ids = json.dumps([guideline_id for guideline_id, _ in group])
        connection.execute(_ADD, _row(original) | {"ids": ids, "import": import_key})


def write_original(
    connection: sqlite3.Connection,
    import_key: int | None,
    guideline_id: str,
    original: Original,
    is_aside: bool,
) -> int | None:
    """Its row, without its content."""
    row = {"ids": json.dumps([guideline_id]), "import": import_key, "is_aside": is_aside}
    return connection.execute(_ADD, _row(original) | row).lastrowid


def keep_original(
    staging: Staging, guideline_id: str, original: Original, *, is_aside: bool = False
) -> int | None:
    content = memoryview(original.content or b"")
    with staging.batch() as connection:
        key = write_original(connection, staging.key, guideline_id, original, is_aside)
    parts = blocks(len(content), _PART_BYTES)
    for block in tracked(parts, f"Keeping {original.name}", staging.progress):
        with staging.batch() as connection:
            connection.execute(_ADD_PART, [key, block.start, content[block]])
    return key
