"""Ask where to save."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from taxonomy.plurals import file_name
from taxonomy.store.database.project import SUFFIX

PROJECTS = f"Guidemap projects (*{SUFFIX})"


def ask_path(
    parent: QWidget, title: str, folder: Path, name: str, formats: Mapping[str, str]
) -> Path | None:
    """`formats` gives the ending for each filter."""
    dialog = QFileDialog(parent.window(), title, str(folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(formats))
    dialog.setDefaultSuffix(next(iter(formats.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(formats[chosen]))
    dialog.selectFile(file_name(name))
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None


def ask_new_project(parent: QWidget, title: str, name: str = "") -> Path | None:
    """The dialog does not offer to replace a file, as no project is ever written over."""
    dialog = QFileDialog(parent, title, str(Path.home()), PROJECTS)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(name)
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
