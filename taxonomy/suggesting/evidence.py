"""The passage of a guideline that speaks best for a concept, found as the assistant reads."""

import heapq
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from taxonomy.concepts import Hierarchy
from taxonomy.guidelines import BULLET, Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.indexing import index
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress
from taxonomy.suggesting.advice import (
    heads_a_list_against,
    is_directive,
    is_listed_against,
    is_negative,
)
from taxonomy.suggesting.concept_links import Meaning, meaning_of
from taxonomy.suggesting.paced_reading import read
from taxonomy.text.mentions import Kind, Mentions, token_spans, tokens
from taxonomy.text.passages import Part, Passage
from taxonomy.text.quotes import Quote

_WORTH = {
    Part.TITLE: 1,
    Part.CONDITION: 1,
    Part.INTERVENTION: 0.95,
    Part.RECOMMENDATION: 0.7,
    Part.SUMMARY: 0.65,
    Part.BACKGROUND: 0.45,
}
_BARE = 0.2
_LEAST_CHANCE, _LIKELY = 0.1, 0.3
_LEAST_COSINE, _LEAST_COSINE_IF_LIKELY = 0.6, 0.5
_MOST_HEADINGS = 5
_LOWER_CASE = re.compile(r"(?<!\S)[a-z]{4}")
_NO_PROSE = re.compile(r" = .* = |, (?:MD|PhD)\b.*, (?:MD|PhD)\b|\S ■ ")
"""A figure's key, a committee's members, or a table's row."""
_IF_NO_ADVICE_FOR, _MOST_COMPARED = 0.88, 30


def _worths(passages: Sequence[Passage]) -> np.ndarray:
    """Section headings and table cells have few words, or capitals, or no bullet in a list."""
    lists = {part for part, text in passages if text.startswith(BULLET.strip())}

    def is_bare(part: Part, text: str) -> bool:
        is_short, is_capitalised = text.count(" ") < 4, not _LOWER_CASE.search(text)
        if part > Part.INTERVENTION:
            return is_short or is_capitalised or bool(_NO_PROSE.search(text))
        return part in lists and is_capitalised and not text.startswith(BULLET.strip())

    return np.array([_BARE if is_bare(*each) else _WORTH[each.part] for each in passages])


def _rivalled(found: Mentions, chances: np.ndarray) -> np.ndarray:
    """Whether the same acronym stands for a likelier heading: CT is seldom the carpal tunnel."""
    own, best = (
        chances[found.concepts] * found.is_acronym,
        np.zeros(found.starts.max(initial=0) + 1),
    )
    np.maximum.at(best, found.starts, own)
    return np.asarray(found.is_acronym & (own < 0.7 * best[found.starts]))


@lru_cache(maxsize=1)
def _heading_ids(starter: Starter) -> list[str]:
    return list(starter.headings)


class _Support(NamedTuple):
    strength: float
    line: int
    heading: int = -1
    """The heading that it is for, unless it is for the concept itself."""
    start: int = 0
    length: int = 0
    """The words of the mention, if there is one."""


