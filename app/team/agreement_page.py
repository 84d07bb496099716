"""How far labellers agree, and how much each has done."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QGridLayout

from app.widgets.card import Card
from app.widgets.controls import column, label
from taxonomy.evaluation.tables import Table, TooFewLabelsError
from taxonomy.library.opinions import Opinions
from taxonomy.team.agreement import agreement, labellers


class Figures(NamedTuple):
    people: Table
    agreement: tuple[Table, Table] | str
    """Or why there is none."""

    @classmethod
    def of(cls, opinions: Opinions) -> "Figures":
        try:
            return cls(labellers(opinions), agreement(opinions))
        except TooFewLabelsError as error:
            return cls(labellers(opinions), str(error))


class AgreementPage(QFrame):
    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__()
        self.setObjectName("welcome")
        card = partial(Card, warn=warn)
        self.overall, self.by_concept = card("Agreement"), card("Agreement by concept")
        self.labellers = card("Labellers")
        about = label(
            "Krippendorff’s alpha is 1 when labellers always agree, and 0 when they agree no more "
            "than chance would have it; 0.8 is commonly taken as reliable. It uses the guidelines "
            "that two or more people finished, and no bulk decision or ruling. The counts are of "
            "concepts that all of them chose for a guideline, and that only some chose. To credit "
            "near concepts, each choice also counts for its parents and grandparents.",
            "muted",
            wrap=True,
        )
        left = column(self.overall, about, self.labellers, spacing=12)
        self.overall.fit_rows(2)
        left.setStretchFactor(self.labellers, 1)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 12, 12, 12)
        grid.setSpacing(12)
        grid.addLayout(left, 0, 0)
        grid.addWidget(self.by_concept, 0, 1)
        for place in range(2):
            grid.setColumnStretch(place, 1)

    def wait(self) -> None:
        for card in (self.overall, self.by_concept, self.labellers):
            card.say("Measuring…")

    def show_figures(self, figures: Figures) -> None:
        people, tables = figures
        self.labellers.show_table(people, "Nobody has labelled in this hierarchy yet.")
        if isinstance(tables, str):
            self.overall.say(tables)
            self.by_concept.say("Too few guidelines.")
        else:
            self.overall.show_table(tables[0])
            self.by_concept.show_table(tables[1], "Nobody chose a concept.")
