"""Edits that touch labels, and so say first what they will do: merge, split and delete."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from app.hierarchy.editable_tree import EditableTree
from app.hierarchy.split_dialog import SplitDialog
from app.session.actions import Handlers
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.confirmation import Confirmation, listing
from app.widgets.controls import without_mnemonics
from taxonomy.concepts import ROOT
from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.plurals import counted
from taxonomy.store.shares import share_sizes


class CarefulCommands:
    def __init__(
        self, workspace: Workspace, training: Training, tree: EditableTree, picker: ConceptPicker
    ) -> None:
        self._workspace, self._tree, self._picker = workspace, tree, picker
        self._training = training

    @property
    def _editor(self) -> Editor:
        return Editor(self._workspace.project, self._workspace.hierarchy)

    def handlers(self) -> Handlers:
        commands = {"merge": self._choose_target, "split": self._split, "delete": self._delete}
        return commands if self._tree.concept else {}

    def _choose_target(self) -> None:
        hierarchy, source = self._workspace.hierarchy, self._tree.concept

        def find(query: str) -> list[Option]:
            near = [*hierarchy.siblings(source), *hierarchy.above(source)]
            found = (
                search_options(query, hierarchy, None)
                if query
                else map(partial(Option, hierarchy), near)
            )
            return [option for option in found if option.concept != source]

        title = f"Merge “{hierarchy.name_of(source)}” into"
        self._picker.ask(title, find, lambda option, _: self._merge(source, option.concept))

    def _merge(self, source: str, target: str) -> None:
        editor, titles = self._editor, self._workspace.guidelines
        plan, name_of = editor.plan_merge(source, target), editor.hierarchy.name_of
        text = (
            f"{counted(len(plan.carried), 'decision')} will go to “{name_of(target)}”, "
            "with the keywords and the narrower concepts."
        )
        if not plan.carried:
            text = f"Its keywords and narrower concepts will go to “{name_of(target)}”."
        if aside := sum(d.verdict is Verdict.REJECTED for d in plan.set_aside):
            text += (
                f" {counted(aside, 'rejection')} of only one of the two will not count against "
                "the merged concept, but will be kept and exported under a retired one."
            )
        conflicts = [
            f"{titles[accepted.guideline].title}\n    {accepted.labeller} accepted "
            f"{name_of(accepted.concept)} and rejected {name_of(rejected.concept)}"
            for accepted, rejected in plan.conflicts
            if accepted.guideline in titles
        ]
        if conflicts:
            text += f" In {counted(len(conflicts), 'conflict')}, the acceptance will hold:"

        def merge() -> None:
            if self._workspace.write(partial(editor.merge, source, target)):
                self._tree.go_to(target)

        details = [listing(conflicts, "Conflicts")] if conflicts else []
        title = f"Merge “{name_of(source)}” into “{name_of(target)}”?"
        Confirmation(self._tree, title, text, "Merge", merge, *details)

    def _split(self) -> None:
        tree = self._tree
        SplitDialog(self._workspace, self._training, tree, tree.concept, tree.go_to)

    def _delete(self) -> None:
        editor, (*above, concept) = self._editor, self._tree.trail
        hierarchy, parent = editor.hierarchy, above[-1] if above else ROOT
        name, neighbour = (
            hierarchy.name_of(concept),
            self._tree.indexAbove(self._tree.currentIndex()),
        )
        next_place = self._tree.places.trail(neighbour)
        branch = hierarchy.with_descendants([concept])
        whole = QCheckBox(f"Delete its {counted(len(branch) - 1, 'narrower concept')} too")
        place = without_mnemonics(hierarchy.name_of(parent) or "the top level")
        only_here = QCheckBox(f"Only take it out from under {place}")
        only_here.setChecked(True)
        has_other_places = len(hierarchy.parents[concept]) > 1

        holders = ", ".join(share_sizes(editor.project))

        def is_detaching() -> bool:
            return has_other_places and only_here.isChecked()

        def explanation() -> str:
            if is_detaching():
                return "It stays under its other parent, and no decision is touched."
            count = len(editor.touched(branch if whole.isChecked() else [concept]))
            text = "It has no decisions."
            if count:
                text = (
                    f"It has {counted(count, 'decision')}, so it will be retired: they are kept "
                    "and exported, and the guidelines filed under it get a second look."
                )
            if holders:
                text += (
                    f" Shares went to {holders}. Decisions on it that come back are kept, and "
                    "acceptances are queued to settle."
                )
            return text + " Its narrower concepts move up." * (len(branch) > 1 > whole.isChecked())

        def delete() -> None:
            edit = partial(reshape.removed, concept=concept, with_branch=whole.isChecked())
            if is_detaching():
                edit = partial(reshape.detached, concept=concept, parent=parent)
            if self._workspace.reshape(f"Delete {name}", edit) and next_place:
                self._tree.go_to(next_place[-1], next_place)

        boxes = [only_here] * has_other_places + [whole] * (len(branch) > 1)
        if not (boxes or holders or editor.touched([concept])):
            delete()
            return
        dialog = Confirmation(
            self._tree, f"Delete “{name}”?", explanation(), "Delete", delete, *boxes
        )
        for box in boxes:
            box.toggled.connect(lambda: dialog.text.setText(explanation()))
