"""Points for each concept: for its terms, its meaning, and its place in the guideline."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from taxonomy.finding.focus import Focus
from taxonomy.finding.indexes import Headings, Terms
from taxonomy.finding.lexicon import Source, Term
from taxonomy.finding.matching import Matches, match
from taxonomy.finding.typed import Word, read_word, reworded, typed_words

_FOR_MEANING, _FOR_LISTED_MEANING, _FOR_REWORDING, _FOR_ACCEPTED = 7, 4, -1.5, -1
_LEAST_COSINE, _SENSE_OF_BEGINNINGS, _SHORTEST_WITH_MEANING, _MOST_COMPARED = 0.45, 0.3, 4, 400
_SHORTEST_WHOLE = 3


class Query:
    """The typed words, read against MeSH, whose vocabulary tells a slip from a word."""

    def __init__(self, text: str, headings: Headings, focus: Focus | None) -> None:
        self.focus, self._headings = focus, headings
        lexicon, encoder = headings.terms.lexicon, headings.starter.encoder
        typed = typed_words(text)
        other = reworded(typed, lexicon, headings.terms.names)
        self._wordings = [typed] if other == typed else [typed, other]
        self._read: dict[tuple[int, str, bool], Word] = {}
        readings = self.readings(headings.terms)
        is_whole = [word.is_whole for word in readings[-1]]
        vector = encoder.encode([" ".join(word.text for word in each) for each in readings]).sum(0)
        self.vector = vector / max(float(np.linalg.norm(vector)), 1e-9)
        self.letters = len("".join(typed))
        is_long = self.letters >= _SHORTEST_WITH_MEANING
        self.sense = max(_SENSE_OF_BEGINNINGS, sum(is_whole) / len(is_whole)) if is_long else 0
        """How far its meaning can be trusted: little, if its words are only begun."""
        self.has_meaning = is_long and any(is_whole)
        self.items = focus.vectors(encoder) if focus else None

    def readings(self, terms: Terms) -> list[list[Word]]:
        return [[self._word(w, terms, w == each[-1]) for w in each] for each in self._wordings]

    def _word(self, word: str, terms: Terms, is_last: bool) -> Word:
        if (key := (id(terms), word, is_last)) not in self._read:
            in_mesh = self._headings.terms.lexicon.number(word) is not None
            is_known = in_mesh or word in self._headings.english
            self._read[key] = read_word(word, terms.lexicon, is_last=is_last, is_known=is_known)
        return self._read[key]


class Scored(NamedTuple):
    terms: Terms
    points: np.ndarray
    """For each concept. Those that do not match have minus infinity."""
    matches: Sequence[tuple[Sequence[Word], Matches]]
    chosen: np.ndarray
    """Which of the matches has each concept's best term, or -1 if it has none."""
    cosines: np.ndarray

    def best(self, count: int, among: np.ndarray | bool = True) -> list[int]:
        found = np.flatnonzero(np.isfinite(self.points) & among)
        return list(found[np.argsort(-self.points[found], kind="stable")[:count]].tolist())

    def reason(self, number: int) -> str:
        if self.chosen[number] < 0:
            return "Close in meaning"
        typed, found = self.matches[self.chosen[number]]
        place = int(np.searchsorted(found.owners, number))
        term, share = self.terms.lexicon.term(found.terms[place]), found.shares[place]
        if share == 0:
            return f"Initials of “{term.text}”"
        lexicon, row = self.terms.lexicon, found.terms[place]
        held = lexicon.words[row, : lexicon.sizes[row]]
        if share < 0.9 and not np.max([word.fits[held] for word in typed], axis=0).all():
            is_close = self.cosines[number] >= _LEAST_COSINE
            return "Close in meaning" if is_close else f"Shares a word with “{term.text}”"
        is_slip = any(word.is_slip[held[word.fits[held].argmax()]] for word in typed)
        return _reason(term) + ", spelled nearly so" * is_slip


def _reason(term: Term) -> str:
    if term.source is Source.MEMBER:
        drug = f"{term.generic} ({term.text})" if term.generic else term.text
        return f"The class of {drug}, which has no heading"
    if term.source is Source.NAME:
        return "Its name"
    if term.source is Source.ID:
        return f"Its id, {term.text}"
    if term.generic:
        return f"Sold as {term.text}"
    if term.text[:2].isupper() and " " not in term.text:
        return f"Shorthand: {term.text}"
    return f"{'Also called' if term.source is Source.SYNONYM else 'Used for'} “{term.text}”"


def points_for_score(score: float) -> float:
    """Even the last of a guideline's ranked concepts is far likelier than one of the rest."""
    return float(0.6 * (1 + np.log1p(200 * max(score, 0))))


def score(query: Query, terms: Terms) -> Scored:
    count, focus = len(terms.ids), query.focus
    favour = np.zeros(count, np.float32)
    for concept, value in focus.scores.items() if focus else ():
        if concept in terms.numbers:
            favour[terms.numbers[concept]] = points_for_score(value)
    in_text = focus.word_weights(terms.lexicon) if focus else None
    spelled, chosen, matches = np.zeros(count, np.float32), np.full(count, -1), []
    for number, typed in enumerate(query.readings(terms)):
        found = match(typed, terms.lexicon, favour + terms.priors, in_text)
        points = found.points + number * _FOR_REWORDING
        is_better = points > spelled[found.owners]
        spelled[found.owners[is_better]] = points[is_better]
        chosen[found.owners[is_better]] = number
        matches.append((typed, found))
    cosines = np.zeros(count, np.float32)
    if query.sense:
        cosines = (terms.vectors @ query.vector)[terms.rows]
    is_found = (spelled > 0) | (query.has_meaning & (cosines >= _LEAST_COSINE))
    points = np.where(
        is_found, spelled + _FOR_MEANING * query.sense * cosines + terms.priors, -np.inf
    )
    if query.items is not None:
        near = np.flatnonzero(is_found)
        near = near[np.argsort(-(points + favour)[near], kind="stable")[:_MOST_COMPARED]]
        to_items = (terms.vectors[terms.rows[near]] @ query.items.T).max(axis=1, initial=0)
        favour[near] += _FOR_LISTED_MEANING * to_items
    if focus:
        # A few letters are meant for the next concept, but ARB in full is not for arbekacin.
        accepted = {terms.numbers[c] for c in focus.accepted if c in terms.numbers}
        if query.letters >= _SHORTEST_WHOLE:
            accepted -= {n for _, found in matches for n in found.owners[found.is_whole].tolist()}
        favour[list(accepted)] = _FOR_ACCEPTED
    return Scored(terms, points + favour, matches, chosen, cosines)
