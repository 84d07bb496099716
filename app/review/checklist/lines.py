"""A checklist's lines as they are drawn: headings, concepts and remarks."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from app.panes.reasons import AGAINST, MAY_BE_AGAINST
from app.widgets.item_views import paint_text
from app.widgets.theme import colours, icon, resized
from taxonomy.decisions import Verdict


class Kind(Enum):
    HEADING = auto()
    CONCEPT = auto()
    REMARK = auto()
    """It stands in for the concepts of an empty section."""


class Target(Enum):
    """What a click can hit."""

    ACCEPT = auto()
    ACCEPT_ABOVE = auto()
    """The same box, with Shift."""
    REJECT = auto()
    MORE = auto()


class Line(NamedTuple):
    kind: Kind
    hierarchy: str
    concept: str
    text: str
    aside: str = ""
    """A concept's score, or how far a section is."""
    key: str = ""
    """The key that decides a concept, or the words of a heading's link."""
    verdict: Verdict | None = None
    marks: tuple[str, ...] = ()
    is_likely: bool = False
    is_indexed: bool = False
    is_folded: bool = False
    """It keeps its place, faded, for as long as the pointer is over the list."""

    @property
    def identity(self) -> tuple[Kind, str, str]:
        return self.kind, self.hierarchy, self.concept

    def spoken(self) -> str:
        state = self.verdict or ("likely" if self.is_likely else "")
        return ", ".join(filter(None, (self.text, self.aside, state, *self.marks, self.key)))


def line_height(font: QFont) -> int:
    return QFontMetrics(font).height() + 7


def targets(line: Line, rect: QRect, font: QFont) -> dict[Target, QRect]:
    unit = rect.height()
    if line.kind is Kind.CONCEPT:
        return {
            Target.ACCEPT: QRect(rect.left(), rect.top(), round(2.5 * unit), unit),
            Target.REJECT: QRect(rect.right() - unit - 2, rect.top(), unit, unit),
        }
    if line.kind is Kind.HEADING and line.key:
        width = QFontMetrics(resized(font, 0.88)).horizontalAdvance(line.key) + 20
        return {Target.MORE: QRect(rect.right() - width, rect.top(), width, unit)}
    return {}


def paint_line(
    painter: QPainter, rect: QRect, line: Line, font: QFont, *, is_current: bool, is_hovered: bool
) -> None:
    colour = colours()
    if line.kind is Kind.HEADING:
        _paint_heading(painter, rect, line, font)
        return
    if is_current:
        painter.fillRect(rect, QColor(colour.selected))
        painter.fillRect(QRect(rect.left(), rect.top(), 3, rect.height()), QColor(colour.accent))
    elif is_hovered:
        painter.fillRect(rect, QColor(colour.hover))
    if line.kind is Kind.REMARK:
        paint_text(painter, rect.adjusted(12, 0, -8, 0), line.text, font, colour.muted)
        return
    boxes, small = targets(line, rect, font), resized(font, 0.88)
    left, right = boxes[Target.ACCEPT], boxes[Target.REJECT]
    keys = left.adjusted(0, 0, -rect.height() - 4, 0)
    paint_text(painter, keys, line.key, small, colour.muted, right=True)
    _paint_box(painter, QRect(left.right() - 21, left.center().y() - 7, 16, 16), line)
    if is_current or is_hovered:
        icon("reject", colour.muted).paint(painter, right.adjusted(4, 4, -4, -4))
    room = QRect(left.right() + 3, rect.top(), right.left() - left.right() - 5, rect.height())
    paint_text(painter, room, line.aside, small, colour.muted, right=True)
    room.setRight(room.right() - QFontMetrics(small).horizontalAdvance(line.aside) - 8)
    for mark in reversed(line.marks):
        room.setRight(_paint_mark(painter, room, mark, small) - 5)
    is_rejected = line.verdict is Verdict.REJECTED
    is_strong = line.verdict is Verdict.ACCEPTED or (line.is_likely and not is_rejected)
    style = QFont(resized(font, bold=line.is_likely and not is_rejected))
    style.setStrikeOut(is_rejected)
    ink = colour.text if is_strong or line.is_indexed else colour.muted
    paint_text(painter, room, line.text, style, colour.faint if line.is_folded else ink)


def _paint_heading(painter: QPainter, rect: QRect, line: Line, font: QFont) -> None:
    colour, small, bold = colours(), resized(font, 0.88), resized(font, 0.88, bold=True)
    painter.fillRect(rect, QColor(colour.window))
    room = rect.adjusted(12, 0, -10, 0)
    paint_text(painter, room, line.key, small, colour.accent, right=True)
    room.setRight(room.right() - QFontMetrics(small).horizontalAdvance(line.key) - 10)
    paint_text(painter, room, line.text, bold, colour.accent)
    room.setLeft(room.left() + QFontMetrics(bold).horizontalAdvance(line.text) + 10)
    paint_text(painter, room, line.aside, small, colour.muted)


def _paint_box(painter: QPainter, box: QRect, line: Line) -> None:
    colour, accepts = colours(), line.verdict is Verdict.ACCEPTED
    fill = (colour.accepted if accepts else colour.rejected) if line.verdict else colour.surface
    painter.setPen(QColor(fill if line.verdict else colour.faint))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    if line.verdict:
        icon("accept" if accepts else "reject", colour.surface).paint(painter, box)
    elif line.is_indexed:
        icon("accept", colour.muted).paint(painter, box)


def _paint_mark(painter: QPainter, room: QRect, mark: str, font: QFont) -> int:
    """At the right of the room. Returns where it starts."""
    colour, width = colours(), QFontMetrics(font).horizontalAdvance(mark) + 12
    pill = QRect(room.right() - width, room.top() + 3, width, room.height() - 6)
    ink = QColor(colour.rejected if mark in (AGAINST, MAY_BE_AGAINST) else colour.accent)
    painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine) if mark == MAY_BE_AGAINST else QPen(ink))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
    painter.setFont(font)
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, mark)
    return pill.left()
