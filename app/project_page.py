"""An open project: the header, and the screen that it has chosen."""

from collections.abc import Sequence
from functools import partial
from pkgutil import resolve_name

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabBar, QToolButton, QWidget

from app.files.transfers import Transfers
from app.hierarchy.hierarchy_list import HierarchyList
from app.panes.screen import Screen
from app.review.guideline_screen import GuidelineScreen
from app.session.actions import Actions, Handlers
from app.session.jobs import Job, State
from app.session.training import Training
from app.session.workspace import Workspace
from app.status_bar import StatusBar
from app.team.shares import Shares
from app.team.view_switch import ViewSwitch
from app.widgets.banner import Banner
from app.widgets.controls import STRETCH, choice, column, pane, row, tool_button, without_mnemonics
from app.widgets.theme import icon
from taxonomy.errors import GuidemapError
from taxonomy.store.database.history import Change

# Each screen is imported when it is first shown, which keeps launch quick.
_SCREENS: dict[str, tuple[str, str]] = {
    "by_guideline": ("Review", "app.review.guideline_screen:GuidelineScreen"),
    "by_concept": ("By concept", "app.review.concept_screen:ConceptScreen"),
    "edit_hierarchy": ("Hierarchy", "app.hierarchy.hierarchy_screen:HierarchyScreen"),
    "insights": ("Insights", "app.insights.insights_screen:InsightsScreen"),
    "team": ("Team", "app.team.team_screen:TeamScreen"),
}


class ProjectPage(QWidget):
    handlers_changed = Signal()

    def __init__(self, workspace: Workspace, actions: Actions, banner: Banner) -> None:
        super().__init__()
        self.workspace, self._actions, self._banner = workspace, actions, banner
        self.training, self.transfers = (
            Training(workspace),
            Transfers(workspace, banner, self._results),
        )
        self._screens: dict[int, Screen] = {}
        self._hierarchy_list = HierarchyList(workspace, self, self._start_editing)
        self.shares = Shares(workspace, banner, self._results, partial(actions.run, "team"))
        self._stack = QStackedWidget()
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setAccessibleName("Screens")
        self._tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, _ in _SCREENS.values():
            self._tabs.addTab(title)
        self.hierarchies = choice("Hierarchy")
        self.view = ViewSwitch(workspace)
        add = QToolButton()
        add.setIcon(icon("add"))
        add.setToolTip("Add a hierarchy")
        add.setAccessibleName("Add a hierarchy")
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        add.setMenu(
            actions.fill(
                QMenu(add), ["new_hierarchy", "draft", "add_diseases", "add_treatments", "import"]
            )
        )
        header = row(
            self._tabs,
            STRETCH,
            self.hierarchies,
            add,
            self.view.box,
            STRETCH,
            tool_button(actions["undo"]),
            tool_button(actions["redo"]),
            tool_button(actions["import"], with_text=True),
            tool_button(actions["export"], with_text=True),
            margins=(4, 0, 10, 0),
        )
        self.status = StatusBar(workspace)
        self.setLayout(column(pane(header, "header"), self.view.notice, self._stack, self.status))

        self._indexing = workspace.jobs.when_idle(self, workspace.prepare_search)
        self._tabs.currentChanged.connect(self._show_screen)
        self._tabs.currentChanged.connect(self.transfers.withdraw_plain_news)
        self.hierarchies.textActivated.connect(workspace.choose_hierarchy)
        workspace.changed.connect(self._on_change)
        workspace.failed.connect(banner.warn)
        workspace.warned.connect(banner.warn)
        workspace.jobs.ended.connect(self._on_job_ended)
        self._show_screen(0)
        self._on_change(Change("", hierarchies=True))

    @property
    def current(self) -> Screen:
        return self._screens[self._tabs.currentIndex()]

    def _show_screen(self, place: int) -> None:
        if place not in self._screens:
            create = resolve_name(list(_SCREENS.values())[place][1])
            self._screens[place] = create(self.workspace, self.training, self._actions)
            self._screens[place].handlers_changed.connect(self.handlers_changed)
            self._screens[place].review_requested.connect(self._review_these)
            self._screens[place].concept_requested.connect(self._review_concept)
            self._screens[place].moved_on.connect(self.transfers.withdraw_plain_news)
            self._stack.addWidget(self._screens[place])
        self._show_view()
        self._stack.setCurrentWidget(self.current)
        self.current.take_focus()
        self.handlers_changed.emit()

    def _show_view(self) -> None:
        self.view.refresh(applies=self._tabs.currentIndex() != list(_SCREENS).index("team"))

    def handlers(self) -> Handlers:
        steps = {
            name: partial(self._step, redo=redo)
            for name, redo in (("undo", False), ("redo", True))
            if self.workspace.project.next_step(redo=redo)
        }
        return {
            **{name: partial(self._tabs.setCurrentIndex, n) for n, name in enumerate(_SCREENS)},
            **self.transfers.handlers(),
            **self.shares.handlers(),
            **self.view.handlers(),
            **self._hierarchy_list.handlers(),
            "draft": self._draft,
            **self.current.handlers(),
            **steps,
            "train": self.training.retrain,
        }

    @property
    def _review(self) -> GuidelineScreen:
        review = self._screens[0]
        assert isinstance(review, GuidelineScreen)
        return review

    def _results(self) -> Sequence[str]:
        return self._review.queue.list.ids

    def _review_these(self, title: str, guidelines: list[str]) -> None:
        self._tabs.setCurrentIndex(0)
        self._review.library.list_only(title, guidelines)

    def _review_concept(self, concept: str) -> None:
        from app.review.concept_screen import ConceptScreen

        self._tabs.setCurrentIndex(list(_SCREENS).index("by_concept"))
        assert isinstance(self.current, ConceptScreen)
        self.current.tree.go_to(concept)

    def _start_editing(self) -> None:
        self._tabs.setCurrentIndex(list(_SCREENS).index("edit_hierarchy"))

    def _draft(self) -> None:
        self._start_editing()
        self.current.handlers()["draft"]()

    def _step(self, *, redo: bool) -> None:
        project = self.workspace.project
        operation, verb = (project.redo, "Redone") if redo else (project.undo, "Undone")
        if change := self.workspace.write(operation, verb):
            self.current.reveal(change)
            if change.library or change.hierarchies:
                self.transfers.withdraw_news()

    def _on_change(self, change: Change) -> None:
        if change.hierarchies:
            self.hierarchies.clear()
            self.hierarchies.addItems(self.workspace.hierarchy_names)
            self.hierarchies.setCurrentText(self.workspace.hierarchy.name)
            self._indexing.start(300)  # Once the change has been painted.
        self._show_view()
        for verb, redo in (("Undo", False), ("Redo", True)):
            step = without_mnemonics(self.workspace.project.next_step(redo=redo))
            self._actions[verb.lower()].setText(f"{verb} “{step}”" if step else verb)
        self.handlers_changed.emit()

    def _on_job_ended(self, job: Job) -> None:
        if job.state is State.FAILED and job.error:
            if not isinstance(job.error, GuidemapError):
                raise job.error
            if job.unwanted and not job.writes:  # What it read may have been undone meanwhile.
                return
            self._banner.warn(f"{job.title} failed. {job.error}" if job.title else str(job.error))
