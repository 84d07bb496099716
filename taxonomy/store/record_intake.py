"""Take records into an import: give each its id, and join it to one already there."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from taxonomy.guidelines import Original, Record, Role, Text
from taxonomy.progress import blocks
from taxonomy.store.database.tables import Row, append
from taxonomy.store.guidelines import load_record, pack_sections
from taxonomy.store.originals import holder_of, is_gain, keep_original, name_originals
from taxonomy.store.staging import Staging, index_texts
from taxonomy.text.words import stems, words

_BATCH_CHARACTERS, _BATCH_RECORDS = 800_000, 500
"""Each batch costs a commit, and a decision waits while one is written."""
UPDATE_RECORD = """UPDATE records SET pmid = :pmid, doi = :doi, url = :url, title = :title,
year = :year, developer = :developer, text = coalesce(:text, text) WHERE id = :id"""
_ADD_ROLES = """INSERT INTO roles (record, role, import)
SELECT key, :role, :import FROM records WHERE id IN (SELECT value FROM json_each(:ids))"""


def title_key(title: str) -> str:
    return "".join(words(title))


def is_summary(record_id: str) -> bool:
    return record_id.startswith("ngc-")


def agree(one: Record, other: Record) -> bool:
    """Whether two records with one DOI are one. All abstracts of a conference can share a DOI."""
    ours, theirs = (set(stems(record.text.title)) for record in (one, other))
    if one.pmid and other.pmid:
        return one.pmid == other.pmid
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _are_editions(one: Record, other: Record) -> bool:
    pairs = (one.pmid, other.pmid), (one.doi, other.doi), (one.year, other.year)
    return any(ours and theirs and ours != theirs for ours, theirs in pairs)


def filled_from(known: Record, other: Record) -> Record:
    """`known` with its gaps filled from `other`."""
    text = Text(*(mine or theirs for mine, theirs in zip(known.text, other.text, strict=True)))
    had_text = any(known.text._replace(title=""))
    return replace(
        known,
        text=text,
        pmid=known.pmid or other.pmid,
        doi=known.doi or other.doi,
        url=known.url or other.url,
        year=known.year or other.year,
        developer=known.developer or other.developer,
        sections=known.sections if had_text else other.sections,
        boilerplate=known.boilerplate or other.boilerplate,
        references=known.references or other.references,
    )


def text_row(record: Record, import_key: int | None) -> Row:
    """Packing takes a while, so call it before the transaction."""
    return record.text._asdict() | {
        "boilerplate": record.boilerplate,
        "import": import_key,
        "digest": record.text.digest(),
        "cites": "\n".join(record.references),
        "sections": pack_sections(record.sections),
    }


def write_texts(connection: sqlite3.Connection, rows: Sequence[Row]) -> range:
    """Returns their keys."""
    keys = append(connection, "texts", rows)
    index_texts(connection, keys)
    return keys


class RecordIntake:
    def __init__(self, staging: Staging, role: Role) -> None:
        self._staging, self._project, self._role = staging, staging.project, role
        self._waiting: dict[str, Record] = {}
        self._waiting_characters = 0
        self._roles: list[str] = []
        self._filled: dict[str, Record] = {}
        self._named: dict[str, Original] = {}
        self._seen: set[str] = set()
        self._found: dict[str, str] = {}

    def add(self, record: Record, original: Original | None = None) -> tuple[str, bool]:
        """The record's id in the project, and whether it is new there in this role."""
        record_id, known = self._identify(record, original)
        return record_id, self._add(record_id, known, record, original)

    def _add(
        self, record_id: str, known: Record | None, record: Record, original: Original | None
    ) -> bool:
        is_new = record_id not in self._seen and not (known and self._has_role(record_id))
        is_repeat = record_id in self._seen
        self._seen.add(record_id)
        if not is_summary(record_id):
            self._found |= {key: record_id for key in (record.pmid, record.doi) if key}
        if is_new:
            self._roles.append(record_id)
        if known is None:
            self._waiting[record_id] = record
            self._waiting_characters += sum(map(len, record.text)) + len(record.boilerplate)
        elif (filled := filled_from(known, record)) != known:
            self._keep(record_id, filled)
        if original and self._role is Role.GUIDELINE and (original.is_document or not is_repeat):
            self._add_original(record_id, original, is_first=known is None)
        rows = max(len(self._roles), len(self._named))
        if self._waiting_characters > _BATCH_CHARACTERS or rows >= _BATCH_RECORDS:
            self._flush()
        return is_new

    def _add_original(self, record_id: str, original: Original, *, is_first: bool) -> None:
        if original.is_document:
            self._flush()
        if is_first or is_gain(self._staging, record_id, original):
            if original.is_document:
                keep_original(self._staging, record_id, original)
            else:
                self._named[record_id] = original

    def _known(self, record_id: str) -> Record | None:
        if pending := self._waiting.get(record_id) or self._filled.get(record_id):
            return pending
        return load_record(self._project, record_id) if self.is_known(record_id) else None

    @cached_property
    def _identifiers(self) -> set[str]:
        """The ids, PMIDs and DOIs in the file, hidden ones too. A new record so costs no query."""
        query = "SELECT id, pmid, doi FROM records WHERE key BETWEEN :first AND :last"
        return set(chain.from_iterable(self._project.paged(query, {}, 2000))) - {""}

    def _stored(self, query: str, identifier: str) -> str | None:
        return self._project.value(query, [identifier]) if identifier in self._identifiers else None

    def is_known(self, record_id: str) -> bool:
        query = "SELECT id FROM live_records WHERE id = ?"
        return record_id in self._seen or bool(self._stored(query, record_id))

    def find(self, column: str, value: str) -> str | None:
        """The id of the record with this PMID or DOI. An NGC summary only links its PMID."""
        query = f"SELECT id FROM live_records WHERE {column} = ? AND id NOT LIKE 'ngc-%'"
        return self._found.get(value) or self._stored(query, value)

    def add_references(self, record_id: str, references: Iterable[str]) -> int:
        """Returns how many were new."""
        known = self._known(record_id)
        assert known is not None
        joined = tuple(dict.fromkeys((*known.references, *references)))
        if joined != known.references:
            self._keep(record_id, replace(known, references=joined))
        return len(joined) - len(known.references)

    def _keep(self, record_id: str, changed: Record) -> None:
        (self._waiting if record_id in self._waiting else self._filled)[record_id] = changed

    def _has_role(self, record_id: str) -> bool:
        query = "SELECT 1 FROM live_roles JOIN records ON key = record WHERE id = ? AND role = ?"
        return bool(self._project.value(query, [record_id, self._role]))

    def _identify(self, record: Record, original: Original | None) -> tuple[str, Record | None]:
        """A file's own id joins only records with the same title, or with none, the same text."""
        for column, value in (("pmid", record.pmid), ("doi", record.doi)):
            if not is_summary(record.id) and (found := self.find(column, value)):
                same = self._known(found)
                if same and (column == "pmid" or agree(same, record)):
                    return found, same
        record_id = record.id or record.text.digest()[:12]
        known = self._known(record_id)
        # An earlier version may have read another text from the same file.
        if original and not (known or record.id) and (held := holder_of(self._project, original)):
            return held, self._known(held)
        if known is None or (known.id_is_global and record.id_is_global):
            return record_id, known
        likeness = title_key(record.text.title) or record.text.digest()
        if likeness == (title_key(known.text.title) or known.text.digest()):
            if not _are_editions(known, record):
                return record_id, known
            likeness += f"{record.pmid} {record.doi} {record.year}"
        record_id += "-" + hashlib.blake2b(likeness.encode(), digest_size=4).hexdigest()
        return record_id, self._known(record_id)

    def _flush(self) -> None:
        if not (self._roles or self._named):
            return
        self._staging.begin()
        texts = [text_row(record, self._staging.key) for record in self._waiting.values()]

        def write(connection: sqlite3.Connection) -> range:
            keys = append(connection, "texts", texts)
            rows = map(record_row, self._waiting, self._waiting.values(), keys)
            append(connection, "records", list(rows))
            role = {"role": self._role, "import": self._staging.key}
            connection.execute(_ADD_ROLES, role | {"ids": json.dumps(self._roles)})
            name_originals(connection, self._staging.key, self._named.items())
            return keys

        self._staging.text_batch(write)
        self._waiting, self._waiting_characters, self._roles, self._named = {}, 0, [], {}

    def finish(self) -> None:
        self._flush()
        filled = []
        for record_id, record in self._filled.items():
            if replace(record, url="") == replace(load_record(self._project, record_id), url=""):
                # A link is no part of the text, which so needs no copy.
                self._staging.updates.append((UPDATE_RECORD, record_row(record_id, record, None)))
            else:
                filled.append((record_id, record))
        for block in blocks(len(filled), 50):
            self._staging.begin()
            texts = [text_row(record, self._staging.key) for _, record in filled[block]]
            with self._staging.batch() as connection:
                keys = write_texts(connection, texts)
            for (record_id, record), key in zip(filled[block], keys, strict=True):
                self._staging.updates.append((UPDATE_RECORD, record_row(record_id, record, key)))

    def is_guideline(self, record_id: str) -> bool:
        """Whether it is one already, or will be after this import."""
        if self._role is Role.GUIDELINE and record_id in self._seen:
            return True
        return bool(self._project.value("SELECT 1 FROM guidelines WHERE id = ?", [record_id]))


def record_row(record_id: str, record: Record, text_key: int | None) -> Row:
    text = record.text
    title = (
        text.title
        or " ".join((text.summary or text.body or f"PMID {record.pmid}").split()[:12]) + "…"
    )
    return {
        "id": record_id,
        "id_is_global": record.id_is_global,
        "pmid": record.pmid,
        "doi": record.doi,
        "url": record.url,
        "title": title,
        "year": record.year,
        "developer": record.developer,
        "text": text_key,
    }
