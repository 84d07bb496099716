"""What every model returns: the best concepts for each guideline."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from taxonomy.progress import Progress, blocks, silent, tracked

_ARRAYS = ("columns", "values", "likely", "resembles")


class Suggestion(NamedTuple):
    guideline: str
    concept: str
    rank: int
    score: float
    likely: bool
    """Whether the model would assign it by itself."""


@dataclass(frozen=True, eq=False)
class Scores:
    guidelines: Sequence[str]
    concepts: Sequence[str]
    columns: np.ndarray
    """For each guideline, places in `concepts`, best first."""
    values: np.ndarray
    """Their scores, up to 1. A place whose score is negative is empty."""
    likely: np.ndarray
    """For each guideline, how many of its first concepts are likely."""
    resembles: np.ndarray | None = None
    """For each guideline, the places in `labelled` of those most like it, or -1."""
    labelled: Sequence[str] = ()

    @classmethod
    def empty(cls) -> Self:
        return cls.from_blocks([], [], [], 0, 1)

    @classmethod
    def from_blocks(
        cls,
        guidelines: Sequence[str],
        concepts: Sequence[str],
        parts: Iterable[np.ndarray],
        depth: int,
        threshold: float,
        at_most: int | None = None,
    ) -> Self:
        """Keep the best of dense scores that come some guidelines at a time."""
        width = min(depth, len(concepts))
        columns, values = [np.empty((0, width), np.int32)], [np.empty((0, width), np.float32)]
        for block in parts:
            best = top_columns(block, width)
            columns.append(best.astype(np.int32))
            values.append(np.take_along_axis(block, best, axis=1).astype(np.float32))
        kept = np.concatenate(values)
        likely = (kept[:, :at_most] >= threshold).sum(axis=1)
        return cls(guidelines, concepts, np.concatenate(columns), kept, likely)

    def in_order_of(self, guidelines: Sequence[str]) -> Self:
        """The same guidelines in another order, without what they resemble."""
        rows = [self.rows[guideline] for guideline in guidelines]
        arrays = self.columns[rows], self.values[rows], self.likely[rows]
        return type(self)(guidelines, self.concepts, *arrays)

    def merged(self, guidelines: Sequence[str], parts: Sequence["Scores"]) -> "Scores":
        """For those guidelines, each with its scores from the last part that has it, or these."""
        is_same, everything = guidelines == self.guidelines, [self, *parts]
        rows = self.rows if is_same else {guideline: n for n, guideline in enumerate(guidelines)}
        width = max(each.columns.shape[1] for each in everything)
        alike = max(0 if each.resembles is None else each.resembles.shape[1] for each in everything)
        columns, likely = np.zeros((len(rows), width), np.int32), np.zeros(len(rows), int)
        values = np.full(columns.shape, -1, np.float32)
        resembles = np.full((len(rows), alike), -1, np.int32)
        concepts: Sequence[str] = ()
        numbering: dict[int, np.ndarray] = {}
        for part in everything:
            source: slice | np.ndarray = slice(None)
            target = source
            if part is not self or not is_same:
                found = np.array([rows.get(guideline, -1) for guideline in part.guidelines], int)
                source, target = found >= 0, found[found >= 0]
                values[target], resembles[target] = -1, -1
            given, concepts = part.columns[source], concepts or part.concepts
            if part.concepts != concepts and given.size:
                if id(part.concepts) not in numbering:
                    places = {concept: place for place, concept in enumerate(concepts)}
                    numbers = [places.setdefault(c, len(places)) for c in part.concepts]
                    numbering[id(part.concepts)], concepts = np.array(numbers), list(places)
                given = numbering[id(part.concepts)][given]
            columns[target, : given.shape[1]] = given
            values[target, : given.shape[1]] = part.values[source]
            likely[target] = part.likely[source]
            if part.resembles is not None:
                others = part.resembles[source]
                if part.labelled != guidelines:
                    used, inverse = np.unique(others, return_inverse=True)
                    numbers = [rows.get(part.labelled[n], -1) if n >= 0 else -1 for n in used]
                    others = np.array(numbers, int)[inverse].reshape(others.shape)
                resembles[target, : others.shape[1]] = others
        scores = Scores(guidelines, concepts, columns, values, likely, resembles, guidelines)
        vars(scores)["rows"] = rows
        return scores

    @cached_property
    def rows(self) -> Mapping[str, int]:
        return {guideline: row for row, guideline in enumerate(self.guidelines)}

    def sureness(self) -> np.ndarray:
        """The F1 to expect from each guideline's likely concepts, or from its first if none is."""
        values, taken = self.values[:, :40].clip(0), np.maximum(self.likely, 1)
        right = (values * (np.arange(values.shape[1]) < taken[:, None])).sum(axis=1)
        return np.asarray(2 * right / (taken + values[:, :20].sum(axis=1)))

    def _suggestion(self, row: int, place: int, column: int, value: float) -> Suggestion:
        likely = bool(place < self.likely[row])
        return Suggestion(
            self.guidelines[row], self.concepts[column], place + 1, round(value, 6), likely
        )

    def for_guideline(self, guideline: str, k: int | None = None) -> list[Suggestion]:
        row = self.rows.get(guideline)
        if row is None:
            return []
        pairs = zip(self.columns[row, :k].tolist(), self.values[row, :k].tolist(), strict=True)
        return [
            self._suggestion(row, n, c, value) for n, (c, value) in enumerate(pairs) if value >= 0
        ]

    def ranked(self, guideline: str) -> list[str]:
        """The concepts alone."""
        row = self.rows[guideline]
        return [self.concepts[c] for c in self.columns[row, self.values[row] >= 0].tolist()]

    def likely_for(self, guideline: str) -> list[Suggestion]:
        row = self.rows.get(guideline)
        return [] if row is None else self.for_guideline(guideline, self.likely[row])

    def for_concept(self, concept: str) -> Iterator[Suggestion]:
        """The guidelines that have the concept among their kept ones, best first."""
        return self.for_concepts({concept})

    def for_concepts(self, concepts: Collection[str], least: float = 0) -> Iterator[Suggestion]:
        wanted = [column for column, concept in enumerate(self.concepts) if concept in concepts]
        places = np.flatnonzero(np.isin(self.columns, wanted))
        return self._best_first(places[self.values.ravel()[places] > least])

    def at_least(self, score: float) -> Iterator[Suggestion]:
        return self._best_first(np.flatnonzero(self.values >= score))

    def _best_first(self, places: np.ndarray) -> Iterator[Suggestion]:
        places = places[np.argsort(-self.values.ravel()[places], kind="stable")]
        for block in blocks(len(places), 1000):
            rows, ranks = np.divmod(places[block], self.columns.shape[1])
            found = rows, ranks, self.columns[rows, ranks], self.values[rows, ranks]
            yield from map(self._suggestion, *(part.tolist() for part in found))

    def resembling(self, guideline: str) -> list[str]:
        if self.resembles is None or guideline not in self.rows:
            return []
        return [self.labelled[row] for row in self.resembles[self.rows[guideline]] if row >= 0]

    def all_likely(self) -> list[str]:
        """The concepts that are likely for any guideline."""
        columns = self.columns[np.arange(self.columns.shape[1]) < self.likely[:, None]]
        return [self.concepts[column] for column in np.unique(columns).tolist()]

    def likely_concepts(self, progress: Progress = silent) -> dict[str, list[str]]:
        return {
            guideline: [self.concepts[column] for column in columns[:count].tolist()]
            for guideline, columns, count in zip(
                tracked(self.guidelines, "Counting", progress),
                self.columns,
                self.likely,
                strict=True,
            )
        }

    def pack(self) -> dict[str, Any]:
        ids = json.dumps([self.guidelines, self.concepts, self.labelled]).encode()
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        arrays["columns"] = self.columns.astype(np.min_scalar_type(len(self.concepts)))
        return {"ids": ids, **{name: array for name, array in arrays.items() if array is not None}}

    @classmethod
    def unpack(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        guidelines, concepts, labelled = json.loads(arrays["ids"].item())
        given = {name: arrays[name] for name in _ARRAYS if name in arrays}
        return cls(guidelines, concepts, labelled=labelled, **given)


def top_columns(block: np.ndarray, k: int) -> np.ndarray:
    """For each row, the columns of its k highest values, highest first."""
    if k >= block.shape[1]:
        return np.argsort(-block, axis=1, kind="stable")
    best = np.sort(np.argpartition(-block, k, axis=1)[:, :k], axis=1)
    order = np.argsort(-np.take_along_axis(block, best, axis=1), axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1)
