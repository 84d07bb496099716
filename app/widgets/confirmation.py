"""A dialog that says what is about to happen, and does it if the user agrees."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from app.widgets.controls import STRETCH, Part, button, column, label, row


def listing(lines: Sequence[str], name: str) -> QPlainTextEdit:
    box = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
    box.setAccessibleName(name)
    return box


class Confirmation(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        verb: str,
        on_confirm: Callable[[], object],
        *parts: Part,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(520)
        self.text = label(text, wrap=True)
        self.confirm = button(verb, self.accept, "primary")
        self.confirm.setDefault(True)
        buttons = row(STRETCH, button("Cancel", self.reject), self.confirm)
        content = label(title, "title", wrap=True), self.text, *parts, buttons
        self.setLayout(column(*content, margins=(20, 18, 20, 16), spacing=12))
        QShortcut(QKeySequence("Ctrl+Return"), self, self.confirm.click)
        self.finished.connect(parent.activateWindow)
        self.accepted.connect(lambda: on_confirm())
        self.confirm.setFocus()
        self.open()
