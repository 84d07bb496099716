"""Review one concept's candidates after another."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from app.panes.candidates import Candidates
from app.panes.concept_tree import ConceptTree
from app.panes.key_help import key_strip
from app.panes.reader import Reader
from app.panes.screen import Screen
from app.session.actions import Actions, Handlers, key_text
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import SearchField, button, column, pane, row, splitter
from taxonomy.store.database.history import Change


class ConceptScreen(Screen):
    def __init__(self, workspace: Workspace, training: Training, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self.picker = ConceptPicker(self)
        self.tree = ConceptTree(workspace, training)
        self.candidates, self.reader = Candidates(workspace, training), Reader(workspace)
        self.search = SearchField("Search guidelines")
        self.narrower = QCheckBox("Include narrower concepts")
        self.narrower.setChecked(bool(workspace.recall("narrower")))
        self.candidates.way_to_narrower = (
            f"Press {key_text('narrower')} to include its narrower ones, or open it in the tree."
        )
        scope = row(self.search, self.narrower, margins=(0, 4, 0, 6), spacing=12)
        self.candidates.header.insertLayout(2, scope)
        self.search.searched.connect(self._set_scope)
        self.search.textChanged.connect(self.reader.show_search)
        self.search.left.connect(self.take_focus)
        self.narrower.toggled.connect(self._set_scope)
        self.narrower.clicked.connect(self.take_focus)
        find = button("Find a concept…", partial(actions.run, "search_concept"), "", "search")
        left = pane(column(row(find, margins=(10, 8, 10, 6)), self.tree))
        columns = splitter((left, 23), (self.candidates, 39), (self.reader, 38))
        self.setLayout(column(columns, key_strip(self.handlers())))
        self.tree.chosen.connect(self.candidates.show_concept)
        self.tree.counted.connect(self.candidates.show_tally)
        self.tree.activated.connect(self.take_focus)
        self.candidates.list.chosen.connect(self._show_guideline)
        self.candidates.list.sideways.connect(lambda: self.tree.setFocus())
        self._set_scope()
        self.candidates.show_concept(self.tree.concept)

    def handlers(self) -> Handlers:
        return {
            **self.candidates.handlers(),
            **self.reader.handlers(),
            "search_concept": partial(
                self.picker.go_to, self._workspace.hierarchy, self.tree.go_to
            ),
            "find": self.search.start_typing,
            "narrower": self.narrower.toggle,
            "skip": lambda: self._step(forward=True),
            "back": lambda: self._step(forward=False),
        }

    def _set_scope(self) -> None:
        self._workspace.remember("narrower", "yes" * self.narrower.isChecked())
        self.candidates.set_scope(self.search.take_words(), narrower=self.narrower.isChecked())

    def take_focus(self) -> None:
        self.candidates.list.setFocus()

    def reveal(self, change: Change) -> None:
        rows = [
            n for n, i in enumerate(self.candidates.list.items) if i.guideline in change.guidelines
        ]
        if rows:
            self.candidates.list.go_to(rows[-1])

    def _step(self, *, forward: bool) -> None:
        """To the next concept in the tree, or the one before."""
        here = self.tree.currentIndex()
        if forward:
            self.tree.expand(here)
        index = self.tree.indexBelow(here) if forward else self.tree.indexAbove(here)
        if index.isValid():
            self.tree.setCurrentIndex(index)

    def _show_guideline(self) -> None:
        self.candidates.show_in(self.reader)
