"""Ask where to save."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def ask_path(
    parent: QWidget, title: str, folder: Path, name: str, formats: Mapping[str, str]
) -> Path | None:
    """`formats` gives the ending for each filter."""
    dialog = QFileDialog(parent.window(), title, str(folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(formats))
    dialog.setDefaultSuffix(next(iter(formats.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(formats[chosen]))
    dialog.selectFile(re.sub(r"[^\w -]", "-", name))
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
