"""Work in worker threads, with progress and cancel."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from taxonomy.progress import CancelledError, Progress

T = TypeVar("T")

_GIVE_WAY_SECONDS, _AFTER_PAINTING_SECONDS, _HEAD_START_SECONDS = 0.07, 0.004, 0.35


class Lane(Enum):
    """Jobs in one lane run one after another; lanes run side by side."""

    FILES = auto()
    TRAINING = auto()
    SCORING = auto()
    INSIGHTS = auto()
    INDEXES = auto()
    LOOKUPS = auto()
    QUOTES = auto()
    READING = auto()
    PAGES = auto()
    """The user is waiting for these, and they run in compiled code: they do not rest."""
    COUNTS = auto()
    BACKUPS = auto()


class State(Enum):
    WAITING = auto()
    RUNNING = auto()
    DONE = auto()
    CANCELLED = auto()
    FAILED = auto()


@dataclass(eq=False)
class Job:
    title: str
    """Empty for housekeeping that the user need not see."""
    lane: Lane
    on_done: Callable[[Any], object]
    writes: bool
    """Then its result counts even if a cancel came at the last moment."""
    state: State = State.WAITING
    activity: str = ""
    share: float = 0
    unwanted: bool = False
    error: Exception | None = None
    submitted: float = field(default_factory=time.monotonic)

    def cancel(self) -> None:
        self.unwanted = True


class JobRunner(QObject):
    ended = Signal(Job)
    _returned = Signal(Job, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.active: list[Job] = []
        self._lanes: dict[Lane, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
        self._quiet_until = self._rest_until = self._scores_first_until = 0.0
        self._awaited: frozenset[Lane] = frozenset()
        self._closed = False
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        title: str,
        lane: Lane,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object] = lambda _: None,
        *,
        writes: bool = False,
    ) -> Job:
        """Run `work` in a worker, then `on_done` in the window's thread."""
        job = Job(title, lane, on_done, writes)
        if self._closed:  # A timer can still fire before its owner is deleted.
            return job
        self.active.append(job)
        self._lanes[lane].submit(self._run, job, work)
        return job

    def await_lane(self, lane: Lane, is_awaited: bool) -> None:
        """While a screen waits for a lane's jobs, ranking and counting the library rest."""
        self._awaited = self._awaited | {lane} if is_awaited else self._awaited - {lane}

    def put_scores_first(self) -> None:
        """Briefly, while they decide which rows will need quotes at all."""
        self._scores_first_until = time.monotonic() + _HEAD_START_SECONDS

    def _must_rest(self, job: Job) -> bool:
        now, first = time.monotonic(), frozenset[Lane]()
        if now < self._rest_until:
            return job.lane is not Lane.PAGES
        if job.lane in (Lane.SCORING, Lane.COUNTS):
            first = self._awaited
        elif job.lane in (Lane.QUOTES, Lane.READING) and now < self._scores_first_until:
            first = frozenset({Lane.SCORING})
        return bool(first) and not job.unwanted and any(j.lane in first for j in self.active)

    def give_way(self) -> None:
        """Have workers rest for a moment, so that the window need not share the interpreter."""
        self._quiet_until = self._rest_until = time.monotonic() + _GIVE_WAY_SECONDS

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Have workers rest during some brief work of the window's, and no longer."""
        self._rest_until = time.monotonic() + _GIVE_WAY_SECONDS
        try:
            yield
        finally:
            self._rest_until = self._quiet_until

    @contextmanager
    def painting(self) -> Iterator[None]:
        """Once the effect of a key is on screen, workers need rest no longer."""
        with self.alone():
            yield
        self._rest_until = min(self._rest_until, time.monotonic() + _AFTER_PAINTING_SECONDS)

    def when_idle(self, owner: QObject, work: Callable[[], object]) -> QTimer:
        """A timer for small work in the window's own thread, which also gives way to keys."""
        timer = QTimer(owner, singleShot=True)

        def run() -> None:
            if time.monotonic() < self._quiet_until:
                timer.start(20)
            elif not self._closed:
                with self.alone():
                    work()

        timer.timeout.connect(run)
        return timer

    def _run(self, job: Job, work: Callable[[Progress], object]) -> None:
        def rest() -> None:
            while self._must_rest(job):
                time.sleep(0.003)

        def progress(activity: str, share: float) -> None:
            rest()
            if job.unwanted:
                raise CancelledError
            job.activity, job.share = activity, share

        result = None
        try:
            progress("", 0)
            job.state = State.RUNNING
            result = work(progress)
            job.state = State.DONE
        except CancelledError:
            job.state = State.CANCELLED
        except Exception as error:
            job.state, job.error = State.FAILED, error
        rest()  # Or the window would show its result before the key's.
        self._returned.emit(job, result)

    def _deliver(self, job: Job, result: object) -> None:
        self.active.remove(job)
        if self._closed:
            return
        if job.state is State.DONE and job.unwanted and not job.writes:
            job.state = State.CANCELLED
        with self.alone():
            if job.state is State.DONE:
                job.on_done(result)
            self.ended.emit(job)

    def close(self) -> None:
        """Cancel everything and wait for the workers to stop."""
        self._closed = True
        for job in self.active:
            job.cancel()
        for lane in self._lanes.values():
            lane.shutdown()
