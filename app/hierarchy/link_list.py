"""The MeSH headings that the chosen concept covers, for the editor to correct."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.session.jobs import Job, Lane
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.controls import STRETCH, button, column, label, row
from app.widgets.item_views import Index, PlainList, paint_text
from app.widgets.theme import colours, icon, resized
from taxonomy.concepts import MESH, Concept, Hierarchy, LinkKind
from taxonomy.editing import reshape
from taxonomy.progress import Progress

if TYPE_CHECKING:
    from taxonomy.suggesting.concept_links import ShownLink

_TAGS = {
    None: "guessed",
    LinkKind.ADDED: "yours",
    LinkKind.EXCLUDED: "excluded",
    LinkKind.REMOVED: "removed",
}
_STEPS = {
    None: "Leave {heading} to the assistant in {concept}",
    LinkKind.ADDED: "Let {concept} cover {heading}",
    LinkKind.EXCLUDED: "Exclude {heading} from {concept}",
    LinkKind.REMOVED: "Remove {heading} from {concept}",
}
_FEWEST_ROWS, _MOST_ROWS = 2, 6


class _Rows(PlainList):
    pressed_key = Signal(Qt.Key)
    _KEYS = frozenset(
        (
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
            Qt.Key.Key_Delete,
            Qt.Key.Key_Backspace,
            Qt.Key.Key_Escape,
        )
    )

    def event(self, event: QEvent) -> bool:
        """These keys would otherwise add or delete a concept."""
        if isinstance(event, QKeyEvent) and event.key() in self._KEYS:
            if event.type() == QEvent.Type.KeyPress:
                self.pressed_key.emit(Qt.Key(event.key()))
            event.accept()
            return True
        return super().event(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: _Rows, link_at: Callable[[int], "ShownLink"]) -> None:
        super().__init__(view)
        self._view, self._link_at = view, link_at

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self._view.fontMetrics().height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        _, name, kind = self._link_at(index.row())
        colour, font, rect = colours(), self._view.font(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(colour.selected))
        mark, tint = {
            None: ("to-do", colour.muted),
            LinkKind.ADDED: ("accept", colour.accepted),
            LinkKind.EXCLUDED: ("reject", colour.rejected),
            LinkKind.REMOVED: ("reject", colour.muted),
        }[kind]
        icon(mark, tint).paint(painter, QRect(rect.left() + 2, rect.center().y() - 7, 16, 16))
        line = rect.adjusted(22, 0, -4, 0)
        measure = self._view.fontMetrics().horizontalAdvance
        paint_text(painter, line, _TAGS[kind], resized(font, 0.88), colour.muted, right=True)
        line.setRight(line.right() - measure(_TAGS[kind]))
        font.setStrikeOut(kind is LinkKind.REMOVED)
        paint_text(painter, line, name, font, colour.muted if font.strikeOut() else colour.text)


class LinkList(QWidget):
    left = Signal()
    editing = Signal()
    """The concept is about to change."""

    def __init__(self, workspace: Workspace, picker: ConceptPicker) -> None:
        super().__init__()
        self._workspace, self._picker = workspace, picker
        self._shown: tuple[Hierarchy, str] = Hierarchy(""), ""
        self._job: Job | None = None
        self.links: list[ShownLink] = []
        self._model = QStringListModel()
        self.list = _Rows("MeSH headings that it covers", self._model)
        self.list.setItemDelegate(_Delegate(self.list, lambda place: self.links[place]))
        self.list.selectionModel().currentChanged.connect(self._show_buttons)
        self.list.pressed_key.connect(self._on_key)
        self.confirm = button("Confirm", self._confirm, "link")
        self.remove = button("Remove", self._remove, "link")
        self.confirm.setToolTip(
            "Suggest it for guidelines on this heading, and export the link (Enter)"
        )
        add = button("Add…", partial(self.ask, LinkKind.ADDED), "link")
        exclude = button("Exclude…", partial(self.ask, LinkKind.EXCLUDED), "link")
        add.setAccessibleName("Add a MeSH heading")
        exclude.setAccessibleName("Exclude a MeSH heading")
        title = row(label("Covers", "heading"), STRETCH, add, exclude, spacing=0)
        self.setLayout(column(title, self.list, row(STRETCH, self.confirm, self.remove, spacing=0)))
        self._show([])

    @property
    def _concept(self) -> Concept | None:
        return self._workspace.hierarchy.concepts.get(self._shown[1])

    @property
    def _current(self) -> "ShownLink | None":
        return self.links[self.list.row] if self.list.row >= 0 else None

    def show_concept(self, concept: str, then: str = "") -> None:
        hierarchy = self._workspace.hierarchy
        if self._shown == (hierarchy, concept) and not then:
            return
        if concept != self._shown[1]:
            self._show([])
        self._shown, self.list.empty_text = (hierarchy, concept), ""

        def work(progress: Progress) -> list["ShownLink"]:
            from taxonomy.models.assistant.starter import load_starter
            from taxonomy.suggesting.concept_links import shown_links

            return shown_links(hierarchy, concept, load_starter())

        if self._job:
            self._job.cancel()
        if self._concept:
            show = partial(self._show, then=then)
            self._job = self._workspace.jobs.submit("", Lane.LOOKUPS, work, show)

    def _show(self, links: list["ShownLink"], then: str = "") -> None:
        """`then` is the heading to make current, if not the one that is."""
        wanted = then or (self._current.heading if self._current else "")
        self._model.setStringList([])
        self.links = links
        self._model.setStringList([f"{link.name}, {_TAGS[link.kind]}" for link in links])
        self.list.empty_text = "No MeSH heading yet. Add one."
        height = self.list.fontMetrics().height() + 6
        self.list.setMinimumHeight(height * _FEWEST_ROWS)
        self.list.setMaximumHeight(height * min(_MOST_ROWS, max(_FEWEST_ROWS, len(links))))
        self.list.go_to(next((n for n, link in enumerate(links) if link.heading == wanted), 0))
        self._show_buttons()

    def _show_buttons(self) -> None:
        link = self._current
        is_guess = link is not None and link.kind is None and link.heading != self._shown[1]
        self.confirm.setEnabled(is_guess)
        self.remove.setEnabled(is_guess or bool(link and link.kind))
        self.remove.setText("Take back" if link and link.kind else "Remove")
        self.list.setToolTip(link.name if link else "")

    def _on_key(self, key: Qt.Key) -> None:
        if key == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            (self.confirm if is_enter else self.remove).click()

    def _confirm(self) -> None:
        if link := self._current:
            self._link(link.heading, link.name, LinkKind.ADDED)

    def _remove(self) -> None:
        if link := self._current:
            self._link(link.heading, link.name, None if link.kind else LinkKind.REMOVED)

    def ask(self, kind: LinkKind) -> None:
        if not (concept := self._concept):
            return
        mesh = self._workspace.assignments_by_hierarchy[MESH].hierarchy

        def take(option: Option, _: bool) -> None:
            self._link(option.concept, mesh.name_of(option.concept), kind)

        verb = "covers" if kind is LinkKind.ADDED else "does not cover"
        self._picker.ask(
            f"A MeSH heading that “{concept.name}” {verb}",
            partial(search_options, hierarchy=mesh, fallback=None),
            take,
            "Enter chooses it, with all that falls under it",
        )

    def _link(self, heading: str, name: str, kind: LinkKind | None) -> None:
        self.editing.emit()
        if concept := self._concept:
            step = _STEPS[kind].format(heading=name, concept=concept.name)
            linked = concept.linked(heading, kind)
            self._workspace.reshape(step, partial(reshape.updated, concept=linked))
            self.show_concept(concept.id, then=heading)
            # The next key may come before the worker's list does.
            kinds = dict((self._concept or concept).links)
            self._show([link._replace(kind=kinds.get(link.heading)) for link in self.links])
