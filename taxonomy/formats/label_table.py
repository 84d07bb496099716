"""Tables of labels: the rows that an export writes and an import reads back."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple, TypeVar

from taxonomy.decisions import Verdict, timestamp

T = TypeVar("T")

INDEXED, NOTHING_FITS, UNSETTLED = "indexed", "nothing fits", "unsettled"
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
    text: str = ""
    where: str = ""
    """Its place in the file that it was read from; not a column."""


COLUMNS = LabelRow._fields[:-2]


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
        title=cells.get("title", ""),
        path=cells.get("path", ""),
        text=cells.get("text", ""),
        hierarchy=cells.get("hierarchy", ""),
        concept_id=cells.get("concept_id", ""),
        concept=cells.get("concept", ""),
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
