"""Above the guideline: its outline, its source, the switch between pages and text, and notices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from app.panes.reader.source import SourceLinks
from app.panes.reader.view import SheetView
from app.session.actions import key_text
from app.session.workspace import Workspace
from app.widgets.controls import ElidedLabel, button, column, label, pane, row, without_mnemonics
from taxonomy.text.outline import Place

_MOST_HEADINGS = 150


class Toolbar(QFrame):
    def __init__(
        self,
        workspace: Workspace,
        view: SheetView,
        find: Callable[[], object],
        switch: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setObjectName("header")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._view = view
        self.outline = button("Outline", self.show_outline, "link", "outline")
        self.outline.setToolTip(f"Jump to a heading ({key_text('outline')})")
        self.menu = QMenu(self)
        self.menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        finder = button("Find", find, "link", "search")
        finder.setToolTip(f"Find in this guideline ({key_text('find_in_text')})")
        self.source = SourceLinks(workspace)
        self.title, self.page = ElidedLabel(kind="heading"), label(kind="muted")
        self.switch = button("", switch, "link")
        self.switch.setToolTip(f"Switch between the pages and the text ({key_text('pages')})")
        line = row(self.title, self.page, self.switch, margins=(14, 0, 6, 3))
        line.setStretch(0, 1)
        self.title_line = pane(line)
        self.title_line.setMinimumHeight(self.switch.sizeHint().height() + 3)
        self.notice = label(kind="notice", wrap=True)
        tools = row(self.outline, finder, self.source, margins=(6, 3, 6, 3), spacing=0)
        tools.setStretchFactor(self.source, 1)
        self.setLayout(column(tools, self.title_line, self.notice, margins=(0, 0, 0, 1)))

    def tell(self, notice: str) -> None:
        self.notice.setText(notice)
        self.notice.setVisible(bool(notice))

    def show_outline(self) -> None:
        """It opens at the heading that is on screen."""
        view, menu = self._view, self.menu
        menu.clear()
        outline, here = view.sheets.outline, Place(view.place.sheet, view.place.share + 0.03)
        if len(outline) > _MOST_HEADINGS:
            outline = [heading for heading in outline if not heading.level]
        if not outline:
            menu.addAction("No headings" if view.sheets.is_read else "Reading…").setEnabled(False)
        current, others = None, None
        for heading in outline:
            if heading.is_boilerplate and others is None:
                menu.addSeparator()
                others = menu.addMenu("Sources and notices")
            title = self.fontMetrics().elidedText(heading.title, Qt.TextElideMode.ElideRight, 400)
            action = (others if others and heading.is_boilerplate else menu).addAction(
                "     " * heading.level + without_mnemonics(title), partial(self._go, heading.place)
            )
            if heading.place <= here and not heading.is_boilerplate:
                current = action
        menu.popup(self.outline.mapToGlobal(QPoint(0, self.outline.height())))
        if current:
            menu.setActiveAction(current)

    def _go(self, place: Place) -> None:
        self._view.go_to(place)
        self._view.scrolled.emit()
