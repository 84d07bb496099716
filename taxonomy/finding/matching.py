"""How well each concept's best term matches the typed words. Scores are sums of points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from taxonomy.finding.lexicon import Lexicon, Source, initials_key
from taxonomy.finding.typed import Word

_FOR_TYPED_WORDS, _FOR_WHOLE_TERM, _FOR_FIRST_WORD, _FOR_INITIALS = 9, 2.5, 0.8, 5.5
_FOR_EXACT_LETTER, _MOST_FOR_EXACT = 0.7, 4.5
"""Two letters that spell a term may well be the start of another. Seven hardly are."""
_FOR_WORDS_IN_TEXT, _FOR_BEGUN_SYNONYM = 1.5, -0.5
_FOR_SOURCE = np.array([0, -0.6, -0.2, -0.9, -1.3, -2], np.float32)
"""In the order of `Source`."""
_LEAST_SHARE = 0.3
"""A term with less of the typed words counts only if all of its own were typed."""
_MOST_TERMS = 3000
_SHORTEST_INITIALS = 3


class Matches(NamedTuple):
    """The best term of each concept that has one."""

    owners: np.ndarray
    terms: np.ndarray
    points: np.ndarray
    shares: np.ndarray
    """Of the typed words that it has. 0 if only its initials were typed."""
    is_whole: np.ndarray
    """Whether all of it was typed, or all but one letter, as ARB is of ARBs."""


def _aligned(typed: Sequence[Word], words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each typed word and term, the fit and the place of the word that it takes."""
    rows, is_free = np.arange(len(words)), np.ones(words.shape, bool)
    fits, places = np.zeros((2, len(typed), len(words)), np.float32)
    for number, word in enumerate(typed):
        each = word.fits[words] * is_free
        places[number] = best = each.argmax(axis=1)
        fits[number] = each[rows, best]
        is_free[rows, best] &= fits[number] == 0
    return fits, places


def match(
    typed: Sequence[Word], lexicon: Lexicon, favour: np.ndarray, in_text: np.ndarray | None
) -> Matches:
    """`favour` has each concept's points so far, and `in_text` each word's weight in the text."""
    weights = np.array([word.weight for word in typed], np.float32)
    weights /= weights.sum()
    held = np.zeros(len(lexicon.owners), np.float32)
    for word, weight in zip(typed, weights, strict=True):
        held[lexicon.holders(np.flatnonzero(word.fits))] += weight
    letters = sum(len(word.text) for word in typed)
    is_spelled = held > 0
    if len(typed) == 1 and letters >= _SHORTEST_INITIALS and (key := initials_key(typed[0].text)):
        held[lexicon.initials == key] = 1
    terms = np.flatnonzero(held)
    if len(terms) > _MOST_TERMS:
        promise = _FOR_TYPED_WORDS * held[terms] + _FOR_WHOLE_TERM / lexicon.sizes[terms]
        promise += favour[lexicon.owners[terms]]
        terms = np.sort(terms[np.argpartition(-promise, _MOST_TERMS)[:_MOST_TERMS]])
    words, sizes, sources = lexicon.words[terms], lexicon.sizes[terms], lexicon.sources[terms]
    fits, places = _aligned(typed, words)
    if letters < _SHORTEST_INITIALS:  # An "a" is more often a start than the end of "lipid A".
        fits[:, sizes > 1] = fits[:, sizes > 1].clip(max=0.8)
    shares, covered = weights @ (fits > 0), fits.sum(axis=0) / sizes
    is_exact = (fits.min(axis=0) > 0.95) & (sizes == len(typed))
    points = _FOR_TYPED_WORDS * (weights @ fits) * shares**2
    points += _FOR_WHOLE_TERM * covered**2 * shares**0.5
    points += _FOR_FIRST_WORD * ((places[0] == 0) & (fits[0] > 0)) * shares
    points += is_exact * min(_MOST_FOR_EXACT, _FOR_EXACT_LETTER * letters)
    points = np.where(is_spelled[terms], points, _FOR_INITIALS) + _FOR_SOURCE[sources]
    points += _FOR_BEGUN_SYNONYM * ((sources != Source.NAME) & (fits.max(axis=0) < 0.9))
    if in_text is not None:
        points += _FOR_WORDS_IN_TEXT * in_text[words].min(axis=1)
    is_named = np.count_nonzero(fits, axis=0) == sizes
    points[is_spelled[terms] & (shares < _LEAST_SHARE) & ~is_named] = 0
    is_id = sources == Source.ID
    if not any(letter.isdigit() for word in typed for letter in word.text):
        points[is_id & ~is_exact] = 0
    order = np.argsort(-points, kind="stable")[: np.count_nonzero(points > 0)]
    owners, first = np.unique(lexicon.owners[terms[order]], return_index=True)
    best = order[first]
    is_nearly = (sizes[best] == 1) & (lexicon.lengths[words[best, 0]] == letters + 1)
    return Matches(owners, terms[best], points[best], shares[best], is_exact[best] | is_nearly)
