"""Say whether a guideline is current, withdrawn or superseded, and by which."""

from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from app.panes.editions.wording import details
from app.session.workspace import Workspace
from app.widgets.confirmation import Confirmation
from app.widgets.controls import SearchField, column, label
from app.widgets.guideline_list import GuidelineList, Line
from taxonomy.guidelines import Standing
from taxonomy.store.editions.standings import set_standing
from taxonomy.store.editions.successors import supersede

_MOST_FOUND = 200
_CHOICES = {
    Standing.CURRENT: "&Current",
    Standing.WITHDRAWN: "&Withdrawn",
    Standing.SUPERSEDED: "&Superseded",
}
_STAYS = "It is no longer to do, but stays under “All” with its labels."


class StandingDialog(Confirmation):
    def __init__(self, workspace: Workspace, parent: QWidget, guideline: str) -> None:
        self._workspace, self._library = workspace, workspace.guidelines
        self._listing = listing = self._library[guideline]
        self.choices = {standing: QRadioButton(text) for standing, text in _CHOICES.items()}
        self.choices[listing.standing].setChecked(True)
        self.search = SearchField("Successor", "By which? Words of its title, or its id")
        self.found = GuidelineList(self._describe)
        self.found.empty_text = (
            "Search for its successor. If the library lacks it, leave this empty."
        )
        self.effect = label(kind="muted", wrap=True)
        super().__init__(
            parent,
            "Is this guideline still in force?",
            f"{listing.title}\n{details(listing)}",
            "Save",
            self._save,
            column(*self.choices.values(), spacing=6),
            self.search,
            self.found,
            self.effect,
        )
        self.resize(720, 520)
        self.search.searched.connect(self._find)
        self.search.textEdited.connect(self.choices[Standing.SUPERSEDED].click)
        self.search.left.connect(self._go_to_found)
        self.found.moved.connect(self._explain)
        for choice in self.choices.values():
            choice.toggled.connect(self._explain)
        self.search.setText(listing.successor)
        self._find()
        self.choices[listing.standing].setFocus()

    def _describe(self, guideline: str) -> Line:
        listing = self._library[guideline]
        return Line(listing.title, listing.title, details(listing))

    def _find(self) -> None:
        words, library = self.search.take_words().strip(), self._library
        found = library.named(library.search(words, unfinished=True)[:_MOST_FOUND]) if words else []
        self.found.show_ids([each for each in found if each != self._listing.id], "")

    def _go_to_found(self) -> None:
        (self.found if self.found.ids else self.confirm).setFocus()

    @property
    def _standing(self) -> Standing:
        return next(standing for standing, each in self.choices.items() if each.isChecked())

    @property
    def _successor(self) -> str:
        return self.found.guideline if self._standing is Standing.SUPERSEDED else ""

    def _explain(self) -> None:
        self.found.setEnabled(self._standing is Standing.SUPERSEDED)
        carried = f" {self._successor} gets them too, for a second look." * bool(self._successor)
        self.effect.setText("" if self._standing is Standing.CURRENT else _STAYS + carried)

    def _save(self) -> None:
        self.search.catch_up()
        project, guideline = self._workspace.project, self._listing.id
        self._workspace.write(
            partial(supersede, project, guideline, self._successor)
            if self._successor
            else partial(set_standing, project, [guideline], self._standing)
        )
