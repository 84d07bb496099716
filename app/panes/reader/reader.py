"""Shows one guideline at a time: chooses its pages or its text, and where it opens."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QScrollBar

from app.panes.editions.wording import standing_notice
from app.panes.reader.find_bar import FindBar
from app.panes.reader.highlights import Highlights
from app.panes.reader.page_sheets import PageSheets
from app.panes.reader.places import recall_place, remember_place
from app.panes.reader.pointer import Pointer
from app.panes.reader.sheets import Sheets
from app.panes.reader.source import content_of, what_is_missing
from app.panes.reader.text_sheets import TextSheets
from app.panes.reader.toolbar import Toolbar
from app.panes.reader.view import SheetView
from app.session.actions import Handlers
from app.session.workspace import Workspace
from app.widgets.controls import column, tooltip
from taxonomy.concepts import Concept
from taxonomy.guidelines import Record
from taxonomy.store.guidelines import sections_of
from taxonomy.store.originals import Source, source_of
from taxonomy.text.outline import Place
from taxonomy.text.pieces import may_open_further_down
from taxonomy.text.quotes import locate

_SIZES = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)


class Reader(QFrame):
    read = Signal()
    """The texts of all the view's sheets are known."""
    cleared = Signal()
    """The view is about to get other sheets: another guideline's, or this one's other form."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(300)
        self._workspace = workspace
        self.record: Record | None = None
        self._source: Source | None = None
        self._document = ""
        """The guideline and its form, for remembering a place."""
        self._is_placed = False
        self._carried = ""
        """Words that were on screen before a switch, to go to once the other form is read."""
        self.view = view = SheetView(Sheets(workspace.jobs))
        self.pointer, self._highlights = Pointer(view), Highlights(workspace, view)
        self.find_bar = FindBar(view)
        self.toolbar = Toolbar(workspace, view, self.find_bar.open, self._switch)
        self.toolbar.hide()
        layout = column(self.toolbar, self.find_bar, view)
        layout.setStretchFactor(view, 1)
        self.setLayout(layout)
        self._unsaved = QTimer(self, singleShot=True, interval=1000)
        self._unsaved.timeout.connect(self._remember_place)
        view.scrolled.connect(self._on_scrolled)
        view.moved.connect(self._on_moved)

    def handlers(self) -> Handlers:
        bar, steps = self.view.verticalScrollBar(), QScrollBar.SliderAction
        return {
            "next_match": self._highlights.go_to_next,
            "read_on": lambda: bar.triggerAction(steps.SliderPageStepAdd),
            "read_back": lambda: bar.triggerAction(steps.SliderPageStepSub),
            "find_in_text": self.find_bar.open,
            "outline": self.toolbar.show_outline,
            "pages": self._switch,
            "larger": partial(self._resize, 1),
            "smaller": partial(self._resize, -1),
            "usual_size": partial(self._resize, 0),
        }

    @property
    def shows_pages(self) -> bool:
        return isinstance(self.view.sheets, PageSheets)

    def show_record(self, record: Record | None) -> None:
        if record is self.record:
            return
        is_same = bool(record and self.record and record.id == self.record.id)
        stay = self.view.place if is_same and self._is_placed else None
        self.record, workspace = record, self._workspace
        self._source = source_of(workspace.project, record.id) if record else None
        self._highlights.show_guideline(record.id if record else "")
        self.toolbar.setVisible(record is not None)
        self.toolbar.source.show_source(record, self._source)
        standing = standing_notice(workspace.guidelines, record.id) if record else ""
        missing = what_is_missing(record, self._source) if record else ""
        self.toolbar.tell(f"{standing} {missing}".strip())
        self._show(pages=workspace.preferences.get("reading") != "text", stay=stay)

    def highlight(self, concept: Concept | None, *, scroll: bool = True) -> None:
        """Without `scroll`, a guideline that has just come up stays where it opened."""
        self._highlights.show_concept(concept, scroll=scroll)

    def show_search(self, words: str) -> None:
        self._highlights.show_search(words)

    @property
    def _has_pages(self) -> bool:
        return bool(self._source and self._source.is_held and self._source.is_pdf)

    def _show(self, *, pages: bool, stay: Place | None = None) -> None:
        self._remember_place_now()
        workspace, record, pages = self._workspace, self.record, pages and self._has_pages
        document = f"{'pages' if pages else 'text'} {record.id}" if record else ""
        place = (stay if document == self._document else None) or recall_place(workspace, document)
        self._document, self._is_placed, waits = (
            document,
            False,
            pages or place not in (None, Place()),
        )
        sheets = Sheets(workspace.jobs)
        if record and pages:
            load = partial(content_of, workspace.project, record.id)
            sheets = PageSheets(workspace.jobs, load, seeks_opening=place is None)
            sheets.failed.connect(self._fall_to_text)
        elif record:
            waits |= may_open_further_down(record, sections_of(record))
            sheets = TextSheets(workspace.jobs, record, self.font(), shows_start=not waits)
        sheets.opened.connect(partial(self._on_opened, place))
        sheets.read.connect(self._on_read)
        sheets.read.connect(self.read)
        self._show_title(waits or self._has_pages)
        self.toolbar.switch.setText("Show text" if pages else "Show pages")
        self.toolbar.switch.setVisible(self._has_pages)
        self._carried = ""
        self.pointer.clear()
        self.view.zoom = self._size / 100
        self.cleared.emit()
        old = self.view.sheets
        self.view.show_sheets(sheets)
        old.close()
        self._on_read()

    def _show_title(self, is_needed: bool) -> None:
        """Above the guideline, if it may open where its own title is out of sight."""
        self.toolbar.title_line.setVisible(is_needed)
        if is_needed and self.record:
            self.toolbar.title.setText(self.record.text.title)
            self.toolbar.title.setToolTip(tooltip(self.record.text.title))

    def _on_opened(self, place: Place | None) -> None:
        view, self._is_placed = self.view, True
        view.go_to(view.place if view.visible else place or view.sheets.opening)

    def _on_read(self) -> None:
        self.find_bar.look_again(go=self.find_bar.field.hasFocus())
        self._highlights.look_again()
        if self._carried and (found := locate(self._carried, self.view.sheets.texts)):
            self.view.reveal(*found)

    def _on_moved(self) -> None:
        view, count = self.view, self.view.sheets.count
        if self.shows_pages and view.visible:
            page = view.sheet_at(view.viewport().rect().center().toPointF() / 2)
            self.toolbar.page.setText(f"Page {(page or view.place.sheet) + 1} of {count}")
        else:
            self.toolbar.page.clear()

    def _fall_to_text(self, cause: str) -> None:
        assert self._source is not None
        self.toolbar.tell(
            f"The original, “{self._source.name}”, {cause}. This is the text that was read from it."
        )
        self._source = self._source._replace(is_pdf=False)
        self._show(pages=False)

    def _switch(self) -> None:
        if self._has_pages:
            self._workspace.preferences.set("reading", "text" if self.shows_pages else "pages")
            words = self.view.words_in_view() if self.view.verticalScrollBar().value() else ""
            self._show(pages=not self.shows_pages)
            self._carried = words

    def _on_scrolled(self) -> None:
        self._carried = ""
        self._unsaved.start()

    def _remember_place(self) -> None:
        remember_place(self._workspace, self._document, self.view.place)

    def _remember_place_now(self) -> None:
        if self._unsaved.isActive():
            self._unsaved.stop()
            self._remember_place()

    @property
    def _size(self) -> int:
        chosen = self._workspace.preferences.get("text_size")
        return next((size for size in _SIZES if str(size) == chosen), 100)

    def _resize(self, step: int) -> None:
        place = min(max(_SIZES.index(self._size) + step, 0), len(_SIZES) - 1)
        self._workspace.preferences.set("text_size", str(_SIZES[place] if step else 100))
        self.view.set_zoom(self._size / 100)

    def showEvent(self, event: object) -> None:
        self.view.set_zoom(self._size / 100)  # It may have been changed on another screen.

    def hideEvent(self, event: object) -> None:
        self._remember_place_now()
