"""What labellers decide."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from enum import IntEnum, StrEnum
from typing import NamedTuple

from taxonomy.concepts import MESH, Concept, is_mesh_id
from taxonomy.labellers import SETTLED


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


class Manner(IntEnum):
    """How a decision was made. Project files hold these numbers."""

    SINGLE = 0
    BULK = 1
    """For many guidelines at once, none of them open."""
    ALL_LIKELY = 2
    """With all that was likely, by one key, on the guideline on screen."""
    UNMARKING = 3
    """Singly, as a ruling that takes a labeller's mark away."""


class Marks(NamedTuple):
    """What an accepted or imported label says besides."""

    main: bool = False
    """It is a main topic."""
    against: bool = False
    """The guideline recommends against it."""

    def words(self) -> list[str]:
        return ["main topic"] * self.main + ["recommended against"] * self.against


def any_marks(marks: Iterable[Marks]) -> Marks:
    """Each mark that any of them has."""
    return Marks(*map(any, zip(*marks, strict=True)))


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
    manner: Manner = Manner.SINGLE
    main: bool = False
    against: bool = False
    carried: str = ""
    """If it was made on an earlier edition, when it was carried over to this one."""

    @property
    def scope(self) -> str:
        """The hierarchy in which its concept's id has meaning."""
        return MESH if is_mesh_id(self.concept) else self.hierarchy

    @property
    def marks(self) -> Marks:
        return Marks(self.main, self.against)

    def marked(self, marks: Marks) -> "Decision":
        return self._replace(main=marks.main, against=marks.against)

    def with_marks_of(self, others: Iterable["Decision"]) -> "Decision":
        """Where several acceptances become one, it keeps the marks of all."""
        if self.verdict is Verdict.REJECTED:
            return self
        return self.marked(any_marks(each.marks for each in (self, *others)))

    def is_on_earlier_edition(self, done: Iterable["Done"]) -> bool:
        """Whether it was made on one, and has not been gone over since."""
        if self.carried:
            hers = (mark for mark in done if mark.is_ruling or mark.labeller == self.person)
            return not any(mark.as_of > self.carried and not mark.carried for mark in hers)
        # It may be later than the new text, if it was made in a share that still had the old.
        return any(m.carried and m.labeller == self.labeller and m.time >= self.time for m in done)

    def is_checked(self, done: Collection["Done"]) -> bool:
        """Whether a person looked at it, so that it can be the truth in an evaluation.

        `done` has the guideline's marks. Whoever finishes it has gone over what one key accepted,
        and what was carried over.
        """
        if self.is_on_earlier_edition(done):
            return False
        if self.manner is Manner.ALL_LIKELY:
            return any(mark.labeller == self.labeller and mark.time >= self.time for mark in done)
        return self.manner is not Manner.BULK

    @property
    def is_ruling(self) -> bool:
        return self.labeller.endswith(SETTLED)

    @property
    def person(self) -> str:
        return self.labeller.removesuffix(SETTLED)


class Done(NamedTuple):
    """A labeller's word that the guideline's undecided concepts in a hierarchy are wrong."""

    guideline: str
    hierarchy: str
    labeller: str
    time: str
    nothing_fits: bool = False
    seen: str = ""
    """If it was made in a share, when the hierarchy was copied there."""
    carried: str = ""
    """As for a decision. Until she finishes it again, it is no judgement of this edition."""

    @property
    def is_ruling(self) -> bool:
        """Whether a lead finished it for the team. That is no vote against any labeller."""
        return self.labeller.endswith(SETTLED)

    @property
    def as_of(self) -> str:
        """It says nothing of concepts that were made, split or retired after this."""
        return self.seen or self.time


def counts_as_wrong(concept: Concept, finished: str, *, has_headings: bool = False) -> bool:
    """Whether a concept that was left undecided on a guideline counts as wrong there.

    It does if whoever completed the guideline's labels could have chosen it. `finished` is a done
    mark's `as_of`, or the time of imported labels, or empty; of several, the latest says most.
    Whoever gave it MeSH headings chose among all of MeSH.
    """
    if finished and concept.created <= finished:
        return True
    return has_headings and is_mesh_id(concept.id)


class Note(NamedTuple):
    guideline: str
    labeller: str
    text: str = ""
    unsure: bool = False

    def wording(self) -> str:
        return f"{self.labeller}{' is unsure' * self.unsure}{self.text and ': '}{self.text}"


def joined(old: Note, new: Note) -> Note:
    """A labeller has one note on a guideline, so it must hold what both say."""
    if f"; {old.text}; " in f"; {new.text}; ":
        text = new.text
    elif f"; {new.text}; " in f"; {old.text}; ":
        text = old.text
    else:
        text = "; ".join(filter(None, (old.text, new.text)))
    return old._replace(text=text, unsure=bool(old.unsure or new.unsure))


class Matter(NamedTuple):
    """What a lead can deal with: one wording of a labeller's note, or a doubted label."""

    guideline: str
    labeller: str = ""
    text: str = ""
    unsure: bool = False
    hierarchy: str = ""
    concept: str = ""

    @classmethod
    def of(cls, note: Note) -> "Matter":
        return cls(note.guideline, note.labeller, note.text, note.unsure)
