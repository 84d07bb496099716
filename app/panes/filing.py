"""File many guidelines under one concept of the current hierarchy."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from app.panes.bulk_preview import MOST, BulkPreview
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.controls import button, label
from app.widgets.decision_list import Item, Wording
from taxonomy.decisions import Verdict
from taxonomy.models.catalogue import MODELS
from taxonomy.plurals import counted
from taxonomy.suggesting.candidates import candidates, likeliest_concepts

_UNLIKELY = 0.05


class Filing(BulkPreview):
    def __init__(
        self,
        workspace: Workspace,
        training: Training,
        parent: QWidget,
        guidelines: Sequence[str],
        concept: str,
    ) -> None:
        assignments, library = workspace.assignments, workspace.guidelines
        super().__init__(workspace, training.rankings.get(workspace.hierarchy.name), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        given = library.mask(library.numbered(guidelines))
        waiting = given & ~library.mask(assignments.under(concept))
        self._filed, self._waiting = int((given & ~waiting).sum()), int(waiting.sum())
        # With no acceptance among them, a decision is a rejection, or else a dispute.
        is_rejected = assignments.census().decided.having([concept])
        found = candidates(assignments, self._ranking, concept, among=waiting)
        items = sorted(
            (Item(*choice) for choice in found),
            key=lambda item: bool(is_rejected[library.numbers[item.guideline]]),
        )[:MOST]
        self._rejected = {item for item in items if is_rejected[library.numbers[item.guideline]]}
        self._left_out = set(self._rejected)
        self.list.empty_text = "There is nothing left to file."
        self.list.show_items(items)
        self.cut = button("Leave out from here down", self._cut, "link")
        self.cut.setAutoDefault(False)
        self.setWindowTitle("File many at once")
        title = label(f"File under “{assignments.hierarchy.name_of(concept)}”", "title", wrap=True)
        self._lay_out(title, "The likeliest come first.", self.cut)
        self._offer_to_doubt(concept)
        self._summarise()
        self.finished.connect(parent.activateWindow)
        self.list.setFocus()
        self.open()

    def _offer_to_doubt(self, concept: str) -> None:
        """A search also finds passing mentions, which the assistant can often tell."""
        ranking, items = self._ranking, self.list.items
        self.doubt = QCheckBox(self)
        self.doubt.hide()
        if not (ranking and MODELS[ranking.model].probabilities):
            return
        is_likely = ranking.library.mask(ranking.likely.under(self._assignments.hierarchy, concept))
        likely = [is_likely[ranking.library.numbers[item.guideline]] for item in items]
        doubted = [
            place
            for place, item in enumerate(items)
            if (item.shown.score or 0) < _UNLIKELY
            and not likely[place]
            and item not in self._rejected
        ]
        if doubted:
            self.doubt.setText(
                f"Leave out the {len(doubted):,} that the assistant puts under {_UNLIKELY:.0%}"
            )
            self.doubt.toggled.connect(
                lambda is_on: self._set(doubted, Verdict.REJECTED if is_on else Verdict.ACCEPTED)
            )
            self.doubt.setChecked(any(likely))
            self.content.insertWidget(2, self.doubt)
            self.doubt.show()

    def _word(self, item: Item) -> Wording:
        words, listing = super()._word(item), self._workspace.guidelines[item.guideline]
        why = (
            "Rejected or in dispute"
            if self._workspace.shows_settled
            else "You rejected this before"
        )
        details = (
            why * (item in self._rejected),
            str(listing.year or ""),
            listing.byline,
        )
        return words._replace(name=listing.title, context=" · ".join(filter(None, details)))

    def _cut(self) -> None:
        self._set(range(max(self.list.row, 0), len(self.list.items)), Verdict.REJECTED)

    def _summarise(self) -> None:
        chosen = len(self._chosen())
        text = f"{counted(chosen, 'guideline')} will be filed there."
        if left_out := len(self.list.items) - chosen:
            text += f" Left out, and unchanged: {left_out:,}."
        if self._filed:
            text += f" Already there, or under a narrower concept: {self._filed:,}."
        if self._waiting > MOST:
            text += f" These are the first {MOST:,}; come back for more."
        self.summary.setText(text)
        self.confirm.setText(f"File {chosen:,}")
        self.confirm.setEnabled(chosen > 0)


def choose_and_file(
    workspace: Workspace,
    training: Training,
    picker: ConceptPicker,
    parent: QWidget,
    guidelines: Sequence[str],
) -> None:
    """Until she types, the concepts that are likely for the most of them are offered."""
    hierarchy, ranking = workspace.hierarchy, training.rankings.get(workspace.hierarchy.name)
    offered = [
        Option(hierarchy, concept, reason=f"Likely for {count:,} of them")
        for concept, count in (likeliest_concepts(ranking, guidelines) if ranking else ())
        if concept in hierarchy.concepts
    ]
    picker.ask(
        f"File {counted(len(guidelines), 'guideline')} in {hierarchy.name} under",
        lambda query: search_options(query, hierarchy, None) if query.strip() else offered,
        lambda option, _: Filing(workspace, training, parent, guidelines, option.concept),
        "Enter shows them before any is filed",
    )
