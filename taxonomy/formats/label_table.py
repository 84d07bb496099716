"""Tables of labels: the rows that an export writes and an import reads back."""

import csv
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from taxonomy.decisions import Verdict, timestamp
from taxonomy.errors import Problem
from taxonomy.formats.sources import Source
from taxonomy.formats.table import Row, as_text_cell

T = TypeVar("T")

INDEXED, NOTHING_FITS = "indexed", "nothing fits"
_CONCEPT_COLUMNS = ("concept_id", "concept", "concept_name")
_YES = ("true", "yes", "y", "1", "1.0", "x")
_NO = ("false", "no", "n", "0", "0.0")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_DECISIONS: dict[str, str] = {
    **dict.fromkeys(("accepted", "accept", *_YES), Verdict.ACCEPTED),
    **dict.fromkeys(("rejected", "reject", *_NO), Verdict.REJECTED),
    INDEXED: INDEXED,
    NOTHING_FITS: NOTHING_FITS,
}


class LabelRow(NamedTuple):
    """A decision, an imported label or, with no concept, a guideline's done mark or note."""

    guideline_id: str
    title: str = ""
    hierarchy: str = ""
    concept_id: str = ""
    concept: str = ""
    path: str = ""
    decision: str = ""
    done: bool | None = None
    labeller: str = ""
    time: str = ""
    model: str | None = None
    rank: int | None = None
    score: float | None = None
    bulk: bool = False
    unsure: bool = False
    note: str = ""
    where: str = ""
    """Its place in the file that it was read from; not a column."""


COLUMNS = LabelRow._fields[:-1]


def is_label_header(keys: Collection[str]) -> bool:
    return "guideline_id" in keys and any(key in keys for key in _CONCEPT_COLUMNS)


def label_row(cells: Mapping[str, str], where: str) -> LabelRow:
    def parsed(key: str, parse: Callable[[str], T], expected: str) -> T | None:
        try:
            return parse(cells[key]) if cells.get(key) else None
        except (KeyError, ValueError, OverflowError):
            raise ValueError(f"{key} is “{cells[key][:40]}”; expected {expected}") from None

    def flag(key: str) -> bool | None:
        return parsed(key, lambda text: _FLAGS[text.casefold()], "true or false")

    if not cells.get("guideline_id"):
        raise ValueError("has no guideline_id")
    decision = parsed("decision", lambda t: _DECISIONS[t.casefold()], "accepted or rejected")
    time = parsed("time", lambda t: timestamp(datetime.fromisoformat(t)), "2025-03-31 14:05")
    row = LabelRow(
        guideline_id=cells["guideline_id"],
        hierarchy=cells.get("hierarchy", ""),
        concept_id=cells.get("concept_id", ""),
        concept=cells.get("concept") or cells.get("concept_name", ""),
        decision=decision or "",
        done=flag("done"),
        labeller=cells.get("labeller", ""),
        time=time or "",
        model=cells.get("model") or None,
        rank=parsed("rank", lambda text: int(float(text)), "a whole number"),
        score=parsed("score", lambda text: float(text.replace(",", ".")), "a number"),
        bulk=bool(flag("bulk")),
        unsure=bool(flag("unsure")),
        note=cells.get("note", ""),
        where=where,
    )
    if not (row.concept_id or row.concept):
        if not (row.done or row.note or row.unsure or row.decision == NOTHING_FITS):
            raise ValueError("names no concept")
    elif "decision" not in cells:
        return row._replace(decision=Verdict.ACCEPTED)
    elif not row.decision:
        raise ValueError("has a concept but no decision; write accepted or rejected")
    return row


def read_label_table(rows: Iterable[Row], source: Source) -> Iterator[LabelRow | Problem]:
    for where, cells in rows:
        try:
            yield label_row(cells, where)
        except ValueError as error:
            yield source.problem(where, str(error))


def write_csv(rows: Iterable[LabelRow], path: Path) -> None:
    def cell(value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        return as_text_cell(value) if isinstance(value, str) else value

    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as out:
        writer = csv.writer(out)
        writer.writerow(COLUMNS)
        writer.writerows(map(cell, row[: len(COLUMNS)]) for row in rows)


def write_json_lines(rows: Iterable[LabelRow], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as out:
        for row in rows:
            out.write(json.dumps(dict(zip(COLUMNS, row, strict=False)), ensure_ascii=False) + "\n")
