"""Take concepts from MeSH: a branch, or a whole draft."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox

from app.hierarchy.editable_tree import EditableTree
from app.session.actions import Handlers
from app.session.jobs import Lane
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.confirmation import Confirmation
from app.widgets.controls import STRETCH, Field, choice, label, row, without_mnemonics
from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy
from taxonomy.editing import reshape
from taxonomy.editing.drafting import draft
from taxonomy.exchange.importing import Report, add_hierarchy
from taxonomy.mesh.edition import NGC_TREES
from taxonomy.plurals import counted
from taxonomy.progress import Progress


class MeshCommands:
    def __init__(
        self, workspace: Workspace, training: Training, tree: EditableTree, picker: ConceptPicker
    ) -> None:
        self._workspace, self._training, self._tree, self._picker = (
            workspace,
            training,
            tree,
            picker,
        )

    def handlers(self) -> Handlers:
        if self._workspace.hierarchy.name == MESH:
            return {"draft": self._ask_draft}
        return {"draft": self._ask_draft, "copy_branch": self._choose_branch}

    def _choose_branch(self) -> None:
        mesh = self._workspace.assignments_by_hierarchy[MESH].hierarchy
        everything = Hierarchy("", {MESH: Concept(MESH, "All of MeSH")}, {ROOT: (MESH,)})

        def find(query: str) -> list[Option]:
            return search_options(query, mesh, None) if query else [Option(everything, MESH)]

        def take(option: Option, _: bool) -> None:
            self._ask_branch(mesh, option.concept if option.hierarchy is mesh else ROOT)

        self._picker.ask("Copy a branch of MeSH", find, take)

    def _ask_branch(self, mesh: Hierarchy, top: str) -> None:
        workspace, ranking = self._workspace, self._training.rankings.get(MESH)
        filed = workspace.assignments_by_hierarchy[MESH].census().filed
        in_use = {c for c, holders in filed.holders.items() if len(holders)}
        in_use.update(ranking.scores.all_likely() if ranking else ())
        whole, used = (
            reshape.branch_of(mesh, top),
            reshape.branch_of(mesh, top, in_use),
        )
        only_used = QCheckBox(f"Only the {len(used.concepts):,} that the library uses")
        only_used.setChecked(len(used.concepts) > 1)
        here, name = self._tree.trail, mesh.name_of(top) or MESH
        under = QCheckBox(
            without_mnemonics(f"Put it under {workspace.hierarchy.name_of(self._tree.concept)}")
        )

        def copy() -> None:
            branch = used if only_used.isChecked() else whole
            parent = here[-1] if under.isChecked() else ROOT
            if workspace.reshape(
                f"Copy {name}", partial(reshape.grafted, branch=branch, parent=parent)
            ):
                self._tree.go_to(top)
                self._tree.expand(self._tree.currentIndex())

        text = f"It has {counted(len(whole.concepts), 'concept')}, with their synonyms."
        Confirmation(
            self._tree, f"Copy “{name}”", text, "Copy", copy, only_used, *[under] * bool(here)
        )

    def _ask_draft(self) -> None:
        workspace, ranking = self._workspace, self._training.rankings.get(MESH)
        if not (ranking and ranking.scores.guidelines and self._training.is_ranked(MESH)):
            workspace.warned.emit(
                "A draft needs guidelines, and their MeSH suggestions to be ready."
            )
            return
        taken = set(workspace.hierarchy_names)
        name = Field("Name")
        name.setText(
            next(n for n in ("Draft", *(f"Draft {i}" for i in range(2, 999))) if n not in taken)
        )
        size = QSpinBox(
            minimum=5, maximum=2000, value=min(150, max(15, len(workspace.guidelines) // 2))
        )
        size.setAccessibleName("Number of concepts")
        trees = choice("Arranged by", zip(("conditions", "interventions"), NGC_TREES, strict=True))

        def start() -> None:
            settings = name.text(), size.value(), trees.currentData()

            def work(progress: Progress) -> Report:
                return add_hierarchy(workspace.project, draft(ranking.scores, *settings), progress)

            workspace.jobs.submit("Draft", Lane.FILES, work, workspace.absorb_report, writes=True)

        text = (
            "Guidemap proposes a new hierarchy from the MeSH headings that it predicts for your "
            "guidelines. Edit it as you like, or undo to discard it."
        )
        fields = QFormLayout(horizontalSpacing=16, verticalSpacing=8)
        fields.addRow("Name", name)
        fields.addRow("Size", row(size, label("concepts"), STRETCH))
        fields.addRow("Arranged by", row(trees, STRETCH))
        dialog = Confirmation(self._tree, "Draft a hierarchy", text, "Draft", start, fields)
        name.returnPressed.connect(dialog.confirm.click)
