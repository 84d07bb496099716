"""The list of guidelines to work through."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.controls import STRETCH, choice, column, label, row, tooltip
from app.item_views import Index, PlainList, paint_text
from app.theme import colours, icon, resized
from app.training import Training
from app.workspace import Workspace
from taxonomy.decisions import Status

FILTERS = ("To do", "Started", "Done", "Second look", "Unsure", "Indexed", "All")
ORDERS = ("As imported", "Least sure", "Most sure", "Title", "Newest")


class _Guidelines(QAbstractListModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.ids: Sequence[str] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        guideline = self.ids[index.row()]
        words = (
            self._workspace.guidelines[guideline].title,
            self._workspace.filing.status(guideline),
        )
        return tooltip(*words) if role == Qt.ItemDataRole.ToolTipRole else ", ".join(words)


class _Delegate(QStyledItemDelegate):
    def __init__(self, workspace: Workspace, model: _Guidelines, view: PlainList) -> None:
        super().__init__(view)
        self._workspace, self._model, self._view = workspace, model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * QFontMetrics(self._view.font()).height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing = self._workspace.guidelines[self._model.ids[index.row()]]
        filing, colour, rect = self._workspace.filing, colours(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(colour.selected))
        status = filing.status(listing.id)
        ink = {Status.DONE: colour.accepted, Status.STARTED: colour.accent}.get(
            status, colour.faint
        )
        line = QRect(rect.left() + 34, rect.top() + 4, rect.width() - 42, rect.height() // 2 - 4)
        mark = QRect(rect.left() + 10, line.center().y() - 7, 16, 16)
        icon(status.replace(" ", "-"), ink).paint(painter, mark)
        if filing.is_unsure(listing.id):
            icon("unsure", colour.rejected).paint(painter, mark.translated(0, line.height()))
        font = self._view.font()
        paint_text(painter, line, listing.title, font, colour.text)
        details = " · ".join(
            filter(None, (str(listing.year or ""), listing.developer or listing.id))
        )
        line.translate(0, line.height())
        paint_text(painter, line, details, resized(font, 0.88), colour.muted)


class Queue(QFrame):
    """It is rebuilt only when its filters change, so a finished guideline stays in reach."""

    moved = Signal()

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("pane")
        self._training = training
        training.updated.connect(self._on_scores)
        self._workspace, self._model = workspace, _Guidelines(workspace)
        self.list = PlainList("Guidelines", self._model)
        self.list.setUniformItemSizes(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setItemDelegate(_Delegate(workspace, self._model, self.list))
        self.list.selectionModel().currentChanged.connect(self.moved)
        self.moved.connect(self._look_ahead)
        self.status = choice("Status", ((name, name) for name in FILTERS), "quiet")
        self.order = choice("Order", ((name, name) for name in ORDERS), "quiet")
        self.count = label(kind="muted")
        header = row(self.status, self.order, STRETCH, self.count, margins=(6, 4, 12, 4), spacing=0)
        self.setLayout(column(header, self.list))

    @property
    def ids(self) -> Sequence[str]:
        return self._model.ids

    @property
    def guideline(self) -> str:
        return self.ids[self.list.row] if self.list.row >= 0 else ""

    def _look_ahead(self) -> None:
        """Keep the next guideline in view, scrolling by leaps rather than at every step."""
        following = self.list.visualRect(self._model.index(self.list.row + 1))
        if following.bottom() > self.list.viewport().height() and not self.list.underMouse():
            self.list.scrollTo(self.list.currentIndex(), PlainList.ScrollHint.PositionAtTop)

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
            cut = self.list.row + 1
            self._model.ids = [*self.ids[:cut], *self._ordered(list(self.ids[cut:]))]
            self.list.viewport().update()

    def fill(self, candidates: Sequence[str], keep: str, *, pin: bool = False) -> None:
        """List the candidates that pass the filter. With `pin`, `keep` is listed regardless."""
        listings = self._workspace.guidelines
        passes = self._filter()
        ids = [g for g in candidates if passes(g) or (pin and g == keep)]
        ids = self._ordered(ids)
        if pin and keep in listings and keep not in ids:
            ids.insert(0, keep)
        self._model.beginResetModel()
        self._model.ids = ids
        self._model.endResetModel()
        self.count.setText(f"{len(ids):,}")
        self.list.go_to(ids.index(keep) if keep in ids else 0)
        if not ids:
            self.moved.emit()

    def go_to_unfinished(self) -> bool:
        """Move on to the next one not done, going round. In a list of done ones, just move on."""
        here = self.list.row
        for step in range(1, len(self.ids)):
            row = (here + step) % len(self.ids)
            if self._is_open(self.ids[row]) or (self.status.currentText() == "Done" and row > here):
                self.list.go_to(row)
                return True
        return False
