"""The checklist's commands for the mouse: the bar under it, and a row's menu."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QMenu

from app.review.checklist.view import Checklist
from app.session.actions import Actions
from app.widgets.controls import STRETCH, button, row

_ROW_MENU = ("accept", "reject", "clear", "main", "against", "swap", "more", "nothing_fits")


class Outcomes(QFrame):
    def __init__(self, checklist: Checklist, chooser: QMenu, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("keys")
        self._checklist, self._chooser = checklist, chooser
        self.hierarchies = button("Hierarchies…", self.choose_hierarchies, "link")
        self.likely = button("", partial(actions.run, "accept_likely"))
        self.done = button("Done and next", partial(actions.run, "done"), "primary")
        self.hierarchies.setToolTip(actions["work_on"].toolTip())
        self.likely.setToolTip(actions["accept_likely"].toolTip())
        self.done.setToolTip(actions["done"].toolTip())
        # Its words change at every guideline, which must not lay the screen out again.
        self.likely.setFixedWidth(self.fontMetrics().horizontalAdvance("Accept 00 likely") + 26)
        find = button("Find…", partial(actions.run, "search_concept"), "link")
        find.setToolTip(actions["search_concept"].toolTip())
        parts = self.hierarchies, find, STRETCH, self.likely, self.done
        self.setLayout(row(*parts, margins=(6, 6, 12, 6)))
        menu = actions.fill(QMenu(self), _ROW_MENU)
        checklist.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        checklist.customContextMenuRequested.connect(
            lambda point: menu.popup(checklist.mapToGlobal(point))
        )
        checklist.listed.connect(self._show_counts)

    def choose_hierarchies(self) -> None:
        self._chooser.popup(self.hierarchies.mapToGlobal(QPoint(0, 0)))

    def _show_counts(self) -> None:
        count = len(self._checklist.likely)
        self.likely.setText(f"Accept {count} likely" if count else "Accept likely")
        self.likely.setEnabled(count > 0)
        self.done.setEnabled(bool(self._checklist.lines))
