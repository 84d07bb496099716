"""A project's own clock, which only goes forward, whatever the computer's does.

It is later than every time that the file has held, so times give the order of events.
Lamport, "Time, Clocks, and the Ordering of Events in a Distributed System" (1978).
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from taxonomy.decisions import timestamp

READING = "SELECT time FROM clock"
END_OF_TIME = "9"
"""A year from 9000 on is a placeholder in someone's table, and would leave no room to go on."""


def next_time(latest: str) -> str:
    """The computer's time, or the moment after `latest` if that is later."""
    now = timestamp()
    with suppress(ValueError, OverflowError, TypeError):
        if latest >= now:
            return timestamp(datetime.fromisoformat(latest) + timedelta(microseconds=1))
    return now


def advance(connection: sqlite3.Connection, times: Iterable[str]) -> None:
    if latest := max((time for time in times if time < END_OF_TIME), default=""):
        connection.execute("UPDATE clock SET time = ?1 WHERE time < ?1", [latest])


def tick(connection: sqlite3.Connection) -> str:
    time = next_time(connection.execute(f"SELECT ({READING})").fetchone()[0])
    connection.execute("UPDATE clock SET time = ?", [time])
    return time
