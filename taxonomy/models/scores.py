"""What every model returns: the best concepts for each guideline."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np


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

    @classmethod
    def empty(cls) -> Self:
        return cls.from_blocks([], [], [], 0, 1)

    @classmethod
    def from_blocks(
        cls,
        guidelines: Sequence[str],
        concepts: Sequence[str],
        blocks: Iterable[np.ndarray],
        depth: int,
        threshold: float,
        at_most: int | None = None,
    ) -> Self:
        """Keep the best of dense scores that come some guidelines at a time."""
        width = min(depth, len(concepts))
        columns, values = [np.empty((0, width), np.int32)], [np.empty((0, width), np.float32)]
        for block in blocks:
            best = top_columns(block, width)
            columns.append(best.astype(np.int32))
            values.append(np.take_along_axis(block, best, axis=1).astype(np.float32))
        kept = np.concatenate(values)
        likely = (kept[:, :at_most] >= threshold).sum(axis=1)
        return cls(guidelines, concepts, np.concatenate(columns), kept, likely)

    @cached_property
    def rows(self) -> Mapping[str, int]:
        return {guideline: row for row, guideline in enumerate(self.guidelines)}

    def _suggestion(self, row: int, place: int) -> Suggestion:
        return Suggestion(
            self.guidelines[row],
            self.concepts[self.columns[row, place]],
            place + 1,
            round(float(self.values[row, place]), 6),
            bool(place < self.likely[row]),
        )

    def for_guideline(self, guideline: str, k: int | None = None) -> list[Suggestion]:
        row = self.rows.get(guideline)
        if row is None:
            return []
        count = int((self.values[row, :k] >= 0).sum())
        return [self._suggestion(row, place) for place in range(count)]

    def for_concept(self, concept: str) -> list[Suggestion]:
        """The guidelines that have the concept among their kept ones, best first."""
        if concept not in self.concepts:
            return []
        rows, places = np.nonzero(
            (self.columns == self.concepts.index(concept)) & (self.values > 0)
        )
        order = np.argsort(-self.values[rows, places], kind="stable")
        return list(map(self._suggestion, rows[order].tolist(), places[order].tolist()))

    def likely_concepts(self) -> dict[str, list[str]]:
        return {
            guideline: [self.concepts[column] for column in columns[:count].tolist()]
            for guideline, columns, count in zip(
                self.guidelines, self.columns, self.likely, strict=True
            )
        }

    def pack(self) -> dict[str, Any]:
        ids = json.dumps([self.guidelines, self.concepts]).encode()
        return {"ids": ids, "columns": self.columns, "values": self.values, "likely": self.likely}

    @classmethod
    def unpack(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        guidelines, concepts = json.loads(arrays["ids"].item())
        return cls(guidelines, concepts, arrays["columns"], arrays["values"], arrays["likely"])


def top_columns(block: np.ndarray, k: int) -> np.ndarray:
    """For each row, the columns of its k highest values, highest first."""
    if k >= block.shape[1]:
        return np.argsort(-block, axis=1, kind="stable")
    best = np.sort(np.argpartition(-block, k, axis=1)[:, :k], axis=1)
    order = np.argsort(-np.take_along_axis(block, best, axis=1), axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1)
