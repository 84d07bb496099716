"""Percentages as lines, on screen or in a file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from app.widgets.item_views import paint_text
from app.widgets.theme import LIGHT, Colours, colours, resized
from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError
from taxonomy.evaluation.tables import Table

_SAVED = QSize(720, 440)
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Chart(QWidget):
    """The table's first column runs along the bottom, and each other is a line."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(170)
        self._table = Table("", [], [])

    def show_table(self, table: Table) -> None:
        self._table = table
        self.setAccessibleName(table.title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(painter, self.rect(), colours())

    def _draw(self, painter: QPainter, rect: QRect, colour: Colours) -> None:
        painter.fillRect(rect, QColor(colour.surface))
        if len(self._table.rows) < 2:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        xs, *series = (
            [float(c or 0) for c in cells] for cells in zip(*self._table.rows, strict=True)
        )
        area, small = rect.adjusted(50, 30, -20, -42), resized(self.font(), 0.88)

        def at(x: float, percent: float) -> QPointF:
            return QPointF(
                area.left() + area.width() * x / xs[-1],
                area.bottom() - area.height() * percent / 100,
            )

        def write(point: QPointF, text: str, ink: str = colour.muted) -> None:
            paint_text(painter, QRect(point.toPoint(), QSize(140, 18)), text, small, ink)

        for percent in range(0, 101, 25):
            painter.setPen(QColor(colour.border))
            painter.drawLine(at(0, percent), at(xs[-1], percent))
            write(at(0, percent) - QPointF(40, 9), f"{percent}%")
        step = next(s * 10**n for n in range(9) for s in (1, 2, 5) if xs[-1] / (s * 10**n) <= 10)
        for x in range(0, int(xs[-1]) + 1, step):
            write(at(x, 0) + QPointF(-4 * len(f"{x:,}"), 3), f"{x:,}")
        write(at(xs[-1] / 2, 0) + QPointF(-10, 21), self._table.columns[0])
        inks = colour.accent, colour.rejected, colour.muted
        lines = zip(reversed(self._table.columns), reversed(series), inks, _STYLES, strict=False)
        for place, (name, values, ink, style) in enumerate(lines):
            legend = QPointF(area.left() + 125 * place, rect.top() + 13)
            painter.setPen(QPen(QColor(ink), 2, style))
            painter.drawPolyline(QPolygonF(list(map(at, xs, values))))
            painter.drawLine(legend, legend + QPointF(24, 0))
            write(legend + QPointF(30, -9), name, colour.text)

    def save(self, path: Path) -> None:
        """As SVG if the name says so, otherwise as PNG; on white either way."""
        rect = QRect(0, 0, *_SAVED.toTuple())
        with atomic_write(path) as draft:
            draft.touch()
            if path.suffix.lower() == ".svg":
                # Given a file's name it would keep the file open, which on Windows stops a rename.
                drawing, written = QSvgGenerator(), QBuffer()
                drawing.setOutputDevice(written)
                drawing.setViewBox(rect)
                drawing.setResolution(self.logicalDpiX())
                with QPainter(drawing) as painter:
                    self._draw(painter, rect, LIGHT)
                draft.write_bytes(written.data().data())
                return
            image = QImage(_SAVED * 2, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(2)
            with QPainter(image) as painter:
                self._draw(painter, rect, LIGHT)
            if not image.save(str(draft)):
                raise GuidemapError(f"{path}: cannot be written as a picture")
