"""Progress, the quality of suggestions and the six strategies, each on a tab."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QSpinBox

from app.insights.progress_page import ProgressPage
from app.panes.screen import Screen
from app.session.actions import Actions
from app.session.jobs import Job, Lane, State
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.card import Card
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from app.widgets.controls import button, column, label, pane, row, tabs
from taxonomy.evaluation.coverage import COMPARED, Coverage, measure_coverage
from taxonomy.evaluation.effort import ACCEPTANCE, LEAST_A_POINT, acceptance
from taxonomy.evaluation.tables import MOST_GUIDELINES, Table, TooFewLabelsError
from taxonomy.models.snapshot import Snapshot
from taxonomy.progress import Progress
from taxonomy.store.database.history import Change

T = TypeVar("T")
_MARGINS = (12, 12, 12, 12)


class InsightsScreen(Screen):
    def __init__(self, workspace: Workspace, training: Training, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._training = workspace, training
        self._coverage: Coverage | None = None
        self._jobs: dict[Job, list[Card]] = {}
        self._is_stale, self._hierarchy = True, ""
        self.headings: list[str] = []
        card = partial(Card, warn=workspace.warned.emit)
        self.curves, self.summary = card("k-coverage curves", plotted=True), card("k-coverage")
        self.mistakes = card("Concepts that the assistant gets most wrong")
        self.accepted, self.progress = (
            card(ACCEPTANCE, plotted=True),
            ProgressPage(workspace, training),
        )
        self.strategies = [
            card(title) for title in ("Precision and recall", "F1", "Spearman’s rho with frequency")
        ]
        self.percent = QSpinBox(minimum=1, maximum=100, value=90, suffix="%", prefix="Reach ")
        self.percent.setAccessibleName("Coverage to reach")
        self.summary.header.insertWidget(2, self.percent)
        self.summary.fit_rows(len(COMPARED))
        self.mistakes.header.insertWidget(2, label("Click one to review", "muted"))
        self.repeats = QSpinBox(minimum=1, maximum=100, value=10, prefix="Repeats: ")
        self.repeats.setAccessibleName("Repeats")
        self._chosen = label(kind="muted", wrap=True)

        plots = column(self.curves, self.accepted, spacing=12)
        tables = column(self.summary, self.mistakes, spacing=12)
        overview = row(plots, tables, spacing=12)
        for layout, shares in ((plots, (60, 40)), (tables, (0, 1)), (overview, (58, 42))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        about = label(
            "How far down the suggestions must you read? k-coverage is the share of done or "
            "indexed guidelines with all their concepts among the first k. No model has seen the "
            "labels that it is scored on, but labels picked from its suggestions flatter it. "
            f"A library of over {MOST_GUIDELINES:,} is sampled.",
            "muted",
            wrap=True,
        )
        controls = row(
            button("Add a heading…", self._add_heading),
            button("Clear", partial(self._choose, []), "link"),
            self._chosen,
            self.repeats,
            button("Compare", self.compare, "primary"),
        )
        controls.setStretchFactor(self._chosen, 1)
        key = label(
            "Does a guideline’s own text, or what it cites, tell better whether it has a heading? "
            "R1 to R3 need the references’ headings.\n"
            "A1 title · A2 abstract · A3 both · R1 references’ headings · "
            "R2 the same by word2vec · R3 by fastText",
            "muted",
        )
        first = column(about, overview, margins=_MARGINS, spacing=10)
        first.setStretch(1, 1)
        second = column(
            controls,
            key,
            self.strategies[0],
            row(*self.strategies[1:], spacing=12),
            margins=_MARGINS,
            spacing=10,
        )
        self.tabs = tabs(
            ("Progress", self.progress),
            ("Suggestions", pane(first, "welcome")),
            ("Text or references", pane(second, "welcome")),
        )
        self.setLayout(column(self.tabs))
        self.picker = ConceptPicker(self)
        self.percent.valueChanged.connect(self._show_summary)
        self.mistakes.grid.clicked.connect(self._review)
        self.mistakes.grid.activated.connect(self._review)
        self.progress.review_requested.connect(self.review_requested)
        self.progress.concept_requested.connect(self.concept_requested)
        self.tabs.currentChanged.connect(self._catch_up)
        workspace.changed.connect(self._on_change)
        workspace.jobs.ended.connect(self._on_ended)

    def _on_change(self, change: Change) -> None:
        self._is_stale = True
        self._catch_up()

    def showEvent(self, event: object) -> None:
        self._catch_up()

    def hideEvent(self, event: object) -> None:
        self._workspace.jobs.await_lane(Lane.INSIGHTS, False)

    def _catch_up(self) -> None:
        """The models are scored only for someone who looks at the result."""
        is_awaited = self.isVisible() and self.tabs.currentWidget() is not self.progress
        self._workspace.jobs.await_lane(Lane.INSIGHTS, is_awaited)
        if self._workspace.hierarchy.name != self._hierarchy:
            self._hierarchy = self._workspace.hierarchy.name
            self._choose([])
        if self._is_stale and self.curves.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        project, hierarchy = self._workspace.project, self._workspace.hierarchy
        self._is_stale, self._coverage = False, None
        too_few = f"This needs {2 * LEAST_A_POINT} done guidelines."
        self._workspace.jobs.submit(
            "Insights",
            Lane.LOOKUPS,
            lambda _: acceptance(project, hierarchy),
            partial(self.accepted.show_table, if_empty=too_few),
        )
        self._measure(
            measure_coverage, self._show_coverage, [self.curves, self.summary, self.mistakes]
        )

    def _stop(self, cards: list[Card]) -> None:
        for job in [job for job, waiting in self._jobs.items() if waiting == cards]:
            job.cancel()
            del self._jobs[job]

    def _measure(
        self,
        measure: Callable[[Snapshot, Progress], T],
        show: Callable[[T], object],
        cards: list[Card],
    ) -> None:
        name, snapshots = self._workspace.hierarchy.name, self._training.suggester.snapshots

        def work(progress: Progress) -> T | TooFewLabelsError:
            try:
                return measure(snapshots.sample(name, MOST_GUIDELINES, progress), progress)
            except TooFewLabelsError as error:
                return error

        def done(result: T | TooFewLabelsError) -> None:
            if isinstance(result, TooFewLabelsError):
                for card in cards:
                    card.say(str(result) if card is cards[0] else "Too few labels.")
            else:
                show(result)

        self._stop(cards)
        for card in cards:
            card.say("Measuring…")
        self._jobs[self._workspace.jobs.submit("Insights", Lane.INSIGHTS, work, done)] = cards

    def _on_ended(self, job: Job) -> None:
        for card in self._jobs.pop(job, ()):
            if job.state is not State.DONE:
                self._is_stale = True
                card.say("Stopped.")

    def _show_coverage(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self.curves.show_table(coverage.curves())
        self.mistakes.show_table(coverage.mistaken_concepts(), "It made no mistake.")
        self._show_summary()

    def _show_summary(self) -> None:
        if self._coverage:
            self.summary.show_table(self._coverage.summary(self.percent.value()))

    def _review(self, index: QModelIndex) -> None:
        if self._coverage:
            concept, missed, mistaken = self._coverage.mistakes[index.row()]
            self.review_requested.emit(
                f"Wrong on {self._coverage.hierarchy.name_of(concept)}", missed + mistaken
            )

    def _choose(self, headings: list[str]) -> None:
        self.headings = list(dict.fromkeys(headings))
        names = "; ".join(map(self._workspace.hierarchy.name_of, self.headings))
        self._chosen.setText(
            names or "Twelve topical headings with 20 guidelines or more will be chosen."
        )
        self._stop(self.strategies)
        for card in self.strategies:
            card.say(
                "Press Compare to cross-validate the six strategies." * (card is self.strategies[0])
            )

    def _add_heading(self) -> None:
        def take(option: Option, _: bool) -> None:
            self._choose([*self.headings, option.concept])

        find = partial(search_options, hierarchy=self._workspace.hierarchy, fallback=None)
        self.picker.ask("Add a heading", find, take)

    def compare(self) -> None:
        headings, repeats = list(self.headings), self.repeats.value()

        def measure(snapshot: Snapshot, progress: Progress) -> list[Table]:
            from taxonomy.evaluation.protocol import run_protocol  # scikit-learn is slow to load.

            return run_protocol(snapshot, headings, repeats, progress)

        def show(tables: list[Table]) -> None:
            for card, table in zip(self.strategies, tables, strict=True):
                card.show_table(table)

        self._measure(measure, show, self.strategies)
