"""Writing and reading decisions, done marks and notes."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from taxonomy.concepts import is_mesh_id
from taxonomy.decisions import Decision, Done, Note, Shown, Verdict
from taxonomy.store.by_record import NAME, by_record
from taxonomy.store.database.clock import advance
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.database.schema import MESH_KEY
from taxonomy.store.hierarchies import hierarchy_key, hierarchy_keys

_RECORD = "(SELECT key FROM records WHERE id = ?)"


class Edit(NamedTuple):
    """One thing that a labeller does. What it clears goes first."""

    decisions: Sequence[Decision] = ()
    done: Sequence[Done] = ()
    notes: Sequence[Note] = ()
    cleared: Sequence[Decision] = ()
    reopened: Sequence[Done] = ()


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
    advance(connection, [*(d.time for d in edit.decisions), *(d.time for d in edit.done)])


_DECISION = f"{NAME}, concept, verdict, labeller, time, bulk, model, rank, score"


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
    return map(
        _decision, by_record(project, _DECISION, "decisions", only, among, labeller=labeller)
    )


def latest_labelled(project: Project, most: int) -> list[str]:
    """The guidelines that people worked on last, and then some that came with labels."""
    latest: dict[str, str] = {}
    for table in ("decisions", "done"):
        for guideline, time in by_record(project, "time", table, None, "guidelines"):
            latest[guideline] = max(time, latest.get(guideline, ""))
    indexed = (row[0] for row in by_record(project, "1", "live_label_sets", None, "guidelines"))
    found = chain(sorted(latest, key=latest.__getitem__, reverse=True), islice(indexed, most))
    return list(dict.fromkeys(found))[:most]


def decisions_on(
    project: Project, hierarchy: str, concepts: Collection[str], among: str = "guidelines"
) -> list[Decision]:
    """Everyone's decisions on some of a hierarchy's concepts."""
    rows = project.rows(
        f"""SELECT id, {_DECISION} FROM decisions JOIN {among} AS records ON records.key = record
        WHERE scope IN (?, ?) AND concept IN (SELECT value FROM json_each(?))""",
        [hierarchy_key(project, hierarchy), MESH_KEY, json.dumps(list(concepts))],
    )
    return list(map(_decision, rows))


def done_marks(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
    hierarchy: str | None = None,
) -> Iterator[Done]:
    columns = f"{NAME}, labeller, time, nothing_fits, seen"
    key = hierarchy and hierarchy_keys(project).get(hierarchy, 0)
    rows = by_record(project, columns, "done", only, among, labeller=labeller, hierarchy=key)
    return map(Done._make, rows)


def notes(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
) -> Iterator[Note]:
    columns = "labeller, notes.text, unsure"
    return map(Note._make, by_record(project, columns, "notes", only, among, labeller=labeller))
