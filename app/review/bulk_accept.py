"""Accept every suggestion above a percentage, after a look at what that would be."""

from bisect import bisect_right
from itertools import islice

from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from app.panes.reasons import reasons, score_text
from app.session.workspace import Workspace
from app.widgets.controls import STRETCH, button, column, label, row
from app.widgets.decision_list import DecisionList, Item, Wording
from taxonomy.decisions import Shown, Verdict
from taxonomy.plurals import counted
from taxonomy.suggesting.ranking import Ranking

_LOWEST, _MOST = 50, 10_000


class BulkAccept(QDialog):
    def __init__(self, workspace: Workspace, ranking: Ranking, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._ranking, self._assignments = (
            workspace,
            ranking,
            workspace.assignments,
        )
        assignments = self._assignments
        decided, numbers = assignments.census().decided.concepts, assignments.library.numbers
        undecided = (
            found
            for found in ranking.scores.at_least(_LOWEST / 100)
            if found.guideline in numbers
            and found.concept in assignments.hierarchy.concepts
            and found.guideline not in assignments.done
            and found.concept not in decided[numbers[found.guideline]]
        )
        open_ones = list(islice(undecided, _MOST))
        self._scores = [found.score for found in open_ones]
        self._items = [
            Item(s.guideline, s.concept, Shown(ranking.model, s.rank, s.score)) for s in open_ones
        ]
        self._left_out: set[Item] = set()
        self.setWindowTitle("Accept all above a percentage")
        self.percent = QSpinBox(minimum=_LOWEST, maximum=99, value=90, suffix="%")
        self.percent.setAccessibleName("Lowest percentage")
        self.summary = label(wrap=True)
        self.list = DecisionList("Preview", self._word, self._verdict, numbered=False)
        self.list.empty_text = "No undecided suggestion reaches this percentage."
        self.confirm = button("", self._accept_all, "primary")
        self.confirm.setDefault(True)
        self.setLayout(
            column(
                row(
                    label(f"Accept all in {assignments.hierarchy.name} from", "title"),
                    self.percent,
                    STRETCH,
                ),
                self.summary,
                label("The least sure come first. Leave any out with its ✕.", "muted"),
                self.list,
                row(
                    label("One undo step, recorded as bulk decisions.", "muted"),
                    STRETCH,
                    button("Cancel", self.reject),
                    self.confirm,
                ),
                margins=(18, 16, 18, 14),
                spacing=10,
            )
        )
        self.resize(680, 600)
        self.percent.valueChanged.connect(self._preview)
        self.list.toggled.connect(self._toggle)
        workspace.quoting.found.connect(self.list.reword)
        self._preview()

    def _verdict(self, item: Item) -> Verdict | None:
        return Verdict.REJECTED if item in self._left_out else Verdict.ACCEPTED

    def _word(self, item: Item) -> Wording:
        return Wording(
            self._assignments.hierarchy.name_of(item.concept),
            self._workspace.guidelines[item.guideline].title,
            score_text(item),
            *reasons(self._workspace, self._assignments, self._ranking, item),
        )

    def _chosen(self) -> list[Item]:
        return [item for item in self.list.items if item not in self._left_out]

    def _preview(self) -> None:
        count = bisect_right(self._scores, -self.percent.value() / 100, key=lambda score: -score)
        self.list.show_items(self._items[:count][::-1])
        self._summarise()

    def _toggle(self, place: int, verdict: Verdict) -> None:
        change = self._left_out.add if verdict is Verdict.REJECTED else self._left_out.discard
        change(self.list.items[place])
        self.list.show_verdicts()
        self._summarise()

    def _summarise(self) -> None:
        chosen = self._chosen()
        right = sum(item.shown.score or 0 for item in chosen)
        guidelines = counted(len({item.guideline for item in chosen}), "guideline")
        text = f"{counted(len(chosen), 'suggestion')} in {guidelines}."
        if chosen:
            text += f" Expect about {min(right / len(chosen), 0.99):.0%} to be right."
        if chosen and len(self._assignments.done) < 20:
            text += " That is a rough guess until you have finished some 20 guidelines."
        if len(self.list.items) == _MOST:
            text += f" These are the surest {_MOST:,}; come back for more."
        self.summary.setText(text)
        self.confirm.setText(f"Accept {len(chosen):,}")
        self.confirm.setEnabled(bool(chosen))

    def _accept_all(self) -> None:
        hierarchy, choices = self._assignments.hierarchy, [item.choice for item in self._chosen()]
        self.accept()
        self._workspace.label(lambda me: me.decide(hierarchy, choices, Verdict.ACCEPTED, bulk=True))
