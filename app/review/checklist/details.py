"""Under the checklist: what the current concept means, where it stands and what speaks for it."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QTextBrowser

from app.panes.reasons import MAY_BE_AGAINST, Reasons
from app.review.checklist.lines import Line
from app.session.actions import key_text
from app.widgets.theme import colours, resized
from taxonomy.concepts import PATH_SEPARATOR, Hierarchy
from taxonomy.text.quotes import Quote

_LINES, _LONGEST_QUOTE, _MOST_STEPS = 6, 110, 2


def place_of(hierarchy: Hierarchy, concept: str) -> list[str]:
    if concept in hierarchy.retired:
        return ["Retired: swap or clear it"]
    return hierarchy.path(concept)[:-1] or ["Top level"]


class Details(QTextBrowser):
    """Its height is fixed, so that the rows above it never move."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setObjectName("keys")
        self.setAccessibleName("About this concept")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        font = resized(self.font(), 0.9)
        self.document().setDefaultFont(font)
        self.document().setDocumentMargin(0)
        self.setViewportMargins(12, 7, 8, 3)
        self.setFixedHeight(_LINES * QFontMetrics(font).lineSpacing() + 18)
        self._shown = ""

    def show_nothing(self) -> None:
        self._show("")

    def show_concept(self, hierarchy: Hierarchy, line: Line, why: Reasons) -> None:
        concept, colour = hierarchy.concept(line.concept), colours()
        steps = place_of(hierarchy, line.concept)
        remark = f"<span style='color: {colour.muted}'>{_legend(line)}</span>"
        # With a description to read, the path gives up its middle.
        if concept.description and len(steps) > _MOST_STEPS + 1:
            steps = ["…", *steps[-_MOST_STEPS:]]
        parts = [
            (f"<b>{escape(concept.name)}</b>{remark}", colour.text),
            (escape(concept.description), colour.text),
            (escape(PATH_SEPARATOR.join(steps)), colour.muted),
            (_quoted(why.passage), colour.text),
            (escape(why.labels), colour.muted),
        ]
        block = "<p style='margin: 0 0 2px 0; color: {}'>{}</p>"
        self._show("".join(block.format(ink, text) for text, ink in parts if text))

    def _show(self, html: str) -> None:
        if html != self._shown:
            self._shown = html
            self.setHtml(html)


def _legend(line: Line) -> str:
    """Spells out what the row only hints at, by its bold type and by the sign for Shift."""
    if MAY_BE_AGAINST in line.marks:
        return f" · mark as recommended against with {key_text('against')}"
    if line.verdict:
        return ""
    key = line.key.replace("⇧", "Shift+")
    return " · likely" * line.is_likely + f" · accept with {key}" * bool(key)


def _quoted(passage: Quote | str) -> str:
    if isinstance(passage, str):
        return escape(passage)
    colour = colours()
    before, focus, after = map(escape, passage.cut(lambda shown: len(shown) <= _LONGEST_QUOTE))
    heading = escape(passage.heading) + ": " * bool(passage.heading)
    return (
        f"{heading}{before}<span style='color: {colour.accent}'>{focus}</span>{after} "
        f"<span style='color: {colour.muted}'>{passage.where}</span>"
    )
