"""Stage three: correct the scores by the labels.

For each guideline, a kernel ridge regression on the labelled ones most like it tells how the
earlier stages erred there. A guideline's own labels are left out. On those honest scores a logistic
regression learns how far to trust the correction, which also calibrates it to this user.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.decisions import counts_as_wrong
from taxonomy.models.assistant.network import UNSCORED, logit, sigmoid
from taxonomy.models.assistant.placing import Placing
from taxonomy.models.matrices import count_matrix, gather, row_numbers, weighted_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, tracked

_NEAREST, _VOTERS, _RIDGE, _RESEMBLES = 32, 12, 0.5, 0.3
_MOST_CALIBRATING = 400
_FIRMNESS = np.array([100, 100, 20, 20, 20, 40, 40, 20, 40, 40, 40], np.float32)


class Guesses(NamedTuple):
    """Some guidelines as the earlier stages see them."""

    chances: sparse.csr_array
    profiles: np.ndarray
    digests: np.ndarray

    def rows(self, which: slice | np.ndarray) -> "Guesses":
        return Guesses(*(part[which] for part in self))

    @classmethod
    def stacked(cls, parts: Sequence["Guesses"]) -> "Guesses":
        chances, profiles, digests = zip(*parts, strict=True)
        return cls(sparse.vstack(chances, "csr"), np.vstack(profiles), np.concatenate(digests))


def kernel(cosines: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(cosines, 0) ** 1.5)


class Pairs(NamedTuple):
    """Of a guideline and a concept."""

    rows: np.ndarray
    columns: np.ndarray
    logits: np.ndarray
    features: np.ndarray
    resembles: np.ndarray
    """For each guideline, the examples most like it, or -1."""


class Learner:
    def __init__(self, examples: Sequence[Example], guesses: Guesses, placing: Placing) -> None:
        self._examples, self._guesses, self._placing = examples, guesses, placing
        rejected = count_matrix((e.rejected for e in examples), placing.columns)
        accepted = count_matrix((e.accepted for e in examples), placing.columns)
        indexed = (
            accepted.maximum(placing.covered(e.headings for e in examples))
            if any(e.headings for e in examples)
            else accepted
        )
        self.accepted = accepted = indexed - indexed * rejected
        # An accepted concept's ancestors are too general, never off topic.
        above = (
            () if e.headings else placing.hierarchy.with_ancestors(e.accepted) for e in examples
        )
        general = count_matrix(above, placing.columns)
        complete = guesses.chances.copy()
        complete.data *= self.is_complete(row_numbers(complete), complete.indices)
        decided = (accepted + rejected).sign()
        known = (complete - complete * general).maximum(guesses.chances * decided)
        is_finished = np.array([bool(e.finished or e.headings) for e in examples], np.float32)
        self._finished = is_finished
        self._errors, self._known = accepted - known, known
        self._answers = self._errors + guesses.chances
        self._totals = is_finished @ accepted, is_finished @ known

    def is_complete(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """`counts_as_wrong`, asked once for all concepts of an age and all examples alike in it."""
        concepts, kinds = self._placing.ages
        moments = sorted({concept.created for concept in concepts})
        states = [
            (bisect_right(moments, e.finished), bool(e.finished), bool(e.headings))
            for e in self._examples
        ]
        alike = dict(zip(states, self._examples, strict=True))
        table = {
            state: [counts_as_wrong(c, e.finished, has_headings=bool(e.headings)) for c in concepts]
            for state, e in alike.items()
        }
        places = {state: place for place, state in enumerate(table)}
        return np.asarray(
            np.array(list(table.values()))[
                np.array([places[s] for s in states])[rows], kinds[columns]
            ]
        )

    def pairs(self, guesses: Guesses) -> Pairs:
        theirs, count = self._guesses, len(self._examples)
        cosines = guesses.profiles @ theirs.profiles.T
        is_own = guesses.digests[:, None] == theirs.digests
        cosines[is_own] = -1
        nearest = top_columns(cosines, _NEAREST)
        near, is_other = kernel(gather(cosines, nearest)), ~gather(is_own, nearest)
        among = theirs.profiles[nearest]
        system = kernel(among @ among.transpose(0, 2, 1)) * is_other[:, None] * is_other[:, :, None]
        system += _RIDGE * np.eye(nearest.shape[1], dtype=np.float32)
        weights = np.linalg.solve(system, near[:, :, None])[:, :, 0]
        is_finished = self._finished[nearest]
        spread, picked = (
            weighted_rows(nearest, weights * w, count) for w in (is_finished, 1 - is_finished)
        )
        voters = weighted_rows(
            nearest[:, :_VOTERS], 4 * (near**2 * is_finished)[:, :_VOTERS], count
        )
        votes, hints = voters @ self.accepted, picked @ self._errors
        found = (guesses.chances + (votes > 0.1) + (hints > 0.02)).tocoo()
        rows, columns = found.coords

        def at(matrix: sparse.csr_array) -> np.ndarray:
            return np.asarray(matrix.toarray()[rows, columns])

        chance = np.maximum(at(guesses.chances), sigmoid(np.float32(UNSCORED)))
        error, hint, direct = at(spread @ self._errors), at(hints), at(spread @ self._answers)
        given, foreseen = (total[columns] for total in self._totals)
        if is_own.any():
            own = sparse.csr_array(is_own * self._finished)
            given, foreseen = given - at(own @ self.accepted), foreseen - at(own @ self._known)
        logits, floor = logit(chance), logit(chance, 0.02)
        features = (
            np.ones_like(logits),
            (logits + 3) / 2,
            np.log((given + 1) / (np.maximum(foreseen, 0) + 1)),
            np.log((at(votes) + 0.3) / (at(voters @ self._known) + 0.3)),
            logit(chance + error, 0.02) - floor,
            4 * error,
            np.log(np.maximum(direct, 0.01) / 0.01 / np.maximum(1 - direct, 0.01)) / 2,
            np.log1p(given) / 2,
            (logits + 3) / 2 * (given / (given + 3)),
            logit(chance + hint, 0.02) - floor,
            4 * hint,
        )
        resembles = np.where(near[:, :5] > _RESEMBLES, nearest[:, :5], -1)
        return Pairs(
            rows, columns, logits, np.stack(features, axis=-1, dtype=np.float32), resembles
        )

    def trust(self, prior: np.ndarray, progress: Progress) -> np.ndarray:
        """From the latest finished guidelines. Unfinished ones show only what was picked out."""
        finished = [
            n for n, e in enumerate(self._examples) if e.finished and (e.decided or not e.headings)
        ]
        finished.sort(key=lambda n: (self._examples[n].finished, self._examples[n].document.digest))
        latest, parts = np.array(finished[-_MOST_CALIBRATING:], int), []
        for block in tracked(blocks(len(latest), 100), "Learning from your decisions", progress):
            found = self.pairs(self._guesses.rows(latest[block]))
            rows = latest[block][found.rows]
            known = self.is_complete(rows, found.columns)
            right = self.accepted[rows, found.columns]
            parts.append((found.features[known], found.logits[known], right[known]))
        if not parts:
            return prior
        features, logits, right = map(np.concatenate, zip(*parts, strict=True))
        return fit_trust(features, logits, right, prior, _FIRMNESS)


def fit_trust(
    features: np.ndarray,
    offset: np.ndarray,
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
