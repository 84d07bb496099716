"""Brings one hierarchy's ranking up to date a step at a time, the guidelines asked for first."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from taxonomy.concepts import Hierarchy
from taxonomy.library.library import Library
from taxonomy.models.catalogue import MODELS
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Document, Snapshot
from taxonomy.progress import Progress, blocks
from taxonomy.suggesting.ranking import Ranking
from taxonomy.suggesting.suggester import DEPTH, Saved, Suggester, stamp_of

_BLOCK, _STEP_SECONDS, _NEVER = 400, 2, -1


class Standing(NamedTuple):
    """How far a scorer is. The masks are over the library."""

    ranking: Ranking | None
    provisional: np.ndarray
    """Those with no scores, or with scores that may be for other concepts or another text."""
    behind: np.ndarray
    """Those too, and those whose scores have yet to learn from a decision."""
    is_finished: bool = False


class _InterruptedError(Exception):
    """Other guidelines are needed sooner."""


class Scorer:
    """For one library, model and shape of the hierarchy. Only `relabel` suits a second thread."""

    def __init__(
        self,
        suggester: Suggester,
        library: Library,
        hierarchy: str,
        model: str,
        earlier: Ranking | None = None,
        unedited: Hierarchy | None = None,
    ) -> None:
        """The scores in `earlier`, or else the saved ones, serve until there are new ones.

        If they were for `unedited`, the first step is for what the edit is likeliest to change.
        """
        self.unedited = unedited
        self._suggester, self._library = suggester, library
        self._hierarchy, self._model, self._ranking = hierarchy, model, earlier
        self._has_recalled, self._is_saved, self._stamp = earlier is not None, False, ""
        self._snapshot: Snapshot | None = None
        self._documents: dict[int, Document] = {}
        self._relabelled: deque[str] = deque()
        self._lesson = 0
        """How often the labels have changed."""
        self._taught = np.full(len(library), _NEVER)
        """The lesson that each guideline's scores are from."""

    @property
    def standing(self) -> Standing:
        behind = self._taught < self._lesson
        return Standing(self._ranking, self._taught == _NEVER, behind, self._is_saved)

    def relabel(self, guidelines: Iterable[str]) -> None:
        """The next step reads their labels again."""
        self._relabelled.extend(guidelines)

    def step(
        self,
        first: np.ndarray,
        progress: Progress,
        *,
        go_on_while: Callable[[], bool] | None = None,
    ) -> Standing:
        """Score those of `first`, by number, that need it.

        With `go_on_while`, go on to the rest, the longest neglected first, for a few seconds.
        """
        if not self._has_recalled and self._recall():
            return self.standing
        is_first = self._snapshot is None
        snapshot = self._read(progress)
        behind = self._taught < self._lesson
        first = first[behind[first]]
        if self._is_saved:
            pass
        elif not (
            MODELS[self._model].on_demand and self._documents and snapshot.hierarchy.concepts
        ):
            scores = self._suggester.rank(snapshot, self._model, progress=progress)
            self._ranking = Ranking(self._model, scores, self._library)
            self._taught[:], self._is_saved = self._lesson, True
        elif is_first and self.unedited and self._ranking:
            from taxonomy.suggesting.edit_reach import within_reach  # Launch must not wait for it.

            reach = within_reach(
                self.unedited, snapshot.hierarchy, self._ranking, self._documents, progress
            )
            self._score_now(snapshot, np.union1d(first[:1], reach), progress)
        elif go_on_while and behind.any():
            behind[first] = False
            rest = np.flatnonzero(behind)
            rest = rest[np.argsort(self._taught[rest], kind="stable")]
            self._score_many(snapshot, np.concatenate([first, rest]), progress, go_on_while)
        elif go_on_while and self._ranking:
            stamp = stamp_of(snapshot, self._model, DEPTH, progress)
            self._suggester.save(self._hierarchy, self._model, Saved(self._ranking.scores, stamp))
            self._is_saved = True
        elif len(first) and is_first and snapshot.examples and not self._has_scores(first[0]):
            # Labelled texts that are new to the model may take it minutes to read.
            self._merge([self._score(replace(snapshot, examples=()), first, progress)], progress)
        elif len(first):
            self._score_now(snapshot, first, progress)
        return self.standing

    def _recall(self) -> bool:
        self._has_recalled = True
        if saved := self._suggester.saved(self._hierarchy, self._model):
            self._ranking = Ranking(self._model, saved.scores, self._library)
            self._stamp = saved.stamp
        return saved is not None

    def _read(self, progress: Progress) -> Snapshot:
        changed = self._relabelled.copy()
        if self._snapshot is None:
            snapshot = self._suggester.snapshot(self._hierarchy, self._model, progress)
            if self._stamp and self._stamp == stamp_of(snapshot, self._model, DEPTH, progress):
                self._taught[:], self._is_saved = self._lesson, True
            numbers = self._library.numbers
            self._documents = {numbers[d.id]: d for d in snapshot.guidelines if d.id in numbers}
        else:
            snapshot = self._suggester.snapshots.relabelled(self._snapshot, set(changed), progress)
            if snapshot is not self._snapshot:
                self._lesson, self._is_saved = self._lesson + 1, False
        self._snapshot = snapshot
        for _ in changed:  # Only now, so that a cancel loses none.
            self._relabelled.popleft()
        return snapshot

    def _has_scores(self, number: int) -> bool:
        [guideline] = self._library.named(np.array([number]))
        return bool(self._ranking and self._ranking.scores.for_guideline(guideline, 1))

    def _score(self, snapshot: Snapshot, numbers: np.ndarray, progress: Progress) -> Scores:
        documents = [self._documents[n] for n in numbers.tolist() if n in self._documents]
        model = self._suggester.model(self._model)
        return model.rank(replace(snapshot, guidelines=documents), DEPTH, progress)

    def _score_now(self, snapshot: Snapshot, numbers: np.ndarray, progress: Progress) -> None:
        self._merge([self._score(snapshot, numbers, progress)], progress)
        self._taught[numbers] = self._lesson

    def _score_many(
        self,
        snapshot: Snapshot,
        numbers: np.ndarray,
        progress: Progress,
        go_on_while: Callable[[], bool],
    ) -> None:
        parts, count, end = [], 0, time.monotonic() + _STEP_SECONDS

        def report(activity: str, share: float) -> None:
            left = len(numbers) - count - share * min(_BLOCK, len(numbers) - count)
            progress("Ranking", 1 - left / len(self._library))
            if activity and not go_on_while():
                raise _InterruptedError

        with suppress(_InterruptedError):
            for block in blocks(len(numbers), _BLOCK):
                parts.append(self._score(snapshot, numbers[block], report))
                count = block.stop
                if time.monotonic() > end:
                    break
        if parts:
            share = 1 - (len(numbers) - count) / len(self._library)
            self._merge(parts, lambda *_: progress("Ranking", share))
            self._taught[numbers[:count]] = self._lesson

    def _merge(self, parts: list[Scores], progress: Progress) -> None:
        earlier = self._ranking or Ranking(self._model, Scores.empty(), self._library)
        self._ranking = earlier.merged(parts, progress)
