"""The concepts that are empty, overfull or much like another."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem

from app.hierarchy.findings.pane import MOST_LISTED, Findings
from app.session.training import Training
from app.session.workspace import Workspace
from taxonomy.editing.overview import Flag, Homes, flags
from taxonomy.library.assignments import Assignments
from taxonomy.plurals import counted
from taxonomy.progress import Progress

_DATA = Qt.ItemDataRole.UserRole


class Flags(Findings):
    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace, training, "Concept", "Flag", "Why")
        self.list.setRootIsDecorated(False)
        self.list.currentItemChanged.connect(self._choose)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and self.list.hasFocus():
            self.chosen.emit(item.data(0, _DATA))

    def _find(self, assignments: Assignments, placed: Homes, progress: Progress) -> object:
        return flags(assignments.hierarchy, placed, progress)

    def _show(self, found: list[Flag]) -> None:
        text = f"{counted(len(found), 'flag')} on concepts, counting guidelines filed or suggested."
        if len(found) > MOST_LISTED:
            text += f" The first {MOST_LISTED} are listed."
        self.summary.setText(
            text if found else "No concept is empty, overfull or much like another."
        )
        self.list.clear()
        for kind, concept, detail in found[:MOST_LISTED]:
            item = QTreeWidgetItem(
                self.list, [self._workspace.hierarchy.distinct_name(concept), kind, detail]
            )
            item.setData(0, _DATA, concept)
