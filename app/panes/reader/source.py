"""Where a guideline came from: its file, which can be saved or opened, and its link."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from app.session.jobs import Lane
from app.session.workspace import Workspace
from app.widgets.controls import STRETCH, button, label, row, tooltip, without_mnemonics
from app.widgets.save_dialog import ask_path
from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import MAX_ORIGINAL_MB, Record, link_of
from taxonomy.plurals import file_name
from taxonomy.store.database.project import Project
from taxonomy.store.originals import Source, original_of

_OPENED = (".pdf", ".docx", ".txt")
"""The name comes with the project, and the system would run an .exe or a page's scripts."""
_ONLY_A_TITLE = "This has only a title. PubMed › Complete the guidelines looks for its abstract."
_AROUND_WORDS, _LEAST_NAME = 44, 70
"""In pixels: a button's icon and padding, and the shortest name that still says something."""


def content_of(project: Project, guideline: str) -> bytes:
    original = original_of(project, guideline)
    if original is None or original.content is None:
        raise GuidemapError("is no longer whole in this project")
    return original.content


def what_is_missing(record: Record, source: Source | None) -> str:
    if source is None or not source.is_document:
        can_be_fetched = (record.pmid or record.doi) and not record.text.without_title()
        return _ONLY_A_TITLE if can_be_fetched else ""
    if source.is_held:
        return ""
    return (
        f"The original, “{source.name}”, is missing from this project, so this is only its text. "
        f"Import that file again to get it back; files over {MAX_ORIGINAL_MB} MB are not kept."
    )


@cache
def _folder() -> TemporaryDirectory[str]:
    """Only this user can read it, and it goes when the program ends."""
    return TemporaryDirectory(prefix="guidemap-", ignore_cleanup_errors=True)


class SourceLinks(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._guideline, self._address = workspace, "", ""
        self._name = Path()
        self.name = label(kind="muted")
        self.file = button("", lambda: None, "link", "open")
        self.file.setMenu(menu := QMenu(self))
        self.open = menu.addAction("Open in another program", self._open)
        self.save = menu.addAction("Save a copy…", self._save)
        self.link = button("", self._follow, "link", "link")
        self._whole_name = self._host = ""
        self.setLayout(row(STRETCH, self.name, self.file, self.link, spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def _fit(self) -> None:
        """The link gets its room first. A name with too little is left out."""
        metrics = self.fontMetrics()
        room = self.width() - _AROUND_WORDS * (bool(self._host) + (not self.file.isHidden()))
        # It is the end of a host's name that says whose it is.
        host = metrics.elidedText(self._host, Qt.TextElideMode.ElideLeft, room)
        room -= metrics.horizontalAdvance(host) + 8
        name = metrics.elidedText(self._whole_name, Qt.TextElideMode.ElideMiddle, room)
        name *= room >= _LEAST_NAME
        self.link.setText(without_mnemonics(host))
        self.file.setText(without_mnemonics(name))
        self.name.setText(name)

    def _explain(self, widget: QPushButton, purpose: str, whole: str) -> None:
        widget.setToolTip(tooltip(purpose, whole))
        widget.setAccessibleName(f"{purpose}: {whole}")

    def show_source(self, record: Record | None, source: Source | None) -> None:
        self._guideline, self._address = (record.id, link_of(record)) if record else ("", "")
        name, is_held = (source.name, source.is_held) if source else ("", False)
        stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
        ending = ".pdf" if source and source.is_pdf else dot + file_name(ending)
        self._name = Path(f"{file_name(stem) or 'original'}{ending}")
        self.name.setToolTip(tooltip("Imported from", name))
        self.name.setVisible(bool(name) and not is_held)
        self._explain(self.file, "Open or save the original", name)
        self.file.setVisible(is_held)
        self.open.setVisible(self._name.suffix.lower() in _OPENED)
        host = QUrl(self._address).host().removeprefix("www.")
        self._explain(self.link, "Open in your browser", self._address)
        self.link.setVisible(bool(host))
        self._whole_name, self._host = name, host
        self._fit()

    def _launch(self, address: QUrl) -> None:
        if not QDesktopServices.openUrl(address):
            self._workspace.warned.emit(f"No program would open {address.toDisplayString()}")

    def _follow(self) -> None:
        self._launch(QUrl(self._address))

    def _write(self, path: Path, on_done: Callable[[], object]) -> None:
        load, name = partial(content_of, self._workspace.project, self._guideline), self._name

        def write(_: object) -> None:
            try:
                content = load()
            except GuidemapError as error:
                raise GuidemapError(f"“{name}” {error}.") from error
            with atomic_write(path) as draft:
                draft.write_bytes(content)

        self._workspace.jobs.submit("Saving the original", Lane.LOOKUPS, write, lambda _: on_done())

    def _open(self) -> None:
        path = Path(mkdtemp(dir=_folder().name)) / self._name
        self._write(path, partial(self._launch, QUrl.fromLocalFile(path)))

    def _save(self) -> None:
        ending, folder = self._name.suffix, self._workspace.project.path.parent
        formats = {f"The original (*{ending})": ending}
        if path := ask_path(self, "Save the original", folder, self._name.stem, formats):
            self._write(path, partial(self._workspace.saved.emit, f"Saved a copy as {path.name}"))
