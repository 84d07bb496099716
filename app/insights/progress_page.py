"""What a labeller asks: how far along, how long to go, and which concepts have no guideline."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QWidget

from app.session.jobs import Job, Lane, State
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.card import Card
from app.widgets.controls import STRETCH, column, label
from taxonomy.decisions import Status
from taxonomy.editing.gaps import Gaps, gaps
from taxonomy.evaluation.effort import PROGRESS, done_by_day
from taxonomy.evaluation.pace import BREAK_MINUTES, LEAST_TIMED, Pace, duration, recent_pace
from taxonomy.evaluation.tables import Table
from taxonomy.library.assignments import Assignments
from taxonomy.library.statuses import with_status_in_all
from taxonomy.plurals import counted
from taxonomy.progress import Progress
from taxonomy.store.shares import has_others_work

_GAPS, _BY_HIERARCHY = "Concepts with no guideline", "Done by you"


class _Answer(QFrame):
    """A question, its answer in large type, and what that rests on."""

    def __init__(self, question: str, *more: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.answer, self.basis = label(kind="brand"), label(kind="muted", wrap=True)
        parts = label(question, "heading"), self.answer, *more, self.basis, STRETCH
        self.setLayout(column(*parts, margins=(14, 12, 14, 12), spacing=6))

    def say(self, answer: str, basis: str = "") -> None:
        self.answer.setText(answer)
        self.basis.setText(basis)


class ProgressPage(QFrame):
    review_requested = Signal(str, list)
    concept_requested = Signal(str)

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._workspace, self._training = workspace, training
        self._gaps: Gaps | None = None
        self._everyones: Assignments | None = None
        self._job: Job | None = None
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Guidelines done")
        self.how_far, self.how_long = _Answer("How far along", self._bar), _Answer("How long to go")
        card = partial(Card, warn=workspace.warned.emit)
        self.gaps, self.by_hierarchy, self.by_day = map(card, (_GAPS, _BY_HIERARCHY, PROGRESS))
        self._about_gaps = label(kind="muted", wrap=True)
        self.gaps.explain(self._about_gaps)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 12, 12, 12)
        grid.setSpacing(12)
        grid.addWidget(self.how_far, 0, 0)
        grid.addWidget(self.how_long, 0, 1)
        grid.addWidget(self.by_hierarchy, 1, 0)
        grid.addWidget(self.by_day, 1, 1)
        grid.addWidget(self.gaps, 0, 2, 2, 1)
        for place, share in enumerate((29, 29, 42)):
            grid.setColumnStretch(place, share)
        grid.setRowStretch(1, 1)
        self.gaps.grid.clicked.connect(self._show_candidates)
        self.gaps.grid.activated.connect(self._show_candidates)
        self._recount = workspace.jobs.when_idle(self, self._count_suggestions)
        workspace.changed.connect(self._on_change)
        workspace.jobs.ended.connect(self._on_ended)
        training.updated.connect(self._on_scores)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _on_change(self) -> None:
        self._everyones = None
        if self.isVisible():
            self._refresh()

    def _on_scores(self, name: str) -> None:
        if name == self._workspace.hierarchy.name:
            self._recount.start(500)

    def _count_suggestions(self) -> None:
        """Only once they are all there, or the rows would keep moving."""
        if self.isVisible() and not self._training.is_training(self._workspace.hierarchy.name):
            self._refresh()

    def _on_ended(self, job: Job) -> None:
        if job is self._job and job.state is not State.DONE and self._gaps is None:
            self.gaps.say("Stopped.")

    def _refresh(self) -> None:
        workspace, everyones = self._workspace, self._everyones
        library, hierarchy, me = workspace.guidelines, workspace.hierarchy, workspace.labeller
        hers = workspace.assignments_worked_on
        left = self._show_how_far(hers)
        marks = [mark for each in hers for mark in each.done.values() if mark.labeller == me]
        ranking = self._training.rankings.get(hierarchy.name)
        in_view, is_settled = workspace.assignments, workspace.shows_settled
        if everyones is None:
            self._gaps = None
            self._about_gaps.clear()
            self.gaps.say("Counting…")

        def show_times(found: tuple[Pace | None, Table]) -> None:
            self._show_how_long(left, found[0])
            self.by_day.show_table(found[1], "No guideline is done yet.")

        def count(progress: Progress) -> tuple[Assignments, Gaps]:
            if is_settled or not has_others_work(library.project, me):
                assignments = in_view  # Which the tree has counted already.
            else:
                assignments = everyones or Assignments(library, hierarchy, None)
            likely = ranking.likely if ranking and ranking.library is library else None
            return assignments, gaps(assignments, likely, progress)

        def show_gaps(found: tuple[Assignments, Gaps]) -> None:
            self._everyones = found[0]
            self._show_gaps(found[1])

        self._stop()
        workspace.jobs.submit(
            "Insights",
            Lane.LOOKUPS,
            lambda _: (
                recent_pace(library.project, me, marks),
                done_by_day(library.project, hierarchy),
            ),
            show_times,
        )
        self._job = workspace.jobs.submit("Insights", Lane.COUNTS, count, show_gaps)

    def _stop(self) -> None:
        if job := self._job:
            self._job = None
            job.cancel()

    def _show_how_far(self, hers: Sequence[Assignments]) -> int:
        """Returns how many guidelines are left."""
        is_current = self._workspace.guidelines.is_current
        total = int(is_current.sum())
        done = int(with_status_in_all(hers, Status.DONE)[is_current].sum())
        self._bar.setRange(0, max(1, total))
        self._bar.setValue(done)
        where = hers[0].hierarchy.name if len(hers) == 1 else "all your hierarchies"
        is_team = self._workspace.shows_settled
        who, title = (
            ("The team has", "Done by the team") if is_team else ("You have", _BY_HIERARCHY)
        )
        others = len(is_current) - total
        self.how_far.say(
            f"{done:,} of {total:,}",
            f"{who} finished {100 * done // max(1, total)}% of the guidelines in {where}."
            + f" That leaves out {others:,} superseded or withdrawn." * bool(others),
        )
        counts = ((each.hierarchy.name, int(each.is_done[is_current].sum())) for each in hers)
        rows = [(name, count, total - count) for name, count in counts]
        self.by_hierarchy.show_table(Table(title, ["Hierarchy", "Done", "To do"], rows))
        return total - done

    def _show_how_long(self, left: int, pace: Pace | None) -> None:
        if not left:
            self.how_long.say("Nothing to do", "Import guidelines to go on.")
        elif pace is None:
            self.how_long.say(
                "Too early to tell",
                f"Finish {LEAST_TIMED + 1} guidelines in a row, and your pace will show here.",
            )
        else:
            self.how_long.say(
                f"About {duration(left * pace.seconds)}",
                f"{counted(left, 'guideline')} at {duration(pace.seconds)} each, as for your "
                f"last {pace.guidelines}. Breaks of over {BREAK_MINUTES} minutes do not count.",
            )

    def _show_gaps(self, found: Gaps) -> None:
        self._gaps, tree = found, found.hierarchy
        self._about_gaps.setText(
            f"{found.empty:,} of {len(tree.concepts):,} in {tree.name}. "
            "Click one to see the guidelines that may belong there."
            if found.branches
            else ""
        )
        is_ranked = self._training.is_ranked(tree.name)  # Until then, none would be a guess.
        rows = [
            (
                tree.distinct_name(concept),
                narrower,
                len(suggested) if suggested or is_ranked else None,
            )
            for concept, narrower, suggested in found.branches
        ]
        self.gaps.show_table(
            Table(_GAPS, ["Concept", "Narrower ones", "Suggested for"], rows),
            f"Every concept of {tree.name} has a guideline."
            if tree.concepts
            else f"{tree.name} has no concepts yet.",
        )

    def _show_candidates(self, index: QModelIndex) -> None:
        """Those that are likely in the branch, or failing any, the concept's weaker candidates."""
        if self._gaps:
            concept, _, suggested = self._gaps.branches[index.row()]
            if suggested:
                name = self._gaps.hierarchy.name_of(concept)
                self.review_requested.emit(f"Suggested under {name}", suggested)
            else:
                self.concept_requested.emit(concept)
