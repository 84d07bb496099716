"""A PDF's own pages. Workers draw those on screen and their neighbours; the window never waits."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from app.panes.reader.sheets import Sheets
from app.session.jobs import Job, JobRunner, Lane
from app.widgets.theme import LIGHT, Colours, colours
from taxonomy.errors import GuidemapError, UnreadableError
from taxonomy.progress import Progress
from taxonomy.text.outline import Heading, Place
from taxonomy.text.quotes import ShownText, Span

if TYPE_CHECKING:
    from taxonomy.formats.documents.pdf_pages import Pages

_GAP, _TALLEST = 6, 8
"""Round a page, in pixels; and its height at most, in widths."""
_LEGIBLE = 800
_MOST_PIXELS = 24_000_000


class _Drawn(NamedTuple):
    width: int
    """As asked for, in the screen's own pixels."""
    image: QImage | None
    """None if the page is damaged."""
    text: ShownText
    boxes: np.ndarray


def _draw(pages: "Pages", sheet: int, width: int, _: Progress) -> _Drawn:
    across, down = pages.sizes[sheet]
    try:
        picture = pages.draw(sheet, min(width, int((_MOST_PIXELS * across / down) ** 0.5) + 1))
    except UnreadableError:
        return _Drawn(width, None, ShownText(""), np.zeros((0, 4)))
    image = QImage(picture.pixels, picture.width, picture.height, QImage.Format.Format_RGB32)
    return _Drawn(width, image.copy(), ShownText(picture.text), picture.boxes)


class _Opened(NamedTuple):
    pages: "Pages"
    outline: list[Heading]
    opening: Place
    margin: float


def _open(load: Callable[[], bytes], seeks_opening: bool, progress: Progress) -> _Opened | str:
    """Or what is wrong with it."""
    # Launch must not wait for PDFium.
    from taxonomy.formats.documents.pdf_outline import bookmarks, opening
    from taxonomy.formats.documents.pdf_pages import Pages

    try:
        marked = bookmarks(pages := Pages(load()))
    except GuidemapError as error:
        return str(error)
    place = opening(pages, marked, progress) if seeks_opening else Place()
    return _Opened(pages, marked, place, pages.margin())


def _read(
    pages: "Pages", marked: list[Heading], progress: Progress
) -> tuple[list[ShownText], list[Heading]]:
    from taxonomy.formats.documents.pdf_outline import headings_by_type

    texts = [ShownText("")] * len(pages.sizes)
    for sheet in range(len(texts)):
        progress("", 0)
        with suppress(UnreadableError):
            texts[sheet] = ShownText(pages.text(sheet)).prepared()
    return texts, marked or headings_by_type(pages, progress)


