"""The guidelines that one concept attracts, best first."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, starmap

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QListView

from app.panes.reader import Reader
from app.panes.reasons import marks, reasons, score_text, toggle_mark
from app.session.actions import Handlers
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.controls import STRETCH, button, column, label, pane, row
from app.widgets.decision_list import DecisionList, Item, Wording
from taxonomy.concepts import PATH_SEPARATOR
from taxonomy.decisions import Verdict
from taxonomy.store.database.history import Change
from taxonomy.suggesting.candidates import candidates, tally

_MOST = 2000


class Candidates(QFrame):
    listed = Signal()
    way_to_narrower = "Open it in the tree to see its narrower ones."

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(300)
        self._workspace, self._training, self.concept = workspace, training, ""
        self._is_stale = self._is_cut = False
        self._words, self._narrower = "", False
        self._matching: np.ndarray | None = None
        self._touched = False
        """Once the user works in the list, new scores no longer reorder it."""
        self.title, self.path = label(kind="title", wrap=True), label(kind="muted", wrap=True)
        self.list = DecisionList("Candidates", self._word, self._verdict, numbered=False)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.list.toggled.connect(self._toggle)
        workspace.quoting.found.connect(self.list.reword)
        self.list.chosen.connect(self._on_chosen)
        self._count = label(kind="muted")
        self.bulk = button("", self._accept_above, "primary")
        self.tally = label(wrap=True)
        self.more = button("", self._relist, "link")
        self.header = column(
            self.title,
            self.path,
            self.tally,
            row(self.more, STRETCH),
            margins=(12, 10, 12, 8),
            spacing=2,
        )
        footer = pane(row(self._count, STRETCH, self.bulk, margins=(12, 6, 12, 6)), "keys")
        self.setLayout(column(self.header, self.list, footer))
        workspace.changed.connect(self._on_change)
        training.updated.connect(self._on_scores)

    def handlers(self) -> Handlers:
        return {
            "accept": partial(self._decide_selected, Verdict.ACCEPTED),
            "reject": partial(self._decide_selected, Verdict.REJECTED),
            "clear": partial(self._decide_selected, None),
            "main": partial(self._mark, "main"),
            "against": partial(self._mark, "against"),
            "accept_above": self._accept_above,
        }

    def _verdict(self, item: Item) -> Verdict | None:
        return self._workspace.assignments.verdict(item.guideline, item.concept)

    def _word(self, item: Item) -> Wording:
        listing, assignments = (
            self._workspace.guidelines[item.guideline],
            self._workspace.assignments,
        )
        done = "Done" if item.guideline in assignments.done else ""
        details = filter(
            None,
            (
                assignments.hierarchy.name_of(item.concept) * self._narrower,
                *marks(assignments, item),
                done,
                str(listing.year or ""),
                listing.byline,
            ),
        )
        why = reasons(
            self._workspace,
            assignments,
            self._training.rankings.get(assignments.hierarchy.name),
            item,
        )
        return Wording(listing.title, " · ".join(details), score_text(item), *why)

    def set_scope(self, words: str, *, narrower: bool) -> None:
        """With words, it lists all the guidelines that have them, suggested or not."""
        self._words, self._narrower = words, narrower
        self.show_concept(self.concept)

    def show_concept(self, concept: str) -> None:
        assignments, library = self._workspace.assignments, self._workspace.guidelines
        self._matching = None
        if self._words.strip():
            self._matching = library.mask(library.search(self._words, unfinished=True))
        self.concept = concept if concept in assignments.hierarchy.concepts else ""
        *above, name = assignments.hierarchy.path(self.concept) or [""]
        self.title.setText(name)
        self.path.setText(PATH_SEPARATOR.join(above) or assignments.hierarchy.name)
        items = {item.guideline: item for item in islice(self._found(), _MOST + 1)}
        self._is_cut = len(items) > _MOST
        if self._is_cut:  # Then what is decided makes way, so that all can be reached in turn.
            census, shown = assignments.census(), self._branch()
            is_old, numbers = (
                census.filed.having(shown) | census.decided.having(shown),
                library.numbers,
            )
            undecided = (item for item in self._found() if not is_old[numbers[item.guideline]])
            items = {item.guideline: item for item in islice(undecided, _MOST)}
        self.list.empty_text = self._why_empty()
        self.list.show_items(self._arranged(items))
        self._touched = self._is_stale = False
        self.show_tally()
        self.listed.emit()
        if not self.list.items:
            self.list.chosen.emit()

    def _branch(self) -> set[str]:
        tree = self._workspace.hierarchy
        return tree.with_descendants([self.concept]) if self._narrower else {self.concept}

    def _why_empty(self) -> str:
        name = self._workspace.hierarchy.name
        if not self.concept:
            return "Choose a concept to see its guidelines."
        if self._matching is not None:
            return "No guideline has these words. Clear the search to see the suggestions."
        if self._training.is_awaited(name):
            return "Working out suggestions…"
        if not self._training.is_ranked(name):
            return "No suggestions yet. Press F5 to train."
        if self._workspace.hierarchy.below(self.concept) and not self._narrower:
            return f"No guideline is suggested for this concept itself. {self.way_to_narrower}"
        return "No guideline is suggested for it."

    def show_tally(self) -> None:
        """Say how the list relates to the tree's counts, which take in narrower concepts."""
        assignments, concept = self._workspace.assignments, self.concept
        library, ranking = (
            assignments.library,
            self._training.rankings.get(assignments.hierarchy.name),
        )
        is_ready = assignments.is_counted and (not ranking or ranking.is_counted)
        if not (is_ready and concept in assignments.hierarchy.concepts):
            self.tally.clear()
            self.more.hide()
            return
        lines, is_counted = tally(assignments, ranking, concept, narrower=self._narrower)
        is_listed = library.mask(library.numbered(item.guideline for item in self.list.items))
        if self._matching is not None:
            lines.append(f"With these words: {int(self._matching.sum()):,}, suggested or not")
            is_counted = self._matching
        elif others := int((is_listed & ~is_counted).sum()):
            lines.append(f"Also listed: {others:,} less likely or already dealt with")
        self.tally.setText("\n".join(lines))
        unlisted = 0 if self._is_cut else int((is_counted & ~is_listed).sum())
        self.more.setText(f"List {unlisted:,} more")
        self.more.setVisible(unlisted > 0)

    def _found(self) -> Iterator[Item]:
        assignments = self._workspace.assignments
        ranking = self._training.rankings.get(assignments.hierarchy.name)
        found = candidates(
            assignments, ranking, self.concept, narrower=self._narrower, among=self._matching
        )
        return starmap(Item, found)

    def _arranged(self, items: dict[str, Item]) -> list[Item]:
        return list(items.values())

    def show_in(self, reader: Reader) -> None:
        item, workspace = self.list.item, self._workspace
        shown = item is not None and item.guideline in workspace.guidelines
        reader.show_record(workspace.record(item.guideline) if item and shown else None)
        reader.highlight(workspace.hierarchy.concepts.get(item.concept if item else self.concept))

    def showEvent(self, event: object) -> None:
        if self._is_stale:
            self.show_concept(self.concept)

    def _relist(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self.show_concept(self.concept)

    def _on_scores(self, hierarchy: str) -> None:
        if hierarchy != self._workspace.hierarchy.name:
            return
        if self._touched:
            self.show_tally()
        else:
            self._relist()

    def _on_change(self, change: Change) -> None:
        if change.library:
            self._matching = None  # The guidelines have other numbers now.
        if change.library or change.hierarchies or not self.isVisible():
            self._relist()
        else:
            self.show_tally()
        self.list.reword()
        self._show_counts()

    def _on_chosen(self) -> None:
        self._touched = bool(self.list.items)
        self._show_counts()

    def _undecided_above(self) -> list[Item]:
        return [i for i in self.list.items[: self.list.row + 1] if self._verdict(i) is None]

    def _show_counts(self) -> None:
        count = len(self.list.items)
        self._count.setText(
            f"The first {count:,} undecided" if self._is_cut else f"{count:,} listed"
        )
        waiting = len(self._undecided_above())
        self.bulk.setText(f"Accept {waiting:,} down to here" if waiting else "Accept down to here")
        self.bulk.setEnabled(waiting > 0)

    def _decide(self, items: Sequence[Item], verdict: Verdict | None) -> bool:
        hierarchy, choices = self._workspace.hierarchy, [item.choice for item in items]
        self._touched = bool(self.list.items)
        return bool(items) and bool(
            self._workspace.label(
                lambda me: me.decide(hierarchy, choices, verdict, bulk=len(choices) > 1)
            )
        )

    def _decide_selected(self, verdict: Verdict | None) -> None:
        rows = sorted(index.row() for index in self.list.selectedIndexes())
        if self._decide([self.list.items[row] for row in rows], verdict) and verdict:
            self.list.go_to(rows[-1] + 1)

    def _toggle(self, row: int, verdict: Verdict) -> None:
        item = self.list.items[row]
        self._decide([item], None if self._verdict(item) is verdict else verdict)

    def _mark(self, which: str) -> None:
        if item := self.list.item:
            self._touched = True
            toggle_mark(self._workspace, self._workspace.assignments, item, which)

    def _accept_above(self) -> None:
        self._decide(self._undecided_above(), Verdict.ACCEPTED)
