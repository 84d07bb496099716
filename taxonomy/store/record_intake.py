"""Take records into an import: give each its id, and join it to one already there."""

import hashlib
import sqlite3
from dataclasses import replace

from taxonomy.guidelines import Record, Role, Text
from taxonomy.store.guidelines import load_record, pack_sections
from taxonomy.store.staging import SEARCHED, Staging
from taxonomy.words import words

_BATCH_CHARACTERS = 500_000
_BATCH_RECORDS = 200


def _title_key(title: str) -> str:
    return "".join(words(title))


def _filled(known: Record, other: Record) -> Record:
    """`known` with its gaps filled from `other`."""
    text = Text(*(mine or theirs for mine, theirs in zip(known.text, other.text, strict=True)))
    had_text = any(known.text[1:])
    return replace(
        known,
        text=text,
        pmid=known.pmid or other.pmid,
        year=known.year or other.year,
        developer=known.developer or other.developer,
        sections=known.sections if had_text else other.sections,
        boilerplate=known.boilerplate or other.boilerplate,
        references=known.references or other.references,
    )


class RecordIntake:
    def __init__(self, staging: Staging, role: Role) -> None:
        self._staging, self._project, self._role = staging, staging.project, role
        self._waiting: dict[str, Record] = {}
        self._waiting_characters = 0
        self._roles: list[str] = []
        self._filled: dict[str, Record] = {}
        self._seen: set[str] = set()

    def add(self, record: Record) -> tuple[str, bool]:
        """The record's id in the project, and whether it is new there in this role."""
        record_id, known = self._identify(record)
        is_new = record_id not in self._seen and not (known and self._has_role(record_id))
        self._seen.add(record_id)
        if is_new:
            self._roles.append(record_id)
        if known is None:
            self._waiting[record_id] = record
            self._waiting_characters += sum(map(len, record.text)) + len(record.boilerplate)
        elif (filled := _filled(known, record)) != known:
            (self._waiting if record_id in self._waiting else self._filled)[record_id] = filled
        if self._waiting_characters > _BATCH_CHARACTERS or len(self._roles) >= _BATCH_RECORDS:
            self._flush()
        return record_id, is_new

    def _known(self, record_id: str) -> Record | None:
        if pending := self._waiting.get(record_id) or self._filled.get(record_id):
            return pending
        if record_id in self._seen or self._project.value(
            "SELECT 1 FROM live_roles JOIN records ON key = record WHERE id = ?", [record_id]
        ):
            return load_record(self._project, record_id)
        return None

    def _has_role(self, record_id: str) -> bool:
        query = "SELECT 1 FROM live_roles JOIN records ON key = record WHERE id = ? AND role = ?"
        return bool(self._project.value(query, [record_id, self._role]))

    def _identify(self, record: Record) -> tuple[str, Record | None]:
        """A file's own id joins only records with the same title, or with none, the same text."""
        record_id = record.id or record.text.digest()[:12]
        known = self._known(record_id)
        if known is None or (known.id_is_global and record.id_is_global):
            return record_id, known
        likeness = _title_key(record.text.title) or record.text.digest()
        if likeness == (_title_key(known.text.title) or known.text.digest()):
            return record_id, known
        record_id += "-" + hashlib.blake2b(likeness.encode(), digest_size=4).hexdigest()
        return record_id, self._known(record_id)

    def _write_text(
        self, connection: sqlite3.Connection, record: Record, sections: bytes | None
    ) -> int | None:
        searched = (*record.text, record.boilerplate)
        key = connection.execute(
            f"INSERT INTO texts (import, digest, cites, sections, {SEARCHED}) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                self._staging.key,
                record.text.digest(),
                " ".join(record.references),
                sections,
                *searched,
            ),
        ).lastrowid
        connection.execute(
            f"INSERT INTO search (rowid, {SEARCHED}) VALUES (?, ?, ?, ?, ?, ?, ?)", (key, *searched)
        )
        return key

    def _flush(self) -> None:
        if not self._roles:
            return
        packed = [pack_sections(record.sections) for record in self._waiting.values()]
        with self._staging.batch() as connection:
            for (record_id, record), sections in zip(self._waiting.items(), packed, strict=True):
                text = self._write_text(connection, record, sections)
                connection.execute(
                    "INSERT INTO records (pmid, title, year, developer, text, id, id_is_global) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*_details(record), text, record_id, record.id_is_global),
                )
            connection.executemany(
                "INSERT INTO roles SELECT key, ?, ? FROM records WHERE id = ?",
                [(self._role, self._staging.key, record_id) for record_id in self._roles],
            )
        self._waiting, self._waiting_characters, self._roles = {}, 0, []

    def finish(self) -> None:
        self._flush()
        filled = list(self._filled.items())
        for start in range(0, len(filled), 50):
            with self._staging.batch() as connection:
                for record_id, record in filled[start : start + 50]:
                    text = self._write_text(connection, record, pack_sections(record.sections))
                    self._staging.updates.append(
                        (
                            "UPDATE records SET (pmid, title, year, developer, text) = "
                            "(?, ?, ?, ?, ?) WHERE id = ?",
                            (*_details(record), text, record_id),
                        )
                    )

    def guideline_ids(self) -> set[str]:
        """Those that this import has met as guidelines."""
        return self._seen if self._role is Role.GUIDELINE else set()


def _details(record: Record) -> tuple[object, ...]:
    text = record.text
    title = text.title or " ".join((text.summary or text.body).split()[:12]) + "…"
    return record.pmid, title, record.year, record.developer
