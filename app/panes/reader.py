"""The guideline itself, with the passage and the words behind a suggestion highlighted."""

import html
import re
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QScrollBar, QTextBrowser, QTextEdit

from app.session.actions import Handlers
from app.session.workspace import Workspace
from app.widgets.theme import colours, resized
from taxonomy.concepts import MESH, Concept
from taxonomy.guidelines import Record, Section
from taxonomy.plurals import counted
from taxonomy.store.guidelines import sections_of
from taxonomy.text.markup import safe_blocks
from taxonomy.text.passages import Part
from taxonomy.text.quotes import Quote, ShownText, Span

_PIECE = 2500
"""Characters of HTML laid out at a time. A whole summary at once would delay the next key."""
_NEAR = 3000
"""Highlights are drawn within this many characters of the screen."""
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_STYLE = """
h1 {{ font-size: large; font-weight: 600; margin: 0 0 4px 0; }}
h2 {{ font-size: medium; font-weight: 600; color: {accent}; margin: 18px 0 2px 0; }}
p, li {{ line-height: 110%; }}
p {{ margin: 4px 0 6px 0; }}
ul, ol {{ margin-top: 2px; margin-bottom: 4px; }}
strong, b, th {{ font-weight: 600; }}
table {{ border-collapse: collapse; margin: 6px 0; }}
td, th {{ border: 1px solid {border}; padding: 4px 6px; }}
th {{ background-color: {window}; }}
.details {{ color: {muted}; }}
a {{ color: {accent}; text-decoration: none; }}
"""


