"""Look for damage in a copy of a project, which nobody else is using."""

import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from taxonomy.progress import CancelledError, Progress, silent

_ACTIVITY = "Checking for damage"
_LOCK_BYTE = 1024**3
"""SQLite never uses the page that starts here."""


def unchanging(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True))


def is_sound(path: Path, progress: Progress = silent) -> bool:
    def is_cancelled() -> bool:
        try:
            progress(_ACTIVITY, 0)
        except CancelledError:
            return True
        return False

    try:
        with unchanging(path) as connection:
            connection.set_progress_handler(is_cancelled, 50_000)
            if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                return False
            [(size, count)] = connection.execute(
                "SELECT * FROM pragma_page_size, pragma_page_count"
            )
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
            raise CancelledError from None
        return False
    with path.open("rb") as file:
        return count > 0 and not _has_blank_page(file, size, count, progress)


def _has_blank_page(file: BinaryIO, size: int, count: int, progress: Progress) -> bool:
    """SQLite's check passes a blank page that should hold the end of a long value.

    The list of free pages is described in https://www.sqlite.org/fileformat.html.
    """
    unused, blank = {_LOCK_BYTE // size + 1}, bytes(size)
    [trunk] = struct.unpack_from(">I", file.read(36), 32)
    while trunk:
        unused.add(trunk)
        file.seek((trunk - 1) * size)
        page = file.read(size)
        trunk, leaves = struct.unpack_from(">II", page)
        unused.update(struct.unpack_from(f">{leaves}I", page, 8))
    file.seek(0)
    for number in range(1, count + 1):
        progress(_ACTIVITY, number / count)
        if file.read(size) == blank and number not in unused:
            return True
    return False
