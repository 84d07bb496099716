"""Changed texts that imports brought for known records: listing, taking and declining them."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from taxonomy.guidelines import Record
from taxonomy.plurals import counted
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store.corrections import past_details
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.database.tables import Row
from taxonomy.store.editions.changes import revised
from taxonomy.store.guidelines import load_record
from taxonomy.store.record_intake import UPDATE_RECORD, record_row, text_row, write_texts

_RECORD = "(SELECT key FROM records WHERE id = :id)"
_DECLINE = f"""UPDATE revisions SET state = 'declined' WHERE key IN (
    SELECT key FROM live_revisions WHERE record = {_RECORD} AND state = 'offered' AND key <= :key
)"""
_IS_OFFERED = f"""SELECT 1 FROM live_revisions
WHERE key = :key AND text = :offered AND state = 'offered' AND record = {_RECORD}"""
_TAKE = (
    _DECLINE,
    """UPDATE revisions SET state = 'taken', earlier = (SELECT text FROM records WHERE id = :id)
    WHERE key = :key""",
    f"""UPDATE originals SET is_aside = 1 WHERE key IN (
        SELECT key FROM live_originals WHERE record = {_RECORD} AND (:new_body OR NOT is_document)
    )""",
    "UPDATE originals SET is_aside = 0 WHERE key = :original",
    UPDATE_RECORD,
    "UPDATE records SET revised = max(revised, :revised) WHERE id = :id",
)


class Revision(NamedTuple):
    key: int
    guideline: str
    title: str
    """As the project has it."""
    file: str
    text: int
    original: int
    year: int | None
    developer: str
    pmid: str
    url: str


def offered_revisions(project: Project) -> list[Revision]:
    """Of several for one record, the last to be imported."""
    rows = project.rows(
        """SELECT max(offer.key), id, title, originals.name, offer.text, original,
        offer.year, offer.developer, offer.pmid, offer.url FROM live_revisions AS offer
        JOIN records ON records.key = offer.record JOIN originals ON originals.key = original
        WHERE state = 'offered' AND EXISTS (SELECT 1 FROM live_roles WHERE record = records.key)
        GROUP BY offer.record ORDER BY 1"""
    )
    return list(map(Revision._make, rows))


def _versions(
    project: Project, revision: Revision, corrected: Mapping[str, Mapping[str, set[object]]]
) -> tuple[Record, Record, Record]:
    """As it is, as the file has it, and as it would be."""
    known = load_record(project, revision.guideline)
    given = replace(
        load_record(project, revision.guideline, revision.text),
        year=revision.year,
        developer=revision.developer,
        pmid=revision.pmid,
        url=revision.url,
    )
    return known, given, revised(known, given, corrected.get(known.id, {}))


def before_and_after(project: Project, revision: Revision) -> tuple[Record, Record]:
    known, _, new = _versions(project, revision, past_details(project))
    return known, new


def earlier_text(project: Project, guideline: str) -> Record | None:
    """The guideline with the text that it had before that was last replaced."""
    key = project.value(
        f"""SELECT earlier FROM live_revisions WHERE record = {_RECORD} AND state = 'taken'
        ORDER BY key DESC""",
        {"id": guideline},
    )
    return load_record(project, guideline, key) if key else None


def _stored(record: Record) -> tuple[object, ...]:
    return record.text, record.sections, record.boilerplate, record.references


def _named(verb: str, revisions: Sequence[Revision]) -> str:
    if len(revisions) == 1:
        return f"{verb} the text of {revisions[0].guideline}"
    return f"{verb} {counted(len(revisions), 'text')}"


def take_revisions(
    project: Project,
    revisions: Sequence[Revision],
    progress: Progress = silent,
    *,
    second_look: bool = True,
) -> Change | None:
    """Labels stay. With `second_look`, they count as carried over from an earlier edition."""
    corrected = past_details(project)
    plans: list[tuple[Row, Row | None]] = []
    for revision in tracked(revisions, "Replacing texts", progress):
        known, given, new = _versions(project, revision, corrected)
        row = record_row(known.id, new, revision.text) | {
            "key": revision.key,
            "offered": revision.text,
            "original": revision.original,
            "new_body": new.text.body != known.text.body,
        }
        plans.append((row, None if _stored(new) == _stored(given) else text_row(new, None)))
    time = project.now() if second_look else ""

    def write(connection: sqlite3.Connection) -> None:
        for row, unwritten in plans:
            if not connection.execute(_IS_OFFERED, row).fetchone():
                continue  # It was dealt with, or its import undone, since it was listed.
            if unwritten:
                [row["text"]] = write_texts(connection, [unwritten])
            for sql in _TAKE:
                connection.execute(sql, row | {"revised": time})

    return project.step(_named("Replace", revisions), write)


def decline_revisions(project: Project, revisions: Sequence[Revision]) -> Change | None:
    """Importing the file again offers its text again."""
    rows = [{"id": revision.guideline, "key": revision.key} for revision in revisions]
    return project.step(_named("Keep", revisions), lambda c: c.executemany(_DECLINE, rows))
