"""Keeps the sentence encoder catching up in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from app.session.actions import Handlers
from app.session.jobs import Job, Lane, State
from app.session.workspace import Workspace
from taxonomy.models.assistant.encoder import (
    OFF,
    NoEncoderError,
    choose_encoder,
    encoder_folder,
    load_encoder,
)
from taxonomy.progress import Progress
from taxonomy.suggesting.suggester import Suggester

_VECTORS_A_ROUND = 800
"""Suggestions are worked out again after this many, so that they sharpen as it goes."""


class Encoding(QObject):
    advanced = Signal()
    """There are new vectors, or another encoder was chosen."""
    words_only = Signal(str)
    """Why the assistant has no encoder; empty when it has one."""

    def __init__(self, workspace: Workspace, suggester: Suggester, lane: Lane) -> None:
        super().__init__(workspace)
        self._workspace, self._suggester, self._lane = workspace, suggester, lane
        self._job: Job | None = None
        self._rounds, self._has_stopped = 0, False
        workspace.jobs.ended.connect(self._on_ended)

    def handlers(self) -> Handlers:
        return {
            "encoder_download": partial(self._choose, ""),
            "encoder_folder": self._choose_folder,
            "encoder_off": partial(self._choose, OFF),
        }

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(None, "The folder with the encoder"):
            self._choose(folder)

    def _choose(self, choice: str) -> None:
        try:
            choose_encoder(choice)
        except NoEncoderError as error:
            self._workspace.warned.emit(f"The encoder was not changed: {error}.")
            return
        if self._job:
            self._job.cancel()
        self._job = None
        self.resume()
        self.advanced.emit()

    def resume(self) -> None:
        """Try again after a cancel or a failed download."""
        self._has_stopped = False

    def catch_up(self, hierarchy: str) -> None:
        if self._job is None and not self._has_stopped:
            work = partial(self._encode, hierarchy, _VECTORS_A_ROUND << self._rounds)
            self._job = self._workspace.jobs.submit("Assistant", self._lane, work, self._on_done)

    def _encode(self, hierarchy: str, most: int, progress: Progress) -> int | NoEncoderError:
        try:
            snapshot = self._suggester.snapshot(hierarchy, "assistant", progress)
            if folder := encoder_folder():
                load_encoder(folder)  # Now, so that a new concept need not wait for it.
            return self._suggester.encode(snapshot, progress, most)
        except NoEncoderError as error:
            return error

    def _on_done(self, result: int | NoEncoderError) -> None:
        self._job = None
        if isinstance(result, NoEncoderError):
            self._has_stopped = True
            self.words_only.emit(str(result))
            return
        self.words_only.emit("")
        self._rounds = self._rounds + 1 if result else 0
        if result:
            self.advanced.emit()

    def _on_ended(self, job: Job) -> None:
        if job is self._job and job.state is not State.DONE:
            self._job, self._has_stopped = None, True
            self.words_only.emit("reading for meaning was stopped; F5 resumes it")
