"""Imports and exports from the window."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from app.actions import Handlers
from app.banner import Banner
from app.jobs import Lane
from app.workspace import Workspace
from taxonomy.exporting import export
from taxonomy.guidelines import Role
from taxonomy.importing import Report, add_hierarchy, import_files
from taxonomy.mesh import ngc_tree
from taxonomy.phrases import counted
from taxonomy.progress import Progress

_EXPORTS = {"CSV (*.csv)": ".csv", "JSON Lines (*.jsonl)": ".jsonl"}
_HIERARCHY_EXPORTS = {"Hierarchy XML (*.xml)": ".xml", "SKOS (*.ttl)": ".ttl"}


class Transfers:
    def __init__(self, workspace: Workspace, banner: Banner) -> None:
        self._workspace, self._project, self._banner = workspace, workspace.project, banner

    def handlers(self) -> Handlers:
        return {
            "import": self._choose_files,
            "import_folder": self._choose_folder,
            "import_training": partial(self._choose_files, Role.TRAINING),
            "add_diseases": partial(self._add_tree, "Disease/Condition"),
            "add_treatments": partial(self._add_tree, "Treatment/Intervention"),
            "export": self._choose_export,
            "export_hierarchy": self._choose_hierarchy_export,
        }

    def _choose_files(self, kind: str = "") -> None:
        names, _ = QFileDialog.getOpenFileNames(self._banner.window(), "Import")
        if names:
            self.import_paths(list(map(Path, names)), kind)

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._banner.window(), "Import a folder"):
            self.import_paths([Path(name)])

    def import_paths(self, paths: Sequence[Path], kind: str = "") -> None:
        self._import(partial(import_files, self._project, paths, kind, ""))

    def _add_tree(self, name: str) -> None:
        self._import(lambda progress: add_hierarchy(self._project, ngc_tree(name), progress))

    def _import(self, work: Callable[[Progress], Report]) -> None:
        self._workspace.jobs.submit("Import", Lane.FILES, work, self._imported)

    def _imported(self, report: Report) -> None:
        self._workspace.absorb_report(report)
        if report.read:
            self._banner.tell(f"Import finished: {report.summary()}.", report.problems)
        else:
            text = f"Nothing was imported. {report.problems[0]}"
            more = report.problems if len(report.problems) > 1 else ()
            self._banner.tell(text, more, failure=True)

    def _ask_path(self, title: str, name: str, formats: dict[str, str]) -> Path | None:
        dialog = QFileDialog(self._banner.window(), title, str(self._project.path.parent))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(formats))
        dialog.setDefaultSuffix(next(iter(formats.values())))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(formats[chosen]))
        dialog.selectFile(re.sub(r"[^\w -]", "-", name))
        return Path(dialog.selectedFiles()[0]) if dialog.exec() else None

    def _choose_export(self) -> None:
        if path := self._ask_path("Export labels", f"{self._project.path.stem}-labels", _EXPORTS):
            self.export_to(path)

    def _choose_hierarchy_export(self) -> None:
        name = self._workspace.hierarchy.name
        if path := self._ask_path("Export the hierarchy", name, _HIERARCHY_EXPORTS):
            self.export_to(path, name)

    def export_to(self, path: Path, hierarchy: str = "") -> None:
        self._workspace.jobs.submit(
            "Export",
            Lane.FILES,
            lambda progress: export(self._project, path, hierarchy, progress=progress),
            lambda rows: self._banner.tell(
                f"Exported {counted(rows, 'concept' if hierarchy else 'row')} to {path}"
            ),
        )
