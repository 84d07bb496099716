"""Imported labels: those that came with records, and those from the user's own tables."""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from taxonomy.concepts import MESH
from taxonomy.guidelines import FROM_TABLE, PUBLISHERS, Cited, LabelSet
from taxonomy.progress import blocks
from taxonomy.store.by_record import NAME, by_record
from taxonomy.store.database.project import Project
from taxonomy.store.database.schema import MESH_KEY
from taxonomy.store.hierarchies import hierarchy_key

# Formats 1 and 2 may give no method. Records bring only MeSH headings, in their own import.
_METHOD = f"""CASE WHEN method = '' AND source NOT IN {PUBLISHERS} AND major = '[]' AND (
    {NAME} != '{MESH}' OR NOT EXISTS (
        SELECT 1 FROM roles WHERE roles.record = sets.record AND roles.import = sets.import
    )
) THEN '{FROM_TABLE}' ELSE method END"""


class IndexedSet(NamedTuple):
    record: str
    labels: LabelSet
    time: str


def indexed_sets(
    project: Project,
    only: Collection[str] | None = None,
    *,
    guidelines_only: bool = False,
    holding_in: str = "",
) -> Iterator[IndexedSet]:
    columns = (
        f"{NAME}, source, concepts, major, {_METHOD}, (SELECT time FROM imports WHERE key = import)"
    )
    table = "live_label_sets"
    if holding_in:
        keys = MESH_KEY, hierarchy_key(project, holding_in)
        has_mesh_id = """concepts GLOB '*"D[0-9][0-9][0-9][0-9][0-9][0-9]*'"""
        table = f"(SELECT * FROM {table} WHERE hierarchy IN {keys} OR {has_mesh_id})"
    among = "guidelines" if guidelines_only else "records"
    for record, hierarchy, source, concepts, major, method, time in by_record(
        project, columns, f"{table} AS sets", only, among
    ):
        yield IndexedSet(
            record,
            LabelSet(
                hierarchy,
                source,
                tuple(json.loads(concepts)),
                tuple(json.loads(major)) if len(major) > 2 else (),
                method,
            ),
            time,
        )


def relabel_indexed(
    project: Project,
    connection: sqlite3.Connection,
    hierarchy: str,
    old: str,
    new: str,
    is_meant: Callable[[str], bool],
) -> None:
    """Within a step, make some records' imported labels follow a merged concept."""
    rows = connection.execute(
        "SELECT sets.key, concepts, (SELECT id FROM records WHERE records.key = record) "
        "FROM live_label_sets AS sets, json_each(concepts) WHERE hierarchy = ? AND value = ?",
        [hierarchy_key(project, hierarchy), old],
    )
    for key, concepts in [(key, concepts) for key, concepts, record in rows if is_meant(record)]:
        merged = dict.fromkeys(
            new if concept == old else concept for concept in json.loads(concepts)
        )
        connection.execute(
            "UPDATE label_sets SET concepts = ? WHERE key = ?", [json.dumps([*merged]), key]
        )


def cited_records(project: Project, references: Collection[str]) -> dict[str, Cited]:
    """Those of the records, given by PMID or DOI, that the project has MeSH headings for."""
    found: dict[str, Cited] = {}
    listed = list(references)
    for block in blocks(len(listed), 1000):
        for reference, concepts, year, title in project.rows(
            f"""SELECT value, concepts, year, title FROM json_each(?) CROSS JOIN records
            ON (pmid = value AND records.id NOT LIKE 'ngc-%') OR doi = value
            JOIN live_label_sets ON record = records.key WHERE hierarchy = {MESH_KEY}""",
            [json.dumps(listed[block])],
        ):
            known = found[reference].headings if reference in found else ()
            found[reference] = Cited(
                tuple(dict.fromkeys((*known, *json.loads(concepts)))), year, title
            )
    return found
