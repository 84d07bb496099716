"""The checklist on screen: its cursor, its clicks and its rows' keys."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.panes.reasons import DISPUTED
from app.review.checklist.lines import Kind, Line, Target, line_height, paint_line, targets
from app.session.actions import SPECS
from app.widgets.controls import button
from app.widgets.item_views import Index, PlainList

_COMMANDS = {keys for spec in SPECS.values() for keys in spec.keys.split()}
ROW_KEYS = (*"1234567890", *(f"⇧{c}" for c in ascii_uppercase if f"Shift+{c}" not in _COMMANDS))
"""A letter needs Shift, since alone it is a command."""


def _row_key(event: QKeyEvent) -> str:
    held, modifier = event.modifiers(), Qt.KeyboardModifier
    if held & (modifier.ControlModifier | modifier.AltModifier | modifier.MetaModifier):
        return ""
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:  # Some layouts need Shift for a digit.
        return chr(event.key())
    is_letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
    return f"⇧{chr(event.key())}" if is_letter and held & modifier.ShiftModifier else ""


class _Lines(QStringListModel):
    """Its strings are blank. Qt counts them itself, where it would ask Python for every row."""

    def __init__(self, explain: Callable[[Line], str]) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self._explain = explain

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return self._explain(self.lines[index.row()])
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.lines[index.row()].spoken()
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "Checklist") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, line_height(self._view.font()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row = self._view, index.row()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_line(
            painter,
            option.rect,
            view.lines[row],
            view.font(),
            is_current=row == view.row,
            is_hovered=bool(option.state & QStyle.StateFlag.State_MouseOver),
        )
        painter.restore()


class Checklist(PlainList):
    chosen = Signal()
    """The user has moved the cursor, to read about a row and not to decide it."""
    hit = Signal(Line, Target)
    """A click on that part of the line, or the line's key."""
    listed = Signal()
    left = Signal()
    """The pointer has left it."""

    def __init__(self, explain: Callable[[Line], str]) -> None:
        self._lines = _Lines(explain)
        super().__init__("Suggestions", self._lines)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.below = button("", partial(self._turn_page, 1), "link")
        """It says how many likely rows are out of sight, since one key accepts those too."""
        self.below.setObjectName("below")
        self.below.setParent(self)
        self.below.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.below.hide()
        bar = self.verticalScrollBar()
        for signal in (self.listed, bar.valueChanged, bar.rangeChanged):
            signal.connect(self._count_below)
        self.is_clicked_in = False
        """Whether she has clicked here since the pointer came. Then no row may move."""

    @property
    def lines(self) -> Sequence[Line]:
        return self._lines.lines

    @property
    def line(self) -> Line | None:
        return self.lines[self.row] if self.row >= 0 else None

    @property
    def likely(self) -> list[Line]:
        """The rows that one key would accept. It settles no dispute."""
        undecided = (line for line in self.lines if not (line.verdict or DISPUTED in line.marks))
        return [line for line in undecided if line.is_likely]

    @property
    def room(self) -> int:
        """How many lines it shows without scrolling."""
        return self.viewport().height() // line_height(self.font())

    def _count_below(self) -> None:
        room = self.viewport().geometry()
        shown = round((self.verticalScrollBar().value() + room.height()) / line_height(self.font()))
        if count := sum(line.is_likely for line in self.lines[shown:]):
            self.below.setText(f"↓ {count} more likely")
            self.below.adjustSize()
            self.below.move(room.bottomRight() - self.below.rect().bottomRight())
        self.below.setVisible(count > 0)

    def show_lines(self, lines: Sequence[Line], *, from_top: bool) -> None:
        """Otherwise the cursor stays on its line, or goes to the next that is still there."""
        old, rows = self.lines, {line.identity: row for row, line in enumerate(lines)}
        later = (rows.get(line.identity) for line in old[max(self.row, 0) :])
        place = 0 if from_top else next((row for row in later if row is not None), len(lines) - 1)
        if len(lines) < len(old):
            self.setCurrentIndex(QModelIndex())
            self._lines.removeRows(len(lines), len(old) - len(lines))
        self._lines.lines = lines
        if len(lines) > len(old):
            self._lines.insertRows(len(old), len(lines) - len(old))
        for row, (was, now) in enumerate(zip(old, lines, strict=False)):
            if was != now:
                self.update(self._lines.index(row))
        if lines:
            self.go_to(place + (lines[place].kind is Kind.HEADING))
        if from_top:
            self.scrollToTop()
        self.listed.emit()

    def reveal(self, row: int) -> None:
        """Put the cursor there, and scroll to it and to its heading."""
        self.go_to(row)
        if self.lines[row - 1].kind is Kind.HEADING:
            self.scrollTo(self._lines.index(row - 1))
        self.scrollTo(self.currentIndex())

    def step(self, count: int) -> None:
        stops = [row for row, line in enumerate(self.lines) if line.kind is not Kind.HEADING]
        if stops:
            self.reveal(stops[max(0, min(stops.index(self.row) + count, len(stops) - 1))])

    def step_section(self, count: int) -> None:
        starts = [row + 1 for row, line in enumerate(self.lines) if line.kind is Kind.HEADING]
        if starts:
            here = sum(start <= self.row for start in starts) - 1
            self.reveal(starts[(here + count) % len(starts)])

    def _turn_page(self, count: int) -> None:
        bar, height = self.verticalScrollBar(), line_height(self.font())
        bar.setValue(bar.value() + count * self.room * height)
        top = -(-bar.value() // height)
        self.go_to(top + (self.lines[top].kind is Kind.HEADING))

    def event(self, event: QEvent) -> bool:
        # On some keyboard layouts, Qt would take Shift+X for the command X.
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if is_asking and isinstance(event, QKeyEvent) and _row_key(event) in ROW_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count, name = Qt.Key, len(self.lines), _row_key(event)
        moves: dict[int, tuple[Callable[[int], None], int]] = {
            key.Key_Up: (self.step, -1),
            key.Key_Down: (self.step, 1),
            key.Key_Home: (self.step, -count),
            key.Key_End: (self.step, count),
            key.Key_Left: (self.step_section, -1),
            key.Key_Right: (self.step_section, 1),
            key.Key_PageUp: (self._turn_page, -1),
            key.Key_PageDown: (self._turn_page, 1),
        }
        if event.key() in moves and self.lines:
            move, distance = moves[event.key()]
            move(distance)
            self.chosen.emit()
        elif name and (rows := [n for n, line in enumerate(self.lines) if line.key == name]):
            if not event.isAutoRepeat():
                self.reveal(rows[0])
                self.hit.emit(self.lines[rows[0]], Target.ACCEPT)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid():
            return
        line, self.is_clicked_in = self.lines[index.row()], True
        self.go_to(index.row() + (line.kind is Kind.HEADING))
        boxes = targets(line, self.visualRect(index), self.font())
        found = [target for target, box in boxes.items() if box.contains(point)]
        if found == [Target.ACCEPT] and Qt.KeyboardModifier.ShiftModifier in event.modifiers():
            found = [Target.ACCEPT_ABOVE]
        if found and event.button() == Qt.MouseButton.LeftButton:
            self.hit.emit(line, found[0])
        else:
            self.chosen.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging moves no cursor."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done the work, which a second would undo."""

    def leaveEvent(self, event: QEvent) -> None:
        if self.is_clicked_in:
            self.is_clicked_in = False
            self.left.emit()
