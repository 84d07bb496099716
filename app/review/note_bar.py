"""Under the guideline: its note and its unsure flag."""

from functools import partial

from PySide6.QtWidgets import QFrame

from app.session.actions import Actions
from app.session.workspace import Workspace
from app.widgets.controls import Field, button, row
from app.widgets.theme import colours, icon


class NoteBar(QFrame):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("keys")
        self._workspace, self._guideline = workspace, ""
        self.note = Field("Note", "Add a note")
        self.note.editingFinished.connect(self._save_note)
        self.unsure = button("Unsure", partial(actions.run, "unsure"), icon_name="unsure")
        self.setLayout(row(self.note, self.unsure, margins=(12, 6, 12, 6)))

    def show_guideline(self, guideline: str) -> None:
        self._save_note()
        self._guideline = guideline
        self.setEnabled(bool(guideline))
        note = self._workspace.assignments.note(guideline)
        if self.note.text() != note.text:
            self.note.setText(note.text)
        self.unsure.setText("Flagged unsure" if note.unsure else "Unsure")
        self.unsure.setIcon(icon("unsure", colours().rejected if note.unsure else ""))

    def _save_note(self) -> None:
        if self.note.isModified() and self._guideline in self._workspace.guidelines:
            self.note.setModified(False)
            note = self._workspace.assignments.note(self._guideline)._replace(text=self.note.text())
            self._workspace.label(lambda labeller: labeller.annotate(note))

    def toggle_unsure(self) -> None:
        note = self._workspace.assignments.note(self._guideline)
        self._workspace.label(
            lambda labeller: labeller.annotate(note._replace(unsure=not note.unsure))
        )
