"""The project's tables through sqlite-utils, which loads only when something is written.

It takes longer to load than a small import of records takes to run, and its savepoints would make
FTS5 flush at every row. So that import, like undo, is plain SQL.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlite_utils import Database

Row = dict[str, Any]
"""Values by column name."""


def preload() -> None:
    """So that the first write does not wait for the library."""
    import_module("sqlite_utils")


def database(connection: sqlite3.Connection) -> "Database":
    """Within a transaction only: outside one, sqlite-utils would commit each write by itself."""
    from sqlite_utils import Database

    if not connection.in_transaction:
        raise RuntimeError("A write needs a transaction.")
    return Database(connection, execute_plugins=False, recursive_triggers=False)


def insert(
    connection: sqlite3.Connection,
    table: str,
    rows: Iterable[Row],
    *,
    replace: bool = False,
    ignore: bool = False,
    conversions: Mapping[str, str] | None = None,
) -> None:
    """`conversions` has, for some columns, the SQL that the value passes through as `?`."""
    listed = list(rows)
    if ignore and len(listed) == 1:
        # When it ignores a lone row, sqlite-utils looks for a rowid, which most tables here lack.
        listed *= 2
    if listed:
        database(connection).table(table).insert_all(
            listed, replace=replace, ignore=ignore, conversions=dict(conversions or {})
        )


def append(connection: sqlite3.Connection, table: str, rows: Sequence[Row]) -> range:
    """Add an import's batch by one statement, as each sets up the table's checks anew.

    Returns the rows' keys. SQLite takes 32,766 values at most.
    """
    if not rows:
        return range(0)
    columns = list(rows[0])
    marks = ", ".join([f"({', '.join('?' * len(columns))})"] * len(rows))
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES {marks}"
    last = connection.execute(sql, [row[name] for row in rows for name in columns]).lastrowid
    assert last is not None
    return range(last - len(rows) + 1, last + 1)
