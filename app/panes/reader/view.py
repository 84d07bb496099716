"""Scrolls through a document's sheets, and draws them with their marks."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QColor, QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from app.panes.reader.marks import Layer, Mark, areas, paint_mark
from app.panes.reader.sheets import Fit, Sheets
from taxonomy.text.outline import Place
from taxonomy.text.quotes import Span

_END = 16
"""Room under the last sheet."""
_ENOUGH_WORDS = 16


class SheetView(QAbstractScrollArea):
    moved = Signal()
    """Other sheets, or other parts of them, may be on screen."""
    scrolled = Signal()
    """By the user's own hand."""

    def __init__(self, sheets: Sheets) -> None:
        super().__init__()
        self.setAccessibleName("Guideline")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sheets, self.place, self.zoom = sheets, Place(), 1.0
        self.layers: list[Layer] = []
        self.visible = range(0)
        self._tops, self._value = [0], 0
        self._left = 0
        """Where a sheet that is too wide starts, unless the user scrolls sideways."""
        self._is_arranging = False
        self._awaited: tuple[int, Span] | None = None
        self.verticalScrollBar().setSingleStep(24)
        self.horizontalScrollBar().setSingleStep(24)

    def show_sheets(self, sheets: Sheets) -> None:
        self.sheets = sheets
        sheets.drawn.connect(self._on_drawn)
        self.horizontalScrollBar().setRange(0, 0)
        self.go_to(Place())

    def set_zoom(self, zoom: float) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            self._arrange(self.place)

    def go_to(self, place: Place) -> None:
        self._awaited = None
        self._arrange(place)

    def reveal(self, sheet: int, span: Span) -> None:
        """Bring those characters on screen, unless they are."""
        if not self.sheets.is_ready(sheet):
            if sheet not in self.visible:
                self._arrange(Place(sheet))
            self._awaited = sheet, span
            return
        self._awaited = None
        if not (lines := self.sheets.rects(sheet, span)):
            return
        if not all(self.is_on_screen(sheet, line) for line in (lines[0], lines[-1])):
            self._arrange(Place(sheet), lines[0].top() - self.viewport().height() / 3)
        bar, first = self.horizontalScrollBar(), lines[0].translated(self.corner(sheet))
        if first.left() < 0 or first.right() > self.viewport().width():
            bar.setValue(bar.value() + int(first.center().x()) - self.viewport().width() // 2)

    def is_on_screen(self, sheet: int, rect: QRectF) -> bool:
        if sheet not in self.visible:
            return False
        shown = rect.translated(self.corner(sheet))
        return shown.top() >= 0 and shown.bottom() <= self.viewport().height()

    def _on_drawn(self) -> None:
        if self._awaited and self.sheets.is_ready(self._awaited[0]):
            self.reveal(*self._awaited)
        self._describe()
        self.viewport().update()
        self.moved.emit()

    def _describe(self) -> None:
        """For a screen reader."""
        if QAccessible.isActive():
            texts = filter(None, map(self.sheets.texts.get, self.visible))
            self.setAccessibleDescription("\n".join(each.text for each in texts))

    def _settled(self, place: Place, step: float) -> tuple[range, float]:
        """The sheets on screen after a step from there, and how much of the first is above it."""
        last, room = self.sheets.count - 1, self.viewport().height() - _END

        def height(sheet: int) -> float:
            return self.sheets.size(sheet).height()

        first = min(place.sheet, last)
        above = place.share * height(first) + step
        while above < 0 and first > 0:
            first -= 1
            above += height(first)
        while first < last and above >= height(first):
            above -= height(first)
            first += 1
        end, below = first, height(first) - (above := max(above, 0))
        while below < room + _END and end < last:
            end += 1
            below += height(end)
        above -= max(0, room - below)
        while above < 0 and first > 0:
            first -= 1
            above += height(first)
        return range(first, end + 1), max(above, 0)

    def _arrange(self, place: Place, step: float = 0) -> None:
        """The place is what counts: the scroll bar only follows, from guessed heights."""
        sheets, room = self.sheets, self.viewport().size()
        sheets.fit(Fit(room.width(), self.zoom, self.devicePixelRatioF()))
        self.place, self.visible, above = place, range(0), 0.0
        if sheets.count and self.isVisible():
            self.visible, above = self._settled(place, step)
            self.place = Place(first := self.visible.start, above / sheets.size(first).height())
        self._tops = [0, *accumulate(sheets.heights())]
        self._value = self._tops[self.visible.start] + round(above)
        widest = max((sheets.size(sheet).width() for sheet in self.visible), default=0)
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        self._is_arranging = True
        down.setRange(0, max(self._value, self._tops[-1] + _END - room.height()))
        down.setPageStep(max(1, room.height() - 40))
        down.setValue(self._value)
        self._is_arranging = False
        old, spare = across.maximum(), max(0, int(widest) - room.width())
        is_moved = old and across.value() != self._left
        self._left = sheets.first_left(spare)
        left = round(across.value() / old * spare) if is_moved else self._left
        across.setRange(0, spare)
        across.setPageStep(room.width())
        across.setValue(left)
        sheets.look_at(self.visible)
        self._describe()
        self.viewport().update()
        self.moved.emit()

    def scrollContentsBy(self, across: int, down: int) -> None:
        if down and not self._is_arranging:
            bar, self._awaited = self.verticalScrollBar(), None
            value = bar.value()
            if value in (0, bar.maximum()):
                self._arrange(Place(self.sheets.count - 1, 1) if value else Place())
            elif abs(value - self._value) <= self.viewport().height():
                self._arrange(self.place, value - self._value)
            else:
                sheet = min(bisect_right(self._tops, value), self.sheets.count) - 1
                top, bottom = self._tops[sheet : sheet + 2]
                self._arrange(Place(sheet, (value - top) / (bottom - top)))
            self.scrolled.emit()
        self.viewport().update()

    def resizeEvent(self, event: object) -> None:
        self._arrange(self.place)

    def showEvent(self, event: object) -> None:
        self._arrange(self.place)

    def corner(self, sheet: int) -> QPointF:
        """Of a sheet on screen, in the viewport."""
        spare = self.viewport().width() - self.sheets.size(sheet).width()
        left = spare // 2 if spare > 0 else max(spare, -self.horizontalScrollBar().value())
        return QPointF(left, self._tops[sheet] - self._value)

    def sheet_at(self, point: QPointF) -> int | None:
        sheet = bisect_right(self._tops, self._value + point.y()) - 1
        return sheet if sheet in self.visible else None

    def words_in_view(self) -> str:
        """Some that begin a third of the way down, clear of a page's running head."""
        point = QPointF(0, self.viewport().height() / 3)
        if (sheet := self.sheet_at(point)) is None or sheet not in self.sheets.texts:
            return ""
        start = self.sheets.offset_at(sheet, point - self.corner(sheet))
        return " ".join(self.sheets.texts[sheet].text[start:].split()[:_ENOUGH_WORDS])

    def marks(self, sheet: int) -> Iterator[tuple[Mark, list[QRectF]]]:
        """Those of a sheet on screen, the topmost last, each with its areas in the viewport."""
        if sheet in self.sheets.texts:
            corner, marks = self.corner(sheet), [m for layer in self.layers for m in layer(sheet)]
            for mark in sorted(marks, key=lambda mark: mark.style):
                rects = areas(mark.style, self.sheets.rects(sheet, mark.span))
                yield mark, [rect.translated(corner) for rect in rects]

    def paintEvent(self, event: object) -> None:
        sheets, whole = self.sheets, QRectF(self.viewport().rect())
        if sheets.fitted.pixel_ratio != self.devicePixelRatioF():  # On another screen now.
            self._arrange(self.place)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(whole, QColor(sheets.background()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for sheet in self.visible:
                painter.translate(corner := self.corner(sheet))
                sheets.paint(sheet, painter, whole.translated(-corner))
                painter.translate(-corner)
                for mark, rects in self.marks(sheet):
                    for rect in rects:
                        paint_mark(painter, mark.style, rect, sheets.colours())
