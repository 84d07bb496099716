"""Keeps suggestions up to date in the background, for the hierarchies that the workspace holds."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from app.session.jobs import Job, Lane, State
from app.session.workspace import Workspace
from taxonomy.cache import fingerprint
from taxonomy.concepts import Hierarchy
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS
from taxonomy.progress import Progress
from taxonomy.store.database.history import Change
from taxonomy.suggesting.ranking import Ranking
from taxonomy.suggesting.scorer import Scorer, Standing
from taxonomy.suggesting.suggester import Suggester

AHEAD = 400
"""How much of the user's list is worth passing to `look_at`."""
_PRESSING = 8
"""So many of them come before all other work."""


@dataclass(eq=False)
class _Course:
    """The work on one hierarchy, until its shape, its model or the library changes."""

    hierarchy: Hierarchy
    model: str
    scorer: Scorer
    standing: Standing
    job: Job | None = None
    is_stopped: bool = False
    last_step: float = 0
    decisions: int = 0
    decisions_read: int = 0
    since: float = field(default_factory=time.monotonic)
    """When it last had nothing to do."""

    @property
    def lane(self) -> Lane:
        return Lane.SCORING if MODELS[self.model].on_demand else Lane.TRAINING

    @property
    def is_busy(self) -> bool:
        is_finished = self.standing.is_finished and self.decisions == self.decisions_read
        return not (is_finished or self.is_stopped)

    def is_behind(self, numbers: np.ndarray) -> bool:
        has_news = self.decisions != self.decisions_read
        return bool((self.standing.behind[numbers] | has_news).any())


