"""Quotes for the rows on screen. A worker finds them, so that no key waits for a long text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.session.jobs import Job, JobRunner, Lane
from taxonomy.concepts import Hierarchy
from taxonomy.guidelines import Text
from taxonomy.progress import Progress
from taxonomy.text.quotes import Quote

if TYPE_CHECKING:
    from taxonomy.suggesting.evidence import Evidence

Subject = tuple[Hierarchy, str]
_MOST_WAITING, _MOST_KEPT, _MOST_READ = 40, 300, 16
"""In guidelines. Those that were asked for longest ago have been scrolled past."""


class Quoting(QObject):
    found = Signal()

    def __init__(self, jobs: JobRunner, text_of: Callable[[str], Text]) -> None:
        super().__init__(jobs)
        self._jobs, self._text_of = jobs, text_of
        self._known: dict[str, dict[Subject, Quote | None]] = {}
        self._waiting: dict[str, set[Subject]] = {}
        self._job: Job | None = None
        self._read: dict[Text, Evidence] = {}
        """The worker's own. A guideline's rows are asked for in several goes, and after edits."""
        self._gathering = QTimer(self, singleShot=True, interval=100)
        """A repaint for each row's quote would hold up all workers."""
        self._gathering.timeout.connect(self.found)
        jobs.ended.connect(self._on_ended)

    def forget(self) -> None:
        """After an edit of the library or of a hierarchy."""
        self._known, self._waiting = {}, {}
        if self._job:
            self._job.cancel()
        QTimer.singleShot(0, self, self.found.emit)  # What is still shown then asks again.

    def has_looked(self, guideline: str, hierarchy: Hierarchy, concept: str) -> bool:
        return (hierarchy, concept) in self._known.get(guideline, ())

    def quote(self, guideline: str, hierarchy: Hierarchy, concept: str) -> Quote | None:
        """None if no passage supports it, and also until `found` says that it has looked."""
        if self.has_looked(guideline, hierarchy, concept):
            return self._known[guideline][hierarchy, concept]
        self._waiting[guideline] = self._waiting.pop(guideline, set()) | {(hierarchy, concept)}
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
        self._start()
        return None

    def _start(self) -> None:
        while self._waiting and not self._job:
            guideline, asked = self._waiting.popitem()
            if subjects := asked.difference(self._known.get(guideline, ())):
                self._submit(guideline, subjects)

    def _submit(self, guideline: str, subjects: set[Subject]) -> None:
        text = self._text_of(guideline)

        def work(progress: Progress) -> dict[Subject, Quote | None]:
            # Launch must wait neither for these modules nor for the weights.
            from taxonomy.models.assistant.starter import load_starter
            from taxonomy.suggesting.evidence import Evidence

            evidence = self._read.pop(text, None) or Evidence(text, load_starter(), progress)
            self._read = dict([*self._read.items(), (text, evidence)][-_MOST_READ:])
            quotes = {}
            for subject in subjects:
                progress("", 0)
                quotes[subject] = evidence.quote(*subject)
            return quotes

        def keep(quotes: dict[Subject, Quote | None]) -> None:
            self._known[guideline] = self._known.pop(guideline, {}) | quotes
            if len(self._known) > _MOST_KEPT:
                del self._known[next(iter(self._known))]
            if not self._waiting:
                self._gathering.stop()
                self.found.emit()
            elif not self._gathering.isActive():
                self._gathering.start()

        self._job = self._jobs.submit("", Lane.QUOTES, work, keep)

    def _on_ended(self, job: Job) -> None:
        if job is self._job:
            self._job = None
            self._start()
