"""Notice that an open project's file was deleted, moved or replaced."""

import os
import sqlite3
from enum import Enum
from pathlib import Path

from taxonomy.errors import GuidemapError

_CHANGE_COUNTER = 24
"""Where SQLite's header counts the commits."""


class Displacement(Enum):
    DELETED = "was deleted, or moved to another disk, while it was open"
    MOVED = "was moved or renamed while it was open"
    REPLACED = "was replaced by another file while it was open"
    OVERWRITTEN = "was written over with another file while it was open"
    """Only then can the project no longer be read."""


class DisplacedError(GuidemapError):
    def __init__(self, path: Path, how: Displacement) -> None:
        super().__init__(f"{path} {how.value}, so nothing more is saved to it.")


class OpenFile:
    """The file that a connection opened, whatever is at its path by now."""

    def __init__(self, path: Path, connection: sqlite3.Connection, project_id: str) -> None:
        self._path, self._connection, self._id = path.resolve(), connection, project_id
        # It stays open, since closing any handle on a file drops the process's POSIX locks on it.
        self._file = path.open("rb", buffering=0)
        self._is_overwritten = False
        self.note_own_write()

    def close(self) -> None:
        self._file.close()

    def _state(self) -> tuple[int, int, int]:
        self._file.seek(_CHANGE_COUNTER)
        status = os.fstat(self._file.fileno())
        return int.from_bytes(self._file.read(4)), status.st_mtime_ns, status.st_size

    def note_own_write(self) -> None:
        self._seen = self._state()

    def displacement(self) -> Displacement | None:
        self._is_overwritten = self._is_overwritten or self._holds_another()
        if self._is_overwritten:
            return Displacement.OVERWRITTEN
        held = os.fstat(self._file.fileno())
        try:
            return None if os.path.samestat(held, self._path.stat()) else Displacement.REPLACED
        except (FileNotFoundError, NotADirectoryError):
            return Displacement.MOVED if held.st_nlink else Displacement.DELETED

    def _holds_another(self) -> bool:
        """Another project, no project, or an earlier copy of this one."""
        if self._state() == self._seen:
            return False
        try:
            # SQLite would trust its cached pages if the newcomer had seen as many commits.
            self._connection.execute("PRAGMA shrink_memory")
            found = self._connection.execute("SELECT id FROM project").fetchall()
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0)
            return code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        before, self._seen = self._seen, self._state()
        return found[:1] != [(self._id,)] or self._seen[0] < before[0]
