"""Two lists about the whole hierarchy: guidelines that fit nowhere, and concepts to look at."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem

from app.session.jobs import Job, Lane
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.controls import STRETCH, button, column, label, pane, row, tooltip
from taxonomy.concepts import MESH, Concept, Hierarchy
from taxonomy.editing import reshape
from taxonomy.editing.drafting import Group, group_misfits
from taxonomy.editing.overview import Flag, Homes, flags, homes
from taxonomy.plurals import counted
from taxonomy.progress import Progress

_DATA, _MOST_LISTED = Qt.ItemDataRole.UserRole, 300


class _Findings(QFrame):
    """It works itself out in the background, and only while it is on screen."""

    chosen = Signal(str)

    def __init__(self, workspace: Workspace, training: Training, *headers: str) -> None:
        super().__init__()
        self.setObjectName("pane")
        self._workspace, self._training = workspace, training
        self._job: Job | None = None
        self.summary = label(wrap=True)
        self.list = QTreeWidget()
        self.list.setUniformRowHeights(True)
        self.list.setAccessibleName(headers[0])
        self.list.setHeaderLabels(headers)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.content = column(row(self.summary, margins=(12, 10, 12, 6)), self.list)
        self.setLayout(self.content)
        training.updated.connect(self._on_scores)
        workspace.changed.connect(self.refresh)

    def showEvent(self, event: object) -> None:
        self.refresh()

    def _on_scores(self, hierarchy: str) -> None:
        if not self._training.is_training(hierarchy):  # Each step would start the search anew.
            self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        name = self._workspace.hierarchy.name
        if self._job:
            self._job.cancel()
        if self._training.is_awaited(name):
            self.summary.setText("Working out suggestions…")
        elif not self._training.is_ranked(name):
            self.summary.setText("This needs suggestions. Press F5 to train.")
            self.list.clear()
        else:
            ranking = self._training.rankings.get(name)
            assignments = self._workspace.assignments

            def work(progress: Progress) -> object:
                placed = homes(assignments, ranking.likely if ranking else None, progress)
                return self._find(assignments.hierarchy, placed, progress)

            self._job = self._workspace.jobs.submit("", Lane.LOOKUPS, work, self._show)

    def _find(self, hierarchy: Hierarchy, placed: Homes, progress: Progress) -> object:
        """In a worker. `_show` gets the result."""
        raise NotImplementedError

    def _show(self, found: Any) -> None:
        raise NotImplementedError


class Misfits(_Findings):
    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace, training, "Proposed concept", "Guidelines", "Under")
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setStretchLastSection(False)
        self.groups: list[Group] = []
        self.add = button("Add this concept", self._add, "primary")
        self.content.addWidget(pane(row(STRETCH, self.add, margins=(12, 6, 12, 6)), "keys"))
        self.list.currentItemChanged.connect(self._enable)
        self._enable()

    def _find(self, hierarchy: Hierarchy, placed: Homes, progress: Progress) -> object:
        misfits = [guideline for guideline, concepts in placed.items() if not concepts]
        mesh = self._training.rankings.get(MESH)
        return len(misfits), group_misfits(mesh.scores, misfits, hierarchy) if mesh else []

    def _show(self, found: tuple[int, list[Group]]) -> None:
        (count, groups), total = found, counted(len(self._workspace.guidelines), "guideline")
        text = f"{count:,} of {total} have no filed or likely concept."
        if count and not groups:
            text += " They are listed by topic once MeSH has suggestions."
        self.summary.setText(text)
        self.groups, row_before = groups, max(0, self.list.currentIndex().row())
        self.list.clear()
        for concept, parent, guidelines in groups:
            place = self._workspace.hierarchy.name_of(parent) or "the top level"
            cells = (concept.name, place) if concept else ("No common topic", "")
            item = QTreeWidgetItem(self.list, [cells[0], f"{len(guidelines):,}", cells[1]])
            for listing in filter(
                None, map(self._workspace.guidelines.get, guidelines[:_MOST_LISTED])
            ):
                child = QTreeWidgetItem(item, [listing.title])
                child.setToolTip(0, tooltip(listing.title))
                child.setFirstColumnSpanned(True)
            if len(guidelines) > _MOST_LISTED:
                QTreeWidgetItem(item, [f"… and {len(guidelines) - _MOST_LISTED:,} more"])
        if first := self.list.topLevelItem(min(row_before, len(groups) - 1)):
            self.list.setCurrentItem(first)

    def _proposal(self) -> tuple[Concept, str] | None:
        index = self.list.currentIndex()
        place = (index.parent() if index.parent().isValid() else index).row()
        group = self.groups[place] if 0 <= place < len(self.groups) else None
        return (group.concept, group.parent) if group and group.concept else None

    def _enable(self) -> None:
        self.add.setEnabled(self._proposal() is not None and self._workspace.hierarchy.name != MESH)

    def _add(self) -> None:
        if proposal := self._proposal():
            concept, parent = proposal
            parent = parent if parent in self._workspace.hierarchy.concepts else ""
            edit = partial(reshape.added, concept=concept, parent=parent)
            if self._workspace.reshape(f"Add {concept.name}", edit):
                self.chosen.emit(concept.id)


class Flags(_Findings):
    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace, training, "Concept", "Flag", "Why")
        self.list.setRootIsDecorated(False)
        self.list.currentItemChanged.connect(self._choose)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and self.list.hasFocus():
            self.chosen.emit(item.data(0, _DATA))

    def _find(self, hierarchy: Hierarchy, placed: Homes, progress: Progress) -> object:
        return flags(hierarchy, placed, progress)

    def _show(self, found: list[Flag]) -> None:
        text = f"{counted(len(found), 'flag')} on concepts, counting guidelines filed or suggested."
        if len(found) > _MOST_LISTED:
            text += f" The first {_MOST_LISTED} are listed."
        self.summary.setText(
            text if found else "No concept is empty, overfull or much like another."
        )
        self.list.clear()
        for kind, concept, detail in found[:_MOST_LISTED]:
            item = QTreeWidgetItem(
                self.list, [self._workspace.hierarchy.name_of(concept), kind, detail]
            )
            item.setData(0, _DATA, concept)
