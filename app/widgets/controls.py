"""The small widgets and layouts that every screen is made of."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSplitter,
    QTabWidget,
    QToolButton,
    QWidget,
)

from app.widgets.theme import icon

STRETCH = None
Part = QWidget | QLayout | None
Margins = tuple[int, int, int, int]


def label(text: str = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text: Qt would take a name that looks like HTML for HTML."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("kind", kind)
    return widget


class ElidedLabel(QLabel):
    """One line, which takes the room that is left and is cut short to fit it."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: object) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def logo() -> QLabel:
    widget = QLabel()
    widget.setPixmap(icon("guidemap").pixmap(56))
    return widget


def tooltip(*lines: str) -> str:
    """Tooltips have no plain mode, so users' text is escaped."""
    return f"<qt>{'<br>'.join(html.escape(line) for line in lines if line)}</qt>"


def without_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


def button(
    text: str, on_click: Callable[[], object], kind: str = "", icon_name: str = ""
) -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("kind", kind)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon_name:
        widget.setIcon(icon(icon_name))
    widget.clicked.connect(lambda: on_click())
    return widget


def tool_button(action: QAction, *, with_text: bool = False) -> QToolButton:
    widget = QToolButton()
    widget.setDefaultAction(action)
    widget.setAccessibleName(action.iconText())
    if with_text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


class _QuietChoice(QComboBox):
    """As wide as what it shows, so that the arrow stands next to the words."""

    def __init__(self) -> None:
        super().__init__()
        self.currentIndexChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.currentText()) + 34
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


def choice(name: str, options: Iterable[tuple[str, object]] = (), kind: str = "") -> QComboBox:
    widget = _QuietChoice() if kind == "quiet" else QComboBox()
    widget.setMaxVisibleItems(20)
    widget.setAccessibleName(name)
    widget.setToolTip(name)
    widget.setProperty("kind", kind)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for text, value in options:
        widget.addItem(text, value)
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], margins: Margins, spacing: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margins, spacing)


def column(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margins, spacing)


def pane(layout: QLayout, name: str = "pane") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def splitter(*parts: tuple[QWidget, int], vertical: bool = False) -> QSplitter:
    """Widgets with their shares of the room."""
    orientation = Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal
    widget = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for part, _ in parts:
        widget.addWidget(part)
    widget.setSizes([100 * share for _, share in parts])
    return widget


def tabs(*pages: tuple[str, QWidget]) -> QTabWidget:
    widget = QTabWidget(documentMode=True)
    widget.tabBar().setDrawBase(False)
    widget.tabBar().setExpanding(False)
    for title, page in pages:
        widget.addTab(page, title)
    return widget


class Field(QLineEdit):
    """A text field that hands the keyboard back on Enter or Esc. Esc also closes its dialog."""

    left = Signal()

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder or name)
        self.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape and isinstance(self.window(), QDialog):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            event.accept()
            self.left.emit()


class SearchField(Field):
    """Asks for a search once the typing pauses, or as the keyboard is handed back."""

    searched = Signal()

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.setClearButtonEnabled(True)
        self._pause = QTimer(self, singleShot=True, interval=120)
        self._pause.timeout.connect(self.searched)
        self.textChanged.connect(lambda: self._pause.start())
        self.left.connect(self.catch_up)  # Or the next key would act on a row that is about to go.

    def take_words(self) -> str:
        """For a search that is made now, so that none is left to ask for."""
        self._pause.stop()
        return self.text()

    def catch_up(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self.searched.emit()

    def start_typing(self) -> None:
        self.setFocus()
        self.selectAll()


class EmptyState(QFrame):
    """Stands in for a view with nothing to show, and says what to do next."""

    def __init__(self, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.title, self.text = label(title, "title", wrap=True), label(text, "muted", wrap=True)
        for words in (self.title, self.text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = (STRETCH, self.title, self.text, row(STRETCH, *buttons, STRETCH), STRETCH)
        self.setLayout(column(*parts, margins=(24, 12, 24, 12), spacing=12))