class Training(QObject):
    updated = Signal(str)
    """The hierarchy whose suggestions, or whose prospect of them, changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self.suggester = workspace, Suggester(workspace.project)
        self.rankings: dict[str, Ranking] = {}
        self._courses: dict[str, _Course] = {}
        self._steps: dict[Lane, Job] = {}
        self._ahead: Sequence[str] = ()
        self._is_pressed = False
        """Whether a guideline on or near the screen waits. A worker reads it."""
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._advance)
        workspace.changed.connect(self._on_change)
        workspace.jobs.ended.connect(self._on_ended)
        self.retrain()

    def _setting(self, hierarchy: str) -> str:
        return f"model-{fingerprint([hierarchy])}"

    def model(self, hierarchy: str) -> str:
        chosen = self._workspace.recall(self._setting(hierarchy))
        return chosen if chosen in MODELS else DEFAULT_MODEL

    def choose_model(self, hierarchy: str, model: str) -> None:
        self._workspace.remember(self._setting(hierarchy), model)
        self.rankings.pop(hierarchy, None)
        self._drop(hierarchy)
        self._restart(hierarchy)
        self.updated.emit(hierarchy)

    def look_at(self, ahead: Sequence[str]) -> None:
        """The guideline on screen and those that follow it are scored first."""
        if ahead != self._ahead:
            self._ahead = ahead
            self._timer.start()

    def is_training(self, hierarchy: str) -> bool:
        return hierarchy in self._courses and self._courses[hierarchy].is_busy

    def is_ranked(self, hierarchy: str) -> bool:
        """Whether all its suggestions are for the concepts and guidelines as they are now."""
        course = self._courses.get(hierarchy)
        return bool(course and hierarchy in self.rankings and not course.standing.provisional.any())

    def is_awaited(self, hierarchy: str) -> bool:
        """Whether it trains for new concepts or guidelines, not just to learn from decisions."""
        return self.is_training(hierarchy) and not self.is_ranked(hierarchy)

    def is_provisional(self, hierarchy: str, guideline: str) -> bool:
        """Whether its suggestions are missing, or only stand in until it is scored."""
        return bool(self._courses[hierarchy].standing.provisional[self._numbers([guideline])].all())

    def is_behind(self, hierarchy: str, guideline: str) -> bool:
        """Whether they are that, or have yet to learn from a decision."""
        return self._courses[hierarchy].is_behind(self._numbers([guideline]))

    def _numbers(self, guidelines: Sequence[str]) -> np.ndarray:
        numbers = self._workspace.guidelines.numbered(guidelines)
        return np.asarray(numbers[numbers >= 0])

    def retrain(self) -> None:
        """Drop what is under way, which is out of date, and start again."""
        library = self._workspace.guidelines
        self.rankings = {
            name: ranking if ranking.library is library else replace(ranking, library=library)
            for name, ranking in self.rankings.items()
        }
        for name in list(self._courses):
            self._drop(name)
        self._follow_hierarchies()
        for name in list(self._courses):
            self.updated.emit(name)

    def _drop(self, name: str) -> None:
        if (course := self._courses.pop(name, None)) and course.job:
            course.job.cancel()

    def _restart(self, name: str) -> None:
        old, earlier = self._courses.get(name), self.rankings.get(name)
        unedited = old.hierarchy if old and (old.scorer.unedited or self.is_ranked(name)) else None
        self._drop(name)
        workspace, model = self._workspace, self.model(name)
        scorer = Scorer(self.suggester, workspace.guidelines, name, model, earlier, unedited)
        hierarchy = workspace.assignments_by_hierarchy[name].hierarchy
        self._courses[name] = _Course(hierarchy, model, scorer, scorer.standing)
        self._timer.start()

    def _follow_hierarchies(self) -> None:
        filings = self._workspace.assignments_by_hierarchy
        for name in {*self._courses, *self.rankings} - filings.keys():
            self._drop(name)
            self.rankings.pop(name, None)
        for name, filing in filings.items():
            if name not in self._courses or self._courses[name].hierarchy is not filing.hierarchy:
                self._restart(name)

    def _on_change(self, change: Change) -> None:
        if change.library:
            self.retrain()
            return
        for course in self._courses.values():
            if change.guidelines and MODELS[course.model].learns:
                if not course.is_busy:
                    course.since = time.monotonic()
                course.scorer.relabel(change.guidelines)
                course.decisions, course.is_stopped = course.decisions + 1, False
                self._timer.start()
        self._follow_hierarchies()

    def _advance(self) -> None:
        """Give each idle lane its next step."""
        courses = [self._courses[name] for name in self._workspace.assignments_by_hierarchy]
        busy, ahead = [c for c in courses if c.is_busy], self._numbers(self._ahead)
        worked_on = self._workspace.worked_on
        on_demand = [c for c in busy if c.lane is Lane.SCORING and c.hierarchy.name in worked_on]
        screen, soon = ahead[:1], ahead[:_PRESSING]
        # The one that has waited longer goes first, or a quick labeller would starve the last.
        on_demand.sort(key=lambda course: course.last_step)
        pressing = [(c, screen) for c in on_demand if c.standing.provisional[screen].any()]
        pressing += [(course, soon) for course in on_demand if course.is_behind(soon)]
        self._is_pressed = bool(pressing)
        for course, first in pressing:
            self._start(course, first, goes_on=False)
        for course in sorted(busy, key=lambda course: not course.standing.provisional.any()):
            self._start(course, ahead, goes_on=True)

    def _start(self, course: _Course, first: np.ndarray, *, goes_on: bool) -> None:
        if course.lane in self._steps:
            return
        workspace = self._workspace
        is_shown = course.hierarchy.name in (workspace.hierarchy.name, *workspace.worked_on)
        go_on_while = (lambda: not self._is_pressed) if goes_on else None

        def work(progress: Progress) -> Standing:
            standing = course.scorer.step(first, progress, go_on_while=go_on_while)
            if is_shown and standing.ranking and standing.ranking.is_counted:
                standing.ranking.prepare(course.hierarchy, progress)  # Better than in a repaint.
            return standing

        self._steps[course.lane] = course.job = self._workspace.jobs.submit(
            f"{MODELS[course.model].title} on {course.hierarchy.name}",
            course.lane,
            work,
            partial(self._keep, course, course.decisions),
        )
        course.job.submitted = course.since  # To the user, its steps are one job.
        course.last_step = time.monotonic()

    def _keep(self, course: _Course, decisions: int, standing: Standing) -> None:
        course.standing, course.decisions_read = standing, decisions
        if standing.ranking:
            self.rankings[course.hierarchy.name] = standing.ranking

    def _on_ended(self, job: Job) -> None:
        if self._steps.get(job.lane) is not job:
            return
        del self._steps[job.lane]
        ended = [course for course in self._courses.values() if course.job is job]
        for course in ended:
            course.is_stopped = job.state is not State.DONE
        self._advance()
        for course in ended:
            self.updated.emit(course.hierarchy.name)
