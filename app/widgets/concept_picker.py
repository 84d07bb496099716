"""Choose a concept by typing its name, a synonym or its id."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from app.widgets.controls import column, label
from app.widgets.item_views import Index, PlainList, paint_text
from app.widgets.theme import colours, resized
from taxonomy.concepts import MESH, PATH_SEPARATOR, Hierarchy
from taxonomy.mesh.concept_search import concept_index

_BEFORE_FALLING_THROUGH = 7


class Option(NamedTuple):
    hierarchy: Hierarchy
    concept: str
    tag: str = ""
    synonym: str = ""


def search_options(query: str, hierarchy: Hierarchy, fallback: Hierarchy | None) -> list[Option]:
    """Matches in the hierarchy, then in `fallback`, whose exact matches go before loose ones."""

    def matches(source: Hierarchy, tag: str) -> list[tuple[bool, Option]]:
        return [
            (is_exact, Option(source, concept.id, tag, "" if term == concept.name else term))
            for concept, term, is_exact in concept_index(source).search(query)
        ]

    own = matches(hierarchy, "")
    if fallback is None or fallback is hierarchy:
        return [option for _, option in own]
    listed = {option.concept for _, option in own}
    # The hierarchy may have a heading without the synonym that was typed.
    other = [
        (
            is_exact,
            o._replace(hierarchy=hierarchy, tag="") if o.concept in hierarchy.concepts else o,
        )
        for is_exact, o in matches(fallback, MESH)
        if o.concept not in listed
    ]
    merged = own[:_BEFORE_FALLING_THROUGH] + other + own[_BEFORE_FALLING_THROUGH:]
    return [option for _, option in sorted(merged, key=lambda pair: not pair[0])]


class _Options(QAbstractListModel):
    options: Sequence[Option] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.options)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            option = self.options[index.row()]
            return f"{option.hierarchy.name_of(option.concept)} {option.tag}"
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Options, view: PlainList) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * QFontMetrics(self._view.font()).height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hierarchy, concept, tag, synonym = self._model.options[index.row()]
        colour, font, rect = colours(), self._view.font(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(colour.selected))
        *above, name = hierarchy.path(concept)
        line = QRect(rect.left() + 8, rect.top() + 4, rect.width() - 16, rect.height() // 2 - 4)
        small = resized(font, 0.88)
        paint_text(painter, line, tag, small, colour.accent, right=True)
        title = f"{name}  ·  {synonym}" if synonym else name
        paint_text(painter, line.adjusted(0, 0, -60, 0), title, font, colour.text)
        line.translate(0, line.height())
        path = PATH_SEPARATOR.join(above) or ("Top level" if hierarchy.name else "")
        paint_text(painter, line, path, small, colour.muted)


class ConceptPicker(QFrame):
    """It floats inside its screen, so no key typed in haste can reach the screen instead."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setObjectName("picker")
        self.setVisible(False)
        self._screen, self._model = screen, _Options()
        self._find: Callable[[str], Sequence[Option]] = lambda _: ()
        self._take: Callable[[Option, bool], object] = lambda *_: None
        self._previous: QWidget | None = None
        self._title, self._hint = label(kind="heading"), label(kind="muted")
        self.query = QLineEdit(placeholderText="Name, synonym or id")
        self.query.setAccessibleName("Concept")
        self.query.installEventFilter(self)
        self.query.textEdited.connect(self._search)
        self.list = PlainList("Matching concepts", self._model)
        self.list.setItemDelegate(_Delegate(self._model, self.list))
        self.list.setUniformItemSizes(True)
        self.list.setFocusProxy(self.query)
        self.list.clicked.connect(lambda: self._choose(QApplication.keyboardModifiers()))
        parts = self._title, self.query, self.list, self._hint
        self.setLayout(column(*parts, margins=(14, 12, 14, 10), spacing=8))

    @property
    def options(self) -> Sequence[Option]:
        return self._model.options

    def ask(
        self,
        title: str,
        find: Callable[[str], Sequence[Option]],
        take: Callable[[Option, bool], object],
        hint: str = "Enter chooses",
    ) -> None:
        """`take` gets the option, and whether Ctrl was held."""
        self._find, self._take, self._previous = find, take, self.window().focusWidget()
        self._title.setText(title)
        self._hint.setText(f"{hint}  ·  Esc closes")
        size = QSize(620, 480).boundedTo(self._screen.size())
        self.setGeometry((self._screen.width() - size.width()) // 2, 24, *size.toTuple())
        self.query.clear()
        self._search("")
        self.show()
        self.raise_()
        self.query.setFocus()

    def go_to(self, hierarchy: Hierarchy, show: Callable[[str], object]) -> None:
        find = partial(search_options, hierarchy=hierarchy, fallback=None)
        self.ask("Go to a concept", find, lambda option, _: show(option.concept))

    def _search(self, query: str) -> None:
        options = self._find(query)
        self._model.beginResetModel()
        self._model.options = options
        self._model.endResetModel()
        self.list.empty_text = "No concept matches." if query else "Type to search."
        self.list.go_to(0)

    def _close(self) -> None:
        if self._previous:
            self._previous.setFocus()
        self.hide()

    def _choose(self, modifiers: Qt.KeyboardModifier) -> None:
        if self.list.row >= 0:
            self._close()
            with_ctrl = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
            self._take(self.options[self.list.row], with_ctrl)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self.window().focusWidget() is not self.query:
            self.hide()
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.go_to(self.list.row + (1 if event.key() == Qt.Key.Key_Down else -1))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(event.modifiers())
        elif event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            return False
        return True
