"""Find where a text names a concept: stemmed, in any word order, within one clause.

Each stem has a 64-bit key and a phrase's key is the sum of its words', so that all phrases of
one length are compared with all terms in one array operation.
"""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from taxonomy.text.words import STOP_WORDS, fold, stem

LONGEST_TERM = 7
_TOKEN = re.compile(r"[^\W_]+|[.,;:!?](?!\S)|\n")
_LETTER_A = re.compile(r"(?<=[a-z] )(?:A\b(?! [A-Z][a-z]+ [A-Z])|a(?=,|$))")
_STOP, _BREAK, _CAPITALS = 0, 2, 1


class _Keys(dict[str, int]):
    """Each word's key, with the lowest bit set if the word is in capitals."""

    def __missing__(self, token: str) -> int:
        word = fold(token)
        if not token[0].isalnum():
            key = _BREAK
        elif word in STOP_WORDS:
            key = _STOP
        else:
            digest = hashlib.blake2b(stem(word).encode(), digest_size=8).digest()
            key = int.from_bytes(digest) & ~_CAPITALS | token.removesuffix("s").isupper()
        self[token] = key
        return key


_key = _Keys().__getitem__


def _marked(text: str) -> str:
    """Keep the A of "hepatitis A", which is no stop word, as a letter of its own."""
    return _LETTER_A.sub("ɑ", text)  # noqa: RUF001


class Tokens(NamedTuple):
    """A text's words, without stop words."""

    keys: np.ndarray
    clauses: np.ndarray
    capitals: np.ndarray
    places: np.ndarray
    """Where each stands among all tokens, as `token_spans` lists them."""


def tokens(text: str) -> Tokens:
    raw = np.fromiter(map(_key, _TOKEN.findall(_marked(text))), np.uint64)
    places = np.flatnonzero(raw > _BREAK)
    kept = raw[places]
    capitals = kept & _CAPITALS
    return Tokens(kept - capitals, np.cumsum(raw == _BREAK)[places], capitals > 0, places)


class Phrases(NamedTuple):
    """Every run of words that could be a term, sorted by key."""

    keys: np.ndarray
    starts: np.ndarray
    lengths: np.ndarray
    capitals: np.ndarray


def phrases(text: Tokens) -> Phrases:
    sums = np.concatenate([np.zeros(1, np.uint64), np.cumsum(text.keys)])
    room = np.searchsorted(text.clauses, text.clauses, "right") - np.arange(len(text.keys))
    starts, further = np.nonzero(np.arange(LONGEST_TERM) < room[:, None])
    keys = sums[starts + further + 1] - sums[starts]
    order = np.argsort(keys)
    return Phrases(keys[order], starts[order], further[order] + 1, text.capitals[starts[order]])


def token_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _TOKEN.finditer(text)]


def word_keys(term: str) -> list[int]:
    return [key & ~_CAPITALS for key in map(_key, _TOKEN.findall(_marked(term))) if key > _BREAK]


class Term(NamedTuple):
    key: int
    length: int
    is_acronym: bool
    """Then only capitals match it: AIDS is not "decision aids"."""
    is_name: bool


def terms(spellings: tuple[str, ...]) -> tuple[Term, ...]:
    """The distinct terms among a concept's name, which comes first, and its synonyms."""
    found: dict[int, Term] = {}
    for place, spelling in enumerate(spellings):
        keys = word_keys(spelling)
        if 0 < len(keys) <= LONGEST_TERM:
            key = sum(keys) % 2**64
            is_acronym = len(keys) == 1 and len(spelling) < 6 and spelling.isupper()
            found.setdefault(key, Term(key, len(keys), is_acronym, place == 0))
    return tuple(found.values())


class Mentions(NamedTuple):
    starts: np.ndarray
    lengths: np.ndarray
    concepts: np.ndarray
    is_name: np.ndarray


class TermIndex(NamedTuple):
    """Terms sorted by key, with the number of each one's concept."""

    keys: np.ndarray
    concepts: np.ndarray
    is_acronym: np.ndarray
    is_name: np.ndarray

    @classmethod
    def of(cls, concepts: Iterable[Iterable[Term]]) -> "TermIndex":
        rows = [
            (term.key, number, term.is_acronym, term.is_name)
            for number, found in enumerate(concepts)
            for term in found
        ]
        table = np.array(rows, np.uint64).reshape(-1, 4)
        keys, numbers, is_acronym, is_name = table[np.argsort(table[:, 0], kind="stable")].T
        return cls(keys.copy(), numbers.astype(np.int32), is_acronym > 0, is_name > 0)

    def find(self, text: Phrases) -> Mentions:
        """In order of place in the text."""
        first = np.searchsorted(text.keys, self.keys)
        counts = np.searchsorted(text.keys, self.keys, "right") - first
        term = np.repeat(np.arange(len(self.keys)), counts)
        hit = first[term] + np.arange(len(term)) - np.repeat(np.cumsum(counts) - counts, counts)
        kept = np.flatnonzero(~self.is_acronym[term] | text.capitals[hit])
        kept = kept[np.argsort(text.starts[hit[kept]], kind="stable")]
        hit, term = hit[kept], term[kept]
        return Mentions(
            text.starts[hit], text.lengths[hit], self.concepts[term], self.is_name[term]
        )
