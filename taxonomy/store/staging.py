"""An import on its way in: written in short batches, and hidden until it is complete."""

import json
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from taxonomy.concepts import MESH, Hierarchy
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import FROM_TABLE, LabelSet
from taxonomy.progress import Progress, blocks
from taxonomy.store import hierarchies
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.database.tables import Row, database, insert
from taxonomy.store.indexed import indexed_sets

SEARCHED = "title, conditions, interventions, summary, body, boilerplate"
_ROWS_A_BATCH = 1000
_GAP_SECONDS = 0.012
"""Between batches. SQLite keeps no queue: another program's write tries again until it is lucky."""
_FTS_MERGES = {"automerge": 32, "crisismerge": 128}
"""Each batch leaves an FTS5 segment. Merged four at a time, as by default, they cost as much again
as the indexing."""
_INDEX_TEXTS = (
    f"INSERT INTO search (rowid, {SEARCHED}) SELECT key, {SEARCHED} FROM texts WHERE key >= ?"
)
_ADD_LABELS = """INSERT INTO label_sets (
    record, hierarchy, source, concepts, major, against, method, import
) VALUES (
    (SELECT key FROM records WHERE id = :id),
    :hierarchy, :source, :concepts, :major, :against, :method, :import
)"""


def index_texts(connection: sqlite3.Connection, keys: range) -> None:
    """The latest ones, by one statement, as FTS5 writes a segment between any two."""
    if keys:
        connection.execute(_INDEX_TEXTS, [keys[0]])


class Staging:
    """While it is entered, no other import may be undone or redone."""

    def __init__(self, project: Project, progress: Progress) -> None:
        self.project, self.time = project, project.now()
        self.key: int | None = None
        self.updates: list[tuple[str, Row]] = []
        """Statements that change visible rows, which must wait for the undo step."""
        self.progress = progress
        self._new_hierarchies: dict[str, int] = {}
        self._versions: list[Hierarchy] = []
        self._indexer = ThreadPoolExecutor(1)
        self._indexing: Future[None] | None = None

    def __enter__(self) -> Self:
        self.project.importing = True
        return self

    def __exit__(self, *_: object) -> None:
        self._indexer.shutdown()
        self.project.importing = False
        self._await_index()  # If that batch failed, it is the cause of any later error.

    def _await_index(self) -> None:
        if self._indexing:
            self._indexing.result()

    def begin(self) -> None:
        """Make room, at the first write. Until then the file has not changed at all."""
        if self.key is not None:
            return
        with self.project.transaction() as connection:
            self.project.history.forget_redo()
            connection.execute("UPDATE imports SET state = 'abandoned' WHERE state = 'hidden'")
        _sweep(self.project, self.progress)
        with self.project.transaction() as connection:
            connection.executemany(
                "INSERT INTO search (search, rank) VALUES (?, ?)", _FTS_MERGES.items()
            )
            self.key = connection.execute(
                "INSERT INTO imports (time, state) VALUES (?, 'hidden')", [self.time]
            ).lastrowid

    @contextmanager
    def batch(self) -> Iterator[sqlite3.Connection]:
        self.begin()
        with self.project.transaction() as connection:
            self._check_not_abandoned()
            yield connection

    def text_batch(self, write: Callable[[sqlite3.Connection], range]) -> None:
        """`write` returns the keys of the texts that it added.

        Indexing those takes as long as reading the next batch, so a second thread does it
        meanwhile. It holds the project's lock until it has committed, so no query misses them.
        """
        is_written = threading.Event()

        def run() -> None:
            try:
                with self.batch() as connection:
                    keys = write(connection)
                    is_written.set()
                    index_texts(connection, keys)
            finally:
                is_written.set()
            time.sleep(_GAP_SECONDS)

        self._await_index()
        self._indexing = self._indexer.submit(run)
        is_written.wait()

    def _check_not_abandoned(self) -> None:
        if self.project.value("SELECT state FROM imports WHERE key = ?", [self.key]) != "hidden":
            raise GuidemapError(
                f"{self.project.path}: another import into it began meanwhile, so this one "
                "was dropped. Import these files again"
            )

    def _write(
        self, rows: list[Row], write: Callable[[sqlite3.Connection, list[Row]], object]
    ) -> None:
        for block in blocks(len(rows), _ROWS_A_BATCH):
            self.progress("Saving", block.start / len(rows))
            with self.batch() as connection:
                write(connection, rows[block])

    def add_hierarchy(self, hierarchy: Hierarchy) -> None:
        """Add it, or make it the new version of the one with its name."""
        retired = dict(hierarchy.retired)
        if hierarchy.name == MESH:  # Too large for one step, so an edition gets rows of its own.
            old = hierarchies.load_hierarchy(self.project, MESH)
            gone = old.concepts.keys() - hierarchy.concepts.keys()
            retired = {c: kept for c, kept in old.retired.items() if c not in hierarchy.concepts}
            retired |= hierarchies.retirees(self.project, old, gone, self.time, {})
            dated = (
                c._replace(
                    created=old.concepts[c.id].created if c.id in old.concepts else self.time
                )
                for c in hierarchy.concepts.values()
            )
            hierarchy = replace(hierarchy, concepts={concept.id: concept for concept in dated})
        elif hierarchies.find_hierarchy(self.project, hierarchy.name):
            self._versions.append(hierarchy)
            return
        with self.batch() as connection:
            row = {"name": hierarchy.name, "import": self.key, "statements": hierarchy.statements}
            key = database(connection).table("hierarchies").insert(row).last_rowid
        assert key is not None
        self._new_hierarchies[hierarchy.name] = key
        concepts = hierarchies.concept_rows(key, hierarchy.concepts.values())
        concepts += hierarchies.concept_rows(key, retired.values(), retired=True)
        edges = hierarchies.edge_rows(key, hierarchy, hierarchy.children)
        self._write(concepts, lambda c, rows: insert(c, "concepts", rows, replace=True))
        self._write(edges, lambda c, rows: insert(c, "edges", rows))

    def add_labels(self, sets: Sequence[tuple[str, LabelSet]]) -> int:
        """Give records, by id, the labels that they lack. Returns how many those were.

        The user's own label is kept even if the record came with it too, as it exports by default.
        """
        keys = self._new_hierarchies | hierarchies.hierarchy_keys(self.project)
        known: dict[tuple[str, str], list[LabelSet]] = {}
        for block in blocks(len(sets), _ROWS_A_BATCH):
            for record, labels, _ in indexed_sets(self.project, [r for r, _ in sets[block]]):
                known.setdefault((record, labels.hierarchy), []).append(labels)
        new: list[Row] = []
        added = 0
        for record, labels in sets:
            earlier = known.setdefault((record, labels.hierarchy), [])
            present = {
                concept
                for other in earlier
                if labels.method != FROM_TABLE
                or other.method == FROM_TABLE
                or other.source == labels.source
                for concept in other.concepts
            }
            missing = [c for c in dict.fromkeys(labels.concepts) if c not in present]
            added += len(missing)
            # A label that is there already may still gain a mark, which is kept under its source.
            marked = set(labels.major).difference(*(other.major for other in earlier))
            marked |= set(labels.against).difference(*(other.against for other in earlier))
            marked &= set(labels.concepts)
            own = (other.concepts for other in earlier if other.source == labels.source)
            missing += sorted(marked.difference(missing, *own))
            if missing or marked:
                earlier.append(labels._replace(concepts=tuple(missing)))
                new.append(
                    {
                        "id": record,
                        "hierarchy": keys[labels.hierarchy],
                        "source": labels.source,
                        "concepts": json.dumps(missing),
                        "major": json.dumps(labels.major) if labels.major else "[]",
                        "against": json.dumps(labels.against) if labels.against else "[]",
                        "method": labels.method,
                    }
                )
        self._write(
            new,
            lambda c, rows: c.executemany(_ADD_LABELS, (r | {"import": self.key} for r in rows)),
        )
        return added

    def publish(
        self, name: str, more: Callable[[sqlite3.Connection], object] = lambda _: None
    ) -> Change | None:
        """Show it all, as one undo step with whatever `more` writes."""

        def write(connection: sqlite3.Connection) -> None:
            if self.key is not None:
                self._check_not_abandoned()
                connection.execute("UPDATE imports SET state = 'live' WHERE key = ?", [self.key])
            for sql, parameters in self.updates:
                connection.execute(sql, parameters)
            for version in self._versions:
                hierarchies.write_version(self.project, connection, version, self.time)
            more(connection)

        self._await_index()
        return self.project.step(name, write, self.key)


