"""A text's vector is the normalised sum of the rows that a table has for its word pieces."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from scipy import sparse

from taxonomy.models.matrices import numbered
from taxonomy.text.mentions import Tokens, tokens
from taxonomy.text.words import american, fold

DIMENSIONS, _LONGEST_WORD = 256, 40


def unit(rows: np.ndarray) -> np.ndarray:
    lengths = np.sqrt(np.einsum("...i,...i", rows, rows))[..., None]
    return np.asarray(rows / np.maximum(lengths, 1e-9))


def damped(counts: sparse.csr_array) -> sparse.csr_array:
    """Repeats count for less and less."""
    counts.data = np.minimum(counts.data, 1) + np.log(np.maximum(counts.data, 1))
    return counts


class Encoder:
    def __init__(self, pieces: Sequence[str], table: np.ndarray) -> None:
        """`pieces` is a WordPiece vocabulary, in which ## marks what goes on with a word."""
        self.vocabulary, self._numbers, self.table = list(pieces), numbered(pieces), table
        self._pieces_of = lru_cache(maxsize=300_000)(self._cut)

    def _cut(self, token: str) -> list[int]:
        """The longest piece that fits, again and again."""
        rest, mark, found = american(fold(token))[:_LONGEST_WORD], "", []
        while rest:
            end = len(rest)
            while end > 1 and mark + rest[:end] not in self._numbers:
                end -= 1
            if (number := self._numbers.get(mark + rest[:end])) is not None:
                found.append(number)
            rest, mark = rest[end:], "##"
        return found

    def pieces(self, words: Tokens, count: int) -> sparse.csr_array:
        """How often each piece occurs in each of `count` lines."""
        found = list(map(self._pieces_of, words.vocabulary))
        columns = np.fromiter(chain.from_iterable(found), np.int32)
        ends = np.cumsum([0, *map(len, found)], dtype=np.int32)
        shape = len(found), len(self._numbers)
        by_word = sparse.csr_array((np.ones(len(columns), np.float32), columns, ends), shape)
        lines = np.searchsorted(words.lines, np.arange(count + 1)).astype(np.int32)
        ones = np.ones(len(words.keys), np.float32)
        return sparse.csr_array((ones, words.spellings, lines), (count, len(found))) @ by_word

    def pieces_of(self, texts: Sequence[str]) -> sparse.csr_array:
        return self.pieces(tokens("\n".join(" ".join(text.split()) for text in texts)), len(texts))

    def vectors(self, pieces: sparse.csr_array) -> np.ndarray:
        return unit(damped(pieces.copy()) @ self.table)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        return self.vectors(self.pieces_of(texts))