class Evidence:
    def __init__(self, text: Text, starter: Starter, progress: Progress) -> None:
        self._starter = starter
        indexed = index([Document("", text.digest(), text)], starter, progress)
        self._chances = indexed.chances(len(starter.headings)).toarray()[0]
        whole = read(text, starter, progress)
        self._passages, self._words, self._mentions, self._vectors, self._is_alone, cover = whole
        self._is_meant = ~_rivalled(self._mentions, self._chances)
        progress("", 0)
        self._worth = _worths(self._passages)
        self._is_open = self._worth > _BARE
        """Whether it can speak for what it does not name: "Fracture" is no fracture fixation."""
        self._is_open[self._words.lines[self._mentions.starts[cover > 0.95]]] = False

    def quote(self, hierarchy: Hierarchy, concept: str) -> Quote | None:
        """None if no passage supports it."""
        meaning, words = meaning_of(hierarchy, concept, self._starter), self._words
        chances, found = self._chances, self._mentions
        places = meaning.terms.worth_a_look(words.keys)
        runs = words.clauses[places] + np.cumsum(np.diff(places, prepend=0) > 1)
        own = meaning.terms.find(words.keys[places], words.capitals[places], runs)
        own = own._replace(starts=places[own.starts])
        is_same = np.isin(found.concepts, meaning.headings) & self._is_meant
        covers, chance = meaning.covers[found.concepts], chances[found.concepts]
        is_covered = ~is_same & self._is_alone & self._is_meant
        is_covered &= (chance >= _LEAST_CHANCE) | ((covers == 1) & ~found.is_acronym)
        # The "hernia" of "hiatal hernia" names something else.
        is_within = np.isin(own.starts, found.starts[is_same & ~self._is_alone])
        within = 0.6 + 0.25 * chance
        as_itself = np.where(self._is_alone, np.where(found.kinds < Kind.MEMBER, 1, 0.9), within)
        # A broad heading that took a narrower one's score is explained by the narrower one.
        is_unlikely = len(meaning.headings) and chances[meaning.headings].max() < _LEAST_CHANCE
        direct = 0.65 if is_unlikely else 1
        mentioned = [
            *self._mentioned(own, direct * np.where(is_within, 0.6, 1), meaning),
            *self._mentioned(found, direct * is_same * as_itself, meaning),
            *self._mentioned(found, is_covered * covers * (0.3 + 0.45 * chance), meaning, of=True),
        ]
        best = self._strongest([*mentioned, *self._near(meaning, direct)])
        if best is None:
            return None
        passage, terms = self._passages[best.line], dict.fromkeys(map(self._spelling, mentioned))
        heading, vector = "", meaning.vector
        if best.heading >= 0:
            heading = mesh().name_of(_heading_ids(self._starter)[best.heading])
            vector = self._starter.dense("heading_vectors")[best.heading]
        text = passage.text.lstrip(f"{BULLET} ").rstrip(".:;,")
        part, focus = passage.part, self._focus(text, best, vector)
        if part is Part.RECOMMENDATION and not is_directive(text):
            part = Part.BACKGROUND
        is_condition = Part.CONDITION in self._starter.arrays["kinds"][meaning.headings]
        is_against = not (heading or is_condition) and self._is_against(best, mentioned, vector)
        return Quote(part, text, focus, heading, tuple(terms), is_against)

    def _is_against(self, best: _Support, mentioned: list[_Support], vector: np.ndarray) -> bool:
        """Whether all the listed interventions that speak for it are not recommended."""
        passages = self._passages
        if passages[best.line].part is not Part.INTERVENTION:
            return False

        def is_against(support: _Support) -> bool:
            text, lead = passages[support.line].text, support.line
            while passages[lead].text.startswith(BULLET.strip()) and lead:
                lead -= 1
            if lead < support.line and heads_a_list_against(passages[lead].text):
                return True
            return is_negative(text) and is_listed_against(
                text, self._focus(text, support, vector)[0]
            )

        listed = {each for each in mentioned if passages[each.line].part is Part.INTERVENTION}
        return all(map(is_against, listed | {best}))

    def _strongest(self, supports: list[_Support]) -> _Support | None:
        """Of the body's sentences, one that advises it goes before a finding or a warning."""

        def strength(support: _Support) -> float:
            part, text = self._passages[support.line]
            if part is not Part.RECOMMENDATION:
                return support.strength
            is_for = is_directive(text) and not is_negative(text)
            return support.strength * (1 if is_for else _IF_NO_ADVICE_FOR)

        strongest = heapq.nlargest(_MOST_COMPARED, supports, key=itemgetter(0))
        return max(strongest, key=strength, default=None)

    def _mentioned(
        self, found: Mentions, weights: np.ndarray, meaning: Meaning, *, of: bool = False
    ) -> Iterator[_Support]:
        """Of two passages that name it, the one that is more about it is the stronger."""
        for at in np.flatnonzero(weights):
            line = self._words.lines[found.starts[at]]
            about = 0.8 + 0.2 * self._vectors[line] @ meaning.vector
            strength = weights[at] * self._worth[line] * about
            strength += 0.001 * (found.lengths[at] - found.is_acronym[at])
            heading = found.concepts[at] if of else -1
            yield _Support(strength, line, heading, found.starts[at], found.lengths[at])

    def _near(self, meaning: Meaning, direct: float) -> Iterator[_Support]:
        """The passages nearest to the concept, and to the likely headings that it covers."""
        chances = self._chances
        is_likely = chances[meaning.headings].max(initial=0) >= _LIKELY
        least = _LEAST_COSINE_IF_LIKELY if is_likely else _LEAST_COSINE
        wanted = [(-1, meaning.vector, 0.85 * direct, least)]
        weights = meaning.covers * chances * (chances >= _LIKELY)
        weights[meaning.headings] = 0
        covered = np.flatnonzero(weights)
        for heading in covered[np.argsort(-weights[covered])[:_MOST_HEADINGS]]:
            vector = self._starter.dense("heading_vectors")[heading]
            wanted.append((heading, vector, 0.7 * weights[heading], _LEAST_COSINE_IF_LIKELY))
        for heading, vector, weight, least in wanted:
            cosines = self._vectors @ vector
            scores = weight * cosines * self._worth * (cosines >= least) * self._is_open
            if scores.any():
                yield _Support(scores.max(), int(scores.argmax()), heading)

    def _spelling(self, mention: _Support) -> str:
        return " ".join(self._words.spellings[mention.start : mention.start + mention.length])

    def _focus(self, text: str, support: _Support, vector: np.ndarray) -> tuple[int, int]:
        """The mention, or else the few words in a row that are nearest in meaning."""
        spans, words = token_spans(text), tokens(text)
        runs = [
            (spans[words.places[first]][0], spans[words.places[last]][1])
            for first, last in self._runs(support, words.clauses)
        ]
        if len(runs) < 2:
            return runs[0] if runs else (0, 0)
        vectors = self._starter.encoder.encode([text[start:end] for start, end in runs])
        return runs[int((vectors @ vector).argmax())]

    def _runs(self, support: _Support, clauses: np.ndarray) -> list[tuple[int, int]]:
        if support.length:
            first = support.start - int(np.searchsorted(self._words.lines, support.line))
            return [(first, min(first + support.length, len(clauses)) - 1)]
        return [
            (first, last)
            for first in range(len(clauses))
            for last in range(first, min(first + 3, len(clauses)))
            if clauses[first] == clauses[last]
        ]
