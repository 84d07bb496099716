"""Writing and reading decisions, done marks and notes, and what a lead has dealt with.

A file may have one labeller's name in several spellings. Those rows are read as one person's, and
the next write takes the place of them all.
"""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeVar

from taxonomy.concepts import is_mesh_id
from taxonomy.decisions import Decision, Done, Manner, Matter, Note, Shown, Verdict, joined
from taxonomy.labellers import name_key
from taxonomy.store.by_record import CARRIED, NAME, by_record
from taxonomy.store.database.clock import advance
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.database.schema import MESH_KEY
from taxonomy.store.database.tables import Row, insert
from taxonomy.store.hierarchies import hierarchy_key, hierarchy_keys

_RECORD = "(SELECT key FROM records WHERE id = {})"
_SAME = {
    "decisions": "scope = :scope AND concept = :concept",
    "done": "hierarchy = :hierarchy",
    "notes": "1",
}
_VERDICTS, _MANNERS = {v.value: v for v in Verdict}, {m.value: m for m in Manner}

W = TypeVar("W", Decision, Done, Note)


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
    keys, spellings = hierarchy_keys(project), project.spellings

    def whose(work: Decision | Done | Note) -> Row:
        return {"record": work.guideline, "labeller": spellings[work.labeller]}

    def decision_key(d: Decision) -> Row:
        scope = MESH_KEY if is_mesh_id(d.concept) else keys[d.hierarchy]
        return whose(d) | {"scope": scope, "concept": d.concept}

    def done_key(d: Done) -> Row:
        return whose(d) | {"hierarchy": keys[d.hierarchy]}

    def delete(table: str, rows: Iterable[Row], condition: str = "1") -> None:
        connection.executemany(
            f"""DELETE FROM {table} WHERE record = {_RECORD.format(":record")} AND {_SAME[table]}
            AND {condition} AND name_key(labeller) = name_key(:labeller)""",
            rows,
        )

    def put(table: str, given: Iterable[Row]) -> None:
        rows, by_id = list(given), {"record": _RECORD.format("?")}
        if overwrite:
            delete(table, rows, "labeller != :labeller")
        insert(connection, table, rows, replace=overwrite, ignore=not overwrite, conversions=by_id)

    delete("decisions", map(decision_key, edit.cleared))
    delete("done", map(done_key, edit.reopened))
    put(
        "decisions",
        (
            decision_key(d)
            | {"hierarchy": keys[d.hierarchy], "verdict": d.verdict, "time": d.time}
            | {"manner": d.manner.value, "main": d.main, "against": d.against}
            | {"carried": d.carried}
            | d.shown._asdict()
            for d in edit.decisions
        ),
    )
    put(
        "done",
        (
            done_key(d)
            | {"time": d.time, "nothing_fits": d.nothing_fits, "seen": d.seen, "carried": d.carried}
            for d in edit.done
        ),
    )
    put("notes", (whose(n) | {"text": n.text, "unsure": n.unsure} for n in edit.notes))
    advance(connection, [*(d.time for d in edit.decisions), *(d.time for d in edit.done)])


def _rows(
    project: Project,
    columns: str,
    table: str,
    only: Collection[str] | None,
    among: str,
    labeller: str | None,
    **equal: object,
) -> Iterable[Any]:
    keyed = f"(SELECT *, name_key(labeller) AS person FROM {table}) AS {table}"
    person = labeller and name_key(labeller)
    return by_record(project, columns, keyed, only, among, person=person, **equal)


def _by_person(
    project: Project,
    found: Iterable[W],
    subject: Callable[[W], object],
    combine: Callable[[W, W], W],
) -> Iterator[W]:
    """One for each person and subject. `found` has a guideline's together."""
    spellings = project.spellings
    for _, group in groupby(found, itemgetter(0)):
        works = list(group)
        if all(spellings[work.labeller] == work.labeller for work in works):
            yield from works
            continue
        alike: dict[object, list[W]] = {}
        for work in works:
            respelled = work._replace(labeller=spellings[work.labeller])
            alike.setdefault((respelled.labeller, subject(work)), []).append(respelled)
        yield from (reduce(combine, each) for each in alike.values())


