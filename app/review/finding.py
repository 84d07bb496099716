"""Filing the guideline on screen under a concept that is found by search."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from app.review.panels import Panels
from app.session.actions import Handlers
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option
from taxonomy.concepts import MESH, Hierarchy, is_mesh_id
from taxonomy.decisions import Verdict
from taxonomy.suggesting.suggester import DEPTH

if TYPE_CHECKING:  # The finder is slow to load, and a worker does that after the launch.
    from taxonomy.finding.focus import Focus

_MOST_LETTERS = 300


class Finding:
    def __init__(
        self, workspace: Workspace, training: Training, panels: Panels, picker: ConceptPicker
    ) -> None:
        self._workspace, self._training = workspace, training
        self._panels, self._picker = panels, picker

    def handlers(self) -> Handlers:
        return {"search_concept": self.find, "swap": self._swap}

    def find(self, words: str = "") -> None:
        """Open the finder, for given words if there are any: a selection, or a listed item."""
        workspace, words = self._workspace, " ".join(words.split())[:_MOST_LETTERS]
        names = self._panels.hierarchy.name, *workspace.worked_on
        homes = [name for name in dict.fromkeys(names) if name != MESH]
        focus_of = lru_cache(1)(lambda guideline: self._focus(self._scores(guideline)))

        def find(query: str) -> list[Option]:
            trees = [self._hierarchy(name) for name in workspace.worked_on]
            focus, mesh = focus_of(self._panels.guideline), self._hierarchy(MESH)
            if query.strip():
                return self._search(query, trees, focus, mesh)
            listed: dict[str, Option] = {}
            for tree in (*trees, mesh):
                for concept in self._accepted(tree):
                    key = concept if is_mesh_id(concept) else f"{tree.name}/{concept}"
                    listed.setdefault(key, Option(tree, concept, tree.name, is_accepted=True))
            return list(listed.values())

        def take(option: Option, adopt: bool) -> None:
            if adopt and homes and option.hierarchy.name == MESH:
                guideline, kin = (
                    self._panels.guideline,
                    option.hierarchy.ancestors([option.concept]),
                )
                trees = map(self._hierarchy, homes)
                home = max(trees, key=lambda tree: len(kin & tree.concepts.keys()))
                workspace.label(lambda me: me.adopt(home, guideline, option.concept))
                self._panels.point_at(option.concept)
            elif option.is_accepted:
                self._panels.point_at(option.concept)
            else:
                self._panels.accept(option.hierarchy, option.concept)

        hint = f"Enter accepts  ·  with Shift, {'stays open' if words else 'also closes'}"
        if homes:
            where = "the hierarchy that has its branch" if homes[1:] else homes[0]
            hint += f"  ·  with Ctrl, also adds a MeSH heading to {where}"
        self._picker.ask(
            "Find a concept", find, take, hint, over=self._panels, words=words, many=True
        )

    def _hierarchy(self, name: str) -> Hierarchy:
        return self._workspace.assignments_by_hierarchy[name].hierarchy

    def _accepted(self, hierarchy: Hierarchy) -> list[str]:
        assignments = self._workspace.assignments_by_hierarchy[hierarchy.name]
        decisions = assignments.decisions(self._panels.guideline)
        return [c for c, decision in decisions.items() if decision.verdict is Verdict.ACCEPTED]

    def _scores(self, guideline: str) -> dict[str, float]:
        scores: dict[str, float] = {}
        for name in self._workspace.worked_on:
            if ranking := self._training.rankings.get(name):
                for found in ranking.scores.for_guideline(guideline, DEPTH):
                    scores[found.concept] = max(found.score, scores.get(found.concept, 0))
        return scores

    def _focus(self, scores: Mapping[str, float]) -> "Focus":
        from taxonomy.finding.focus import Focus

        return Focus(self._workspace.record(self._panels.guideline).text, scores)

    def _search(
        self,
        query: str,
        hierarchies: Sequence[Hierarchy],
        focus: "Focus",
        fallback: Hierarchy | None = None,
    ) -> list[Option]:
        from taxonomy.finding.finder import find_concepts

        self._workspace.jobs.give_way()
        accepted = {tree.name: self._accepted(tree) for tree in (*hierarchies, fallback) if tree}
        focus.accepted = {concept for concepts in accepted.values() for concept in concepts}
        return [
            Option(tree, concept, tree.name, reason, concept in accepted[tree.name])
            for tree, concept, reason in find_concepts(query, hierarchies, focus, fallback)
        ]

    def _swap(self) -> None:
        if (old := self._panels.item) is None:
            return
        hierarchy = self._panels.hierarchy
        relatives = {
            concept: tag
            for tag, concepts in (
                ("parent", hierarchy.above(old.concept)),
                ("child", hierarchy.below(old.concept)),
                ("sibling", hierarchy.siblings(old.concept)),
            )
            for concept in concepts
        }
        focus = self._focus(dict.fromkeys(relatives, 1))

        def find(query: str) -> list[Option]:
            if not query.strip():
                accepted = self._accepted(hierarchy)
                return [
                    Option(hierarchy, c, tag, "", c in accepted) for c, tag in relatives.items()
                ]
            return [
                option._replace(tag=relatives.get(option.concept, ""))
                for option in self._search(query, [hierarchy], focus)
                if option.concept != old.concept
            ]

        def take(option: Option, _: bool) -> None:
            new = self._panels.item_for(hierarchy, option.concept)
            self._workspace.label(lambda me: me.swap(hierarchy, old.choice, new.choice))
            self._panels.point_at(option.concept)

        title = f"Swap “{hierarchy.name_of(old.concept)}” for"
        self._picker.ask(title, find, take, "Enter swaps", over=self._panels)
