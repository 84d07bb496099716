"""What labellers decide."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple


def timestamp(moment: datetime | None = None) -> str:
    """A moment, by default this one, as UTC text that sorts in order of time."""
    text = (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")
    return text.replace("+00:00", "Z")


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class Status(StrEnum):
    """How far one labeller is with a guideline in one hierarchy."""

    TO_DO = "to do"
    STARTED = "started"
    INDEXED = "indexed"
    DONE = "done"


class Shown(NamedTuple):
    """The suggestion on screen when a decision was made."""

    model: str | None = None
    rank: int | None = None
    score: float | None = None


class Decision(NamedTuple):
    guideline: str
    hierarchy: str
    """Where it was made. A decision on a MeSH id holds in every hierarchy with that id."""
    concept: str
    verdict: Verdict
    labeller: str
    time: str
    shown: Shown = Shown()
    bulk: bool = False


class Done(NamedTuple):
    """A labeller's word that the guideline's undecided concepts in a hierarchy are wrong."""

    guideline: str
    hierarchy: str
    labeller: str
    time: str
    nothing_fits: bool = False


class Note(NamedTuple):
    guideline: str
    labeller: str
    text: str = ""
    unsure: bool = False
