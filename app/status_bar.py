"""How far the work is, what was last saved, and what runs in the background."""

import time

from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from app.session.jobs import Job
from app.session.workspace import Workspace
from app.widgets.controls import button, label, pane, row
from taxonomy.decisions import Status
from taxonomy.library.statuses import with_status_in_all

_SHOW_AFTER_SECONDS, _EVERY_MS = 0.4, 150


class StatusBar(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("status")
        self._workspace = workspace
        self._job: Job | None = None
        self.count, self.last, self.activity = label(), label(kind="muted"), label(kind="muted")
        self.last.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedWidth(120)
        self.cancel = button("Cancel", self._cancel, "link")
        self._running = pane(row(self.activity, self._bar, self.cancel, spacing=10), "")
        self._running.hide()
        self.setFixedHeight(self.cancel.sizeHint().height() + 4)
        layout = row(self.count, self.last, self._running, margins=(12, 0, 6, 0), spacing=16)
        layout.setStretchFactor(self.last, 1)
        self.setLayout(layout)
        workspace.changed.connect(self._show_count)
        workspace.changed.connect(self.last.clear)
        workspace.saved.connect(self.last.setText)
        workspace.failed.connect(self._show_failure)
        # A progress bar paints the window at once, so it must not do so in the middle of a key.
        self._watch = workspace.jobs.when_idle(self, self._show_job)
        self._watch.start(_EVERY_MS)
        self._show_count()

    def _show_count(self) -> None:
        is_done = with_status_in_all(self._workspace.assignments_worked_on, Status.DONE)
        is_current = self._workspace.guidelines.is_current
        done, total = int((is_done & is_current).sum()), int(is_current.sum())
        who = "the team" if self._workspace.shows_settled else self._workspace.labeller
        by = who and f" by {who}"
        count = f"{done:,} of {total:,} done{by}"
        # Shares are often finished in one hierarchy only, and a new one takes the count to 0.
        for part in (self._workspace.assignments, *self._workspace.assignments_worked_on):
            if (there := int((part.is_done & is_current).sum())) > done:
                count += f" · {there:,} in {part.hierarchy.name}"
                break
        self.count.setText(count if len(is_done) else "No guidelines yet")

    def _show_failure(self) -> None:
        self.last.setText("Not saved")

    def _show_job(self) -> None:
        self._watch.start(_EVERY_MS)
        started = time.monotonic() - _SHOW_AFTER_SECONDS
        shown = [
            job
            for job in self._workspace.jobs.active
            if job.title and not job.unwanted and job.submitted < started
        ]
        self._job = job = min(shown, key=lambda job: job.lane.value, default=None)
        self._running.setVisible(job is not None)
        if job and (job.activity or not self.activity.text().startswith(job.title)):
            self.activity.setText(" · ".join(filter(None, (job.title, job.activity))))
            self._bar.setValue(round(100 * job.share))

    def _cancel(self) -> None:
        if self._job:
            self.last.setText(f"Cancelled: {self._job.title}")
            self._job.cancel()
