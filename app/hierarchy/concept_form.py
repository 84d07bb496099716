"""The chosen concept's name, links, keywords, codes and description, with keywords to offer."""

from functools import partial
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from app.hierarchy.link_list import LinkList
from app.session.jobs import Job, Lane
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import Field, button, column, label, tooltip, without_mnemonics
from taxonomy.codes import codes_as_text, read_codes
from taxonomy.concepts import MESH, Concept
from taxonomy.editing import reshape
from taxonomy.mesh.links import with_synonyms
from taxonomy.plurals import counted
from taxonomy.progress import Progress, tracked
from taxonomy.store.decisions import decisions_on
from taxonomy.store.guidelines import load_record

_OFFERED, _CONSULTED, _ICON_ROOM = 4, 40, 36
_MOST_TITLES = 5000


class _Area(QPlainTextEdit):
    """Several lines, which count as edited once the keyboard leaves."""

    edited = Signal()
    left = Signal()

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setMinimumHeight(50)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.edited.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)


class ConceptForm(QFrame):
    left = Signal()

    def __init__(self, workspace: Workspace, picker: ConceptPicker) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(240)
        self._workspace, self._shown = workspace, Concept("", "")
        self._job: Job | None = None
        self.name = Field("Name")
        self.keywords = _Area("Keywords", "One to a line: other words for this concept")
        self.description = _Area("Description", "What belongs here")
        self.codes = Field("Codes", "Such as ICD-10 I21, I22")
        self.use, self.covers = label(kind="muted", wrap=True), LinkList(workspace, picker)
        self._offer_title = label("Offered by its guidelines", "heading")
        self.offers = [button("", partial(self._take, n), "offer", "add") for n in range(_OFFERED)]
        self._offered: list[str] = []
        layout = column(
            label("Name", "heading"),
            self.name,
            self.use,
            self.covers,
            label("Keywords", "heading"),
            self.keywords,
            self._offer_title,
            column(*self.offers),
            label("Codes", "heading"),
            self.codes,
            label("Description", "heading"),
            self.description,
            margins=(12, 12, 12, 12),
            spacing=6,
        )
        layout.setStretchFactor(self.keywords, 3)
        layout.setStretchFactor(self.description, 2)
        self.setLayout(layout)
        self.covers.editing.connect(self.save)
        for line in (self.name, self.codes):
            line.editingFinished.connect(self.save)
        for area in (self.keywords, self.description):
            area.edited.connect(self.save)
        for field in (self.name, self.covers, self.keywords, self.codes, self.description):
            field.left.connect(self.left)
        self._show_offers([])

    def show_concept(self, concept_id: str) -> None:
        hierarchy = self._workspace.hierarchy
        concept = hierarchy.concepts.get(concept_id, Concept("", ""))
        self.setEnabled(bool(concept.id) and hierarchy.name != MESH)
        if concept != self._shown:
            if concept.id != self._shown.id:
                self._show_offers([])
            self._shown = concept
            self._show_lines()
            self.keywords.setPlainText("\n".join(concept.keywords))
            self.description.setPlainText(concept.description)
        count = len(decisions_on(self._workspace.project, hierarchy.name, [concept.id]))
        kept = f"{counted(count, 'decision')}, kept if you rename or move it"
        self.use.setText(kept if count else "No decisions yet")
        self.covers.show_concept(concept.id)

    def _show_lines(self) -> None:
        self.name.setText(self._shown.name)
        self.codes.setText(codes_as_text(self._shown.codes))
        for line in (self.name, self.codes):
            line.setCursorPosition(0)

    def _store(self, name: str, concept: Concept) -> None:
        if concept != self._shown and concept.id in self._workspace.hierarchy.concepts:
            self._workspace.reshape(name, partial(reshape.updated, concept=concept))

    def save(self) -> None:
        """Only what was typed in: a text box would also change an imported text's spaces."""
        typed, keywords, description = (
            self._shown,
            self.keywords.document(),
            self.description.document(),
        )
        if self.name.isModified():
            typed = typed._replace(name=self.name.text())
        if self.codes.isModified():
            typed = typed._replace(codes=read_codes(self.codes.text()))
        if keywords.isModified():
            typed = typed._replace(keywords=reshape.typed_keywords(keywords.toPlainText(), typed))
        if description.isModified():
            typed = typed._replace(description=description.toPlainText())
        for field in (self.name, self.codes, keywords, description):
            field.setModified(False)
        self._store(f"Edit {self._shown.name}", typed)
        self._show_lines()

    def edit_keywords(self) -> None:
        self.keywords.setFocus()
        if self._shown.keywords:
            self.keywords.appendPlainText("")
        self.keywords.moveCursor(self.keywords.textCursor().MoveOperation.End)

    def offer_from(self, guidelines: list[str]) -> None:
        concept, project = with_synonyms(self._shown), self._workspace.project
        library = self._workspace.guidelines

        def work(progress: Progress) -> list[str]:
            from taxonomy.editing.keywords import offer_keywords
            from taxonomy.models.assistant.starter import load_starter

            texts = [
                load_record(project, g).text for g in tracked(guidelines[:_CONSULTED], "", progress)
            ]
            sample = islice(library.values(), 0, None, len(library) // _MOST_TITLES + 1)
            titles = tuple(listing.title for listing in sample)
            return offer_keywords(concept, texts, titles, load_starter(), _OFFERED)

        if self._job:
            self._job.cancel()
        self._job = self._workspace.jobs.submit("", Lane.LOOKUPS, work, self._show_offers)

    def _show_offers(self, offered: list[str]) -> None:
        self._offered = offered
        self._offer_title.setVisible(bool(offered))
        for place, offer in enumerate(self.offers):
            offer.setVisible(place < len(offered))
            words, room = "".join(offered[place : place + 1]), self.keywords.width() - _ICON_ROOM
            shown = offer.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room)
            offer.setText(without_mnemonics(shown))
            offer.setToolTip(tooltip(words))

    def _take(self, place: int) -> None:
        self.save()
        word = self._offered[place]
        self._show_offers([other for other in self._offered if other != word])
        self._store(
            f"Add the keyword {word}", self._shown._replace(keywords=(*self._shown.keywords, word))
        )
