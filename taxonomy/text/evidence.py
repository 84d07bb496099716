"""The words in a guideline that speak for a concept."""

from functools import cache, cached_property, lru_cache

import numpy as np

from taxonomy.concepts import Concept
from taxonomy.guidelines import Text
from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.mentions import Kind, TermIndex, token_spans, tokens, word_keys
from taxonomy.text.words import WORD, stem, stems

_GENERIC = frozenset(
    stems("disease disorder condition syndrome system intervention study other general clinical")
)
"""Any guideline has these, so they say nothing for a concept."""


def _tells(word: str) -> bool:
    return stem(word) not in _GENERIC


@lru_cache(maxsize=500)
def _index(spellings: tuple[str, ...]) -> TermIndex:
    return TermIndex.of((0, spelling, Kind.SYNONYM) for spelling in spellings)


class Passage:
    def __init__(self, text: str) -> None:
        self._text = without_exclusions(text)
        self._tokens = tokens(self._text)
        self._keys = set(self._tokens.keys.tolist())

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return token_spans(self._text)

    def mentions(self, concept: Concept) -> list[tuple[int, int]]:
        """The first and last word of each place that names the concept, overlaps joined."""
        words = self._tokens
        found = _index(concept.terms).find(words.keys, words.capitals, words.clauses)
        joined: list[tuple[int, int]] = []
        for first, length in zip(found.starts.tolist(), found.lengths.tolist(), strict=True):
            last = first + length - 1
            if joined and first <= joined[-1][1]:
                first, before = joined.pop()
                last = max(last, before)
            joined.append((first, last))
        return joined

    def has(self, word: str) -> bool:
        return not self._keys.isdisjoint(word_keys(word))

    def highlights(self, concept: Concept, *, loosely: bool = False) -> list[tuple[int, int]]:
        """The characters that name the concept or, loosely, that are a word of its name."""
        places = [] if loosely else self.mentions(concept)
        if loosely:
            named = " ".join(filter(_tells, WORD.findall(concept.name.lower())))
            wanted = np.array(word_keys(named), np.uint64)
            places = [(p, p) for p in np.flatnonzero(np.isin(self._tokens.keys, wanted)).tolist()]
        at = self._tokens.places
        return [(self._spans[at[first]][0], self._spans[at[last]][1]) for first, last in places]


class Evidence:
    def __init__(self, text: Text) -> None:
        self._title, self._rest = Passage(text.title), Passage("\n".join(text[1:]))
        self.reason = cache(self._reason)

    def _reason(self, concept: Concept) -> str:
        """Empty if the text has none of the concept's words."""
        count = len(self._rest.mentions(concept))
        in_text = f"{count}× in the text" if count else ""
        if self._title.mentions(concept):
            return ", ".join(filter(None, ("In the title", in_text)))
        if count:
            return in_text
        named = [
            word for word in WORD.findall(concept.name.lower()) if len(word) > 3 and _tells(word)
        ]
        present = [f"“{w}”" for w in named if self._title.has(w) or self._rest.has(w)]
        return f"Has {', '.join(present)}" if present else ""
