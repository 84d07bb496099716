"""The guideline itself, with the words behind a suggestion highlighted."""

import html
import re

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QScrollBar, QTextBrowser, QTextEdit

from app.actions import Handlers
from app.theme import colours, resized
from taxonomy.concepts import Concept
from taxonomy.evidence import Passage
from taxonomy.formats.markup import safe_html
from taxonomy.guidelines import Record, Section
from taxonomy.phrases import counted
from taxonomy.store.guidelines import sections_of

_FIRST_SCREEN = 3500
"""Characters of HTML laid out at once. The rest follows when the user has paused."""
_MOST_HIGHLIGHTS = 300
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_STYLE = """
h1 {{ font-size: x-large; font-weight: 600; margin: 0 0 4px 0; }}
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
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Guideline")
        self.setMinimumWidth(300)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._record: Record | None = None
        self._concept: Concept | None = None
        self._passage: Passage | None = None
        self._spans: list[tuple[int, int]] = []
        self._with_boilerplate = False
        self._rest = QTimer(self, singleShot=True, interval=120)
        self._rest.timeout.connect(self._lay_out)
        self.anchorClicked.connect(self._toggle_boilerplate)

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
        if record is not self._record:
            self._record, self._concept, self._with_boilerplate = record, None, False
            self._lay_out(_FIRST_SCREEN)

    def _toggle_boilerplate(self) -> None:
        self._with_boilerplate = not self._with_boilerplate
        self._lay_out()

    def _html(self, record: Record, limit: int | None) -> tuple[str, bool]:
        """The page, and whether it is complete."""
        details = filter(None, (record.developer, str(record.year or ""), record.id))
        page = (
            f"<h1>{html.escape(record.text.title)}</h1>"
            f"<p class='details'>{html.escape(' · '.join(details))}</p>"
        )
        sections = sections_of(record)
        extra = [section for section in sections if section.boilerplate]
        for section in sections:
            if not section.boilerplate:
                page += _section(section, limit and limit - len(page))
                if limit and len(page) > limit:
                    return page, False
        if extra:
            verb = "Hide" if self._with_boilerplate else "Show"
            more = f"{verb} {counted(len(extra), 'more section')}: sources, methods, status"
            page += f"<p><br><a href='#more'>{more}</a></p>"
        return page + "".join(_section(s, None) for s in extra if self._with_boilerplate), True

    def _lay_out(self, limit: int | None = None) -> None:
        page, is_complete = self._html(self._record, limit) if self._record else ("", True)
        position = 0 if limit else self.verticalScrollBar().value()
        self.setExtraSelections([])
        document = self.document()
        document.setDefaultFont(resized(self.font(), 1.05))
        document.setDefaultStyleSheet(_STYLE.format(**colours()._asdict()))
        document.setIndentWidth(22)
        document.setDocumentMargin(20)
        self.setHtml(page)
        if position:
            document.size()  # Finishes the layout, so that the scroll bar reaches.
            self.verticalScrollBar().setValue(position)
        self._passage = None
        self._rest.stop()
        if not is_complete:
            self._rest.start()
        self._mark()

    def highlight(self, concept: Concept | None, *, scroll: bool = True) -> None:
        if concept != self._concept:
            self._concept = concept
            self._mark()
            top = self.cursorForPosition(QPoint(0, 0)).position()
            corner = self.viewport().rect().bottomRight()
            bottom = self.cursorForPosition(corner).position() if self._spans else 0
            if scroll and self._spans and not any(top <= at < bottom for at, _ in self._spans):
                self._scroll_to(self._spans[0][0])

    def _mark(self) -> None:
        self._spans = []
        if self._concept:
            # Qt counts a character beyond 16 bits as two.
            self._passage = self._passage or Passage(_ASTRAL.sub("  ", self.toPlainText()))
            self._spans = self._passage.highlights(self._concept)[:_MOST_HIGHLIGHTS]
        selections = []
        for start, end in self._spans:
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor = cursor
            selection.format.setBackground(QColor(colours().highlight))
            selections.append(selection)
        self.setExtraSelections(selections)

    def _scroll_to(self, position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        bar, offset = self.verticalScrollBar(), self.cursorRect(cursor).top()
        bar.setValue(bar.value() + offset - self.viewport().height() // 3)

    def _next_highlight(self) -> None:
        """Scroll to the first one below what is on screen, or round to the very first."""
        if self._spans:
            seen = self.cursorForPosition(self.viewport().rect().bottomRight()).position()
            self._scroll_to(next((at for at, _ in self._spans if at > seen), self._spans[0][0]))


def _section(section: Section, limit: int | None) -> str:
    markup = section.html[: limit + 4000] if limit else section.html
    return f"<h2>{html.escape(section.heading)}</h2>{safe_html(markup)}"