_DECISION = f"""{NAME}, concept, verdict, labeller, time, manner, main, against, model, rank, score,
{CARRIED.format("time")}"""


def _decision(row: Sequence[Any]) -> Decision:
    guideline, hierarchy, concept, verdict, labeller, time, manner, main, against, *rest = row
    *shown, carried = rest
    how = Shown(*shown), _MANNERS[manner], main > 0, against > 0, carried
    return Decision(guideline, hierarchy, concept, _VERDICTS[verdict], labeller, time, *how)


def _decisions(project: Project, rows: Iterable[Any]) -> Iterator[Decision]:
    def later(*both: Decision) -> Decision:
        return max(both, key=attrgetter("time")).with_marks_of(both)

    return _by_person(project, map(_decision, rows), attrgetter("scope", "concept"), later)


def decisions(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
) -> Iterator[Decision]:
    return _decisions(project, _rows(project, _DECISION, "decisions", only, among, labeller))


def decisions_on(
    project: Project, hierarchy: str, concepts: Collection[str], among: str = "guidelines"
) -> list[Decision]:
    """Everyone's decisions on some of a hierarchy's concepts."""
    rows = project.rows(
        f"""SELECT id, {_DECISION} FROM decisions JOIN {among} AS records ON records.key = record
        WHERE scope IN (?, ?) AND concept IN (SELECT value FROM json_each(?)) ORDER BY record""",
        [hierarchy_key(project, hierarchy), MESH_KEY, json.dumps(list(concepts))],
    )
    return list(_decisions(project, rows))


def done_marks(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
    hierarchy: str | None = None,
) -> Iterator[Done]:
    def later(*both: Done) -> Done:
        return max(both, key=attrgetter("as_of"))

    carried = CARRIED.format("iif(seen = '', time, seen)")
    columns = f"{NAME}, labeller, time, nothing_fits, seen, {carried}"
    key = hierarchy and hierarchy_keys(project).get(hierarchy, 0)
    rows = _rows(project, columns, "done", only, among, labeller, hierarchy=key)
    return _by_person(project, map(Done._make, rows), attrgetter("hierarchy"), later)


def notes(
    project: Project,
    only: Collection[str] | None = None,
    among: str = "guidelines",
    labeller: str | None = None,
) -> Iterator[Note]:
    rows = _rows(project, "labeller, notes.text, unsure", "notes", only, among, labeller)
    return _by_person(project, map(Note._make, rows), attrgetter("guideline"), joined)


def worked_on(project: Project) -> set[str]:
    """The records with anyone's decision or done mark, in any hierarchy."""
    rows = (by_record(project, "1", table, None, "records") for table in ("decisions", "done"))
    return {record for record, _ in chain.from_iterable(rows)}


def decided_headings(project: Project) -> Iterable[tuple[str, str]]:
    """The guideline and the concept of each decision on a MeSH id."""
    return by_record(project, "concept", "decisions", None, "guidelines", scope=MESH_KEY)


def dealt_with(project: Project, only: Collection[str] | None = None) -> set[Matter]:
    columns = f"labeller, dealt.text, unsure, coalesce({NAME}, ''), concept"
    return {
        Matter(guideline, labeller and project.spellings[labeller], *rest)
        for guideline, labeller, *rest in by_record(project, columns, "dealt", only, "guidelines")
    }


def write_dealt(
    project: Project, connection: sqlite3.Connection, matters: Iterable[Matter]
) -> None:
    keys = {"": 0, **hierarchy_keys(project)}
    connection.executemany(
        """INSERT OR IGNORE INTO dealt (record, labeller, text, unsure, hierarchy, concept)
        SELECT key, :labeller, :text, :unsure, :hierarchy, :concept FROM records
        WHERE id = :guideline""",
        (m._asdict() | {"hierarchy": keys[m.hierarchy]} for m in matters if m.hierarchy in keys),
    )
