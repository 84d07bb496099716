"""Split a concept into parts that are proposed, typed, or both."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QGridLayout, QPlainTextEdit, QWidget

from app.session.jobs import Lane
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.confirmation import Confirmation
from app.widgets.controls import ElidedLabel, label, tooltip, without_mnemonics
from taxonomy.concepts import MESH, Concept
from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.editing.overview import homes
from taxonomy.plurals import counted
from taxonomy.progress import Progress

if TYPE_CHECKING:
    from taxonomy.editing.splitting import Part

_EXAMPLES = 8


class SplitDialog(Confirmation):
    def __init__(
        self,
        workspace: Workspace,
        training: Training,
        parent: QWidget,
        concept: str,
        show: Callable[[str], object],
    ) -> None:
        """`show` gets the first part once it is saved."""
        editor = Editor(workspace.project, workspace.hierarchy)
        touched = editor.touched([concept])
        filed = {decision.guideline for decision in touched if decision.verdict is Verdict.ACCEPTED}
        text = "The parts go under it, and the assistant suggests guidelines for them."
        if touched:
            text = f"The parts go under it, and it keeps its {counted(len(touched), 'decision')}."
        if filed:
            text += f" {counted(len(filed), 'guideline')} filed under it will be offered the parts."
            text += " Until each has had that second look, this label of it is not published."
        about, proposals = label("Looking for parts…", "muted", wrap=True), QGridLayout()
        names = QPlainTextEdit(
            placeholderText="Parts in your own words, one to a line. Ctrl+Enter splits.",
            tabChangesFocus=True,
        )

        def split() -> None:
            parts = self._parts()
            if workspace.write(partial(editor.split, concept, parts)):
                show(parts[0].id)

        title = f"Split “{editor.hierarchy.name_of(concept)}”"
        super().__init__(parent, title, text, "Split", split, about, proposals, names)
        self._workspace, self.about, self._grid, self.names = workspace, about, proposals, names
        self.proposals: dict[QCheckBox, Concept] = {}
        proposals.setVerticalSpacing(8)
        proposals.setHorizontalSpacing(20)
        proposals.setColumnStretch(2, 1)
        names.setAccessibleName("Names of the parts")
        names.setMaximumHeight(6 * self.fontMetrics().height())
        names.textChanged.connect(self._enable)
        self._enable()
        self._propose(training, concept)
        self.setMinimumWidth(720)
        names.setFocus()

    def _propose(self, training: Training, concept: str) -> None:
        assignments = self._workspace.assignments
        tree, mesh = assignments.hierarchy, training.rankings.get(MESH)
        own = training.rankings.get(tree.name)
        if not mesh:
            self.about.setText("Parts are proposed once MeSH has suggestions.")
            return

        def work(progress: Progress) -> "tuple[int, list[Part]]":
            from taxonomy.editing.splitting import propose_parts

            narrower = tree.with_descendants(tree.below(concept))
            placed = homes(assignments, own.likely if own else None, progress)
            here = [
                g for g, found in placed.items() if concept in found and narrower.isdisjoint(found)
            ]
            return len(here), propose_parts(tree, concept, here, mesh.scores, progress)

        job = self._workspace.jobs.submit("", Lane.LOOKUPS, work, self._show_proposals)
        self.finished.connect(lambda: job.cancel())

    def _show_proposals(self, found: "tuple[int, list[Part]]") -> None:
        (count, parts), library = found, self._workspace.guidelines
        whose = f"{counted(count, 'guideline')} filed or suggested here, and under nothing narrower"
        self.about.setText(
            f"Proposed from the {whose}. Tick those that you want; F2 renames them afterwards."
            if parts
            else f"No parts stand out among the {whose}."
        )
        previous: QWidget = self.confirm
        for row, (heading, guidelines, subjects) in enumerate(parts):
            box = QCheckBox(without_mnemonics(heading.name))
            box.setToolTip(
                tooltip(*(library[g].title for g in guidelines[:_EXAMPLES] if g in library))
            )
            box.toggled.connect(self._enable)
            self.proposals[box] = heading
            named = "; ".join(subjects) if subjects != [heading.name] else ""
            cells = box, label(counted(len(guidelines), "guideline")), ElidedLabel(named, "muted")
            for column, cell in enumerate(cells):
                self._grid.addWidget(cell, row, column)
                cell.show()
            self.setTabOrder(previous, previous := box)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _parts(self) -> list[Concept]:
        """A heading brings its synonyms. A name that is given twice counts once."""
        ticked = (heading for box, heading in self.proposals.items() if box.isChecked())
        parts = {heading.name.casefold(): heading for heading in ticked}
        for name in filter(None, map(str.strip, self.names.toPlainText().splitlines())):
            parts.setdefault(name.casefold(), reshape.new_concept(name))
        return list(parts.values())

    def _enable(self) -> None:
        count = len(self._parts())
        self.confirm.setText(f"Split into {counted(count, 'part')}" if count > 1 else "Split")
        self.confirm.setEnabled(count > 0)
