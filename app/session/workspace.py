"""An open project as the window sees it. Every write passes through here."""

import json
from collections.abc import Callable, Collection
from functools import lru_cache, partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.session.jobs import Job, JobRunner, Lane
from app.session.preferences import Preferences
from app.session.quoting import Quoting
from app.session.working_set import Choices, first_choices, with_newcomers
from taxonomy.cache import fingerprint
from taxonomy.concepts import MESH, Hierarchy
from taxonomy.editing.editor import Editor
from taxonomy.errors import GuidemapError
from taxonomy.exchange.importing import Report
from taxonomy.guidelines import Cited, Record
from taxonomy.library.assignments import Assignments
from taxonomy.library.labelling import Labeller
from taxonomy.library.library import Library
from taxonomy.library.ruling import Lead
from taxonomy.progress import Progress
from taxonomy.store.database.backups import INTERVAL_SECONDS
from taxonomy.store.database.displacement import Displacement
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.database.tables import preload
from taxonomy.store.guidelines import load_record
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.indexed import cited_records
from taxonomy.store.shares import has_merged_from_others, has_others_work, share_of

EVERYTHING = Change("", hierarchies=True, library=True)


def _index_concepts(hierarchy: Hierarchy, progress: Progress) -> None:
    from taxonomy.finding.finder import prepare  # Slow, so it is loaded in the worker.

    prepare(hierarchy, progress)


