"""Shows what was understood of some files, and lets the user correct it before the import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from app.session.jobs import Job, Lane
from app.session.workspace import Workspace
from app.widgets.confirmation import Confirmation, listing
from app.widgets.controls import STRETCH, Field, choice, label, row
from taxonomy.exchange.import_preview import Preview, preview_import
from taxonomy.exchange.importing import Report, import_files
from taxonomy.formats.tables.columns import FIELDS, Kind
from taxonomy.formats.tables.table import Header
from taxonomy.guidelines import Role
from taxonomy.progress import Progress

T = TypeVar("T")

_KINDS = {
    "Whatever the files hold": "",
    "Guidelines to review": Role.GUIDELINE.value,
    "A hierarchy": Kind.HIERARCHY.value,
    "Labels": Kind.LABELS.value,
    "References": Kind.REFERENCES.value,
    "Indexed records to learn from": Role.TRAINING.value,
    "Records that guidelines cite": Role.CITED.value,
}


class ImportDialog(Confirmation):
    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        paths: Sequence[Path],
        kind: str,
        start: Callable[[Callable[[Progress], Report]], object],
    ) -> None:
        self._workspace, self._paths = workspace, paths
        self._chosen: dict[str, str] = {}
        self._job: Job | None = None
        self._order: list[int] = []
        self.kind = choice("Import as", _KINDS.items())
        self.kind.setCurrentIndex(self.kind.findData(kind))
        self.hierarchy = Field("Hierarchy")
        self.hierarchy.setMinimumWidth(440)
        self.columns = QTableWidget(0, 3)
        self.columns.setAccessibleName("Columns")
        self.columns.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.columns.horizontalHeader().setDefaultSectionSize(220)
        self.columns.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.columns.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.columns.verticalHeader().hide()
        self.columns.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.columns.setWordWrap(False)
        self.found = listing([], "What was understood")
        super().__init__(
            parent,
            f"Import {paths[0].name}" + f" and {len(paths) - 1:,} more" * (len(paths) > 1),
            "",
            "Import",
            lambda: start(self._bound(import_files)),
            row(label("As"), self.kind, self.hierarchy, STRETCH),
            self.columns,
            self.found,
        )
        self.columns.hide()
        self.resize(820, 560)
        self.kind.activated.connect(self._look)
        self.hierarchy.editingFinished.connect(self._look_if_renamed)
        self.finished.connect(self._stop)
        self._look()

    def _bound(self, operation: Callable[..., T]) -> Callable[[Progress], T]:
        name = self.hierarchy.text() if self.hierarchy.isEnabled() else ""
        given = self._workspace.project, self._paths, self.kind.currentData(), name
        return partial(operation, *given, columns=dict(self._chosen))

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _look_if_renamed(self) -> None:
        if self.hierarchy.isModified() and self.isVisible():
            self.hierarchy.setModified(False)
            self._look()

    def _look(self) -> None:
        self._stop()
        self.text.setText("Reading…")
        self.confirm.setEnabled(False)
        self._job = self._workspace.jobs.submit(
            "Preview", Lane.FILES, self._bound(preview_import), self._show
        )

    def _show(self, preview: Preview) -> None:
        self.text.setText(preview.summary())
        self.found.setPlainText("\n".join(preview.describe()))
        self.confirm.setEnabled(bool(preview.counts) or preview.is_partial)
        self.confirm.setFocus()
        has_labels = "label" in preview.counts
        self.hierarchy.setEnabled(bool(preview.hierarchy) or has_labels)
        self.hierarchy.setVisible(self.hierarchy.isEnabled())
        hint = "The hierarchy that these labels are in, if the table does not say"
        self.hierarchy.setPlaceholderText(hint if has_labels else f"Name: {preview.hierarchy}")
        self.columns.setVisible(preview.header is not None)
        if preview.header:
            whose = f" of {preview.header_file}" * (preview.files > 1)
            self.columns.setHorizontalHeaderLabels([f"Column{whose}", "Holds", "First row"])
            self._show_columns(preview.header)

    def _show_columns(self, header: Header) -> None:
        asked = self.kind.currentData()
        kind = header.kind or (Kind(asked) if asked in tuple(Kind) else Kind.GUIDELINES)
        places = [place for place, heading in enumerate(header.headings) if heading]
        if not self._chosen:  # What was recognised comes first, until the user starts correcting.
            self._order = sorted(places, key=lambda place: not header.fields[place])
        places = self._order if sorted(self._order) == places else places
        self.columns.setRowCount(len(places))
        for line, place in enumerate(places):
            box = choice(
                f"What {header.headings[place]} holds",
                [("Ignored", ""), *((f, f) for f in FIELDS[kind])],
                "quiet",
            )
            box.setCurrentIndex(box.findData(header.fields[place]))
            box.activated.connect(partial(self._choose, header.headings[place], box, kind))
            self.columns.setItem(line, 0, QTableWidgetItem(header.headings[place]))
            self.columns.setCellWidget(line, 1, box)
            self.columns.setItem(
                line, 2, QTableWidgetItem("".join(header.first_row[place : place + 1])[:200])
            )

    def _choose(self, heading: str, box: QComboBox, kind: Kind, _: int = 0) -> None:
        field = box.currentData()
        self._chosen = {h: "" if f == field else f for h, f in self._chosen.items()} | {
            heading: field
        }
        if not self.kind.currentData():
            self.kind.setCurrentIndex(self.kind.findData(kind.value))
        self._look()
