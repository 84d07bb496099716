"""The two suggestion panels side by side, and the decisions made in them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.review.suggestion_panel import SuggestionPanel
from app.session.actions import Handlers, key_text
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.controls import row, splitter
from taxonomy.concepts import MESH, Concept
from taxonomy.decisions import Verdict
from taxonomy.store.database.history import Change


class Panels(QWidget):
    pointed = Signal()
    """Another suggestion is the current one."""

    def __init__(self, workspace: Workspace, training: Training, picker: ConceptPicker) -> None:
        super().__init__()
        self._workspace, self._picker = workspace, picker
        self._guideline, self._filling, self._is_held = "", False, False
        self._is_touched = False
        """Whether the user has moved or decided in them since the guideline came up."""
        self.k = int(workspace.preferences.get("top", "10"))
        self.own = SuggestionPanel(workspace, training, is_mesh=False)
        self.mesh = SuggestionPanel(workspace, training, is_mesh=True)
        self.active = self.own
        self.setLayout(row(splitter((self.own, 1), (self.mesh, 1))))
        for panel in (self.own, self.mesh):
            panel.list.chosen.connect(partial(self._activate, panel))
            panel.list.sideways.connect(self._go_sideways)
            panel.list.toggled.connect(partial(self._toggle, panel))
            panel.model_chosen.connect(self.refresh)
        training.updated.connect(self._on_scores)
        workspace.changed.connect(self._on_change)

    def handlers(self) -> Handlers:
        return {
            "accept": partial(self._decide, Verdict.ACCEPTED),
            "reject": partial(self._decide, Verdict.REJECTED),
            "clear": partial(self._decide, None),
            "search_concept": self._add_by_search,
            "swap": self._swap,
        }

    @property
    def concept(self) -> Concept | None:
        item = self.active.list.item
        return self.active.assignments.hierarchy.concepts.get(item.concept) if item else None

    def show_guideline(self, guideline: str) -> None:
        self._guideline = guideline
        self._fill(afresh=True)
        self._activate(self.own)
        self._is_touched = False

    def hold(self, is_held: bool) -> None:
        """While they are held, new scores change nothing."""
        self._is_held = is_held
        self._on_scores()

    def refresh(self) -> None:
        self._fill(afresh=False)
        self.pointed.emit()

    def _on_scores(self) -> None:
        if not self._is_held:
            concept = self.concept
            self._fill(afresh=False)
            if self.concept != concept:
                self.pointed.emit()

    def _on_change(self, change: Change) -> None:
        self._is_touched |= self._guideline in change.guidelines

    def set_k(self, k: int) -> None:
        self.k = k
        self._workspace.preferences.set("top", str(k))
        self.refresh()

    def _fill(self, *, afresh: bool) -> None:
        self._filling, touched = True, self._is_touched
        self.own.fill(self._guideline, self.k, (), afresh=afresh, touched=touched)
        self.mesh.setVisible(self._workspace.hierarchy.name != MESH)
        shown = {item.concept for item in self.own.list.items}
        self.mesh.fill(self._guideline, self.k, shown, afresh=afresh, touched=touched)
        self._filling = False

    def _activate(self, panel: SuggestionPanel) -> None:
        if self._filling:
            return
        self._is_touched = True
        had_focus, self.active = self.active.list.hasFocus(), panel
        if had_focus:
            panel.list.setFocus()
        for each in (self.own, self.mesh):
            if each.list.is_active != (each is panel):
                each.list.is_active = each is panel
                each.list.viewport().update()
        self.pointed.emit()

    def _go_sideways(self, direction: int) -> None:
        panel = self.mesh if direction > 0 and self.mesh.isVisible() else self.own
        panel.list.setFocus()
        self._activate(panel)

    def _decide(self, verdict: Verdict | None) -> None:
        panel = self.active
        if (item := panel.list.item) is None:
            return
        hierarchy = panel.assignments.hierarchy
        change = self._workspace.label(lambda me: me.decide(hierarchy, [item.choice], verdict))
        if change and verdict:
            panel.list.go_to(panel.list.row + 1)

    def _toggle(self, panel: SuggestionPanel, row: int, verdict: Verdict) -> None:
        item, hierarchy = panel.list.items[row], panel.assignments.hierarchy
        given = None if panel.verdict(item) is verdict else verdict
        self._workspace.label(lambda me: me.decide(hierarchy, [item.choice], given))

    def _point_at(self, concept: str) -> None:
        for panel in (self.own, self.mesh):
            if panel.point_at(concept):
                self._activate(panel)
                return

    def _add_by_search(self) -> None:
        own, mesh = (
            self._workspace.hierarchy,
            self._workspace.assignments_by_hierarchy[MESH].hierarchy,
        )

        def take(option: Option, adopt: bool) -> None:
            if adopt and option.hierarchy is not own:
                self._workspace.label(lambda me: me.adopt(own, self._guideline, option.concept))
            else:
                panel = self.own if option.hierarchy is own else self.mesh
                choice = panel.item_for(option.concept).choice
                self._workspace.label(
                    lambda me: me.decide(option.hierarchy, [choice], Verdict.ACCEPTED)
                )
            self._point_at(option.concept)

        hint = f"{key_text('done')} accepts"
        if own is not mesh:
            hint += "  ·  with Ctrl, also adds a MeSH heading to the hierarchy"
        self._picker.ask("Add a concept", lambda q: search_options(q, own, mesh), take, hint)

    def _swap(self) -> None:
        panel = self.active
        if (old := panel.list.item) is None:
            return
        hierarchy = panel.assignments.hierarchy
        relatives = [
            Option(hierarchy, concept, tag)
            for tag, concepts in (
                ("parent", hierarchy.above(old.concept)),
                ("child", hierarchy.below(old.concept)),
                ("sibling", hierarchy.siblings(old.concept)),
            )
            for concept in concepts
        ]

        def find(query: str) -> list[Option]:
            near = [o for o in relatives if query.lower() in hierarchy.name_of(o.concept).lower()]
            listed = {old.concept, *(option.concept for option in near)}
            return near + [
                o for o in search_options(query, hierarchy, None) if o.concept not in listed
            ]

        def take(option: Option, _: bool) -> None:
            new = panel.item_for(option.concept)
            self._workspace.label(lambda me: me.swap(hierarchy, old.choice, new.choice))
            self._point_at(option.concept)

        self._picker.ask(f"Swap “{hierarchy.name_of(old.concept)}” for", find, take, "Enter swaps")
