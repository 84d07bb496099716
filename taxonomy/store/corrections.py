"""Correcting, removing and joining guidelines. Each is one undo step."""

import sqlite3
from dataclasses import replace

from taxonomy.errors import GuidemapError
from taxonomy.formats.markup import one_line
from taxonomy.guidelines import Listing, Record
from taxonomy.store.guidelines import load_record, pack_sections
from taxonomy.store.history import Change
from taxonomy.store.project import Project
from taxonomy.store.record_intake import UPDATE_RECORD, details, filled_from, write_text

_KEY = "(SELECT key FROM records WHERE id = ?)"
_UNLIST = f"DELETE FROM roles WHERE role = 'guidelines' AND record = {_KEY}"


def _rewrite(connection: sqlite3.Connection, record: Record) -> None:
    text = write_text(connection, record, pack_sections(record.sections), None)
    connection.execute(UPDATE_RECORD, (*details(record), text, record.id))


def correct(project: Project, corrected: Listing) -> Change | None:
    """Its id stays, since decisions and exports refer to it."""
    old, title = load_record(project, corrected.id), one_line(corrected.title)
    if not title:
        raise GuidemapError("A guideline needs a title.")
    new = replace(
        old,
        text=old.text._replace(title=title),
        year=corrected.year,
        developer=one_line(corrected.developer),
        pmid=corrected.pmid,
        doi=corrected.doi,
    )
    return project.step("Correct details", lambda c: _rewrite(c, new)) if new != old else None


def remove(project: Project, guideline: str) -> Change | None:
    """Its decisions stay in the file unseen, and return if it is imported again."""
    return project.step("Remove a guideline", lambda c: c.execute(_UNLIST, [guideline]))


def join(project: Project, kept: str, other: str) -> Change | None:
    """One guideline gains the other's text, labels and decisions, and the other is removed.

    Where a labeller decided the same thing in both, the later decision holds.
    """
    joined = filled_from(load_record(project, kept), load_record(project, other))
    key, gone = (project.value(f"SELECT {_KEY}", [each]) for each in (kept, other))

    def write(connection: sqlite3.Connection) -> None:
        keys = {"kept": key, "gone": gone}
        for table, same in (("decisions", ("scope", "concept")), ("done", ("hierarchy",))):
            alike = " AND ".join(f"rival.{c} = {table}.{c}" for c in (*same, "labeller"))
            connection.execute(
                f"""DELETE FROM {table} WHERE record = :kept AND EXISTS (SELECT 1 FROM {table} AS
                rival WHERE rival.record = :gone AND {alike} AND rival.time > {table}.time)""",
                keys,
            )
        connection.execute(
            """UPDATE notes SET text = trim(notes.text || ' ' || rival.text),
            unsure = notes.unsure OR rival.unsure FROM notes AS rival
            WHERE notes.record = :kept AND rival.record = :gone
            AND rival.labeller = notes.labeller""",
            keys,
        )
        for table in ("decisions", "done", "notes"):
            connection.execute(
                f"UPDATE OR IGNORE {table} SET record = :kept WHERE record = :gone", keys
            )
        connection.execute(
            "UPDATE label_sets SET record = :kept "
            "WHERE key IN (SELECT key FROM live_label_sets WHERE record = :gone)",
            keys,
        )
        connection.execute(_UNLIST, [other])
        # Or importing the other again would find it, not the joined guideline, by PMID or DOI.
        connection.execute(
            "UPDATE records SET pmid = iif(pmid = ?, '', pmid), "
            "doi = iif(doi = ?, '', doi) WHERE key = ?",
            [joined.pmid, joined.doi, gone],
        )
        _rewrite(connection, joined)

    return project.step("Join two guidelines", write)
