"""A share: a project file with some of another's guidelines, for one labeller."""

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from taxonomy.progress import Progress, blocks, tracked
from taxonomy.store.corrections import CORRECT
from taxonomy.store.database.clock import READING, advance, tick
from taxonomy.store.database.project import Project
from taxonomy.store.staging import SEARCHED


class Share(NamedTuple):
    origin: str
    """The id of the project that it was handed out from."""
    labeller: str
    time: str
    last_import: int
    """What later imports brought was not handed out."""
    hierarchy: str
    """The one to work in."""


class Item(NamedTuple):
    """A decision; with no concept, a done mark; with no hierarchy either, a note."""

    guideline: str
    labeller: str
    hierarchy: str = ""
    concept: str = ""


Versions = dict[str, str]
"""A time for each version of an item."""


def share_of(project: Project) -> Share | None:
    return next(map(Share._make, project.rows("SELECT * FROM share")), None)


def _copy(connection: sqlite3.Connection, table: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        marks = ", ".join("?" * len(rows[0]))
        connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)


def fill_share(
    project: Project,
    new: Project,
    labeller: str,
    guidelines: Collection[str],
    hierarchy: str,
    progress: Progress,
) -> None:
    """Rows are copied into an empty file, so that not even its free pages hold others' work."""
    time, listed = project.now(), set(guidelines)
    roles = [
        (record, role, import_key)
        for record_id, record, role, import_key in project.paged(
            "SELECT id, record, role, import FROM live_roles JOIN records ON key = record "
            "WHERE record BETWEEN :first AND :last",
            {},
        )
        if role != "guidelines" or record_id in listed
    ]
    records = sorted({record for record, _, _ in roles})
    handed = {record for record, role, _ in roles if role == "guidelines"}
    live = "hierarchy IN (SELECT key FROM live_hierarchies)"
    among = "IN (SELECT value FROM json_each(:keys))"
    with new.transaction() as connection:
        for table, query in {
            "imports": "imports WHERE state = 'live'",
            "hierarchies": "live_hierarchies",
            "concepts": f"concepts WHERE {live}",
            "edges": f"edges WHERE {live}",
        }.items():
            _copy(connection, table, project.rows(f"SELECT * FROM {query}"))
        for block in tracked(blocks(len(records), 200), f"Copying for {labeller}", progress):
            for table, query in {
                "texts": f"texts WHERE key IN (SELECT text FROM records WHERE key {among})",
                "records": f"records WHERE key {among}",
                "label_sets": f"live_label_sets WHERE record {among}",
            }.items():
                given = {"keys": json.dumps(records[block])}
                _copy(connection, table, project.rows(f"SELECT * FROM {query}", given))
        _copy(connection, "roles", roles)
        # With what was merged, the share can stand in for the labeller's earlier ones.
        copies = {"decisions": "decisions", "done": "done", "notes": "notes", "merged": "touched"}
        for table, copy in copies.items():
            query = (
                f"SELECT * FROM {table} WHERE labeller = :me AND record BETWEEN :first AND :last"
            )
            own = project.paged(query, {"me": labeller})
            _copy(connection, copy, [row for row in own if row[0] in handed])
        texts = [key for (key,) in connection.execute("SELECT key FROM texts ORDER BY key")]
        for block in tracked(blocks(len(texts), 200), f"Indexing for {labeller}", progress):
            connection.execute(
                f"INSERT INTO search (rowid, {SEARCHED}) SELECT key, {SEARCHED} FROM texts "
                "WHERE key BETWEEN ? AND ?",
                [texts[block.start], texts[block.stop - 1]],
            )
        connection.execute(
            "INSERT INTO share SELECT ?, ?, ?, coalesce(max(key), 0), ? FROM imports",
            [project.id, labeller, time, hierarchy],
        )
        advance(connection, [time, project.now()])


def handed_out(project: Project, share: Share) -> tuple[set[str], dict[str, int]]:
    """The share's own guidelines, and its hierarchies with the keys that they have at home."""
    # One that the labeller has removed has lost its role, but its text still tells.
    guidelines = project.rows(
        """SELECT id FROM records JOIN texts ON texts.key = text
        LEFT JOIN roles ON record = records.key AND role = 'guidelines'
        WHERE coalesce(roles.import, texts.import, 0) <= ?""",
        [share.last_import],
    )
    hierarchies = project.rows(
        "SELECT name, min(key) FROM hierarchies WHERE coalesce(import, 0) <= ? GROUP BY name",
        [share.last_import],
    )
    return {guideline for (guideline,) in guidelines}, dict(hierarchies)


def other_steps(project: Project, arrived: Collection[str]) -> list[str]:
    """The names of a share's steps that changed its hierarchies or library.

    Corrections are left out, and so is the mere adding of concepts that have `arrived`.
    """
    rows = project.rows(
        """SELECT name FROM steps WHERE NOT undone AND name != :correct AND EXISTS (
            SELECT 1 FROM changes WHERE step = steps.key
            AND tbl NOT IN ('decisions', 'done', 'notes', 'merged')
        ) AND NOT coalesce((
            SELECT min(old IS NULL AND json_extract(new, '$.id') IN (
                SELECT value FROM json_each(:arrived)
            )) FROM changes WHERE step = steps.key AND tbl = 'concepts'
        ), 0) ORDER BY key""",
        {"correct": CORRECT, "arrived": json.dumps(list(arrived))},
    )
    return list(dict.fromkeys(name for (name,) in rows))


def note_shares(project: Project, sizes: Mapping[str, int]) -> None:
    with project.transaction() as connection:
        time = tick(connection)
        rows = [(labeller, time, size) for labeller, size in sizes.items()]
        connection.executemany("INSERT INTO shares VALUES (?, ?, ?)", rows)


def is_noted(project: Project, share: Share) -> bool:
    """False if the project is from before the share was handed out, as a backup may be."""
    query = "SELECT 1 FROM shares WHERE labeller = ? AND time >= ?"
    return bool(project.value(query, [share.labeller, share.time]))


def share_sizes(project: Project) -> dict[str, int]:
    """How many guidelines each labeller's latest share has."""
    return dict(project.rows("SELECT labeller, guidelines FROM shares ORDER BY time"))


def last_change(project: Project) -> str:
    return str(project.value(READING))


def versions(project: Project, table: str) -> dict[Item, Versions]:
    """From `touched`, when each came or went; from `merged`, how far it is in."""
    found: dict[Item, Versions] = {}
    for *item, version, time in project.paged(
        f"""SELECT id, labeller, coalesce(name, ''), concept, version, time FROM {table}
        JOIN live_records AS records ON records.key = record
        LEFT JOIN hierarchies ON hierarchies.key = hierarchy
        WHERE record BETWEEN :first AND :last AND (name IS NOT NULL OR hierarchy = 0)""",
        {},
    ):
        found.setdefault(Item(*item), {})[version] = time
    return found


def write_merged(
    connection: sqlite3.Connection, keys: Mapping[str, int], taken: Mapping[Item, Versions]
) -> None:
    """`keys` are the hierarchies'."""
    keys = {"": 0, **keys}
    connection.executemany(
        "INSERT OR REPLACE INTO merged SELECT key, ?, ?, ?, ?, ? FROM records WHERE id = ?",
        (
            (item.labeller, keys[item.hierarchy], item.concept, *version, item.guideline)
            for item, times in taken.items()
            if item.hierarchy in keys
            for version in times.items()
        ),
    )
    advance(connection, (time for times in taken.values() for time in times.values()))
