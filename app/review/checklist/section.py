"""One hierarchy's suggestions for the guideline on screen, held still while she decides."""

from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.decision_list import Item
from taxonomy.concepts import MESH, Hierarchy
from taxonomy.decisions import Shown, Verdict
from taxonomy.library.assignments import Assignments
from taxonomy.models.catalogue import MODELS
from taxonomy.models.scores import Suggestion
from taxonomy.suggesting.candidates import parts_for
from taxonomy.suggesting.ranking import Ranking, second_look


class Section:
    def __init__(self, workspace: Workspace, training: Training, name: str, guideline: str) -> None:
        self._workspace, self._training = workspace, training
        self.name, self.guideline = name, guideline
        self.is_worked_on = name in workspace.worked_on
        """If not, it is a hidden MeSH, and lists only the headings that she decided there."""
        self._read: tuple[Ranking | None, list[Suggestion]] = None, []
        self.start()

    def start(self) -> None:
        """With the suggestions as they are now, none of which is listed yet."""
        self.order = {found.concept: found for found in self._suggestions()}
        self.listed: dict[str, None] = {}
        """From the top. It only ever grows, so that no row moves."""
        self.unfolded: set[str] = set()
        self.model = self._training.model(self.name)
        self._is_provisional = self._training.is_provisional(self.name, self.guideline)
        self._is_behind = self._training.is_behind(self.name, self.guideline)

    @property
    def assignments(self) -> Assignments:
        return self._workspace.assignments_by_hierarchy[self.name]

    @property
    def hierarchy(self) -> Hierarchy:
        return self.assignments.hierarchy

    @property
    def ranking(self) -> Ranking | None:
        return self._training.rankings.get(self.name) if self.is_worked_on else None

    def _suggestions(self) -> list[Suggestion]:
        ranking = self.ranking
        if ranking is not self._read[0]:
            self._read = ranking, ranking.scores.for_guideline(self.guideline) if ranking else []
        return [found for found in self._read[1] if found.concept in self.hierarchy.concepts]

    @property
    def has_likely_set(self) -> bool:
        return MODELS[self.model].probabilities

    def is_likely(self, concept: str) -> bool:
        return self.has_likely_set and concept in self.order and self.order[concept].likely

    def gives_way(self, *, is_touched: bool) -> bool:
        """Stand-ins do to the first final suggestions; others only before she has begun."""
        training, subject = self._training, (self.name, self.guideline)
        if not self.is_worked_on:
            return False
        if self.model != training.model(self.name):
            return True
        if self.hierarchy.concepts.keys().isdisjoint(list(self.order)[:5]):
            return bool(self._suggestions())
        if self._is_provisional:
            return not training.is_provisional(*subject)
        return self._is_behind and not is_touched and not training.is_behind(*subject)

    def given(self) -> list[str]:
        """What is decided, in dispute or indexed."""
        decisions = self.assignments.decisions(self.guideline)
        if not self.is_worked_on:
            return [concept for concept, made in decisions.items() if made.hierarchy == MESH]
        votes = self.assignments.votes(self.guideline)
        return list({**self.assignments.indexed(self.guideline), **decisions, **votes})

    def parts(self) -> list[str]:
        """Of the concepts that were split since it was filed under them."""
        tree, done = self.hierarchy, self.assignments.done.get(self.guideline)
        return [
            part
            for concept, made in self.assignments.decisions(self.guideline).items()
            if made.verdict is Verdict.ACCEPTED
            and tree.concept(concept).reshaped > (done.as_of if done else made.time)
            for part in parts_for(tree, concept, self.ranking, self.guideline)
        ]

    def folded(self) -> set[str]:
        """Undecided ancestors of what is filed. One that is likely in its own right stays."""
        filed = self.assignments.filed(self.guideline)
        broader = self.hierarchy.ancestors(filed) & self.listed.keys()
        return {c for c in broader.difference(self.given(), self.unfolded) if not self.is_likely(c)}

    def items(self) -> list[Item]:
        """Their places hold still, but their scores are those that every other list shows."""
        if not self.listed:  # So that a hidden MeSH need not be loaded.
            return []
        scores = {found.concept: found.score for found in self._suggestions()}
        concepts, given = self.hierarchy.concepts, self.given()
        return [
            Item(self.guideline, c, Shown(self.model, self.order[c].rank, scores.get(c, 0)))
            if c in self.order
            else Item(self.guideline, c)
            for c in self.listed
            if c in concepts or c in given
        ]

    def state(self) -> str:
        """How far she is in it."""
        assignments, guideline = self.assignments, self.guideline
        if not self.is_worked_on:
            return ""
        if reason := second_look(assignments, self.ranking, guideline):
            return f"Second look: {reason}"
        if disputed := sum(vote.is_disputed for vote in assignments.votes(guideline).values()):
            return f"{disputed} to settle"
        if mark := assignments.done.get(guideline):
            is_empty = mark.nothing_fits and not assignments.filed(guideline)
            return "Done: nothing fits" if is_empty else "Done"
        filed = self.listed.keys() & assignments.filed(guideline)
        return f"{len(filed)} filed" if filed else ""

    def why_empty(self) -> str:
        if not self.hierarchy.concepts:
            return "It has no concepts yet."
        if self.order:
            return "Nothing more is suggested here."
        if self._training.is_training(self.name):
            return "Working out suggestions… / finds a concept."
        if self.ranking and MODELS[self.model].learns:
            return "This model needs labels first. / finds a concept."
        return "No suggestions. F5 trains, and / finds a concept."
