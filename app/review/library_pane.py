"""Search, the concept tree and the queue: what decides which guidelines are listed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLineEdit

from app.concept_tree import ConceptTree
from app.controls import Field, column, row, splitter
from app.review.queue import Queue
from app.theme import icon
from app.training import Training
from app.workspace import Workspace
from taxonomy.store.guidelines import search


class LibraryPane(QFrame):
    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(240)
        self._workspace = workspace
        self.search = Field("Search guidelines")
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setClearButtonEnabled(True)
        self.tree = ConceptTree(workspace, training, "All guidelines")
        self.tree.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.queue = Queue(workspace, training)
        lists = splitter((self.tree, 38), (self.queue, 62), vertical=True)
        self.setLayout(column(row(self.search, margins=(10, 8, 10, 6)), lists))
        self._typing = QTimer(self, singleShot=True, interval=120)
        self._typing.timeout.connect(self.refill)
        self.search.textChanged.connect(self._on_typing)
        self.search.returnPressed.connect(self.refill)
        self.queue.status.activated.connect(self.refill)
        self.queue.order.activated.connect(lambda: self.fill(""))

    def _on_typing(self) -> None:
        self._typing.start()

    def refill(self) -> None:
        self.fill(self.queue.guideline if not self.search.text() else "")

    def fill(self, keep: str, *, pin: bool = False) -> None:
        self._typing.stop()
        ids = list(self._workspace.guidelines)
        if self.search.text().strip():
            found = search(self._workspace.project, self.search.text(), unfinished=True)
            ids = [guideline for guideline in found if guideline in self._workspace.guidelines]
        if self.tree.concept:
            under = self.tree.guidelines_under(self.tree.concept)
            ids = [guideline for guideline in ids if guideline in under]
        self.queue.list.empty_text = (
            f"None of these {len(ids):,} is under “{self.queue.status.currentText()}”. "
            "Choose “All” above to list them."
            if ids
            else "No guideline matches. Clear the search, or choose “All guidelines”."
        )
        self.queue.fill(ids, keep, pin=pin)
