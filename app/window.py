"""The main window: the welcome page, or one open project."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMainWindow,
    QPlainTextEdit,
    QWidget,
)

from app.about import about_dialog
from app.files.restore_dialog import RestoreDialog
from app.panes.key_help import key_dialog
from app.session.actions import Actions
from app.session.error_log import log_unexpected
from app.session.garbage import collect_everything, collect_in_this_thread
from app.session.preferences import Preferences
from app.welcome import Welcome
from app.widgets.banner import Banner
from app.widgets.confirmation import NameDialog
from app.widgets.controls import column, pane
from app.widgets.save_dialog import PROJECTS, ask_new_project
from app.widgets.theme import apply_theme
from taxonomy.errors import GuidemapError
from taxonomy.labellers import labeller_name
from taxonomy.store.database.backups import Backup, DamagedError, restore
from taxonomy.store.database.opening import create_project, is_writable
from taxonomy.store.database.project import SUFFIX, Project

# What only a project needs is imported late, so that the welcome page does not wait for it.
if TYPE_CHECKING:
    from app.files.rescue import Rescue
    from app.project_page import ProjectPage

_SIZE = QSize(1500, 900)
_LEAST = QSize(1100, 520)
"""What the screens need."""
_FRAME = QSize(32, 64)
"""Room for the title bar and borders, whose size is unknown until the window is shown."""


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.preferences = Preferences()
        apply_theme(self.preferences.get("appearance"))
        self.page: ProjectPage | None = None
        self._rescue: Rescue | None = None
        self.commands = Actions(self)
        self.banner = Banner()
        self._content = QWidget()
        self._layout = column(self.banner, self._content)
        self.setCentralWidget(pane(self._layout, ""))
        room = self.screen().availableGeometry()
        self.resize((room.size() - _FRAME).boundedTo(_SIZE))
        if self.width() < _LEAST.width() or self.height() < _LEAST.height():
            self.setMinimumSize(self.size().boundedTo(_LEAST))  # Cramped, but all on the screen.
        self.move(room.center() - QRect(QPoint(), self.size() + _FRAME).center())
        saved = QByteArray.fromHex(self.preferences.get("geometry").encode())
        if not self.restoreGeometry(saved) and self.height() < _SIZE.height():
            self.setWindowState(Qt.WindowState.WindowMaximized)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus_changed)
        collect_in_this_thread(self)
        self.close_project()
        self.winId()  # Makes the native window, which sees each key before any widget does.
        self.windowHandle().installEventFilter(self)

    def event(self, event: QEvent) -> bool:
        is_painting = event.type() == QEvent.Type.UpdateRequest
        with self.page.workspace.jobs.painting() if is_painting and self.page else nullcontext():
            return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.page and event.type() in (
            QEvent.Type.ShortcutOverride,
            QEvent.Type.MouseButtonPress,
        ):
            self.page.workspace.jobs.give_way()
        return False

    def _on_focus_changed(self) -> None:
        if self.isVisible():
            self._bind()

    def _bind(self) -> None:
        handlers: dict[str, Callable[[], object]] = {
            "new": self._new_project,
            "open": self._choose_project,
            "example": self._open_example,
            "quit": self.close,
            "labeller": self._change_labeller,
            "keys": lambda: key_dialog(self).show(),
            "about": lambda: about_dialog(self).show(),
            "restore": lambda: self._choose_backup(
                self.page.workspace.project.path if self.page else None
            ),
            **{name: partial(self._set_appearance, name) for name in ("system", "light", "dark")},
        }
        if self.page:
            handlers |= {"close": self.close_project, **self.page.handlers()}
        typing = isinstance(self.focusWidget(), QLineEdit | QPlainTextEdit | QAbstractSpinBox)
        self.commands.bind(handlers, typing=typing)

    def _show(self, content: QWidget, title: str) -> None:
        self._layout.replaceWidget(self._content, content)
        self._layout.setStretchFactor(content, 1)
        self._content.hide()
        self._content.deleteLater()
        self._content = content
        self.setWindowTitle(title)
        self._bind()

    def _release(self) -> None:
        if self._rescue:
            self._rescue.withdraw()
        page, self.page, self._rescue = self.page, None, None
        if page:
            page.workspace.close()
            page.workspace.deleteLater()
            QTimer.singleShot(0, self, collect_everything)

    def close_project(self) -> None:
        self._release()
        welcome = Welcome(self.commands, self.preferences.recent_projects(), self.open_project)
        self._show(welcome, "Guidemap")
        welcome.example.setFocus()

    def open_project(self, path: Path, *, create: bool = False) -> None:
        from app.files.rescue import Rescue
        from app.project_page import ProjectPage
        from app.session.workspace import Workspace

        try:
            if create:
                create_project(path)
            workspace = Workspace(Project(path), self.preferences, self._ask_name)
        except GuidemapError as error:
            self.banner.warn(str(error))
            if isinstance(error, DamagedError):
                self.banner.offer("Restore a backup…", lambda: self._choose_backup(path))
            return
        self._release()
        self.banner.hide()
        self.preferences.remember_project(path)
        self.page = ProjectPage(workspace, self.commands, self.banner)
        self._rescue = Rescue(workspace, self.banner, self.commands, self.open_project)
        self.page.handlers_changed.connect(self._bind)
        self._show(self.page, f"{path.stem} – Guidemap")
        self.page.current.take_focus()
        if not is_writable(path):
            self.banner.warn("This project or its folder is read-only. To label, open a copy.")
        elif share := workspace.share:
            self.banner.tell(
                f"This is {share.labeller}’s share, and decisions are saved under the name "
                f"{workspace.labeller}. Send this same file back when you are done."
            )

    def _open_example(self) -> None:
        from taxonomy.exchange.example import example_project

        self.open_project(example_project())

    def _new_project(self) -> None:
        if path := ask_new_project(self, "New project"):
            self.open_project(path, create=True)

    def _choose_backup(self, project: Path | None) -> None:
        RestoreDialog(self, project, self._restore)

    def _restore(self, backup: Backup) -> None:
        name = f"{backup.project} of {backup.moment.astimezone():%Y-%m-%d}{SUFFIX}"
        if path := ask_new_project(self, "Restore as", name):
            try:
                restore(backup, path)
            except GuidemapError as error:
                self.banner.warn(str(error))
            else:
                self.open_project(path)

    def _choose_project(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Open project", "", PROJECTS)
        if name:
            self.open_project(Path(name))

    def _ask_name(self) -> str:
        """It waits for the answer, since a decision waits for the name."""
        names: list[str] = []
        NameDialog(
            self,
            "Who is labelling?",
            "Your name is saved with each decision and appears in exports.",
            "Use this name",
            names.append,
            self.page.workspace.labeller if self.page else self.preferences.get("labeller"),
        ).exec()
        return labeller_name(names[0]) if names else ""

    def _change_labeller(self) -> None:
        if name := self._ask_name():
            if self.page:
                self.page.workspace.set_labeller(name)
            else:
                self.preferences.set("labeller", name)

    def _set_appearance(self, appearance: str) -> None:
        self.preferences.set("appearance", appearance)
        apply_theme(appearance)
        if self.page:
            from app.session.workspace import EVERYTHING

            self.page.workspace.absorb(EVERYTHING)

    def show_error(self, error: BaseException) -> None:
        """For what nothing else has caught."""
        if self._rescue and self._rescue.explain():
            return
        self.banner.warn(str(error) if isinstance(error, GuidemapError) else log_unexpected(error))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths[0].suffix == SUFFIX:
            if self.page and len(paths) > 1:
                self.page.shares.merge(paths)
            else:
                self.open_project(paths[0])
            return
        if not self.page:
            self._new_project()
        if self.page:
            self.page.transfers.import_paths(paths)

    def changeEvent(self, event: QEvent) -> None:
        is_back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if is_back and self.page and self._rescue and not self._rescue.explain(again=False):
            self.page.workspace.notice_other_programs()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if focused := self.focusWidget():
            focused.clearFocus()  # A note that is being typed saves itself.
        self.preferences.set("geometry", bytes(self.saveGeometry().data()).hex())
        self.preferences.flush()
        self.close_project()
        event.accept()
