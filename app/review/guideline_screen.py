"""Review one guideline after another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from app.panes.key_help import key_strip
from app.panes.reader import Reader
from app.panes.screen import Screen
from app.review.bulk_accept import BulkAccept
from app.review.checklist.outcomes import Outcomes
from app.review.finding import Finding
from app.review.guideline_commands import GuidelineCommands
from app.review.library_pane import LibraryPane
from app.review.note_bar import NoteBar
from app.review.panels import Panels
from app.review.text_filing import TextFiling
from app.session.actions import Actions, Handlers
from app.session.training import AHEAD, Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import EmptyState, button, column, pane, splitter
from taxonomy.concepts import Hierarchy
from taxonomy.library.labelling import Labeller
from taxonomy.models.catalogue import MODELS
from taxonomy.store.database.history import Change


class GuidelineScreen(Screen):
    def __init__(self, workspace: Workspace, training: Training, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._training, self.guideline = workspace, training, ""
        self._hierarchy_name = workspace.hierarchy.name
        self.picker = ConceptPicker(self)
        self.library = LibraryPane(workspace, training, actions)
        self.queue = self.library.queue
        self._commands = GuidelineCommands(workspace, self, lambda: self.guideline)
        self.reader, self.notes = Reader(workspace), NoteBar(workspace, actions)
        self.panels = Panels(workspace, training)
        self.finding = Finding(workspace, training, self.panels, self.picker)
        self.filing = TextFiling(workspace, training, self.reader, self.panels, self.finding.find)
        self._is_stale = self._is_leaving = False
        self.outcomes = Outcomes(self.panels.list, self.panels.chooser, actions)
        columns = splitter(
            (self.library, 20),
            (pane(column(self.reader, self.notes)), 46),
            (pane(column(self.panels, self.outcomes)), 34),
        )
        self._pages = QStackedWidget()
        keys = key_strip(self._all_handlers().keys() - {"accept_above"})  # It has no room for that.
        self._pages.addWidget(pane(column(columns, keys)))
        self._pages.addWidget(
            EmptyState(
                "Add your guidelines",
                "Drop files, a folder or a zip on this window.\nThen add a hierarchy with the + "
                "above, or label with MeSH as it is.",
                button("Import files…", partial(actions.run, "import"), "primary"),
                button("Import a folder…", partial(actions.run, "import_folder")),
            )
        )
        self.setLayout(column(self._pages))

        self._idle = workspace.jobs.when_idle(self, self._prepare_next)
        # After an edit all quotes are forgotten, and the rows' hints need theirs again.
        workspace.quoting.found.connect(lambda: self._idle.start(200))
        self.queue.list.moved.connect(self._on_moved)
        self.library.tree.chosen.connect(self._on_concept_chosen)
        self.panels.pointed.connect(self._highlight)
        self.library.search.textChanged.connect(self.reader.show_search)
        self.library.search.left.connect(self.take_focus)
        self.notes.note.left.connect(self.take_focus)
        workspace.changed.connect(self._on_change)
        training.updated.connect(self._look_ahead)  # New scores may reorder the list.
        self._reload(workspace.recall("guideline"))

    def _all_handlers(self) -> Handlers:
        return {
            **self.panels.handlers(),
            **self.finding.handlers(),
            **self.reader.handlers(),
            **self.filing.handlers(),
            **self._commands.handlers(),
            "file_listed": partial(self.library.file_listed, self.picker),
            "done": self._finish,
            "nothing_fits": self._nothing_fits,
            "reopen": self._reopen,
            "skip": lambda: self.queue.list.go_to(self.queue.list.row + 1),
            "back": lambda: self.queue.list.go_to(self.queue.list.row - 1),
            "unsure": self.notes.toggle_unsure,
            "note": self.notes.note.setFocus,
        }

    def handlers(self) -> Handlers:
        return {
            "find": self.library.search.start_typing,
            "filter": self.library.choose_filters,
            "work_on": self.outcomes.choose_hierarchies,
            "accept_all": self._accept_all,
            **(self._all_handlers() if self.guideline else {}),
        }

    def _accept_all(self) -> None:
        name = self._workspace.hierarchy.name
        ranking = self._training.rankings.get(name)
        if ranking and MODELS[ranking.model].probabilities and self._training.is_ranked(name):
            self.bulk = BulkAccept(self._workspace, ranking, self)
            self.panels.hold(True)  # So that they show the preview's percentages.
            self.bulk.finished.connect(lambda: self.panels.hold(False))
            self.bulk.finished.connect(self.bulk.deleteLater)
            self.bulk.open()
        else:
            self._workspace.warned.emit(
                "Only the assistant gives percentages. Choose it, and let it finish."
            )

    def take_focus(self) -> None:
        self.panels.list.setFocus()

    def reveal(self, change: Change) -> None:
        if len(change.guidelines) == 1:
            self.open_guideline(*change.guidelines)

    def open_guideline(self, guideline: str) -> None:
        if guideline in self.queue.list.ids:
            self.queue.list.go_to(self.queue.list.ids.index(guideline))
        else:
            self.library.fill(guideline, pin=True)

    def _reload(self, keep: str, *, pin: bool = False) -> None:
        was_empty = self._pages.currentIndex() == 1
        self._pages.setCurrentIndex(0 if self._workspace.guidelines else 1)
        self.library.fill(keep, pin=pin)
        if was_empty and self.isVisible():
            self.take_focus()

    def _on_concept_chosen(self) -> None:
        # The tree also speaks up when an edit makes it reload; `_on_change` deals with that.
        if self.library.tree.is_settled:
            self.library.refill()

    def hideEvent(self, event: object) -> None:
        self._training.look_at(())

    def showEvent(self, event: object) -> None:
        self._look_ahead()
        if self._is_stale:
            self._is_stale = False
            self._on_change(Change("", hierarchies=True))
            self.panels.show_guideline(self.guideline)

    def _on_change(self, change: Change) -> None:
        if not (self.isVisible() or change.library):
            self._is_stale = True
            return
        name, before = self._workspace.hierarchy.name, self._hierarchy_name
        self._hierarchy_name = name
        if change.library or change.hierarchies:
            self._reload(self.guideline, pin=name == before)
        if change.hierarchies or not self._is_leaving:
            self._show_guideline()
            self.panels.refresh()
            self._highlight(scroll=False)
        if change.guidelines == {self.guideline}:
            self.queue.list.update(self.queue.list.currentIndex())
        else:
            self.queue.list.viewport().update()

    def _on_moved(self) -> None:
        if self.queue.list.guideline != self.guideline:
            self._workspace.jobs.give_way()
            had_one, self.guideline = bool(self.guideline), self.queue.list.guideline
            self._workspace.remember("guideline", self.guideline)
            self._show_guideline()
            self.panels.show_guideline(self.guideline)
            self._idle.start(200)
            self._look_ahead()
            if had_one != bool(self.guideline):
                self.handlers_changed.emit()

    def _look_ahead(self) -> None:
        place = self.queue.list.row
        self._training.look_at(
            self.queue.list.ids[place : place + AHEAD] if self.isVisible() else ()
        )

    def _prepare_next(self) -> None:
        """Do in a pause what the next guideline would otherwise do after the key."""
        row = self.queue.list.row + 1
        self.panels.prepare("".join(self.queue.list.ids[row : row + 1]))

    def _show_guideline(self) -> None:
        guideline = self.guideline
        self.reader.show_record(self._workspace.record(guideline) if guideline else None)
        self.notes.show_guideline(guideline)

    def _highlight(self, scroll: bool) -> None:
        self.reader.highlight(self.panels.concept, scroll=scroll)

    def _leave(self, operation: Callable[[Labeller], Change | None]) -> None:
        """Finish the guideline and move on, without showing it again in between."""
        self._is_leaving = True
        try:
            change = self._workspace.label(operation)
        finally:
            self._is_leaving = False
        if change:
            self.moved_on.emit()
        if change and not self.queue.go_to_unfinished():
            self._on_change(change)
            self._workspace.saved.emit("Saved. That was the last to do in its list.")

    @property
    def _worked_on(self) -> list[Hierarchy]:
        return [part.hierarchy for part in self._workspace.assignments_worked_on]

    def _finish(self) -> None:
        marks = (part.done.get(self.guideline) for part in self._workspace.assignments_worked_on)
        empty = [mark.hierarchy for mark in marks if mark and mark.nothing_fits]
        self._leave(lambda me: me.finish(self._worked_on, self.guideline, nothing_fits=empty))

    def _nothing_fits(self) -> None:
        """In the cursor's section. Once no other is left to do, that finishes the guideline."""
        hierarchy, guideline = self.panels.hierarchy, self.guideline
        parts = {part.hierarchy.name: part for part in self._workspace.assignments_worked_on}
        if (own := parts.pop(hierarchy.name, None)) is None:
            return

        def mark(me: Labeller) -> Change | None:
            return me.nothing_fits(hierarchy, guideline, own.filed(guideline))

        if all(guideline in part.done for part in parts.values()):
            self._leave(mark)
        elif self._workspace.label(mark):
            self.panels.go_to_next_section()

    def _reopen(self) -> None:
        self._workspace.label(lambda me: me.reopen(self._worked_on, self.guideline))
