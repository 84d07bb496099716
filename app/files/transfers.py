"""Imports and exports from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from app.files.export_dialog import FORMATS, ExportDialog
from app.files.import_dialog import ImportDialog
from app.files.publish_dialog import PublishDialog
from app.files.pubmed import PubMed
from app.session.actions import Handlers
from app.session.jobs import Lane
from app.session.workspace import Workspace
from app.widgets.banner import Banner
from app.widgets.save_dialog import ask_path
from taxonomy.errors import Problem
from taxonomy.exchange.exporting import ExportOptions, export
from taxonomy.exchange.hierarchy_export import export_hierarchy
from taxonomy.exchange.importing import Report, add_hierarchy
from taxonomy.guidelines import Role
from taxonomy.library.editions.duplicates import possible_duplicates
from taxonomy.mesh.edition import ngc_tree
from taxonomy.plurals import counted
from taxonomy.progress import Progress
from taxonomy.store.editions.successors import told_apart
from taxonomy.store.guidelines import listings

_HIERARCHY_EXPORTS = {
    "Hierarchy XML (*.xml)": ".xml",
    "SKOS (*.ttl)": ".ttl",
    "FHIR CodeSystem (*.json)": ".json",
    "Excel (*.xlsx)": ".xlsx",
    "CSV (*.csv)": ".csv",
}


class Transfers:
    def __init__(
        self, workspace: Workspace, banner: Banner, results: Callable[[], Sequence[str]]
    ) -> None:
        self._results = results
        self._news = self._plain_news = ""
        """What the last import was announced with, and the same without its offer to compare."""
        self._problems: Sequence[Problem] = ()
        self._pubmed = PubMed(workspace, banner, self._import, self.import_paths)
        self._workspace, self._project, self._banner = workspace, workspace.project, banner

    def handlers(self) -> Handlers:
        return {
            **self._pubmed.handlers(),
            "import": self._choose_files,
            "duplicates": self._show_offers,
            "import_folder": self._choose_folder,
            "import_training": partial(self._choose_files, Role.TRAINING),
            "add_diseases": partial(self._add_tree, "Disease/Condition"),
            "add_treatments": partial(self._add_tree, "Treatment/Intervention"),
            "export": self._choose_export,
            "publish": partial(PublishDialog, self._workspace, self._banner),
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
        ImportDialog(self._workspace, self._banner.window(), paths, kind, self._import)

    @property
    def _shows_news(self) -> bool:
        return self._banner.isVisible() and self._banner.message.text() == self._news

    def withdraw_news(self) -> None:
        if self._shows_news:
            self._banner.hide()

    def withdraw_plain_news(self) -> None:
        """Unless it leads to problems or to something to compare."""
        if self._news == self._plain_news and not self._problems:
            self.withdraw_news()

    def _show_offers(self) -> None:
        from app.panes.editions.offers_dialog import OffersDialog

        if self._shows_news:
            self._news = self._plain_news
            self._banner.tell(self._news, self._problems)
            self.withdraw_plain_news()
        window = self._banner.window()
        dialog = window.findChild(OffersDialog) or OffersDialog(self._workspace, window)
        dialog.activateWindow()

    def _add_tree(self, name: str) -> None:
        self._import(lambda progress: add_hierarchy(self._project, ngc_tree(name), progress))

    def _import(self, work: Callable[[Progress], Report]) -> None:
        before = self._workspace.guidelines

        def run(progress: Progress) -> tuple[Report, int]:
            report, found = work(progress), listings(self._project)
            if len(found) <= len(before):
                return report, 0
            pairs = possible_duplicates(found, told_apart(self._project))
            return report, sum(not all(each.id in before for each in pair) for pair in pairs)

        self._workspace.jobs.submit("Import", Lane.FILES, run, self._imported, writes=True)

    def _imported(self, result: tuple[Report, int]) -> None:
        report, alike = result
        self._workspace.absorb_report(report)
        if report.read:
            said = [self._headline(report), *(v.summary() for v in report.versions)]
            self._plain_news, self._problems = " ".join(said), report.problems
            if report.changed:
                said.append("No text is replaced until you say so.")
            if alike:
                said.append(f"{counted(alike, 'pair')} may be editions or duplicates.")
            self._news = " ".join(said)
            self._banner.tell(self._news, report.problems)
            if report.changed or alike:
                self._banner.offer("Compare…", self._show_offers)
        elif not report.problems:
            self._banner.tell("There was nothing to add.")
        else:
            text = f"Nothing was imported. {report.problems[0]}"
            more = report.problems if len(report.problems) > 1 else ()
            self._banner.tell(text, more, failure=True)

    def _headline(self, report: Report) -> str:
        tree = self._workspace.hierarchy
        is_new_tree = report.hierarchies == [tree.name] and not (report.versions or report.problems)
        if is_new_tree and report.read == len(tree.concepts):
            return f"Added the hierarchy “{tree.name}”, with {counted(report.read, 'concept')}."
        return f"Import finished: {report.summary()}."

    def _ask_path(self, title: str, name: str, formats: dict[str, str]) -> Path | None:
        return ask_path(self._banner, title, self._project.path.parent, name, formats)

    def _choose_export(self) -> None:
        def proceed(ending: str, options: ExportOptions) -> None:
            formats = {f"{FORMATS[ending]} (*{ending})": ending}
            if path := self._ask_path(
                "Export labels", f"{self._project.path.stem}-labels", formats
            ):
                self.export_to(path, options)

        ExportDialog(self._workspace, self._banner.window(), self._results(), proceed)

    def _choose_hierarchy_export(self) -> None:
        name = self._workspace.hierarchy.name
        if path := self._ask_path("Export the hierarchy", name, _HIERARCHY_EXPORTS):
            self._export(partial(export_hierarchy, self._project, name, path))

    def export_to(self, path: Path, options: ExportOptions) -> None:
        self._export(partial(export, self._project, path, options))

    def _export(self, work: Callable[[Progress], str]) -> None:
        self._workspace.jobs.submit("Export", Lane.FILES, work, self._banner.tell, writes=True)
