"""Messages shown in the window, where they block nothing."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialog, QFrame, QLabel, QPlainTextEdit, QSizePolicy

from app.widgets.controls import button, column, label, row
from app.widgets.theme import colours, icon
from taxonomy.errors import Problem


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setVisible(False)
        self._problems: Sequence[Problem] = ()
        self._icon, self.message = QLabel(), label(wrap=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._details = button("Show problems", self._list_problems, "link")
        self._remedy: Callable[[], object] = self.hide
        self.remedy = button("", lambda: self._remedy())
        dismiss = button("Dismiss", self.hide, "link")
        parts = self._icon, self.message, self._details, self.remedy, dismiss
        self.setLayout(row(*parts, margins=(14, 6, 8, 6)))

    def tell(self, text: str, problems: Sequence[Problem] = (), *, failure: bool = False) -> None:
        self._problems = problems
        self.remedy.hide()
        self._details.setVisible(bool(problems))
        symbol = icon("warning", colours().rejected) if failure else icon("done", colours().accent)
        self._icon.setPixmap(symbol.pixmap(18))
        self.message.setText(text)
        self.setProperty("failure", failure)
        self.style().polish(self)
        self.show()

    def warn(self, text: str) -> None:
        self.tell(text, failure=True)

    def offer(self, text: str, remedy: Callable[[], object]) -> None:
        """Add a button to the message on show."""
        self._remedy = remedy
        self.remedy.setText(text)
        self.remedy.show()

    def _list_problems(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle("Problems")
        text = QPlainTextEdit("\n".join(map(str, self._problems)), readOnly=True)
        text.setAccessibleName("Problems")
        dialog.setLayout(column(text, margins=(12, 12, 12, 12)))
        dialog.resize(860, 420)
        dialog.show()
