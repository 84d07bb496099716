"""Search, the concept tree and the queue: what decides which guidelines are listed."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from app.panes.concept_tree import ConceptTree
from app.panes.filing import choose_and_file
from app.review.filter_dialog import FilterDialog
from app.review.queue import Queue
from app.session.actions import Actions, key_text
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import (
    STRETCH,
    SearchField,
    button,
    column,
    label,
    pane,
    row,
    splitter,
    tool_button,
)
from taxonomy.guidelines import Standing
from taxonomy.library.query import Query, Term, find
from taxonomy.plurals import counted


class LibraryPane(QFrame):
    def __init__(self, workspace: Workspace, training: Training, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(240)
        self._workspace, self._training = workspace, training
        self._query, self._counts_likely = Query(), True
        self._conditions = label(kind="muted", wrap=True)
        clear = button("Clear", lambda: self._apply(Query(), self._counts_likely), "link")
        line = row(self._conditions, clear, margins=(12, 0, 6, 4))
        line.setStretch(0, 1)
        self._filters = pane(line)
        self._filters.hide()
        self.search = SearchField("Search guidelines")
        self.tree = ConceptTree(workspace, training, "All guidelines")
        self.tree.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.queue = Queue(workspace, training)
        lists = splitter((self.tree, 38), (self.queue, 62), vertical=True)
        top = row(self.search, tool_button(actions["filter"]), margins=(10, 8, 6, 6), spacing=2)
        self.file = button("", partial(actions.run, "file_listed"), "link")
        self.file.setToolTip(key_text("file_listed"))
        layout = column(top, self._filters, row(self.file, STRETCH, margins=(6, 0, 6, 0)), lists)
        layout.setStretchFactor(lists, 1)
        self.setLayout(layout)
        self.search.searched.connect(self.refill)
        self.search.returnPressed.connect(self.refill)
        self.queue.status.activated.connect(self.refill)
        self.queue.order.activated.connect(lambda: self.fill(""))

    def choose_filters(self) -> None:
        FilterDialog(self._workspace, self, self._query, self._counts_likely, self._apply)

    def file_listed(self, picker: ConceptPicker) -> None:
        self.search.catch_up()
        if listed := list(self.queue.list.ids):
            choose_and_file(self._workspace, self._training, picker, self, listed)

    def list_only(self, title: str, guidelines: list[str]) -> None:
        self.search.clear()
        self.tree.go_to("")
        self.queue.status.setCurrentText("All")
        self._apply(Query(among=(title, frozenset(guidelines))), self._counts_likely)

    def _apply(self, query: Query, counts_likely: bool) -> None:
        self._query, self._counts_likely = query, counts_likely
        if query.standing not in (None, Standing.CURRENT):  # None of those is to do.
            self.queue.status.setCurrentText("All")
        self._conditions.setText(query.conditions())
        self._filters.setVisible(bool(query.conditions()))
        self.refill()

    def _under(self, term: Term) -> np.ndarray:
        assignments = self._workspace.assignments_of(term.hierarchy)
        if assignments is None:
            return np.zeros(0, int)
        found = [assignments.under(term.concept)]
        if self._counts_likely and (ranking := self._training.rankings.get(term.hierarchy)):
            found.append(ranking.suggested(assignments, term.concept))
        return np.concatenate(found)

    def refill(self) -> None:
        self.fill(self.queue.list.guideline if not self.search.text() else "")

    def fill(self, keep: str, *, pin: bool = False) -> None:
        workspace, query = self._workspace, replace(self._query, words=self.search.take_words())
        found = find(workspace.guidelines, query, self._under, unfinished=True)
        if self.tree.concept:
            found = found[self.tree.guidelines_under(self.tree.concept)[found]]
        self.queue.list.empty_text = (
            f"{counted(len(found), 'guideline')} found, none under "
            f"“{self.queue.status.currentText()}”. Choose “All” above."
            if len(found)
            else "No guideline matches. Clear the search or the filter, or choose “All guidelines”."
        )
        self.queue.fill(found, keep, pin=pin)
        count = len(self.queue.list.ids)
        self.file.setText(f"File these {count:,} under…")
        self.file.setVisible(count > 1 and bool(query.words.strip() or query.conditions()))
