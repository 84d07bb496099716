"""A document as the reader scrolls through it: a column of sheets, each made when it is seen."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter

from app.session.jobs import Job, JobRunner, Lane
from app.widgets.theme import Colours, colours
from taxonomy.progress import Progress
from taxonomy.text.outline import Heading, Place
from taxonomy.text.passages import Part
from taxonomy.text.quotes import ShownText, Span

T = TypeVar("T")


class Fit(NamedTuple):
    width: int
    zoom: float
    pixel_ratio: float


class Sheets(QObject):
    """By itself, no document. A subclass's sheets are pieces of text, or pages."""

    opened = Signal()
    """All the sheets, and the place to open at, are now known."""
    read = Signal()
    """So are all the texts and the outline."""
    drawn = Signal()
    """A sheet that was waited for is ready."""

    def __init__(self, jobs: JobRunner) -> None:
        super().__init__()
        self._jobs, self._submitted = jobs, list[Job]()
        self.fitted = Fit(0, 1, 1)
        self.count, self.opening = 0, Place()
        self.is_read = False
        self.outline: list[Heading] = []
        self.texts: dict[int, ShownText] = {}

    def _submit(
        self, lane: Lane, work: Callable[[Progress], T], on_done: Callable[[T], object]
    ) -> Job:
        self._submitted = [job for job in self._submitted if job in self._jobs.active]
        self._submitted.append(job := self._jobs.submit("", lane, work, on_done))
        return job

    def close(self) -> None:
        """It lets go of what is large, since the garbage may not be collected for long."""
        self.texts = {}
        for job in self._submitted:
            job.cancel()

    def _keep_texts(self, texts: list[ShownText]) -> None:
        self.texts, self.is_read = dict(enumerate(texts)), True
        self.read.emit()

    def fit(self, fit: Fit) -> None:
        self.fitted = fit

    def colours(self) -> Colours:
        """For marks on its sheets."""
        return colours()

    def background(self) -> str:
        return colours().surface

    def part(self, sheet: int) -> Part | None:
        """None for boilerplate."""
        return Part.BACKGROUND

    def first_left(self, spare: int) -> int:
        """How much of a sheet that is too wide by `spare` starts out of sight on the left."""
        return 0

    def heights(self) -> list[int]:
        """Guesses, for the sheets that have not been laid out."""
        return []

    def size(self, sheet: int) -> QSizeF:
        raise NotImplementedError

    def look_at(self, sheets: range) -> None:
        """Those are on screen now."""

    def is_ready(self, sheet: int) -> bool:
        """Whether it is known where its letters stand."""
        return sheet < self.count

    def paint(self, sheet: int, painter: QPainter, clip: QRectF) -> None:
        raise NotImplementedError

    def rects(self, sheet: int, span: Span) -> list[QRectF]:
        """One for each line that those characters take."""
        raise NotImplementedError

    def offset_at(self, sheet: int, point: QPointF) -> int | None:
        """Of the nearest character."""
        raise NotImplementedError
