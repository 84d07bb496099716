"""Keeps suggestions up to date in the background, for the current hierarchy and for MeSH."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.encoding import Encoding
from app.jobs import Job, Lane, State
from app.workspace import Workspace
from taxonomy.cache import fingerprint
from taxonomy.concepts import Hierarchy
from taxonomy.filing import Filing
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS
from taxonomy.models.scores import Scores
from taxonomy.progress import Progress
from taxonomy.store.history import Change
from taxonomy.suggesting import Suggester

_SETTLE_MILLISECONDS = 100
_STRONG = 0.5


@dataclass(frozen=True, eq=False)
class Ranking:
    model: str
    scores: Scores
    hierarchy: Hierarchy

    @cached_property
    def likely(self) -> dict[str, list[str]]:
        return self.scores.likely_concepts()

    @cached_property
    def under(self) -> dict[str, set[str]]:
        """For each concept, the guidelines for which it or a descendant is likely."""
        under: dict[str, set[str]] = defaultdict(set)
        for guideline, concepts in self.likely.items():
            for concept in self.hierarchy.with_ancestors(concepts):
                under[concept].add(guideline)
        return under


class Training(QObject):
    updated = Signal(str)
    """The hierarchy whose suggestions, or whose prospect of them, changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self.suggester = workspace, Suggester(workspace.project)
        self.encoding = Encoding(workspace, self.suggester)
        self.encoding.advanced.connect(self._refresh)
        self.rankings: dict[str, Ranking] = {}
        self._jobs: dict[str, Job] = {}
        self._shapes: dict[str, Hierarchy] = {}
        self._stale: set[str] = set()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self._start_stale)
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
        self._restart(hierarchy)

    def is_training(self, hierarchy: str) -> bool:
        return hierarchy in self._jobs or hierarchy in self._stale

    def suggested(self, filing: Filing, concept: str) -> set[str]:
        """The unfinished guidelines that are likely under a concept but not filed there."""
        ranking = self.rankings.get(filing.hierarchy.name)
        likely = ranking.under.get(concept, set()) if ranking else set()
        return {g for g in likely - filing.under(concept) if g not in filing.done}

    def second_look(self, guideline: str) -> str:
        """Why an edit of the hierarchy has sent a done guideline back, if it has."""
        filing = self._workspace.filing
        if guideline not in filing.done:
            return ""
        ranking = self.rankings.get(filing.hierarchy.name)
        found = ranking.scores.for_guideline(guideline, 5) if ranking else ()
        return filing.second_look(
            guideline, (s.concept for s in found if s.likely and s.score >= _STRONG)
        )

    def retrain(self) -> None:
        """Drop what is under way, which is out of date, and start again."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs, self._stale = {}, set()
        self._shapes = {name: filing.hierarchy for name, filing in self._workspace.filings.items()}
        self.rankings = {n: r for n, r in self.rankings.items() if n in self._workspace.filings}
        for name in self._workspace.filings:
            self._restart(name)

    def _restart(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancel()
        model = self.model(name)
        if name not in self.rankings and (scores := self.suggester.last_scores(name, model)):
            hierarchy = self._workspace.filings[name].hierarchy
            self.rankings[name] = Ranking(model, scores, hierarchy)
        self._stale.add(name)
        self._timer.start(0)
        self.updated.emit(name)

    def _on_change(self, change: Change) -> None:
        if change.library or self._shapes.keys() != self._workspace.filings.keys():
            self.retrain()
            return
        # A run for the old shape goes on, as what it reads serves the next. Its result is dropped.
        for name, filing in self._workspace.filings.items():
            if self._shapes[name] is not filing.hierarchy:
                self._shapes[name] = filing.hierarchy
                self._stale.add(name)
                # A large hierarchy takes seconds to rank, so wait for a pause in the editing.
                self._timer.start(1500 if len(filing.hierarchy.concepts) > 2000 else 0)
        if change.guidelines:
            self._refresh()

    def _keep(self, hierarchy: Hierarchy, ranking: Ranking) -> None:
        if self._shapes.get(hierarchy.name) is hierarchy:
            self.rankings[hierarchy.name] = ranking

    def _refresh(self) -> None:
        self._stale.update(n for n in self._workspace.filings if MODELS[self.model(n)].learns)
        if not self._timer.isActive():
            self._timer.start(_SETTLE_MILLISECONDS)

    def _start_stale(self) -> None:
        # A run under way may finish: a quick labeller would otherwise never see a result.
        for name, filing in self._workspace.filings.items():
            if name in self._stale and name not in self._jobs:
                self._stale.remove(name)
                model = self.model(name)
                self._jobs[name] = self._workspace.jobs.submit(
                    f"{MODELS[model].title} on {name}",
                    Lane.MODELS,
                    partial(self._train, filing.hierarchy, self._workspace.hierarchy, model),
                    partial(self._keep, filing.hierarchy),
                )

    def _train(
        self, hierarchy: Hierarchy, shown: Hierarchy, model: str, progress: Progress
    ) -> Ranking:
        scores = self.suggester.scores(hierarchy.name, model, progress=progress)
        ranking = Ranking(model, scores, hierarchy)
        if hierarchy is shown:
            ranking.under  # noqa: B018  (The tree will ask for it; better here than in a repaint.)
        return ranking

    def _on_ended(self, job: Job) -> None:
        for name in [name for name, running in self._jobs.items() if running is job]:
            del self._jobs[name]
            if job.state is not State.DONE:
                self._stale.discard(name)
            elif MODELS[self.model(name)].encodes:
                self.encoding.catch_up(name)
            self.updated.emit(name)
            self._start_stale()
