"""An open project file: one connection, shared by all threads under one lock."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from taxonomy.concepts import Hierarchy
from taxonomy.errors import GuidemapError
from taxonomy.store.history import Change, History
from taxonomy.store.schema import APPLICATION_ID, FORMAT_VERSION, VIEWS, migrations

SUFFIX = ".guidemap"

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a Guidemap project: it does not start as an SQLite file does",
    sqlite3.SQLITE_CORRUPT: "is damaged or cut short",
    sqlite3.SQLITE_FULL: "was not saved: the disk is full",
    sqlite3.SQLITE_READONLY: "was not saved: the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened or written; check its folder and permissions",
    sqlite3.SQLITE_BUSY: "is being written by another program; try again",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or disconnected",
}

Parameters = Sequence[object] | Mapping[str, object]


class Project:
    """Hold the lock only briefly: a decision in the window waits for it."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.importing = False
        self.hierarchy_cache: dict[int, Hierarchy] = {}
        self._lock = threading.RLock()
        is_new = not path.exists()
        if is_new and not create:
            raise GuidemapError(f"{path}: there is no such project")
        with self._explained():
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(is_new)
            except BaseException:
                self._connection.close()
                raise

    def _prepare(self, is_new: bool) -> None:
        # No write-ahead log: people copy the one file, so all committed work must be in it.
        self._connection.executescript(
            "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;"
            "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -65536;"
            "PRAGMA recursive_triggers = ON;"  # Or undo would miss rows that a REPLACE removes.
        )
        version = self.value("PRAGMA user_version")
        if not is_new and self.value("PRAGMA application_id") != APPLICATION_ID:
            cause = "another program's database" if self.path.stat().st_size else "empty"
            raise GuidemapError(f"{self.path}: is not a Guidemap project: it is {cause}")
        if version > FORMAT_VERSION:
            raise GuidemapError(
                f"{self.path}: was saved by a newer Guidemap (format {version}; this release "
                f"reads up to {FORMAT_VERSION}). Update Guidemap to open it"
            )
        if self.value("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')"):
            raise GuidemapError(
                f"{self.path}: holds triggers or views, which Guidemap will not run"
            )
        if version < FORMAT_VERSION:
            migrations.apply(Database(self._connection, execute_plugins=False))
        self._connection.executescript(VIEWS)
        self.history = History(self._connection)
        self.id: str = self.value("SELECT id FROM project")
        self._version_seen = self.value("PRAGMA data_version")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise GuidemapError(f"{self.path}: {cause}") from error

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(sql, parameters).fetchall()

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first cell of the result, or None."""
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def paged(self, sql: str, parameters: Mapping[str, object], size: int = 1000) -> Iterator[Any]:
        """Run a query for one range of record keys after another, `:first` to `:last`."""
        for first in range(0, (self.value("SELECT max(key) FROM records") or 0) + 1, size):
            yield from self.rows(sql, {**parameters, "first": first, "last": first + size - 1})

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A write that undo does not see. What the user does goes through `step`."""
        with self._lock, self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield self._connection
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                self.hierarchy_cache = {}
                raise

    def step(
        self,
        name: str,
        write: Callable[[sqlite3.Connection], object],
        import_key: int | None = None,
    ) -> Change | None:
        """Run `write` as one named undo step. It is on disk when this returns."""
        with self.transaction() as connection:
            step = self.history.start(name, import_key)
            write(connection)
            change = self.history.finish(step, name)
            if change is None:
                connection.rollback()
            return change

    def next_step(self, *, redo: bool) -> str:
        """The name of what an undo, or a redo, would change; empty if there is nothing."""
        with self._lock, self._explained():
            step = self.history.next_step(redo=redo)
        return step[1] if step else ""

    def undo(self) -> Change | None:
        return self._replay(redo=False)

    def redo(self) -> Change | None:
        return self._replay(redo=True)

    def _replay(self, *, redo: bool) -> Change | None:
        with self.transaction():
            step = self.history.next_step(redo=redo)
            if step is None:
                return None
            key, name, import_key = step
            if import_key and self.importing:
                raise GuidemapError("An import cannot be undone or redone while another runs.")
            change = self.history.replay(key, name, redo=redo)
            if change.hierarchies:
                self.hierarchy_cache = {}
            return change

    def forget_history(self) -> None:
        with self.transaction() as connection:
            connection.execute("DELETE FROM steps")

    def changed_elsewhere(self) -> bool:
        """Whether another program has written to the file since this was last asked."""
        with self._lock:
            seen, self._version_seen = self._version_seen, self.value("PRAGMA data_version")
            if seen != self._version_seen:
                self.hierarchy_cache = {}
            return bool(seen != self._version_seen)
