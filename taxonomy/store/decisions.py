"""Writing and reading decisions, done marks, notes and imported labels."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from taxonomy.concepts import is_mesh_id
from taxonomy.decisions import Decision, Done, Note, Shown, Verdict
from taxonomy.guidelines import Cited, LabelSet
from taxonomy.progress import blocks
from taxonomy.store.hierarchies import hierarchy_key, hierarchy_keys
from taxonomy.store.history import Change
from taxonomy.store.project import Project
from taxonomy.store.schema import MESH_KEY

_RECORD = "(SELECT key FROM records WHERE id = ?)"
_NAME = "(SELECT name FROM hierarchies WHERE key = hierarchy)"


class Edit(NamedTuple):
    """One thing that a labeller does. What it clears goes first."""

    decisions: Sequence[Decision] = ()
    done: Sequence[Done] = ()
    notes: Sequence[Note] = ()
    cleared: Sequence[Decision] = ()
    reopened: Sequence[Done] = ()


class IndexedSet(NamedTuple):
    record: str
    labels: LabelSet
    time: str


def save(project: Project, name: str, edit: Edit) -> Change | None:
    return project.step(name, lambda connection: write_edit(project, connection, edit))


def write_edit(
    project: Project, connection: sqlite3.Connection, edit: Edit, *, overwrite: bool = True
) -> None:
    keys = hierarchy_keys(project)
    put = f"INSERT OR {'REPLACE' if overwrite else 'IGNORE'} INTO"

    def identity(d: Decision) -> tuple[object, ...]:
        scope = MESH_KEY if is_mesh_id(d.concept) else keys[d.hierarchy]
        return d.guideline, scope, d.concept, d.labeller

    connection.executemany(
        f"DELETE FROM decisions WHERE record = {_RECORD} AND scope = ? AND concept = ? "
        "AND labeller = ?",
        map(identity, edit.cleared),
    )
    connection.executemany(
        f"DELETE FROM done WHERE record = {_RECORD} AND hierarchy = ? AND labeller = ?",
        ((d.guideline, keys[d.hierarchy], d.labeller) for d in edit.reopened),
    )
    connection.executemany(
        f"{put} decisions VALUES ({_RECORD}, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (*identity(d), keys[d.hierarchy], d.verdict, d.time, *d.shown, d.bulk)
            for d in edit.decisions
        ),
    )
    connection.executemany(
        f"{put} done VALUES ({_RECORD}, ?, ?, ?, ?, ?)",
        ((d.guideline, keys[d.hierarchy], *d[2:]) for d in edit.done),
    )
    connection.executemany(f"{put} notes VALUES ({_RECORD}, ?, ?, ?)", edit.notes)


def _select(
    project: Project,
    columns: str,
    table: str,
    only: Collection[str] | None,
    among: str,
    **equal: object,
) -> Iterable[Any]:
    """Rows of a table that has a `record` column, each led by the record's id.

    A column in `equal` must have that value, unless it is None.
    """
    given = {column: value for column, value in equal.items() if value is not None}
    conditions = "".join(f"{column} = :{column} AND " for column in given)
    query = (
        f"SELECT id, {columns} FROM {table} JOIN {among} AS records ON records.key = record "
        f"WHERE {conditions}"
    )
    if only is None:
        return project.paged(query + "record BETWEEN :first AND :last ORDER BY record", given)
    ids, query = list(only), query + "id IN (SELECT value FROM json_each(:ids))"
    parts = (given | {"ids": json.dumps(ids[block])} for block in blocks(len(ids), 1000))
    return chain.from_iterable(project.rows(query, part) for part in parts)


_DECISION = f"{_NAME}, concept, verdict, labeller, time, bulk, model, rank, score"


def _decision(row: Sequence[Any]) -> Decision:
    guideline, hierarchy, concept, verdict, labeller, time, bulk, *shown = row
    return Decision(
        guideline, hierarchy, concept, Verdict(verdict), labeller, time, Shown(*shown), bulk > 0
    )


def decisions(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
) -> Iterator[Decision]:
    return map(_decision, _select(project, _DECISION, "decisions", only, among, labeller=labeller))


def latest_labelled(project: Project, most: int) -> list[str]:
    """The guidelines that people worked on last, and then some that came with labels."""
    latest: dict[str, str] = {}
    for table in ("decisions", "done"):
        for guideline, time in _select(project, "time", table, None, "guidelines"):
            latest[guideline] = max(time, latest.get(guideline, ""))
    indexed = (row[0] for row in _select(project, "1", "live_label_sets", None, "guidelines"))
    found = chain(sorted(latest, key=latest.__getitem__, reverse=True), islice(indexed, most))
    return list(dict.fromkeys(found))[:most]


def decisions_on(project: Project, hierarchy: str, concepts: Collection[str]) -> list[Decision]:
    """Everyone's decisions on some of a hierarchy's concepts."""
    rows = project.rows(
        f"""SELECT id, {_DECISION} FROM decisions JOIN guidelines AS records ON records.key = record
        WHERE scope IN (?, ?) AND concept IN (SELECT value FROM json_each(?))""",
        [hierarchy_key(project, hierarchy), MESH_KEY, json.dumps(list(concepts))],
    )
    return list(map(_decision, rows))


def relabel_indexed(
    project: Project, connection: sqlite3.Connection, hierarchy: str, old: str, new: str
) -> None:
    """Within a step, make a hierarchy's imported labels follow a merged concept."""
    rows = connection.execute(
        "SELECT sets.key, concepts FROM live_label_sets AS sets, json_each(concepts) "
        "WHERE hierarchy = ? AND value = ?",
        [hierarchy_key(project, hierarchy), old],
    )
    for key, concepts in rows.fetchall():
        merged = dict.fromkeys(
            new if concept == old else concept for concept in json.loads(concepts)
        )
        connection.execute(
            "UPDATE label_sets SET concepts = ? WHERE key = ?", [json.dumps([*merged]), key]
        )


def done_marks(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
    hierarchy: str | None = None,
) -> Iterator[Done]:
    columns = f"{_NAME}, labeller, time, nothing_fits, seen"
    key = hierarchy and hierarchy_keys(project).get(hierarchy, 0)
    rows = _select(project, columns, "done", only, among, labeller=labeller, hierarchy=key)
    return map(Done._make, rows)


def notes(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
) -> Iterator[Note]:
    columns = "labeller, notes.text, unsure"
    return map(Note._make, _select(project, columns, "notes", only, among, labeller=labeller))


def indexed_sets(
    project: Project,
    only: Collection[str] | None = None,
    *,
    guidelines_only: bool = False,
    holding_in: str = "",
) -> Iterator[IndexedSet]:
    columns = (
        f"{_NAME}, source, concepts, major, method, (SELECT time FROM imports WHERE key = import)"
    )
    table = "live_label_sets"
    if holding_in:
        keys = MESH_KEY, hierarchy_key(project, holding_in)
        has_mesh_id = """concepts GLOB '*"D[0-9][0-9][0-9][0-9][0-9][0-9]*'"""
        table = f"(SELECT * FROM {table} WHERE hierarchy IN {keys} OR {has_mesh_id})"
    among = "guidelines" if guidelines_only else "records"
    for record, hierarchy, source, concepts, major, method, time in _select(
        project, columns, table, only, among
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
            found[reference] = Cited((*known, *json.loads(concepts)), year, title)
    return found
