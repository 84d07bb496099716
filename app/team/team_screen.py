"""What waits for the lead, on a tab for each worklist, and agreement on another."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from app.panes.screen import Screen
from app.session.actions import Actions, Handlers
from app.session.jobs import Job, Lane
from app.session.training import Training
from app.session.workspace import Workspace
from app.team.agreement_page import AgreementPage, Figures
from app.team.settling import Settling
from app.widgets.concept_picker import ConceptPicker
from app.widgets.controls import EmptyState, button, column, pane, row, tabs
from taxonomy.concepts import MESH
from taxonomy.evaluation.tables import Table
from taxonomy.library.opinions import Opinions
from taxonomy.models.catalogue import MODELS
from taxonomy.progress import Progress
from taxonomy.store.database.history import Change
from taxonomy.team.doubts import doubts
from taxonomy.team.worklists import Worklist, Worklists, left_in_mesh

_FEW = 50
"""More guidelines than this are compared again in the background."""

_Queues = dict[Worklist, list[str]]


class TeamScreen(Screen):
    def __init__(self, workspace: Workspace, training: Training, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._training, self._is_stale = workspace, training, True
        self.worklists: Worklists | None = None
        self._jobs: list[Job] = []
        self._people: Table | None = None
        self._has_sought_doubts = False
        self._queues: _Queues = {}
        """A guideline stays in its queue when it is dealt with, so that she can go back to it."""
        self._open: dict[Worklist, set[str]] = {}
        self.settling = Settling(workspace, training, actions, ConceptPicker(self))
        self.empty, self.agreement = EmptyState("", ""), AgreementPage(workspace.warned.emit)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.settling)
        # The worklists share one reader and its lists, which move to the tab that is open.
        self._holders = {worklist: column() for worklist in Worklist}
        pages = ((worklist, pane(holder)) for worklist, holder in self._holders.items())
        self.tabs = tabs(*pages, ("Agreement", self.agreement))
        self._in_mesh = button("", partial(workspace.choose_hierarchy, MESH), "link")
        self._in_mesh.hide()
        shares = row(
            self._in_mesh,
            button("Hand out shares…", partial(actions.run, "hand_out"), icon_name="export"),
            button("Merge shares…", partial(actions.run, "merge_shares"), icon_name="import"),
            margins=(0, 4, 10, 4),
        )
        self.tabs.setCornerWidget(pane(shares))
        self.setLayout(column(self.tabs))
        self.tabs.currentChanged.connect(self._show_queue)
        self.settling.review_requested.connect(self._review)
        workspace.changed.connect(self._on_change)
        training.updated.connect(self._seek_doubts)

    @property
    def _worklist(self) -> Worklist | None:
        return dict(enumerate(Worklist)).get(self.tabs.currentIndex())

    def handlers(self) -> Handlers:
        return self.settling.handlers() if self.settling.isVisibleTo(self) else {}

    def take_focus(self) -> None:
        (self.settling.list if self.settling.isVisibleTo(self) else self.tabs).setFocus()

    def reveal(self, change: Change) -> None:
        listed = self.settling.guidelines
        if len(change.guidelines) == 1 and (guideline := min(change.guidelines)) in listed.ids:
            listed.go_to(listed.ids.index(guideline))

    def _review(self) -> None:
        """With the labels that she has just been looking at."""
        guideline = self.settling.guidelines.guideline
        self.review_requested.emit(f"From “{self._worklist}”", [guideline])
        if self._workspace.has_team and not self._workspace.shows_settled:
            self._workspace.view_settled(True)

    def showEvent(self, event: object) -> None:
        self._workspace.jobs.await_lane(Lane.LOOKUPS, True)
        if self._is_stale:
            self._compare()

    def hideEvent(self, event: object) -> None:
        self._workspace.jobs.await_lane(Lane.LOOKUPS, False)

    def _on_change(self, change: Change) -> None:
        lists, is_large = self.worklists, change.library or change.hierarchies
        is_large |= len(change.guidelines) > _FEW or change.merged
        if lists and self.isVisible() and not is_large:
            lists.opinions.refresh(change.guidelines)
            is_longer = False
            for worklist, waiting in self._open.items():
                left = set(filter(partial(lists.left, worklist), change.guidelines))
                if new := left.difference(waiting, self._queues[worklist]):  # As after an undo.
                    self._queues[worklist] = [*self._queues[worklist], *new]
                    is_longer |= worklist is self._worklist
                waiting -= change.guidelines
                waiting |= left
            if is_longer:
                self._show_queue()
            self.settling.refresh()
            self._show_counts()
        elif self.isVisible():
            self._compare()
        else:
            self._is_stale = True
            self._forget()

    def _forget(self) -> None:
        for job in self._jobs:
            job.cancel()
        self.worklists, self._people, self._queues, self._open = None, None, {}, {}

    def _compare(self) -> None:
        """The queues come first, since she waits for them. Figures and doubts follow."""
        workspace = self._workspace
        project, hierarchy, me = workspace.project, workspace.hierarchy, workspace.labeller

        def work(progress: Progress) -> tuple[Worklists, _Queues]:
            lists = Worklists(Opinions(project, hierarchy, progress), me)
            return lists, {
                each: lists.waiting(each) for each in (Worklist.DISPUTES, Worklist.INBOX)
            }

        self._forget()
        self._is_stale = self._has_sought_doubts = False
        self.agreement.wait()
        self._show_counts()
        self._show_queue()
        self._jobs = [workspace.jobs.submit("Team", Lane.LOOKUPS, work, self._compared)]

    def _compared(self, result: tuple[Worklists, _Queues]) -> None:
        self.worklists, queues = result
        self._take(queues)
        opinions = self.worklists.opinions.frozen()
        mesh = self._workspace.assignments_by_hierarchy[MESH].hierarchy

        def work(progress: Progress) -> tuple[Figures, int]:
            if opinions.hierarchy is mesh:
                return Figures.of(opinions), 0
            in_mesh = left_in_mesh(opinions.project, opinions.hierarchy, mesh, progress)
            return Figures.of(opinions), in_mesh

        self._jobs.append(self._workspace.jobs.submit("Team", Lane.LOOKUPS, work, self._measured))
        self._seek_doubts()

    def _measured(self, result: tuple[Figures, int]) -> None:
        figures, in_mesh = result
        self._in_mesh.setText(f"{in_mesh:,} with other MeSH headings to settle")
        self._in_mesh.setVisible(bool(in_mesh))
        self.agreement.show_figures(figures)
        self._people = figures.people
        self._explain()

    @property
    def _gives_chances(self) -> bool:
        return MODELS[self._training.model(self._workspace.hierarchy.name)].probabilities

    def _seek_doubts(self) -> None:
        """Once, when the assistant has learned from all the labels. Then the list holds still."""
        name, lists, training = self._workspace.hierarchy.name, self.worklists, self._training
        is_ready = training.is_ranked(name) and not training.is_training(name)
        if lists and is_ready and self._gives_chances and not self._has_sought_doubts:
            self._has_sought_doubts = True

            def take(doubted: dict[str, list[str]]) -> None:
                lists.doubted = doubted
                self._take({Worklist.DOUBTS: lists.waiting(Worklist.DOUBTS)})

            work = partial(doubts, lists.opinions.frozen(), training.rankings[name].scores)
            self._jobs.append(self._workspace.jobs.submit("Team", Lane.LOOKUPS, work, take))
        self._explain()

    def _take(self, queues: _Queues) -> None:
        self._queues |= queues
        self._open |= {worklist: set(queue) for worklist, queue in queues.items()}
        self._show_counts()
        if self._worklist in queues:
            self._show_queue()

    def _show_queue(self) -> None:
        if worklist := self._worklist:
            queue = self._queues.get(worklist, [])
            self._holders[worklist].addWidget(self._pages)
            self.settling.show_queue(self.worklists, worklist, queue)
            self._pages.setCurrentIndex(bool(queue))
            self._pages.show()
            self._explain()
        self.handlers_changed.emit()
        if self.isVisible():
            self.take_focus()

    def _explain(self) -> None:
        title, text = self._why_empty()
        self.empty.title.setText(title)
        self.empty.text.setText(text)

    def _why_empty(self) -> tuple[str, str]:
        name, people = self._workspace.hierarchy.name, self._people
        if self.worklists and self._worklist is Worklist.INBOX:
            return "The inbox is empty", "Labellers’ unsure flags and notes come here with a merge."
        if self.worklists and self._worklist is Worklist.DOUBTS:
            if not self._gives_chances:
                return "This needs the assistant", f"In Review, press W and choose it for {name}."
            if Worklist.DOUBTS in self._queues:
                return "No doubts", f"The assistant strongly doubts no label in {name}."
            if self._has_sought_doubts or self._training.is_training(name):
                return "Checking the labels…", "The assistant first learns from all of them."
            return "The assistant was stopped", "Press F5 to train it."
        if people is None:
            return "Comparing labellers…", ""
        if waiting := [str(name) for name, share, *work in people.rows if share and not any(work)]:
            return "Shares are out", f"Nothing has been merged yet from {', '.join(waiting)}."
        if len(people.rows) > 1:
            return "Nothing to settle", f"No label in {name} is in dispute."
        return (
            "Label as a team",
            "Hand out shares of the guidelines as project files, and merge them when they "
            "come back.\nWhere labellers disagree, you settle it here.",
        )

    def _show_counts(self) -> None:
        for place, worklist in enumerate(Worklist):
            count = len(self._open.get(worklist, ()))
            self.tabs.setTabText(place, f"{worklist} ({count:,})" if count else worklist)
