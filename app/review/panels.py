"""The checklist of all the hierarchies that are worked on, and the decisions made in it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from app.panes.reasons import DISPUTED, Reasons, reasons, toggle_mark
from app.review.checklist.chooser import Chooser
from app.review.checklist.details import Details, place_of
from app.review.checklist.lines import Line, Target
from app.review.checklist.sheet import Sheet
from app.review.checklist.view import Checklist
from app.session.actions import Handlers
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.controls import column, tooltip
from app.widgets.decision_list import Item
from taxonomy.concepts import PATH_SEPARATOR, Concept, Hierarchy
from taxonomy.decisions import Decision, Manner, Verdict
from taxonomy.store.database.history import Change


class Panels(QFrame):
    pointed = Signal(bool)
    """Another row is the current one, and whether she went there to see its passage."""

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setMinimumWidth(340)
        self._workspace, self._training = workspace, training
        self.guideline, self._is_held = "", False
        self._sheet = Sheet(workspace, training, "")
        self.list, self.details = Checklist(self._explain), Details()
        self.chooser = Chooser(workspace, training, self)
        self.setLayout(column(self.list, self.details))
        self.list.chosen.connect(partial(self._point, scroll=True))
        self.list.hit.connect(self._on_hit)
        self.list.left.connect(self.refresh)
        self.chooser.top_chosen.connect(lambda: self.show_guideline(self.guideline))
        training.updated.connect(self._on_scores)
        workspace.changed.connect(self._on_change)
        workspace.quoting.found.connect(self._refresh_unless_held)

    def handlers(self) -> Handlers:
        return {
            "accept": partial(self._decide_and_go_on, Verdict.ACCEPTED),
            "reject": partial(self._decide_and_go_on, Verdict.REJECTED),
            "clear": partial(self._decide, None),
            "accept_likely": self._accept_likely,
            "accept_above": self._accept_above,
            "main": partial(self._mark, "main"),
            "against": partial(self._mark, "against"),
            "more": self._show_more,
        }

    def _tree(self, name: str) -> Hierarchy:
        return self._workspace.assignments_by_hierarchy[name].hierarchy

    @property
    def hierarchy(self) -> Hierarchy:
        """That of the current row."""
        line, workspace = self.list.line, self._workspace
        is_loaded = line and line.hierarchy in workspace.assignments_by_hierarchy
        return self._tree(line.hierarchy if line and is_loaded else workspace.worked_on[0])

    @property
    def item(self) -> Item | None:
        line = self.list.line
        return self._sheet.items.get((line.hierarchy, line.concept)) if line else None

    @property
    def concept(self) -> Concept | None:
        return self.hierarchy.concepts.get(self.item.concept) if self.item else None

    @property
    def rows(self) -> list[tuple[Hierarchy, Item]]:
        """What is on show, from the top."""
        loaded, items = self._workspace.assignments_by_hierarchy, self._sheet.items.items()
        return [(self._tree(name), item) for (name, _), item in items if name in loaded]

    def item_for(self, hierarchy: Hierarchy, concept: str) -> Item:
        """The row that shows the concept, or one for a concept that was not suggested."""
        return self._sheet.items.get((hierarchy.name, concept), Item(self.guideline, concept))

    def point_at(self, concept: str, hierarchy: str = "") -> None:
        """Make its row the current one, if it has one. The text stays where it is."""
        lines = self.list.lines
        if rows := [row for row, line in enumerate(lines) if line.concept == concept]:
            self.list.reveal(min(rows, key=lambda row: lines[row].hierarchy != hierarchy))
            self._point(scroll=False)

    def accept(self, hierarchy: Hierarchy, concept: str) -> Change | None:
        """Accept it as it is shown, and point at it."""
        choice = self.item_for(hierarchy, concept).choice
        change = self._workspace.label(lambda me: me.decide(hierarchy, [choice], Verdict.ACCEPTED))
        self.point_at(concept, hierarchy.name)
        return change

    def go_to_next_section(self) -> None:
        self.list.step_section(1)
        self._point(scroll=False)

    def show_guideline(self, guideline: str) -> None:
        self.guideline, self._sheet = guideline, Sheet(self._workspace, self._training, guideline)
        self.refresh()
        self.pointed.emit(False)

    def hold(self, is_held: bool) -> None:
        """While they are held, new scores change nothing."""
        self._is_held = is_held
        self._refresh_unless_held()

    def refresh(self) -> None:
        if self._sheet.worked_on != self._workspace.worked_on:
            self._sheet = Sheet(self._workspace, self._training, self.guideline)
        sheet, before = self._sheet, self.list.line
        is_new = sheet.update(self.chooser.top, self.list.room)
        lines = sheet.lines(folds=not self.list.is_clicked_in)
        if is_new or lines != self.list.lines:
            self.list.show_lines(lines, from_top=is_new)
        self._show_details()
        if (now := self.list.line) and before and now.identity != before.identity:
            self.pointed.emit(False)

    def resizeEvent(self, event: object) -> None:
        self._refresh_unless_held()

    def prepare(self, following: str) -> None:
        """Look up the rows' passages, and what the next guideline will need first."""
        workspace, first = self._workspace, self._workspace.worked_on[0]
        if following and (ranking := self._training.rankings.get(first)):
            for found in ranking.scores.for_guideline(following, 1):
                if found.concept in self._tree(first).concepts:
                    workspace.quoting.quote(following, self._tree(first), found.concept)
        for filing in workspace.assignments_by_hierarchy.values():
            filing.filed(following)
        for hierarchy, item in self.rows:
            workspace.quoting.quote(item.guideline, hierarchy, item.concept)

    def _on_scores(self, hierarchy: str) -> None:
        if hierarchy in self._workspace.worked_on:
            self._refresh_unless_held()

    def _refresh_unless_held(self) -> None:
        if not self._is_held:
            self.refresh()

    def _on_change(self, change: Change) -> None:
        self._sheet.is_touched |= self.guideline in change.guidelines

    def _point(self, *, scroll: bool) -> None:
        self._sheet.is_touched = True
        self._show_details()
        self.pointed.emit(scroll)

    def _reasons(self, line: Line | None) -> Reasons | None:
        workspace = self._workspace
        item = self._sheet.items.get((line.hierarchy, line.concept)) if line else None
        if not (line and item and item.guideline in workspace.guidelines):
            return None
        if (filing := workspace.assignments_by_hierarchy.get(line.hierarchy)) is None:
            return None
        return reasons(workspace, filing, self._training.rankings.get(line.hierarchy), item)

    def _show_details(self) -> None:
        if (line := self.list.line) and (why := self._reasons(line)):
            self.details.show_concept(self.hierarchy, line, why)
        else:
            self.details.show_nothing()

    def _explain(self, line: Line) -> str:
        if not (why := self._reasons(line)):
            return tooltip(line.text, line.aside)
        tree = self._tree(line.hierarchy)
        place = PATH_SEPARATOR.join(place_of(tree, line.concept))
        description = tree.concept(line.concept).description
        return tooltip(line.text, place, description, why.labels, *why.details.split("\n"))

    def _decide(self, verdict: Verdict | None) -> Change | None:
        hierarchy, item = self.hierarchy, self.item
        return item and self._workspace.label(
            lambda me: me.decide(hierarchy, [item.choice], verdict)
        )

    def _decide_and_go_on(self, verdict: Verdict) -> None:
        if self._decide(verdict):
            self.list.step(1)
            self._point(scroll=False)

    def _on_hit(self, line: Line, target: Target) -> None:
        if target is Target.MORE:
            self._show_more()
            return
        if target is Target.ACCEPT_ABOVE:
            self._accept_above()
            self._point(scroll=False)
            return
        verdict = Verdict.ACCEPTED if target is Target.ACCEPT else Verdict.REJECTED
        made = self._sheet.sections[line.hierarchy].assignments.decisions(self.guideline)
        if line.verdict is not verdict:
            self._decide(verdict)
        elif made[line.concept].manner is Manner.ALL_LIKELY:
            self._decide(Verdict.REJECTED)  # A correction, which a second such key must not undo.
        elif self._workspace.shows_settled and not self._can_clear(made[line.concept]):
            self._decide(Verdict.REJECTED if verdict is Verdict.ACCEPTED else Verdict.ACCEPTED)
        else:
            self._decide(None)
        self._point(scroll=False)

    def _can_clear(self, decision: Decision) -> bool:
        """A labeller's decision can only be overruled."""
        return decision.is_ruling or decision.labeller == self._workspace.labeller

    def _accept_likely(self) -> None:
        items, rows = self._sheet.items, self.list.likely
        likely = [
            (self._tree(name), [items[name, r.concept].choice for r in rows if r.hierarchy == name])
            for name in self._sheet.worked_on
        ]
        if rows:
            self._workspace.label(lambda me: me.accept_likely(likely))

    def _accept_above(self) -> None:
        """In the current section."""
        hierarchy, items = self.hierarchy, self._sheet.items
        choices = [
            items[line.hierarchy, line.concept].choice
            for line in self.list.lines[: self.list.row + 1]
            if line.concept and line.hierarchy == hierarchy.name
            if not (line.verdict or line.is_folded or DISPUTED in line.marks)
        ]
        if choices:
            self._workspace.label(
                lambda me: me.decide(hierarchy, choices, Verdict.ACCEPTED, bulk=len(choices) > 1)
            )

    def _mark(self, which: str) -> None:
        if item := self.item:
            filing = self._workspace.assignments_by_hierarchy[self.hierarchy.name]
            toggle_mark(self._workspace, filing, item, which)

    def _show_more(self) -> None:
        if (line := self.list.line) and (more := self._sheet.show_more(line.hierarchy)):
            self._sheet.is_touched = True
            self.refresh()
            # The last first, so that as many of them as possible come into view.
            self.point_at(more[-1], line.hierarchy)
            self.point_at(more[0], line.hierarchy)
