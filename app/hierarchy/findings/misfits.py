"""The guidelines that fit nowhere, in groups to file under a concept or to add one for."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from app.hierarchy.findings.pane import MOST_LISTED, Findings
from app.panes.filing import Filing, choose_and_file
from app.session.actions import Handlers, key_text
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import STRETCH, button, pane, row, tooltip, without_mnemonics
from taxonomy.concepts import MESH, ROOT
from taxonomy.editing import reshape
from taxonomy.editing.overview import Homes
from taxonomy.library.assignments import Assignments
from taxonomy.plurals import counted
from taxonomy.progress import Progress

if TYPE_CHECKING:
    from taxonomy.editing.misfits import Group

_WIDEST_NAME = 190


class Misfits(Findings):
    review_requested = Signal(str, list)

    def __init__(self, workspace: Workspace, training: Training, picker: ConceptPicker) -> None:
        super().__init__(workspace, training, "Could go under", "Guidelines", "Concept")
        self._picker = picker
        self.groups: list[Group] = []
        self._rows: dict[QTreeWidgetItem, Group] = {}
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setStretchLastSection(False)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.read = button("Read in Review", self._review, "link")
        self.choose = button("File under…", self._choose)
        self.add, self.file = button("", self._add), button("", self._file, "primary")
        self.choose.setToolTip(key_text("file_listed"))
        self.file.setToolTip(key_text("accept"))
        buttons = self.read, STRETCH, self.choose, self.add, self.file
        self.content.addWidget(pane(row(*buttons, margins=(6, 6, 12, 6)), "keys"))
        self.list.itemSelectionChanged.connect(self._enable)
        self.list.currentItemChanged.connect(self._point)
        self._enable()

    def _point(self, item: QTreeWidgetItem | None) -> None:
        """The tree's keys then act on the concept that she is looking at."""
        if item in self._rows and self._rows[item].home and self.list.hasFocus():
            self.chosen.emit(self._rows[item].home)

    def handlers(self) -> Handlers:
        return {"accept": self._take_offer, "file_listed": self._choose}

    def _find(self, assignments: Assignments, placed: Homes, progress: Progress) -> object:
        from taxonomy.editing.misfits import group_misfits  # Slow, so it is loaded in the worker.

        misfits = [guideline for guideline, concepts in placed.items() if not concepts]
        own, mesh = map(self._training.rankings.get, (assignments.hierarchy.name, MESH))
        if not (misfits and own and mesh):
            return len(misfits), []
        return len(misfits), group_misfits(assignments, misfits, own.scores, mesh.scores, progress)

    def _clear(self) -> None:
        self.groups, self._rows = [], {}
        self.list.clear()
        self._enable()

    def _show(self, found: "tuple[int, list[Group]]") -> None:
        (count, groups), total = found, counted(len(self._workspace.guidelines), "guideline")
        text = f"{count:,} of {total} have no filed or likely concept."
        if not count:
            text = "Every guideline has a filed or likely concept."
        elif not groups:
            text += " They are listed by topic once MeSH has suggestions."
        elif groups[0].home:
            text += " Your own concepts that could take them come first."
        self.summary.setText(text)
        if groups == self.groups:  # New scores need not disturb a selection.
            return
        opened = {group[1:3] for item, group in self._rows.items() if item.isExpanded()}
        index, position = self.list.currentIndex(), self.list.verticalScrollBar().value()
        while index.parent().isValid():
            index = index.parent()
        place = min(max(0, index.row()), len(groups) - 1)
        self._clear()
        self.groups = groups
        for group in groups:
            self._list(group, self.list.invisibleRootItem())
        for item, group in self._rows.items():
            item.setExpanded(group[1:3] in opened and item.childCount() > 0)
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(position)
        if first := self.list.topLevelItem(place):
            self.list.setCurrentItem(first)

    def _list(self, group: "Group", parent: QTreeWidgetItem) -> None:
        home, library = (
            self._workspace.hierarchy.distinct_name(group.home),
            self._workspace.guidelines,
        )
        name, kind = "No common topic", ""
        if group.topic:
            name, kind = group.topic.name, "New, narrower" if home else "New"
        elif home:
            name, kind = home, "Yours"
        item = QTreeWidgetItem(parent, [name, f"{len(group.guidelines):,}", kind])
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._rows[item] = group
        for part in group.parts:
            self._list(part, item)
        in_parts = {guideline for part in group.parts for guideline in part.guidelines}
        rest = [guideline for guideline in group.guidelines if guideline not in in_parts]
        for listing in filter(None, map(library.get, rest[:MOST_LISTED])):
            child = QTreeWidgetItem(item, [listing.title])
            child.setToolTip(0, tooltip(listing.title))
            child.setFirstColumnSpanned(True)
            self._rows[child] = group._replace(guidelines=[listing.id], parts=())
        if more := rest[MOST_LISTED:]:
            child = QTreeWidgetItem(item, [f"… and {len(more):,} more"])
            self._rows[child] = group._replace(guidelines=more, parts=())

    def _selection(self) -> "Group | None":
        """The selected rows as one group, with the home and the topic that they all have."""
        groups = [self._rows[item] for item in self.list.selectedItems() if item in self._rows]
        if not groups:
            return None
        first, concepts = groups[0], self._workspace.hierarchy.concepts
        has_home = first.home in concepts and all(group.home == first.home for group in groups)
        has_topic = all(group[1:3] == first[1:3] for group in groups)
        return first._replace(
            guidelines=list(dict.fromkeys(g for group in groups for g in group.guidelines)),
            home=first.home if has_home else ROOT,
            topic=first.topic
            if has_topic and first.topic and first.topic.id not in concepts
            else None,
        )

    def _quoted(self, name: str) -> str:
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        return f"“{without_mnemonics(short)}”"

    def _enable(self) -> None:
        group, hierarchy = self._selection(), self._workspace.hierarchy
        self.read.setEnabled(group is not None)
        self.choose.setEnabled(group is not None and bool(hierarchy.concepts))
        self.choose.setText("File elsewhere…" if group and group.home else "File under…")
        self.file.setVisible(bool(group and group.home))
        self.add.setVisible(bool(group and group.topic) and hierarchy.name != MESH)
        if group:
            home = self._quoted(hierarchy.distinct_name(group.home))
            self.file.setText(f"File {len(group.guidelines):,} under {home}…")
            self.add.setText(f"Add {self._quoted(group.topic.name if group.topic else '')}")

    def _take_offer(self) -> None:
        offers = self.file, self.add, self.choose
        next(offer for offer in offers if offer.isVisibleTo(self)).click()

    def _file(self) -> None:
        if (group := self._selection()) and group.home:
            Filing(self._workspace, self._training, self, group.guidelines, group.home)

    def _choose(self) -> None:
        if group := self._selection():
            choose_and_file(self._workspace, self._training, self._picker, self, group.guidelines)

    def _review(self) -> None:
        if group := self._selection():
            self.review_requested.emit("Fit nowhere", group.guidelines)

    def _add(self) -> None:
        if (group := self._selection()) and (topic := group.topic):
            edit = partial(reshape.added, concept=topic, parent=group.home)
            if self._workspace.reshape(f"Add {topic.name}", edit):
                self.chosen.emit(topic.id)
                self._enable()
