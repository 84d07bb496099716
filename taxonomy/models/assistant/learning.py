"""Stage three: correct the scores by the labels.

For each guideline, a kernel ridge regression on the labelled ones most like it tells how the
earlier stages erred there. A guideline's own labels are left out. On those honest scores a logistic
regression learns how far to trust the correction, which also calibrates it to this user.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import Concept
from taxonomy.decisions import counts_as_wrong
from taxonomy.models.assistant.network import logit, sigmoid
from taxonomy.models.assistant.placing import Guesses, Placing
from taxonomy.models.matrices import count_matrix, gather, numbered, row_numbers, weighted_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, silent, tracked

_NEAREST, _VOTERS, _RIDGE, _RESEMBLES = 32, 12, 0.5, 0.45
_FAINT, _UNSCORED_CHANCE = 0.01, 0.001
_MOST_CALIBRATING = 400
_FIRMNESS = np.array([100, 100, 20, 20, 20, 40, 40, 20, 40, 40, 40, 40, 40], np.float32)


class Pairs(NamedTuple):
    """Of a guideline and a concept."""

    rows: np.ndarray
    columns: np.ndarray
    logits: np.ndarray
    features: np.ndarray
    is_own: np.ndarray
    """Whether the concept is no MeSH heading. Less is known of those, so labels count for more."""
    resembles: np.ndarray
    """For each guideline, the examples most like it, or -1."""

    def chances(self, trust: np.ndarray) -> np.ndarray:
        of_headings, of_own = trust @ self.features.T
        return sigmoid(self.logits + np.where(self.is_own, of_own, of_headings))


def _values_at(matrix: sparse.csr_array, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0, np.float32)


def _wrong_if_undecided(examples: Sequence[Example], concepts: Sequence[Concept]) -> np.ndarray:
    states = [(example.finished, bool(example.headings)) for example in examples]
    places = numbered(dict.fromkeys(states))
    table = [[counts_as_wrong(c, at, has_headings=has) for c in concepts] for at, has in places]
    return np.asarray(np.array(table)[[places[state] for state in states]])


class Learner:
    def __init__(self, examples: Sequence[Example], guesses: Guesses, placing: Placing) -> None:
        self.examples, self.guesses, self._placing = examples, guesses, placing
        rejected = count_matrix((e.rejected for e in examples), placing.columns)
        accepted = count_matrix((e.accepted for e in examples), placing.columns)
        if any(example.headings for example in examples):
            accepted = accepted.maximum(placing.covered(e.headings for e in examples))
        self.accepted = accepted = accepted - accepted * rejected
        self._is_finished = np.array([bool(e.finished or e.headings) for e in examples], np.float32)
        self._is_wrong_by_age = _wrong_if_undecided(examples, placing.ages[0])
        # For each example, the concepts that it has or was guessed to have.
        self._told = told = accepted + rejected + (guesses.chances > _FAINT)
        rows, columns = row_numbers(told), told.indices
        above = (
            () if e.headings else placing.hierarchy.with_ancestors(e.accepted) for e in examples
        )
        self._right, is_rejected, is_too_general, self._guessed = (
            _values_at(matrix, rows, columns)
            for matrix in (
                accepted,
                rejected,
                count_matrix(above, placing.columns),
                guesses.chances,
            )
        )
        is_wrong = self.is_complete(rows, columns) & (is_too_general == 0)
        self._foreseen = self._guessed * (is_wrong | (self._right + is_rejected > 0))
        is_finished, hit = self._is_finished[rows], self._right * self._guessed
        self._tallies = self._right * is_finished, self._foreseen * is_finished, self._right, hit
        self._totals = [np.bincount(columns, values, told.shape[1]) for values in self._tallies]

    def is_complete(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Whether those concepts, if undecided, count as wrong in those examples."""
        return np.asarray(self._is_wrong_by_age[rows, self._placing.ages[1][columns]])

    def _nearest(self, guesses: Guesses) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """Examples, whether each is the guideline itself, its cosine, and its weight."""
        theirs = self.guesses
        cosines = guesses.profiles @ theirs.profiles.T
        nearest = top_columns(cosines, _NEAREST)
        is_itself = guesses.digests[:, None] == theirs.digests[nearest]
        near = gather(cosines, nearest).clip(0) * ~is_itself
        among = (theirs.profiles[row] for row in nearest)  # A row at a time stays in the cache.
        kernel = np.array([each @ each.T for each in among]).clip(0)
        kernel *= ~is_itself[:, :, None] & ~is_itself[:, None]
        kernel += _RIDGE * np.eye(nearest.shape[1], dtype=np.float32)
        return nearest, is_itself, near, np.linalg.solve(kernel, near[:, :, None])[:, :, 0]

    def _tellings(
        self, nearest: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> tuple[np.ndarray, ...]:
        """Wherever a neighbour tells of a pair: its place in `nearest`, its entry, and the pair."""
        told, found = self._told, []
        sizes, numbers = np.diff(told.indptr), np.full(told.shape[1], -1)
        bounds = np.searchsorted(rows, np.arange(len(nearest) + 1)).tolist()
        for row, theirs in enumerate(nearest):
            own, counts = np.arange(bounds[row], bounds[row + 1]), sizes[theirs]
            tellers = np.repeat(np.arange(len(theirs)), counts)
            entries = np.arange(len(tellers)) + (told.indptr[theirs + 1] - counts.cumsum())[tellers]
            numbers[columns[own]] = own
            pairs = numbers.take(told.indices[entries])
            numbers[columns[own]] = -1
            kept = np.flatnonzero(pairs >= 0)
            found.append((tellers[kept] + row * len(theirs), entries[kept], pairs[kept]))
        return tuple(map(np.concatenate, zip(*found, strict=True)))

    def pairs(self, guesses: Guesses, progress: Progress = silent) -> Pairs:
        nearest, is_itself, near, weights = self._nearest(guesses)
        is_finished = self._is_finished[nearest]
        votes = 4 * near**2 * (np.arange(near.shape[1]) < _VOTERS)
        voted = weighted_rows(nearest, votes, len(self.examples)) @ self.accepted
        rows, columns = (guesses.chances + (voted > 0.1)).tocoo().coords
        progress("", 1)
        tellers, entries, pairs = self._tellings(nearest, rows, columns)
        progress("", 1)
        right, foreseen, guessed = (
            v[entries] for v in (self._right, self._foreseen, self._guessed)
        )

        def told(by: np.ndarray, values: np.ndarray) -> np.ndarray:
            return np.bincount(pairs, by.ravel()[tellers] * values, len(rows)).astype(np.float32)

        chance = np.maximum(_values_at(guesses.chances, rows, columns), _UNSCORED_CHANCE)
        error, hint = (told(weights * w, right - foreseen) for w in (is_finished, 1 - is_finished))
        direct = error + told(weights * is_finished, guessed)
        own = np.flatnonzero(is_itself.ravel()[tellers])
        given, expected, accepts, hits = (
            (total[columns] - np.bincount(pairs[own], values[entries[own]], len(rows)))
            .clip(0)
            .astype(np.float32)
            for total, values in zip(self._totals, self._tallies, strict=True)
        )
        logits, floor, votes = logit(chance), logit(chance, 0.02), votes * is_finished
        raised = logit(chance + (1 - chance) * hint.clip(0) / 2, _UNSCORED_CHANCE) - logits
        unknown = (1 - hits / np.maximum(accepts, 1)) ** 6  # Near one if the name told nothing.
        features = (
            np.ones_like(logits),
            (logits + 3) / 2,
            np.log((given + 1) / (expected + 1)),
            np.log((told(votes, right) + 0.3) / (told(votes, foreseen) + 0.3)),
            logit(chance + error, 0.02) - floor,
            4 * error,
            np.log(np.maximum(direct, 0.01) / 0.01 / np.maximum(1 - direct, 0.01)) / 2,
            np.log1p(given) / 2,
            (logits + 3) / 2 * (given / (given + 3)),
            *(each * weight for each in (raised, 4 * hint) for weight in (1, unknown)),
        )
        resembles = np.where(near[:, :6] > _RESEMBLES, nearest[:, :6], -1)
        stacked = np.stack(features, axis=-1, dtype=np.float32)
        return Pairs(rows, columns, logits, stacked, columns >= self._placing.first_own, resembles)

    def trust(self, prior: np.ndarray, progress: Progress) -> np.ndarray:
        """From the latest finished guidelines. Unfinished ones show only what was picked out."""
        finished = [
            n for n, e in enumerate(self.examples) if e.finished and (e.decided or not e.headings)
        ]
        finished.sort(key=lambda n: (self.examples[n].finished, self.examples[n].document.digest))
        latest, parts = np.array(finished[-_MOST_CALIBRATING:], int), []
        for block in tracked(blocks(len(latest), 100), "Learning from your decisions", progress):
            found = self.pairs(self.guesses.rows(latest[block]))
            rows = latest[block][found.rows]
            known = self.is_complete(rows, found.columns)
            right = self.accepted[rows, found.columns]
            parts.append(
                (found.features[known], found.logits[known], right[known], found.is_own[known])
            )
        return fit_trust(parts, prior, _FIRMNESS) if parts else prior


def fit_trust(
    parts: Sequence[tuple[np.ndarray, ...]], prior: np.ndarray, firmness: np.ndarray
) -> np.ndarray:
    """A row for headings and one for own concepts."""
    features, logits, right, is_own = map(np.concatenate, zip(*parts, strict=True))
    kinds = zip((~is_own, is_own), prior, strict=True)
    return np.array([regress(features[at], logits[at], right[at], p, firmness) for at, p in kinds])


def regress(
    features: np.ndarray,
    offset: np.ndarray | float,
    right: np.ndarray,
    prior: np.ndarray,
    firmness: np.ndarray,
) -> np.ndarray:
    """Logistic regression with an offset, by Newton's method, held near the prior."""

    def loss(trust: np.ndarray) -> float:
        logits = offset + features @ trust
        misfit = (np.logaddexp(0, logits) - right * logits).sum()
        return float(misfit + (firmness / 2 * (trust - prior) ** 2).sum())

    trust, least = prior, loss(prior)
    for _ in range(20):
        chance = sigmoid(offset + features @ trust)
        slope = features.T @ (chance - right) + firmness * (trust - prior)
        curvature = (features.T * (chance * (1 - chance))) @ features + np.diag(firmness)
        step = np.linalg.solve(curvature, slope).astype(np.float32)
        while (lower := loss(trust - step)) > least and np.abs(step).max() > 1e-3:
            step /= 2
        trust, least = trust - step, lower
        if np.abs(step).max() < 5e-3:
            break
    return trust