class Workspace(QObject):
    changed = Signal(Change)
    """Sent once the workspace is up to date with the change."""
    saved = Signal(str)
    failed = Signal(str)
    """A write did not reach the disk."""
    warned = Signal(str)

    def __init__(
        self, project: Project, preferences: Preferences, ask_name: Callable[[], str]
    ) -> None:
        super().__init__()
        self.project, self.preferences, self._ask_name = project, preferences, ask_name
        self.jobs = JobRunner(self)
        self.share = share_of(project)
        self._name_setting = f"{project.id}/labeller" if self.share else "labeller"
        self.labeller = project.spellings.known(
            preferences.get(self._name_setting, self.share.labeller if self.share else "")
        )
        self.has_team = self.shows_settled = False
        """Whether `Assignments` are the team's settled set, and not the labeller's own."""
        self._choose_view()
        self.guidelines: Library
        self.hierarchy_names: list[str] = []
        self.worked_on: list[str] = []
        """The hierarchies that the labeller reviews and finishes together. Never empty."""
        self._choices: Choices = {}
        self.assignments_by_hierarchy: dict[str, Assignments] = {}
        """For those, for the current hierarchy and for MeSH."""
        self.record: Callable[[str], Record]
        self.quoting = Quoting(self.jobs, lambda guideline: self.record(guideline).text)
        self.references: Callable[[str], dict[str, Cited]]
        self._indexing: list[Job] = []
        self._current = self.recall("hierarchy", self.share.hierarchy if self.share else "")
        self._reload(EVERYTHING)
        QTimer.singleShot(500, self, preload)  # After the first paint, and before the first key.
        self._backups = QTimer(self)
        self._backups.timeout.connect(self.back_up)
        self._backups.start(3000)

    def back_up(self) -> None:
        self._backups.start(INTERVAL_SECONDS * 1000 // 3)
        self.jobs.submit("", Lane.BACKUPS, self.project.back_up_if_due)

    def recall(self, key: str, default: str = "") -> str:
        return self.preferences.get(f"{self.project.id}/{key}", default)

    def remember(self, key: str, value: str) -> None:
        self.preferences.set(f"{self.project.id}/{key}", value)

    @property
    def assignments(self) -> Assignments:
        return self.assignments_by_hierarchy[self._current]

    @property
    def hierarchy(self) -> Hierarchy:
        return self.assignments.hierarchy

    @property
    def assignments_worked_on(self) -> list[Assignments]:
        return [self.assignments_by_hierarchy[name] for name in self.worked_on]

    def assignments_of(self, name: str) -> Assignments | None:
        """For any hierarchy; None if it is gone."""
        if name in self.assignments_by_hierarchy or name not in self.hierarchy_names:
            return self.assignments_by_hierarchy.get(name)
        return self._read_assignments(load_hierarchy(self.project, name))

    def _read_assignments(self, hierarchy: Hierarchy) -> Assignments:
        whose = None if self.shows_settled else self.labeller
        return Assignments(self.guidelines, hierarchy, whose)

    def _choose_view(self) -> bool:
        """Returns whether it has changed. The default is the settled set once shares are in."""
        project, before = self.project, self.shows_settled
        self.has_team = has_others_work(project, self.labeller)
        is_lead = not self.share and has_merged_from_others(project, self.labeller)
        wanted = self.recall(self._own_setting("view"), "settled" * is_lead)
        self.shows_settled = self.has_team and wanted == "settled"
        return self.shows_settled != before

    def view_settled(self, is_wanted: bool) -> None:
        self.remember(self._own_setting("view"), "settled" if is_wanted else "own")
        self._change_view()

    def _change_view(self) -> None:
        self._choose_view()
        self.assignments_by_hierarchy = {}
        self.absorb(Change("", hierarchies=True))

    def choose_hierarchy(self, name: str) -> None:
        self._current = name
        self.remember("hierarchy", name)
        self.absorb(Change("", hierarchies=True))

    def _own_setting(self, name: str) -> str:
        return f"{name}-{fingerprint([self.labeller])}"

    def _keep_choices(self, choices: Choices) -> None:
        self._choices = choices
        self.remember(self._own_setting("worked-on"), json.dumps(choices))

    def work_on(self, names: Collection[str]) -> None:
        keys = hierarchy_keys(self.project)
        self._keep_choices({**self._choices, **{str(k): name in names for name, k in keys.items()}})
        self.absorb(Change("", hierarchies=True))

    def _read_hierarchies(self) -> None:
        keys = hierarchy_keys(self.project)
        self.hierarchy_names = names = [*list(keys)[1:], MESH]
        choices = json.loads(self.recall(self._own_setting("worked-on"), "{}"))
        # Someone who has only just given her name goes on with what is on screen.
        choices = choices or first_choices(self.project, self.labeller) or self._choices
        self._keep_choices(with_newcomers(choices, keys))
        self.worked_on = [name for name in names if self._choices[str(keys[name])]] or [MESH]
        if self._current not in names:
            self._current = self.worked_on[0]

    def set_labeller(self, name: str) -> None:
        self.labeller = self.project.spellings.known(name)
        self.preferences.set(self._name_setting, name)
        self.preferences.flush()
        self._change_view()

    def _reload(self, change: Change) -> None:
        if change.library:
            self.guidelines = Library(self.project)
            self.record = lru_cache(64)(lambda guideline: load_record(self.project, guideline))
            self.references = lru_cache(64)(
                lambda guideline: cited_records(self.project, self.record(guideline).references)
            )
            self.assignments_by_hierarchy = {}
        if change.hierarchies:
            self._read_hierarchies()
        if change.library or change.hierarchies:
            self.quoting.forget()
            known, self.assignments_by_hierarchy = self.assignments_by_hierarchy, {}
            for name in dict.fromkeys((*self.worked_on, self._current, MESH)):
                hierarchy = load_hierarchy(self.project, name)
                if name in known:
                    self.assignments_by_hierarchy[name] = known[name]
                    if known[name].hierarchy is not hierarchy:
                        known[name].reshape(hierarchy)
                else:
                    self.assignments_by_hierarchy[name] = self._read_assignments(hierarchy)
        for assignments in self.assignments_by_hierarchy.values():
            assignments.refresh(change.guidelines)

    def prepare_search(self) -> None:
        """Index the concepts before the user first searches them."""
        for job in self._indexing:
            job.cancel()
        self._indexing = [
            self.jobs.submit("", Lane.INDEXES, partial(_index_concepts, assignments.hierarchy))
            for assignments in self.assignments_by_hierarchy.values()
        ]

    def absorb(self, change: Change | None) -> None:
        if change is not None:
            if (change.merged or change.library) and self._choose_view():
                change, self.assignments_by_hierarchy = change._replace(hierarchies=True), {}
            self._reload(change)
            self.changed.emit(change)

    def write(self, operation: Callable[[], Change | None], verb: str = "Saved") -> Change | None:
        """Run an operation on the store; show its effect only once it is on disk."""
        self.jobs.give_way()
        try:
            change = operation()
        except GuidemapError as error:
            self.failed.emit(str(error))
            return None
        self.absorb(change)
        if change is not None:
            self.saved.emit(f"{verb}: {change.name}")
        return change

    def _has_name(self) -> bool:
        """It is asked for the first time."""
        if not self.labeller and (name := self._ask_name()):
            self.set_labeller(name)
        return bool(self.labeller)

    def label(self, operation: Callable[[Labeller], Change | None]) -> Change | None:
        """The same, under the labeller's name. It changes the labels that are in view."""
        if not self._has_name():
            return None
        me = (Lead if self.shows_settled else Labeller)(self.project, self.labeller)
        return self.write(partial(operation, me))

    def rule(self, operation: Callable[[Lead], Change | None]) -> Change | None:
        """The same for the settled set, whatever is in view."""
        if not self._has_name():
            return None
        return self.write(partial(operation, Lead(self.project, self.labeller)))

    def reshape(self, name: str, edit: Callable[[Hierarchy], Hierarchy]) -> Change | None:
        """Edit the current hierarchy."""
        return self.write(
            lambda: Editor(self.project, self.hierarchy).save(name, edit(self.hierarchy))
        )

    def absorb_report(self, report: Report) -> None:
        """Show what an import has done, and the hierarchy that it brought."""
        if report.hierarchies and report.hierarchies[0] != MESH:
            self._current = report.hierarchies[0]
            self.remember("hierarchy", self._current)
            if key := hierarchy_keys(self.project).get(self._current):
                self._keep_choices({str(key): True, **self._choices})
        self.absorb(report.change or Change("", hierarchies=True))

    def notice_other_programs(self) -> None:
        if self.project.changed_elsewhere():
            self.absorb(EVERYTHING)

    def close(self) -> None:
        self._backups.stop()
        self.jobs.close()
        if self.project.displacement() not in (None, Displacement.OVERWRITTEN):
            try:
                self.project.back_up_if_due()
            except GuidemapError as error:
                self.warned.emit(str(error))
        self.project.close()
