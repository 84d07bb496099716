"""A result with its title and a way to save it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QLabel, QTableWidget, QTableWidgetItem

from app.widgets.chart import Chart
from app.widgets.controls import STRETCH, button, column, label, row
from app.widgets.save_dialog import ask_path
from taxonomy.errors import GuidemapError
from taxonomy.evaluation.tables import Table

_CSV = {"CSV (*.csv)": ".csv"}
_PICTURES = {"PNG (*.png)": ".png", "SVG (*.svg)": ".svg"}


class Card(QFrame):
    def __init__(self, title: str, warn: Callable[[str], object], *, plotted: bool = False) -> None:
        super().__init__()
        self.setObjectName("card")
        self._warn, self._name, self.table = warn, title, Table(title, [], [])
        self.title, self.message = label(title, "heading"), label(kind="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.chart, self.grid = Chart() if plotted else None, QTableWidget()
        self.grid.setAccessibleName(title)
        self.grid.setShowGrid(False)
        self.grid.verticalHeader().hide()
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self._save = button("Save…", self._ask_to_save, "link")
        self._body = self.chart or self.grid
        self.header = row(self.title, STRETCH, self._save)
        self._top = column(self.header)
        layout = column(self._top, self._body, self.message, margins=(14, 8, 8, 8), spacing=4)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.say("")

    def fit_rows(self, count: int) -> None:
        """As high as so many rows need, for a short table of which none may be out of sight."""
        height = 2 * self.fontMetrics().height()
        self.grid.verticalHeader().setDefaultSectionSize(height)
        self.grid.horizontalHeader().setFixedHeight(height)
        for body in (self.grid, self.message):
            body.setFixedHeight((count + 1) * height)

    def explain(self, words: QLabel) -> None:
        self._top.addWidget(words)

    def say(self, message: str, *, has_result: bool = False) -> None:
        self.title.setText(self.table.title if has_result else self._name)
        self.message.setText(message)
        self.message.setVisible(not has_result)
        self._body.setVisible(has_result)
        self._save.setEnabled(has_result)

    def show_table(self, table: Table, if_empty: str = "") -> None:
        self.table = table
        self.say(if_empty, has_result=len(table.rows) > bool(self.chart))
        if self.chart:
            self.chart.show_table(table)
            return
        self.grid.setColumnCount(len(table.columns))
        self.grid.setRowCount(len(table.rows))
        self.grid.setHorizontalHeaderLabels(table.columns)
        header, texts = self.grid.horizontalHeader(), table.texts()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place in range(len(table.columns)):
            side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            items = [QTableWidgetItem(cells[place]) for cells in texts]
            for item in filter(None, [self.grid.horizontalHeaderItem(place), *items]):
                item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
            for line, item in enumerate(items):
                self.grid.setItem(line, place, item)

    def _ask_to_save(self) -> None:
        formats = _PICTURES | _CSV if self.chart else _CSV
        if path := ask_path(self, "Save", Path.home(), self.table.title, formats):
            self.save(path)

    def save(self, path: Path) -> None:
        try:
            (self.chart if self.chart and path.suffix.lower() != ".csv" else self.table).save(path)
        except GuidemapError as error:
            self._warn(str(error))
