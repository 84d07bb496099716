"""Handing out shares and merging them, from the window."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFormLayout, QPlainTextEdit, QSpinBox, QWidget

from app.session.actions import Handlers
from app.session.jobs import Lane
from app.session.workspace import Workspace
from app.widgets.banner import Banner
from app.widgets.confirmation import Confirmation
from app.widgets.controls import STRETCH, choice, label, row
from app.widgets.save_dialog import PROJECTS
from taxonomy.errors import GuidemapError
from taxonomy.plurals import counted
from taxonomy.store.database.history import Change
from taxonomy.store.decisions import done_marks
from taxonomy.team.merged import Merged
from taxonomy.team.merging import merge_files
from taxonomy.team.shares import deal, hand_out

Hands = dict[str, list[str]]


class HandOutDialog(Confirmation):
    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        listed: Sequence[str],
        proceed: Callable[[Hands], object],
    ) -> None:
        name = workspace.hierarchy.name
        marks, library = done_marks(workspace.project, hierarchy=name), workspace.guidelines
        done = {mark.guideline for mark in marks if not mark.carried}
        unfinished = [each for each in library.named(library.is_current) if each not in done]
        self._scopes = unfinished, list(listed), list(workspace.guidelines)
        wordings = "The {:,} that nobody has finished", "The {:,} listed in Review", "All {:,}"
        self.scope = choice(
            "Guidelines",
            (
                (text.format(len(ids)), None)
                for text, ids in zip(wordings, self._scopes, strict=True)
            ),
        )
        self.names = QPlainTextEdit(placeholderText="One name on each line", tabChangesFocus=True)
        self.names.setAccessibleName("Labellers")
        self.names.setFixedHeight(110)
        self.overlap = QSpinBox(maximum=100, value=20, singleStep=5, suffix="%")
        self.overlap.setAccessibleName("Overlap")
        self.outcome = label(wrap=True)
        self.hands: Hands = {}
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=8)
        form.addRow("Labellers", self.names)
        form.addRow("Guidelines", self.scope)
        form.addRow("Overlap", row(self.overlap, label("go to two people, for agreement"), STRETCH))
        form.addRow("", self.outcome)
        text = "Each labeller gets a project file, without anyone else’s decisions or notes."
        super().__init__(
            parent, "Hand out shares", text, "Choose a folder…", lambda: proceed(self.hands), form
        )
        for signal in (self.names.textChanged, self.scope.activated, self.overlap.valueChanged):
            signal.connect(self._deal)
        self._deal()
        self.names.setFocus()

    def _deal(self) -> None:
        typed = self.names.toPlainText().strip()
        between = "[\n;]" if re.search("[\n;]", typed) else ","  # In a list, "Ruiz, Ana" is one.
        names = [name for name in re.split(between, typed) if name.strip()]
        guidelines = self._scopes[self.scope.currentIndex()]
        try:
            self.hands = deal(guidelines, names, self.overlap.value() / 100) if names else {}
            said = " · ".join(f"{name} gets {len(hand):,}" for name, hand in self.hands.items())
            said += ". With one labeller there is no overlap." * (len(names) == 1)
        except GuidemapError as error:
            self.hands, said = {}, str(error)
        self.outcome.setText(said)
        self.confirm.setEnabled(bool(self.hands))


class Shares:
    def __init__(
        self,
        workspace: Workspace,
        banner: Banner,
        listed: Callable[[], Sequence[str]],
        show_team: Callable[[], object],
    ) -> None:
        self._workspace, self._banner = workspace, banner
        self._listed, self._show_team = listed, show_team

    def handlers(self) -> Handlers:
        return {"hand_out": self._choose_labellers, "merge_shares": self._choose_files}

    def _choose_labellers(self) -> None:
        window, start = self._banner.window(), str(self._workspace.project.path.parent)

        def proceed(hands: Hands) -> None:
            if folder := QFileDialog.getExistingDirectory(window, "A folder for the shares", start):
                self.hand_out(hands, Path(folder))

        HandOutDialog(self._workspace, window, self._listed(), proceed)

    def hand_out(self, hands: Hands, folder: Path) -> None:
        def tell(paths: list[Path]) -> None:
            self._workspace.absorb(Change("", merged=True))
            self._banner.tell(
                f"Wrote {counted(len(paths), 'share')} to {folder}. Send each labeller their file, "
                "and merge it when it comes back."
            )

        project, name = self._workspace.project, self._workspace.hierarchy.name
        work = partial(hand_out, project, hands, folder, hierarchy=name)
        self._workspace.jobs.submit("Shares", Lane.FILES, work, tell, writes=True)

    def _choose_files(self) -> None:
        window, start = self._banner.window(), str(self._workspace.project.path.parent)
        names, _ = QFileDialog.getOpenFileNames(window, "Merge shares", start, PROJECTS)
        if names:
            self.merge(list(map(Path, names)))

    def merge(self, paths: Sequence[Path]) -> None:
        work = partial(merge_files, self._workspace.project, paths)
        self._workspace.jobs.submit("Merge", Lane.FILES, work, self._merged, writes=True)

    def _merged(self, result: tuple[list[Merged], list[str]]) -> None:
        merged, failures = result
        for each in merged:
            self._workspace.absorb(each.change)
        said = [*(each.summary() for each in merged), *failures]
        self._banner.tell("\n".join(said), failure=bool(failures))
        if merged:
            self._show_team()
