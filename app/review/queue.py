"""The list of guidelines to work through."""

import numpy as np
from PySide6.QtWidgets import QFrame

from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.controls import STRETCH, choice, column, label, row
from app.widgets.guideline_list import GuidelineList, Line
from taxonomy.library.assignments import Assignments
from taxonomy.library.statuses import status_in_all, with_status_in_all
from taxonomy.suggesting.ranking import Ranking, second_look, second_looks

FILTERS = ("To do", "Started", "Done", "Second look", "Unsure", "Indexed", "All")
ORDERS = ("As imported", "Least sure", "Most sure", "Title", "Newest")


class Queue(QFrame):
    """It is rebuilt only when its filters change, so a finished guideline stays in reach."""

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("pane")
        self._training = training
        training.updated.connect(self._on_scores)
        self._workspace, self.list = workspace, GuidelineList(self._describe)
        self._library, self._numbers = workspace.guidelines, np.zeros(0, int)
        self.status = choice("Status", ((name, name) for name in FILTERS), "quiet")
        self.order = choice("Order", ((name, name) for name in ORDERS), "quiet")
        self.count = label(kind="muted")
        header = row(self.status, self.order, STRETCH, self.count, margins=(6, 4, 12, 4), spacing=0)
        self.difference = label(kind="muted", wrap=True)
        self.difference.setContentsMargins(12, 4, 12, 4)
        self.setLayout(column(header, self.list, self.difference))
        self._unlisted = 0
        self._recount = workspace.jobs.when_idle(self, self._count_again)
        workspace.changed.connect(self._count_soon)
        training.updated.connect(self._count_soon)

    def _count_soon(self) -> None:
        self._recount.start(0)

    def _count_again(self) -> None:
        if self.isVisible() and self._library is self._workspace.guidelines:
            self._show_count(self._passing())

    def _show_count(self, passing: np.ndarray) -> None:
        """Those listed that have the status now, and how the list and the tree differ from that."""
        count, status = int(passing[self._numbers].sum()), self.status.currentText()
        self.count.setText(f"{count:,}")
        lines = []
        if others := len(self._numbers) - count:
            how = "no longer to do" if status == "To do" else f"not “{status}”"
            lines.append(f"Also listed: {others:,} {how}")
        if self._unlisted and len(self._numbers):
            lines.append(f"{self._unlisted:,} more under “All”")
        self.difference.setText(" · ".join(lines))
        self.difference.setVisible(bool(lines))

    def _describe(self, guideline: str) -> Line:
        listing, assignments = self._workspace.guidelines[guideline], self._workspace.assignments
        standing = "" if listing.is_current else listing.standing.capitalize()
        details = filter(None, (standing, str(listing.year or ""), listing.byline))
        status, is_unsure = (
            status_in_all(self._workspace.assignments_worked_on, guideline),
            assignments.is_unsure(guideline),
        )
        telling = self._workspace.guidelines.titles.telling_part(listing.title)
        return Line(listing.title, telling, " · ".join(details), status, is_unsure)

    @property
    def _worked_on(self) -> list[tuple[Assignments, Ranking | None]]:
        parts, rankings = self._workspace.assignments_worked_on, self._training.rankings
        return [(part, rankings.get(part.hierarchy.name)) for part in parts]

    def is_open(self, guideline: str) -> bool:
        return self._workspace.guidelines[guideline].is_current and any(
            guideline not in part.done or second_look(part, ranking, guideline)
            for part, ranking in self._worked_on
        )

    def _passing(self) -> np.ndarray:
        status, parts = self.status.currentText().lower(), self._workspace.assignments_worked_on
        passing = np.full(len(self._workspace.guidelines), status == "all")
        if status not in ("all", "second look"):
            passing |= with_status_in_all(parts, status)
        if status in ("to do", "second look"):
            for part, ranking in self._worked_on:
                passing |= second_looks(part, ranking)
        return passing

    def _ordered(self, numbers: np.ndarray) -> np.ndarray:
        order, library = self.order.currentText(), self._workspace.guidelines
        rankings = [ranking for _, ranking in self._worked_on if ranking]
        if order in ("Title", "Newest"):
            keys = library.title_ranks if order == "Title" else -library.years
        elif order.endswith("sure") and rankings:
            keys = np.sum([r.sureness for r in rankings], 0) * (-1 if order == "Most sure" else 1)
        else:
            return numbers
        return numbers[np.argsort(keys[numbers], kind="stable")]

    def _on_scores(self, hierarchy: str) -> None:
        """New scores reorder only what comes after the guideline on screen."""
        library, is_shown = self._workspace.guidelines, hierarchy in self._workspace.worked_on
        if is_shown and self.order.currentText().endswith("sure") and library is self._library:
            later = self._numbers[self.list.row + 1 :]
            later[:] = self._ordered(later)
            self.list.reorder(library.named(self._numbers))

    def fill(self, candidates: np.ndarray, keep: str, *, pin: bool = False) -> None:
        """List the candidates that pass the filter. With `pin`, `keep` is listed regardless."""
        self._library, passing = self._workspace.guidelines, self._passing()
        pinned = self._library.numbers.get(keep, -1) if pin else -1
        numbers = self._ordered(candidates[passing[candidates] | (candidates == pinned)])
        self._numbers = numbers if pinned < 0 or pinned in numbers else np.r_[pinned, numbers]
        self._unlisted = len(candidates) - len(numbers)
        self._show_count(passing)
        self.list.show_ids(self._library.named(self._numbers), keep)

    def go_to_unfinished(self) -> bool:
        """Move on to the next one not done, going round. In a list of done ones, just move on."""
        ids, here, lists_done = self.list.ids, self.list.row, self.status.currentText() == "Done"
        return self.list.go_to_next(lambda n: self.is_open(ids[n]) or (lists_done and n > here))
