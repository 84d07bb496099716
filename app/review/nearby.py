"""Suggestions for the guidelines under review, however large the library.

Ranking 100,000 takes minutes. So a second model works on only the next few hundred and the latest
labelled ones, and learns from each decision as quickly as in a small project.
"""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from app.session.training import Training
from app.session.workspace import Workspace
from taxonomy.suggesting.ranking import Ranking
from taxonomy.suggesting.suggester import Suggester

AHEAD, _RESERVE = 400, 20


class Nearby(QObject):
    updated = Signal()

    def __init__(self, workspace: Workspace, whole: Training) -> None:
        super().__init__(workspace)
        self._workspace, self.whole = workspace, whole
        self.part: Training | None = None
        self._covered: set[str] = set()
        self._ahead: Sequence[str] = ()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        whole.updated.connect(self.updated)

    def look_at(self, ahead: Sequence[str]) -> None:
        """The guideline on screen, and those that follow it."""
        if self._workspace.guidelines.is_large and not self._covered.issuperset(ahead[:_RESERVE]):
            self._ahead = ahead
            # With something to show already, wait to see whether the user stays here.
            shown = self.ranking(self._workspace.hierarchy.name, ahead[0])
            self._timer.start(1500 if shown and ahead[0] in shown.scores.rows else 500)

    def _move(self) -> None:
        self._covered = set(self._ahead)
        if self.part:
            self.part.suggester.look_at(self._ahead)
            self.part.retrain()
        else:
            self.part = Training(self._workspace, Suggester(self._workspace.project, self._ahead))
            self.part.updated.connect(self.updated)

    def _both(self) -> list[Training]:
        return [self.part, self.whole] if self.part else [self.whole]

    def ranking(self, hierarchy: str, guideline: str) -> Ranking | None:
        found = [each.rankings[hierarchy] for each in self._both() if hierarchy in each.rankings]
        has_it = (ranking for ranking in found if guideline in ranking.scores.rows)
        return next(has_it, self.whole.rankings.get(hierarchy))

    def is_training(self, hierarchy: str) -> bool:
        return any(training.is_training(hierarchy) for training in self._both())

    def choose_model(self, hierarchy: str, model: str) -> None:
        for training in self._both():
            training.choose_model(hierarchy, model)
