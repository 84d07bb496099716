"""A list of things to accept or reject: a guideline's concepts, or a concept's guidelines."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.widgets.controls import tooltip
from app.widgets.item_views import Index, PlainList, paint_text
from app.widgets.theme import colours, icon, resized
from taxonomy.decisions import Shown, Verdict
from taxonomy.library.labelling import Choice

_BUTTON = 24
_WEAK = 0.25
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Item(NamedTuple):
    """One row. Its words are worked out when it is first drawn."""

    guideline: str
    concept: str
    shown: Shown = Shown()
    group: str = ""
    """A heading to draw above it."""

    @property
    def choice(self) -> Choice:
        return self.guideline, self.concept, self.shown


class Wording(NamedTuple):
    name: str
    context: str
    score: str
    reason: str
    more: str = ""
    """Further lines for the tooltip."""


class _Items(QAbstractListModel):
    def __init__(
        self, word: Callable[[Item], Wording], verdict: Callable[[Item], Verdict | None]
    ) -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self._word, self.verdict = word, verdict
        self._worded: dict[int, Wording] = {}

    def replace(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self.items, self._worded = items, {}
        self.endResetModel()

    def wording(self, row: int) -> Wording:
        if row not in self._worded:
            self._worded[row] = self._word(self.items[row])
        return self._worded[row]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            words = self.wording(index.row())
            return tooltip(words.name, words.context, words.reason, *words.more.split("\n"))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            verdict = self.verdict(self.items[index.row()])
            return ", ".join(filter(None, (*self.wording(index.row())[:4], verdict)))
        return None


def _buttons(rect: QRect) -> dict[Verdict, QRect]:
    reject = QRect(rect.right() - 8 - _BUTTON, rect.bottom() - 5 - _BUTTON, _BUTTON, _BUTTON)
    return {Verdict.ACCEPTED: reject.translated(-_BUTTON - 3, 0), Verdict.REJECTED: reject}


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "DecisionList") -> None:
        super().__init__(view)
        self._view = view

    def _heights(self, item: Item) -> tuple[int, int]:
        """Of the group heading, and of the row itself."""
        line = QFontMetrics(self._view.font()).height()
        return line + 12 if item.group else 0, max(round(line * 2.65) + 7, 54)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, sum(self._heights(self._view.items[index.row()])))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colour = self._view, colours()
        item, words = view.items[index.row()], view.rows.wording(index.row())
        verdict = view.drawn_verdict(index.row())
        small, (above, height) = resized(view.font(), 0.88), self._heights(item)
        rect = option.rect.adjusted(0, above, 0, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if item.group:
            heading = QRect(rect.left() + 12, option.rect.top() + 4, rect.width() - 20, above - 4)
            paint_text(painter, heading, item.group, resized(small, bold=True), colour.muted)
        if view.is_active and option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(colour.selected))
            painter.fillRect(QRect(rect.topLeft(), QSize(3, height)), QColor(colour.accent))
        elif verdict is Verdict.ACCEPTED:
            painter.fillRect(rect, QColor(colour.accepted_tint))
        painter.fillRect(QRect(rect.bottomLeft(), QSize(rect.width(), 1)), QColor(colour.hover))

        first, other = round((height - 7) * 0.38), round((height - 7) * 0.31)
        left = rect.left() + (26 if view.numbered else 12)
        line = QRect(left, rect.top() + 3, rect.right() - 8 - left, first)
        if view.numbered and view.is_active and index.row() < 10:
            number = QRect(rect.left() + 11, line.top(), 14, first)
            paint_text(painter, number, str((index.row() + 1) % 10), small, colour.muted)
        font = QFont(resized(view.font(), bold=verdict is not Verdict.REJECTED))
        font.setStrikeOut(verdict is Verdict.REJECTED)
        ink = colour.muted if verdict is Verdict.REJECTED else colour.text
        paint_text(
            painter, line.adjusted(0, 0, -38 if words.score else 0, 0), words.name, font, ink
        )
        if words.score:
            paint_text(painter, line, words.score, small, colour.text, right=True)
            gauge = QRectF(line.right() - 30, line.bottom(), 31, 2)
            painter.fillRect(gauge, QColor(colour.border))
            gauge.setWidth(31 * (item.shown.score or 0))
            painter.fillRect(gauge, QColor(colour.accent))
        line = QRect(left, line.bottom() + 1, line.width() - 2 * _BUTTON - 8, other)
        paint_text(painter, line, words.context, small, colour.muted)
        ink = colour.accent if (item.shown.score or 0) >= _WEAK else colour.muted
        paint_text(painter, line.translated(0, other), words.reason, small, ink)
        for meaning, box in _buttons(rect).items():
            self._paint_button(painter, box, meaning, is_on=verdict is meaning)
        painter.restore()

    def _paint_button(self, painter: QPainter, box: QRect, meaning: Verdict, is_on: bool) -> None:
        colour, accepts = colours(), meaning is Verdict.ACCEPTED
        fill = (colour.accepted if accepts else colour.rejected) if is_on else colour.surface
        painter.setPen(QColor(fill if is_on else colour.border))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        symbol = icon("accept" if accepts else "reject", colour.surface if is_on else colour.muted)
        symbol.paint(painter, box.adjusted(4, 4, -4, -4))


class DecisionList(PlainList):
    toggled = Signal(int, Verdict)
    """A row's button, or its number key: give the verdict, or clear it if it is given."""
    chosen = Signal()
    """The current row changed, or the list got the keyboard."""
    sideways = Signal(int)

    def __init__(
        self,
        name: str,
        word: Callable[[Item], Wording],
        verdict: Callable[[Item], Verdict | None],
        *,
        numbered: bool,
    ) -> None:
        self.rows = _Items(word, verdict)
        super().__init__(name, self.rows)
        self.numbered, self.is_active = numbered, True
        self._verdicts: dict[int, Verdict | None] = {}
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(not numbered)
        self.selectionModel().currentChanged.connect(self.chosen)
        self.pressed.connect(self.chosen)

    @property
    def items(self) -> Sequence[Item]:
        return self.rows.items

    @property
    def item(self) -> Item | None:
        return self.items[self.row] if self.row >= 0 else None

    def show_items(self, items: Sequence[Item], row: int = 0) -> None:
        self.rows.replace(items)
        self._verdicts = {}
        self.go_to(row)

    def show_verdicts(self) -> None:
        """Repaint only the rows whose verdict is no longer the one drawn."""
        for row, drawn in self._verdicts.items():
            if self.rows.verdict(self.items[row]) is not drawn:
                self.update(self.rows.index(row))

    def drawn_verdict(self, row: int) -> Verdict | None:
        self._verdicts[row] = verdict = self.rows.verdict(self.items[row])
        return verdict

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = event.key() - Qt.Key.Key_0
        if self.numbered and 0 <= digit <= 9 and not event.modifiers() & _COMMANDS:
            if (row := (digit - 1) % 10) < len(self.items):
                self.go_to(row)
                self.toggled.emit(row, Verdict.ACCEPTED)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.sideways.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            for verdict, box in _buttons(self.visualRect(index)).items():
                if box.contains(point):
                    self.toggled.emit(index.row(), verdict)