class Reader(QTextBrowser):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Guideline")
        self.setMinimumWidth(300)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._workspace = workspace
        self._record: Record | None = None
        self._concept: Concept | None = None
        self._waiting: Iterator[str] = iter(())
        self._texts: list[tuple[range, ShownText]] = []
        """Each piece that is laid out, and its characters in the document."""
        self._quote: Quote | None = None
        self._passage: Span | None = None
        self._drawn: list[tuple[Span, str]] = []
        self._wants_scroll = False
        self._more = workspace.jobs.when_idle(self, self._lay_out_piece)
        workspace.quoting.found.connect(self._ask_for_quote)
        self.anchorClicked.connect(self._show_boilerplate)
        self.verticalScrollBar().valueChanged.connect(self._draw_highlights)
        self.document().setDefaultFont(resized(self.font(), 1.05))
        self.document().setIndentWidth(22)
        self.document().setUndoRedoEnabled(False)

    def handlers(self) -> Handlers:
        bar, steps = self.verticalScrollBar(), QScrollBar.SliderAction
        return {
            "next_match": self._next_highlight,
            "read_on": lambda: bar.triggerAction(steps.SliderPageStepAdd),
            "read_back": lambda: bar.triggerAction(steps.SliderPageStepSub),
        }

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        return b""

    def show_record(self, record: Record | None) -> None:
        if record is self._record:
            return
        self._record, self._texts = record, []
        self._concept = self._quote = self._passage = None
        self._waiting = _pieces(_main_blocks(record)) if record else iter(())
        self._draw_highlights()
        self.document().setDefaultStyleSheet(_STYLE.format(**colours()._asdict()))
        self.document().setDocumentMargin(20)
        self.setHtml(next(self._waiting, ""))
        self._read_from(0)
        self._more.start(20)

    def _show_boilerplate(self) -> None:
        """The link that was clicked is the last paragraph: replace it with what it offers."""
        assert self._record is not None
        cursor = QTextCursor(self.document().lastBlock())
        cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
        self.setTextCursor(QTextCursor(self.cursorForPosition(QPoint(0, 40))))
        cursor.removeSelectedText()
        self._waiting = _pieces(_blocks(s for s in sections_of(self._record) if s.boilerplate))
        self._lay_out_piece()

    def _lay_out_piece(self) -> None:
        if piece := next(self._waiting, ""):
            cursor = QTextCursor(self.document())
            cursor.movePosition(QTextCursor.MoveOperation.End)
            start = cursor.position()
            # Qt merges the first paragraph into the one before, so that is an empty one.
            cursor.insertHtml(f"<p>&#8203;</p>{piece}")
            self._read_from(start)
            self._more.start(5)

    def _read_from(self, start: int) -> None:
        # Qt counts a character beyond 16 bits as two.
        text = _ASTRAL.sub("  ", self.toPlainText())
        self._texts.append((range(start, len(text)), ShownText(text[start:])))
        self._show_highlights(self._texts[-1:])

    def highlight(self, concept: Concept | None, *, scroll: bool = True) -> None:
        """Without `scroll`, a guideline that has just come up stays at its title."""
        if concept != self._concept:
            self._concept, self._wants_scroll = concept, scroll or self._concept is not None
            self._ask_for_quote()

    def _ask_for_quote(self) -> None:
        workspace, quote = self._workspace, None
        if self._concept and self._record and self._record.id in workspace.guidelines:
            hierarchy, mesh = (
                workspace.hierarchy,
                workspace.assignments_by_hierarchy[MESH].hierarchy,
            )
            if self._concept != hierarchy.concept(self._concept.id):
                hierarchy = mesh
            quote = workspace.quoting.quote(self._record.id, hierarchy, self._concept.id)
        if quote is not self._quote:
            self._quote, self._passage = quote, None
            self._show_highlights(self._texts)

    def _visible(self) -> range:
        corners = QPoint(0, 0), self.viewport().rect().bottomRight()
        return range(*(self.cursorForPosition(corner).position() for corner in corners))

    def _show_highlights(self, unsearched: list[tuple[range, ShownText]]) -> None:
        if (quote := self._quote) and not self._passage:
            # A listed condition can be the title over again.
            after = 0 if quote.part is Part.TITLE else self.document().firstBlock().length()
            for at, text in unsearched:
                if found := text.place_of(quote, max(0, after - at.start)):
                    self._passage = at.start + found[0], at.start + found[1]
                    break
        if self._wants_scroll and self._passage:
            self._wants_scroll = False
            if not all(end in self._visible() for end in self._passage):
                self._scroll_to(self._passage[0])
        self._draw_highlights()

    def _mentions(self, start: int, stop: int) -> Iterator[Span]:
        """In the pieces that have any of those characters."""
        for at, text in self._texts:
            if self._quote and at.stop > start and at.start < stop:
                yield from (
                    (at.start + a, at.start + b) for a, b in text.mentions(self._quote.terms)
                )

    def _draw_highlights(self) -> None:
        visible, colour = self._visible() if self._quote else range(0), colours()
        mentions = self._mentions(visible.start - _NEAR, visible.stop + _NEAR)
        near = [(self._passage, colour.passage)] if self._passage else []
        near += [(span, colour.highlight) for span in mentions]
        if near == self._drawn:
            return
        self._drawn, selections = near, []
        for (start, end), shade in near:
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor = cursor
            selection.format.setBackground(QColor(shade))
            selections.append(selection)
        self.setExtraSelections(selections)

    def _scroll_to(self, position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        bar, offset = self.verticalScrollBar(), self.cursorRect(cursor).top()
        bar.setValue(bar.value() + offset - self.viewport().height() // 3)

    def _next_highlight(self) -> None:
        """Scroll to the first one below what is on screen, or round to the very first."""
        end = self.document().characterCount()
        for seen in (self._visible().stop, -1):
            later = (at for at, _ in self._mentions(seen, end) if at > seen)
            places = [next(later, end), self._passage[0] if self._passage else end]
            if (place := min(at for at in (*places, end) if at > seen)) < end:
                self._scroll_to(place)
                return


def _blocks(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        if section.heading:
            yield f"<h2>{html.escape(section.heading)}</h2>"
        yield from safe_blocks(section.html)


def _main_blocks(record: Record) -> Iterator[str]:
    details = filter(None, (record.developer, str(record.year or ""), record.id))
    yield f"<h1>{html.escape(record.text.title)}</h1>"
    yield f"<p class='details'>{html.escape(' · '.join(details))}</p>"
    sections = sections_of(record)
    yield from _blocks(section for section in sections if not section.boilerplate)
    if extra := sum(section.boilerplate for section in sections):
        offer = f"Show {counted(extra, 'more section')}, such as sources and notices"
        yield f"<p style='margin-top: 16px'><a href='#more'>{offer}</a></p>"


def _pieces(blocks: Iterable[str]) -> Iterator[str]:
    piece = ""
    for block in blocks:
        if len(piece) > 400 and len(piece) + len(block) > _PIECE:
            yield piece
            piece = ""
        piece += block
    yield piece
