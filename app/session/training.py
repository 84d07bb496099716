"""Keeps suggestions up to date in the background, for the current hierarchy and for MeSH."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.session.jobs import Job, Lane, State
from app.session.workspace import Workspace
from taxonomy.cache import fingerprint
from taxonomy.concepts import Hierarchy
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS
from taxonomy.progress import Progress, silent
from taxonomy.store.database.history import Change
from taxonomy.suggesting.ranking import Ranking
from taxonomy.suggesting.suggester import Suggester

_SETTLE_MILLISECONDS, _LONG_PAUSE_MILLISECONDS = 100, 60_000


class Training(QObject):
    updated = Signal(str)
    """The hierarchy whose suggestions, or whose prospect of them, changed."""

    def __init__(self, workspace: Workspace, suggester: Suggester | None = None) -> None:
        """By default for the whole library."""
        super().__init__(workspace)
        self._workspace, self.suggester = workspace, suggester or Suggester(workspace.project)
        self._is_whole = suggester is None
        self.rankings: dict[str, Ranking] = {}
        self._jobs: dict[str, Job] = {}
        self._shapes: dict[str, Hierarchy] = {}
        self._ranked: dict[str, Hierarchy] = {}
        """The shape that each ranking was made for, if it is of this library and model."""
        self._stale: set[str] = set()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start_stale)
        workspace.changed.connect(self._on_change)
        workspace.jobs.ended.connect(self._on_ended)
        self.retrain()

    @property
    def _lanes(self) -> tuple[Lane, Lane]:
        whole, part = (Lane.MODELS, Lane.ENCODER), (Lane.NEARBY_MODELS, Lane.NEARBY_ENCODER)
        return whole if self._is_whole else part

    def _setting(self, hierarchy: str) -> str:
        return f"model-{fingerprint([hierarchy])}"

    def model(self, hierarchy: str) -> str:
        chosen = self._workspace.recall(self._setting(hierarchy))
        return chosen if chosen in MODELS else DEFAULT_MODEL

    def choose_model(self, hierarchy: str, model: str) -> None:
        self._workspace.remember(self._setting(hierarchy), model)
        self.rankings.pop(hierarchy, None)
        self._restart(hierarchy)

    def is_training(self, hierarchy: str) -> bool:
        return hierarchy in self._jobs or hierarchy in self._stale

    def is_ranked(self, hierarchy: str) -> bool:
        """Whether its suggestions are for the concepts and guidelines as they are now."""
        return self._ranked.get(hierarchy) is self._shapes.get(hierarchy)

    def is_awaited(self, hierarchy: str) -> bool:
        """Whether it trains for new concepts or guidelines, not just to learn from decisions."""
        return self.is_training(hierarchy) and not self.is_ranked(hierarchy)

    def retrain(self) -> None:
        """Drop what is under way, which is out of date, and start again."""
        for job in self._jobs.values():
            job.cancel()
        filings, library = self._workspace.assignments_by_hierarchy, self._workspace.guidelines
        self._jobs, self._stale = {}, set()
        self._shapes = {name: filing.hierarchy for name, filing in filings.items()}
        self.rankings = {
            name: ranking if ranking.library is library else replace(ranking, library=library)
            for name, ranking in self.rankings.items()
            if name in filings
        }
        for name in filings:
            self._restart(name)

    def _restart(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancel()
        self._stale.add(name)
        self._ranked.pop(name, None)
        if name in self.rankings:
            self._start_after(name, None)
            return
        recall = partial(self._recalled, name, self.model(name))
        if self._is_slow:  # Its scores take long to read, and the window has yet to be drawn.
            self._workspace.jobs.submit(
                "", Lane.SAVED_SCORES, recall, partial(self._start_after, name)
            )
        else:
            self._start_after(name, recall(silent))

    def _recalled(self, name: str, model: str, progress: Progress) -> Ranking | None:
        scores = self.suggester.last_scores(name, model)
        return Ranking(model, scores, self._workspace.guidelines) if scores else None

    def _start_after(self, name: str, recalled: Ranking | None) -> None:
        if recalled and name in self._shapes and recalled.model == self.model(name):
            self.rankings.setdefault(name, replace(recalled, library=self._workspace.guidelines))
        # With scores to show, a large library's lists and counts come first.
        self._timer.start(5000 if self._is_slow and name in self.rankings else 0)
        self.updated.emit(name)

    @property
    def _is_slow(self) -> bool:
        return self._is_whole and self._workspace.guidelines.is_large

    def _on_change(self, change: Change) -> None:
        if change.library or self._shapes.keys() != self._workspace.assignments_by_hierarchy.keys():
            self.retrain()
            return
        # A run for the old shape goes on, as what it reads serves the next. Its result is dropped.
        for name, filing in self._workspace.assignments_by_hierarchy.items():
            if self._shapes[name] is not filing.hierarchy:
                self._shapes[name] = filing.hierarchy
                self._stale.add(name)
                if self._is_slow and (job := self._jobs.pop(name, None)):
                    job.cancel()
                # It takes seconds to rank much, so then wait for a pause in the editing.
                is_much = self._is_slow or len(filing.hierarchy.concepts) > 2000
                self._timer.start(1500 if is_much else 0)
        if change.guidelines:
            self._refresh(after_decision=not change.hierarchies)

    def _keep(self, hierarchy: Hierarchy, ranking: Ranking) -> None:
        if self._shapes.get(hierarchy.name) is hierarchy:
            self.rankings[hierarchy.name], self._ranked[hierarchy.name] = ranking, hierarchy

    def _refresh(self, *, after_decision: bool = False) -> None:
        self._stale.update(
            n for n in self._workspace.assignments_by_hierarchy if MODELS[self.model(n)].learns
        )
        if after_decision and self._is_slow:  # What comes next is kept fresh by `Nearby`.
            self._timer.start(_LONG_PAUSE_MILLISECONDS)
        elif not self._timer.isActive():
            self._timer.start(_SETTLE_MILLISECONDS)

    def _start_stale(self) -> None:
        # A run under way may finish: a quick labeller would otherwise never see a result.
        for name, filing in self._workspace.assignments_by_hierarchy.items():
            if name in self._stale and name not in self._jobs:
                self._stale.remove(name)
                model, is_shown = self.model(name), filing is self._workspace.assignments
                self._jobs[name] = self._workspace.jobs.submit(
                    f"{MODELS[model].title} on {name}",
                    self._lanes[0],
                    partial(self._train, filing.hierarchy, model, is_shown and self._is_whole),
                    partial(self._keep, filing.hierarchy),
                )

    def _train(
        self, hierarchy: Hierarchy, model: str, is_counted: bool, progress: Progress
    ) -> Ranking:
        library = self._workspace.guidelines
        ranking = Ranking(model, self.suggester.scores(hierarchy.name, model, progress), library)
        if is_counted:  # The tree will ask; better here than in a repaint.
            ranking.prepare(hierarchy, progress)
        return ranking

    def _on_ended(self, job: Job) -> None:
        for name in [name for name, running in self._jobs.items() if running is job]:
            del self._jobs[name]
            if job.state is not State.DONE:
                self._stale.discard(name)
            self.updated.emit(name)
            if not (self._is_slow and self._timer.isActive()):
                self._start_stale()