def _sweep(project: Project, progress: Progress) -> None:
    """Delete what cancelled, interrupted and undone imports left hidden."""
    abandoned = "(SELECT key FROM imports WHERE state = 'abandoned')"
    if not project.value(f"SELECT count(*) FROM {abandoned}"):
        return
    dead = f"import IN {abandoned}"
    texts = project.rows(f"SELECT key FROM texts WHERE {dead}")
    for part in project.rows(
        "SELECT original, position FROM original_parts "
        f"WHERE original IN (SELECT key FROM originals WHERE {dead})"
    ):
        progress("Clearing an unfinished import", 0)
        with project.transaction() as connection:
            connection.execute(
                "DELETE FROM original_parts WHERE (original, position) = (?, ?)", part
            )
    with project.transaction() as connection:
        connection.execute(f"DELETE FROM revisions WHERE {dead}")
        connection.execute(f"DELETE FROM originals WHERE {dead}")
        connection.execute(f"DELETE FROM label_sets WHERE {dead}")
        connection.execute(f"DELETE FROM roles WHERE {dead}")
    for block in blocks(len(texts), 10):
        progress("Clearing an unfinished import", block.start / len(texts))
        with project.transaction() as connection:
            for sql in (
                "DELETE FROM records WHERE text = ?",
                f"INSERT INTO search (search, rowid, {SEARCHED}) "
                f"SELECT 'delete', key, {SEARCHED} FROM texts WHERE key = ?",
                "DELETE FROM texts WHERE key = ?",
            ):
                connection.executemany(sql, texts[block])
    with project.transaction() as connection:
        owned = f"hierarchy IN (SELECT key FROM hierarchies WHERE {dead})"
        connection.execute(f"DELETE FROM edges WHERE {owned}")
        connection.execute(f"DELETE FROM concepts WHERE {owned}")
        connection.execute(f"DELETE FROM hierarchies WHERE {dead}")
        connection.execute(f"DELETE FROM imports WHERE key IN {abandoned}")
