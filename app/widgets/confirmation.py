"""A dialog that says what is about to happen, and does it if the user agrees."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from app.widgets.controls import STRETCH, Field, Part, button, column, label, row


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
        super().__init__(parent.window())  # A tree would pass on the style of its editors.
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
        width = max(self.minimumWidth(), self.sizeHint().width())
        self.resize(width, self.heightForWidth(width))  # Qt would wrap the text for a narrower one.
        self.open()


class NameDialog(Confirmation):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        verb: str,
        take: Callable[[str], object],
        given: str = "",
    ) -> None:
        self.name = name = Field("Name")
        super().__init__(parent, title, text, verb, lambda: take(name.text()), name)
        name.returnPressed.connect(self.confirm.click)
        name.textChanged.connect(self._enable)
        name.setText(given)
        name.setFocus()
        name.selectAll()
        self._enable()

    def _enable(self) -> None:
        self.confirm.setEnabled(bool(self.name.text().strip()))
