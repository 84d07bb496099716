"""The migration to format 3.

In formats 1 and 2, finishing a guideline in any hierarchy also marked it done in MeSH, which
calls every undecided heading wrong. Such a mark stays only for those who plainly worked on MeSH
too: they decided headings in its own panel for this guideline, and for most that they finished.
"""

import json
from collections import defaultdict
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlite_utils import Database

_MESH_KEY = 1
_ONE_KEY_PRESS = timedelta(milliseconds=100)

Mark = dict[str, Any]


def _whose(mark: Mark) -> tuple[int, str]:
    return mark["record"], mark["labeller"]


def _incidental(db: "Database", marks: list[Mark]) -> set[tuple[int, str, str]]:
    """The record, labeller and time of each."""
    elsewhere = defaultdict(list)
    for mark in marks:
        if mark["hierarchy"] != _MESH_KEY:
            elsewhere[_whose(mark)].append(datetime.fromisoformat(mark["time"]))
    paired = {
        (*_whose(mark), mark["time"])
        for mark in marks
        if mark["hierarchy"] == _MESH_KEY
        and not mark["nothing_fits"]
        and any(
            timedelta() <= datetime.fromisoformat(mark["time"]) - other < _ONE_KEY_PRESS
            for other in elsewhere[_whose(mark)]
        )
    }
    query = "SELECT record, labeller FROM decisions WHERE hierarchy = ? AND NOT bulk"
    decided = set(db.execute(query, [_MESH_KEY]))
    balance: dict[str, int] = defaultdict(int)
    for record, labeller in {(record, labeller) for record, labeller, _ in paired}:
        balance[labeller] += 1 if (record, labeller) in decided else -1
    return {
        (record, labeller, time)
        for record, labeller, time in paired
        if (record, labeller) not in decided or balance[labeller] <= 0
    }


def drop_incidental_marks(db: "Database") -> None:
    """From the undo history too. A true mark that one of them replaced comes back."""
    done, changes = db.table("done"), db.table("changes")
    present = list(done.rows)
    history = [
        (key, is_undone, json.loads(old or "null"), json.loads(new or "null"))
        for key, is_undone, old, new in db.execute(
            "SELECT changes.key, undone, old, new FROM changes JOIN steps ON steps.key = step "
            "WHERE tbl = 'done' ORDER BY changes.key"
        )
    ]
    logged = [mark for _, _, old, new in history for mark in (old, new) if mark]
    incidental = _incidental(db, present + logged)

    def is_incidental(mark: Mark | None) -> bool:
        if mark is None or mark["hierarchy"] != _MESH_KEY:
            return False
        return (*_whose(mark), mark["time"]) in incidental

    # A REPLACE is logged as the old row's removal, and at once the new row's arrival.
    removals = {key: old for key, _, old, new in history if old and not new}
    replaced: dict[tuple[int, str], Mark] = {}
    for key, is_undone, old, new in history:
        before = removals.get(key - 1)
        if is_incidental(old) or is_incidental(new):
            changes.delete_where("key = ?", [key])
        if (
            is_incidental(new)
            and before
            and (before["hierarchy"], _whose(before)) == (_MESH_KEY, _whose(new))
            and not is_incidental(before)
        ):
            changes.delete_where("key = ?", [key - 1])
            if not is_undone:
                replaced[_whose(new)] = before
    for mark in filter(is_incidental, present):
        done.delete_where(
            "hierarchy = :hierarchy AND record = :record AND labeller = :labeller", mark
        )
        if earlier := replaced.get(_whose(mark)):
            done.insert(earlier)
