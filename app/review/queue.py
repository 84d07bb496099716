"""The list of guidelines to work through."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from app.controls import STRETCH, choice, column, label, row
from app.guideline_list import GuidelineList, Line
from app.training import Training
from app.workspace import Workspace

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
        self.status = choice("Status", ((name, name) for name in FILTERS), "quiet")
        self.order = choice("Order", ((name, name) for name in ORDERS), "quiet")
        self.count = label(kind="muted")
        header = row(self.status, self.order, STRETCH, self.count, margins=(6, 4, 12, 4), spacing=0)
        self.setLayout(column(header, self.list))

    def _describe(self, guideline: str) -> Line:
        listing, filing = self._workspace.guidelines[guideline], self._workspace.filing
        details = filter(None, (str(listing.year or ""), listing.developer or listing.id))
        status, is_unsure = filing.status(guideline), filing.is_unsure(guideline)
        return Line(listing.title, " · ".join(details), status, is_unsure)

    def _is_open(self, guideline: str) -> bool:
        return guideline not in self._workspace.filing.done or bool(
            self._training.second_look(guideline)
        )

    def _filter(self) -> Callable[[str], object]:
        status = self.status.currentText().lower()
        tests: dict[str, Callable[[str], object]] = {
            "to do": self._is_open,
            "second look": self._training.second_look,
            "all": bool,
        }
        return tests.get(status) or partial(self._workspace.filing.has_status, status=status)

    def _ordered(self, ids: list[str]) -> list[str]:
        order, listings = self.order.currentText(), self._workspace.guidelines
        if order == "Title":
            return sorted(ids, key=lambda guideline: listings[guideline].title.casefold())
        if order == "Newest":
            return sorted(ids, key=lambda guideline: -(listings[guideline].year or 0))
        ranking = self._training.rankings.get(self._workspace.hierarchy.name)
        if order.endswith("sure") and ranking:
            sureness = ranking.scores.sureness
            return sorted(ids, key=lambda g: sureness.get(g, 0), reverse=order == "Most sure")
        return ids

    def _on_scores(self, hierarchy: str) -> None:
        """New scores reorder only what comes after the guideline on screen."""
        if (
            self.order.currentText().endswith("sure")
            and hierarchy == self._workspace.hierarchy.name
        ):
            ids, cut = self.list.ids, self.list.row + 1
            self.list.reorder([*ids[:cut], *self._ordered(list(ids[cut:]))])

    def fill(self, candidates: Sequence[str], keep: str, *, pin: bool = False) -> None:
        """List the candidates that pass the filter. With `pin`, `keep` is listed regardless."""
        listings = self._workspace.guidelines
        passes = self._filter()
        ids = [g for g in candidates if passes(g) or (pin and g == keep)]
        ids = self._ordered(ids)
        if pin and keep in listings and keep not in ids:
            ids.insert(0, keep)
        self.count.setText(f"{len(ids):,}")
        self.list.show_ids(ids, keep)

    def go_to_unfinished(self) -> bool:
        """Move on to the next one not done, going round. In a list of done ones, just move on."""
        ids, here, lists_done = self.list.ids, self.list.row, self.status.currentText() == "Done"
        return self.list.go_to_next(lambda n: self._is_open(ids[n]) or (lists_done and n > here))
