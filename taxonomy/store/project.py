"""An open project file: one connection, shared by all threads under one lock."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Self

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import timestamp
from taxonomy.errors import GuidemapError
from taxonomy.progress import Progress, silent
from taxonomy.store.backups import back_up, is_due
from taxonomy.store.history import Change, History
from taxonomy.store.opening import connect, is_writable
from taxonomy.store.schema import TOUCH_TRIGGERS, VIEWS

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

    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        self.path = path
        self.importing = False
        self.hierarchy_cache: dict[int, Hierarchy] = {}
        self._lock = threading.RLock()
        self._is_changed_elsewhere = False
        with self._explained():
            self._connection = connect(path, create=create, read_only=read_only)
            try:
                self._prepare(read_only)
            except BaseException:
                self._connection.close()
                raise

    def _prepare(self, read_only: bool) -> None:
        self._connection.executescript(VIEWS)
        self.history = History(self._connection)
        self.id = str(self.value("SELECT id FROM project"))
        if self.value("SELECT 1 FROM share"):
            self._connection.create_function("now", 0, timestamp)
            self._connection.executescript(TOUCH_TRIGGERS)
        if read_only or not is_writable(self.path):
            self._connection.execute("PRAGMA query_only = ON")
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

    def paged(self, sql: str, parameters: Mapping[str, object], size: int = 250) -> Iterator[Any]:
        """Run a query for one range of record keys after another, `:first` to `:last`."""
        for first in range(0, (self.value("SELECT max(key) FROM records") or 0) + 1, size):
            yield from self.rows(sql, {**parameters, "first": first, "last": first + size - 1})

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A write that undo does not see. What the user does goes through `step`."""
        with self._lock, self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                self._notice_other_programs()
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

    def _notice_other_programs(self) -> None:
        seen, self._version_seen = self._version_seen, self.value("PRAGMA data_version")
        if seen != self._version_seen:
            self.hierarchy_cache, self._is_changed_elsewhere = {}, True

    def changed_elsewhere(self) -> bool:
        """Whether another program has written to the file since this was last asked."""
        with self._lock:
            self._notice_other_programs()
            changed, self._is_changed_elsewhere = self._is_changed_elsewhere, False
            return changed

    def back_up_if_due(self, progress: Progress = silent) -> None:
        """Decisions go on meanwhile, and SQLite carries them into the copy."""

        def between_steps(written: BinaryIO, status: int, remaining: int, total: int) -> None:
            self._lock.release()
            try:
                os.fsync(written)  # A little at a time, or a decision would wait for all of it.
                progress("Backing up", 1 - remaining / max(total, 1))
            finally:
                self._lock.acquire()

        def copy(draft: Path) -> None:
            with draft.open("wb") as written:
                with closing(sqlite3.connect(draft)) as target, self._lock:
                    target.execute("PRAGMA synchronous = OFF")  # Not while decisions would wait.
                    step = partial(between_steps, written)
                    self._connection.backup(target, pages=512, progress=step)
                os.fsync(written)

        if is_due(self.path):
            try:
                back_up(self.path, copy)
            except (sqlite3.Error, OSError, GuidemapError) as error:
                raise GuidemapError(f"No backup of {self.path.name} was made: {error}") from error