class PageSheets(Sheets):
    failed = Signal(str)

    def __init__(self, jobs: JobRunner, load: Callable[[], bytes], *, seeks_opening: bool) -> None:
        super().__init__(jobs)
        self._pages: Pages | None = None
        self._sizes: list[tuple[float, float]] = []
        self._margin, self._is_reading = 0.0, False
        self._drawn: dict[int, _Drawn] = {}
        self._drawing: dict[tuple[int, int], Job] = {}
        self._submit(Lane.PAGES, partial(_open, load, seeks_opening), self._on_opened)

    def close(self) -> None:
        super().close()
        self._pages, self._drawn = None, {}

    def _on_opened(self, result: _Opened | str) -> None:
        if isinstance(result, str):
            self.failed.emit(result)
            return
        self._pages, self.outline, self.opening, self._margin = result
        self._sizes, self.count = result.pages.sizes, len(result.pages.sizes)
        self.opened.emit()

    def _on_read(self, result: tuple[list[ShownText], list[Heading]]) -> None:
        texts, self.outline = result
        self._keep_texts(texts)

    def colours(self) -> Colours:
        return LIGHT

    def background(self) -> str:
        return colours().border

    def _paper(self, sheet: int) -> QRectF:
        """In a narrow pane, the page's blank margins start out of sight."""
        (across, down), room = self._sizes[sheet], self.fitted.width - 2 * _GAP
        width = int(max(room, min(room / (1 - 2 * self._margin), _LEGIBLE)) * self.fitted.zoom)
        return QRectF(_GAP, _GAP, width, int(width * min(down / across, _TALLEST)) + 1)

    def first_left(self, spare: int) -> int:
        """In the middle, unless that would cut the start off the text's lines."""
        return min(spare // 2, int(self._margin * (spare + self.fitted.width)))

    def heights(self) -> list[int]:
        return [int(self._paper(sheet).bottom()) for sheet in range(self.count)]

    def size(self, sheet: int) -> QSizeF:
        paper = self._paper(sheet)
        return QSizeF(paper.right() + _GAP, paper.bottom())

    def look_at(self, sheets: range) -> None:
        if not sheets or self._pages is None:
            return
        width = round(self._paper(0).width() * self.fitted.pixel_ratio)
        near = [n for n in (*sheets, sheets.stop, sheets.start - 1) if 0 <= n < self.count]
        for asked in [each for each in self._drawing if each[0] not in near or each[1] != width]:
            self._drawing.pop(asked).cancel()
        kept = range(sheets.start - 2, sheets.stop + 2)
        self._drawn = {sheet: drawn for sheet, drawn in self._drawn.items() if sheet in kept}
        for sheet in near:
            old = self._drawn.get(sheet)
            if not (old and old.width == width) and (sheet, width) not in self._drawing:
                work = partial(_draw, self._pages, sheet, width)
                job = self._submit(Lane.PAGES, work, partial(self._on_drawn, sheet))
                self._drawing[sheet, width] = job

    def _on_drawn(self, sheet: int, drawn: _Drawn) -> None:
        del self._drawing[sheet, drawn.width]
        if self._pages and not self._is_reading:  # Only now, or it would hold up the first page.
            self._is_reading = True
            self._submit(Lane.READING, partial(_read, self._pages, self.outline), self._on_read)
        self._drawn[sheet] = drawn
        self.texts.setdefault(sheet, drawn.text)
        self.drawn.emit()

    def is_ready(self, sheet: int) -> bool:
        return sheet in self._drawn

    def picture(self, sheet: int) -> QImage | None:
        return self._drawn[sheet].image if sheet in self._drawn else None

    def paint(self, sheet: int, painter: QPainter, clip: QRectF) -> None:
        paper, image = self._paper(sheet), self.picture(sheet)
        painter.fillRect(paper, QColor(LIGHT.surface))
        if image is not None:
            # Pixel for pixel, except while it is being drawn again in another size.
            own = QSizeF(image.size()) / self.fitted.pixel_ratio
            fits = abs(own.width() - paper.width()) < 1 and abs(own.height() - paper.height()) < 3
            painter.drawImage(QRectF(paper.topLeft(), own) if fits else paper, image)
        elif self.is_ready(sheet):
            painter.setPen(QColor(LIGHT.muted))
            message = "This page is damaged. Its words may be in the text."
            painter.drawText(paper, Qt.AlignmentFlag.AlignCenter, message)

    def _boxes(self, sheet: int, span: slice) -> np.ndarray:
        paper = self._paper(sheet)
        boxes = self._drawn[sheet].boxes[span] if sheet in self._drawn else np.zeros((0, 4))
        return np.asarray(boxes * ([paper.width(), paper.height()] * 2) + _GAP)

    def rects(self, sheet: int, span: Span) -> list[QRectF]:
        found: list[QRectF] = []
        for left, top, right, bottom in self._boxes(sheet, slice(*span)).tolist():
            if right > left:  # A space has no box.
                box, reach = QRectF(left, top, right - left, bottom - top), 2 * (bottom - top)
                if found and found[-1].adjusted(-reach, 0, reach, 0).contains(box.center()):
                    found[-1] = found[-1].united(box)
                else:
                    found.append(box)
        return found

    def offset_at(self, sheet: int, point: QPointF) -> int | None:
        boxes, at = self._boxes(sheet, slice(None)), np.array([point.x(), point.y()])
        apart = np.maximum(boxes[:, :2] - at, at - boxes[:, 2:]).clip(min=0) @ [1, 4]
        return None if np.isnan(apart).all() else int(np.nanargmin(apart))
