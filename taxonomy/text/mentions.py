"""Find where a text names a concept: stemmed, in any word order, within one clause.

Each stem has a 64-bit key and a phrase's key is the sum of its words', so that all phrases of
one length are compared with all terms in one array operation.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from taxonomy.progress import Progress, silent
from taxonomy.text.words import STOP_WORDS, fold, stem

LONGEST_TERM = 7
_TOKEN = re.compile(r"[^\W_]+|[.,;:!?](?!\S)|\n")
_LETTER_A = re.compile(r" (?<=[a-z] )(?:A\b(?! [A-Z][a-z]+ [A-Z])|a(?=,|$))", re.MULTILINE)
_SOME_LINES = re.compile(r"(?s:.{1,20000}).*\n?")
_STOP, _BREAK, _LINE, _CAPITALS = 0, 2, 4, 1


@lru_cache(maxsize=300_000)
def _key(token: str) -> int:
    """With the lowest bit set if the word is in capitals."""
    if not token[0].isalnum():
        return _LINE if token == "\n" else _BREAK
    if (word := fold(token)) in STOP_WORDS:
        return _STOP
    digest = hashlib.blake2b(stem(word).encode(), digest_size=8).digest()
    return int.from_bytes(digest) & ~_CAPITALS | token.removesuffix("s").isupper()


def _split(text: str) -> list[str]:
    """Keep the A of "hepatitis A", which is no stop word, as a letter of its own."""
    return _TOKEN.findall(_LETTER_A.sub(" ɑ", text))  # noqa: RUF001


class Tokens(NamedTuple):
    """A text's words, without stop words."""

    keys: np.ndarray
    capitals: np.ndarray
    clauses: np.ndarray
    lines: np.ndarray
    places: np.ndarray
    """Where each stands among all tokens, as `token_spans` lists them."""
    spellings: np.ndarray
    """Where each is in the vocabulary."""
    vocabulary: list[str]


def tokens(text: str, progress: Progress = silent) -> Tokens:
    numbers: dict[str, int] = defaultdict(count().__next__)
    found: list[int] = []
    keys: list[int] = []
    for lines in _SOME_LINES.findall(text):  # No other thread runs while one pattern is matched.
        progress("", 0)
        found += map(numbers.__getitem__, _split(lines))
        keys += map(_key, islice(numbers, len(keys), None))
    spellings = np.array(found, np.int32)
    raw = np.array(keys, np.uint64)[spellings]
    places = np.flatnonzero(raw > _LINE)
    capitals = raw[places] & _CAPITALS
    return Tokens(
        raw[places] - capitals,
        capitals > 0,
        np.cumsum((raw == _BREAK) | (raw == _LINE))[places],
        np.cumsum(raw == _LINE)[places],
        places,
        spellings[places],
        list(numbers),
    )


def token_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _TOKEN.finditer(text)]


def word_keys(term: str) -> list[int]:
    return [key & ~_CAPITALS for key in map(_key, _split(term)) if key > _LINE]


class Kind(IntEnum):
    """How a term stands to its concept, the closest first."""

    NAME = 0
    SYNONYM = 1
    WORDING = 2
    """What people say for it, or for something narrower that has no heading."""
    MEMBER = 3
    """A drug of this class that has no heading."""


class Mentions(NamedTuple):
    starts: np.ndarray
    lengths: np.ndarray
    concepts: np.ndarray
    kinds: np.ndarray
    is_acronym: np.ndarray


class _Sieve:
    """One look at a table rules out nearly every key that is not among the given ones."""

    def __init__(self, keys: np.ndarray) -> None:
        self._table = np.zeros(1 << min(22, max(14, len(keys).bit_length() + 6)), bool)
        self._table[self._places(keys)] = True

    def _places(self, keys: np.ndarray) -> np.ndarray:
        return np.asarray((keys >> 1).view(np.int64) & (len(self._table) - 1))

    def passing(self, keys: np.ndarray) -> np.ndarray:
        return np.flatnonzero(self._table[self._places(keys)])


@dataclass(frozen=True, eq=False)
class TermIndex:
    """Terms sorted by key. Only capitals match an acronym: AIDS is not "decision aids"."""

    keys: np.ndarray
    concepts: np.ndarray
    kinds: np.ndarray
    is_acronym: np.ndarray
    words: np.ndarray
    """The keys of all the terms' words."""

    @classmethod
    def of(cls, terms: Iterable[tuple[int, str, Kind]]) -> "TermIndex":
        """From the number of each term's concept, its spelling and its kind."""
        found: dict[tuple[int, int], tuple[Kind, bool]] = {}
        words: set[int] = set()
        for concept, spelling, kind in terms:
            if 0 < len(keys := word_keys(spelling)) <= LONGEST_TERM:
                is_acronym = len(keys) == 1 and len(spelling) < 7 and spelling[:2].isupper()
                pair, entry = (sum(keys) % 2**64, concept), (kind, is_acronym)
                words.update(keys)
                found[pair] = min(entry, found.get(pair, entry))
        rows = [(*pair, *entry) for pair, entry in sorted(found.items())]
        sums, concepts, kinds, acronyms = np.array(rows, np.uint64).reshape(-1, 4).T
        about = concepts.astype(np.int32), kinds.astype(np.int8), acronyms > 0
        return cls(sums.copy(), *about, np.array(sorted(words), np.uint64))

    @cached_property
    def _sieves(self) -> tuple[_Sieve, _Sieve]:
        return _Sieve(self.keys), _Sieve(self.words)

    def worth_a_look(self, keys: np.ndarray) -> np.ndarray:
        """The places of the words that are in some term, and of a few more."""
        return self._sieves[1].passing(keys)

    def find(self, keys: np.ndarray, capitals: np.ndarray, clauses: np.ndarray) -> Mentions:
        """In order of place in the text, and then the longest first."""
        starts, sums, parts = np.arange(len(keys)), keys, []
        for length in range(1, LONGEST_TERM + 1):
            hits = self._sieves[0].passing(sums)
            parts.append((starts[hits], np.full(len(hits), length), sums[hits]))
            goes_on = starts + length < len(keys)
            goes_on[goes_on] = clauses[starts[goes_on] + length] == clauses[starts[goes_on]]
            starts = starts[goes_on]
            sums = sums[goes_on] + keys[starts + length]
        starts, lengths, sums = map(np.concatenate, zip(*parts, strict=True))
        first = np.searchsorted(self.keys, sums)
        counts = np.searchsorted(self.keys, sums, "right") - first
        hit = np.repeat(np.arange(len(sums)), counts)
        term = first[hit] + np.arange(len(hit)) - np.repeat(np.cumsum(counts) - counts, counts)
        kept = np.flatnonzero(~self.is_acronym[term] | capitals[starts[hit]])
        kept = kept[np.lexsort((-lengths[hit[kept]], starts[hit[kept]]))]
        hit, term = hit[kept], term[kept]
        about = self.concepts[term], self.kinds[term], self.is_acronym[term]
        return Mentions(starts[hit], lengths[hit], *about)
