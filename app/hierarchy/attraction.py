"""The guidelines that a concept attracts, and those that the last edit won or lost it."""

from itertools import islice

from app.panes.candidates import Candidates
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.controls import label
from app.widgets.decision_list import Item, Wording
from taxonomy.store.database.history import Change
from taxonomy.suggesting.ranking import Ranking

_MOST_LOST = 500


class Attraction(Candidates):
    def __init__(self, workspace: Workspace, training: Training) -> None:
        self._before: Ranking | None = None
        self._name = workspace.hierarchy.name
        self._whole = training.rankings[self._name] if training.is_ranked(self._name) else None
        """The latest ranking in which no guideline still awaited an edit's effect."""
        self._awaits_effect = False
        self.attracted: list[str] = []
        self.gained: set[str] = set()
        self.lost: set[str] = set()
        super().__init__(workspace, training)
        self.effect = label(wrap=True)
        self.header.addWidget(self.effect)

    def _on_change(self, change: Change) -> None:
        name = self._workspace.hierarchy.name
        if change.library or name != self._name:
            self._before, self._name = None, name
            self._whole = self._training.rankings[name] if self._training.is_ranked(name) else None
        elif change.hierarchies and self._training.is_awaited(name):
            self._before = self._whole
            self._workspace.jobs.put_scores_first()
        elif change.guidelines and not self._awaits_effect:  # What it teaches is not the edit's.
            self._before = None
        super()._on_change(change)

    def _on_scores(self, hierarchy: str) -> None:
        if hierarchy == self._name and self._training.is_ranked(hierarchy):
            self._whole = self._training.rankings[hierarchy]
        super()._on_scores(hierarchy)
        if hierarchy == self._name and self._awaits_effect:  # Also if the list holds still.
            self._show_effect()
            self.list.viewport().update()

    def _likely(self, ranking: Ranking | None) -> list[str]:
        return ranking.library.named(ranking.likely.having([self.concept])) if ranking else []

    def surest(self) -> list[str]:
        """Some of the guidelines that it attracts, the likeliest first."""
        ranking = self._training.rankings.get(self._name)
        found = islice(ranking.scores.for_concept(self.concept), 200) if ranking else ()
        return [
            s.guideline for s in found if s.likely and s.guideline in self._workspace.guidelines
        ]

    def _show_effect(self) -> None:
        now = self._training.rankings.get(self._name)
        self.attracted = self._likely(now)
        earlier = set(self._likely(self._before) if self._before else self.attracted)
        self.gained, self.lost = set(self.attracted) - earlier, earlier - set(self.attracted)
        self._awaits_effect = bool(self._before) and self._training.is_awaited(self._name)
        text = ""
        if self._before and now is not self._before:
            text = f"The last edit gained {len(self.gained):,} and lost {len(self.lost):,}"
            text += f", of which {_MOST_LOST} are listed" * (len(self.lost) > _MOST_LOST)
            text = text if self.gained or self.lost else "The last edit gained and lost nothing"
            text += " so far…" * self._awaits_effect
        elif self._awaits_effect:
            text = "Working out the effect of your edit…"
        self.effect.setText(text)
        self.effect.setVisible(bool(text and self.concept))

    def _arranged(self, items: dict[str, Item]) -> list[Item]:
        self._show_effect()
        lost = sorted(self.lost)[:_MOST_LOST]
        rows = {g: Item(g, self.concept) for g in lost} | items
        changed = [item for g, item in items.items() if g in self.gained]
        changed += [rows[guideline] for guideline in lost]
        return changed + [
            i for g, i in items.items() if g not in self.gained and g not in self.lost
        ]

    def _word(self, item: Item) -> Wording:
        words = super()._word(item)
        for mark, guidelines in (("▲ Gained", self.gained), ("▼ Lost", self.lost)):
            if item.guideline in guidelines:
                return words._replace(context=f"{mark} · {words.context}")
        return words
