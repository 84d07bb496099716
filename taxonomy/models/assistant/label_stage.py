"""Stage four: correct the scores by the guidelines that are labelled.

Kernel ridge regression spreads each labelled guideline's errors to those that resemble it. One
solve serves all concepts, and gives labelled guidelines the score that they would have had
unlabelled. On those honest scores a logistic regression learns how far to trust the correction,
which also calibrates the result to this user's way of labelling.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import Candidates, gather, weighted_rows
from taxonomy.models.assistant.likeness import Similar
from taxonomy.models.assistant.network import log_odds, sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.matrices import count_matrix, row_numbers
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, tracked

_RIDGE, _CONSTANT = 0.7, 0.1
# How far to trust each signal before the labels say, and how firmly that is held.
_PRIOR = np.array([0, 0, 0.4, 0.4, 0.2, 0.3, 0, -0.2, 0], np.float32)
_FIRMNESS = np.array([100, 100, 20, 20, 40, 40, 20, 40, 40], np.float32)
_VOTERS, _RESEMBLES = 15, 0.18


class Labels:
    """What is known of the labelled guidelines, as matrices with a row for each."""

    def __init__(self, examples: Sequence[Example], profile: Profile) -> None:
        self.rejected = count_matrix((e.rejected for e in examples), profile.columns)
        self.accepted = count_matrix((e.accepted for e in examples), profile.columns)
        if any(example.headings for example in examples):
            indexed = self.accepted.maximum(profile.covered(e.headings for e in examples))
            self.accepted = indexed - indexed * self.rejected
        hierarchy = profile.hierarchy
        ancestors = (hierarchy.with_ancestors(example.accepted) for example in examples)
        self._too_general = count_matrix(ancestors, profile.columns)
        moments, self._created = profile.creation
        # The last moment at which concepts were made before each was finished.
        finished = [bisect_right(moments, e.finished) - 1 if e.finished else -1 for e in examples]
        self._finished = np.array(finished)
        self._is_indexed = np.array([bool(example.headings) for example in examples])
        self._is_heading = profile.has_mesh_id

    def is_complete(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """`Example.is_complete_for`, on many pairs at once."""
        indexed = self._is_indexed[rows] & self._is_heading[columns]
        return np.asarray(indexed | (self._created[columns] <= self._finished[rows]))

    def is_known(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Decided, or undecided in a finished guideline and no ancestor of an accepted concept."""
        if not len(rows):
            return np.zeros(0, bool)
        complete = self.is_complete(rows, columns)
        decided = (self.accepted + self.rejected)[rows, columns] > 0
        return np.asarray(decided | (complete & (self._too_general[rows, columns] == 0)))


class Corrected(NamedTuple):
    candidates: Candidates
    resembles: np.ndarray
    """For each guideline, the rows of the labelled ones most like it, or -1."""


def _parts(rows: np.ndarray, size: int, progress: Progress) -> Iterator[np.ndarray]:
    for block in tracked(blocks(len(rows), size), "Learning from your decisions", progress):
        yield rows[block]


def correct(
    scored: Candidates, similar: Similar, rows: np.ndarray, labels: Labels, progress: Progress
) -> Corrected:
    """`rows` says where the labelled guidelines are."""
    width, count = labels.accepted.shape[1], len(rows)
    guessed = scored.rows(rows).probabilities(width)
    expected = guessed.copy()
    expected.data *= labels.is_known(row_numbers(expected), expected.indices)
    kernel = np.vstack([similar(part) for part in _parts(rows, 250, progress)])
    inverse = np.linalg.inv(kernel + _CONSTANT + _RIDGE * np.eye(count, dtype=np.float32))
    own = np.full(len(scored.odds), -1)
    own[rows] = np.arange(count)
    accepted, errors = labels.accepted, labels.accepted - expected
    totals = accepted.sum(axis=0), expected.sum(axis=0)
    # Dense products need only the concepts that some labelled guideline says something about.
    progress("Learning from your decisions", 0)
    active = np.flatnonzero(totals[0] + guessed.sum(axis=0))
    place = np.full(width, len(active))
    place[active] = np.arange(len(active))
    # The errors; and the labels themselves, with a guess for each that is unknown.
    targets = [
        sparse.vstack([matrix.T.tocsr()[active], sparse.csr_array((1, count))], "csr", np.float32)
        for matrix in (errors, errors + guessed)
    ]

    def weighed(block: np.ndarray, near: np.ndarray) -> tuple[Candidates, np.ndarray, np.ndarray]:
        mine = own[block]
        weights = (near + _CONSTANT) @ inverse
        at, me = np.flatnonzero(mine >= 0), mine[mine >= 0]
        weights[at] = -inverse[me] / inverse[me, me][:, None]
        weights[at, me] = near[at, me] = 0
        nearest = top_columns(near, _VOTERS)
        closeness = gather(near, nearest)
        voters = weighted_rows(nearest, 4 * closeness**2, count)
        votes = voters @ accepted
        candidates = scored.rows(block).widened(votes, 20)
        columns, odds = candidates
        chance = sigmoid(odds)
        spread = np.ascontiguousarray(weights.T)
        error, direct = (gather((target @ spread).T, place[columns]) for target in targets)
        given, foreseen = (total[columns] for total in totals)
        given[at] -= gather(accepted[me], columns[at])
        foreseen[at] -= gather(expected[me], columns[at])
        signals = (
            np.ones_like(odds),
            (odds + 3) / 2,
            np.log((given + 1) / (np.maximum(foreseen, 0) + 1)),
            np.log((gather(votes, columns) + 0.3) / (gather(voters @ expected, columns) + 0.3)),
            log_odds(chance + error, 0.02) - log_odds(chance, 0.02),
            4 * error,
            np.log(np.maximum(direct, 0.01) / 0.01 / np.maximum(1 - direct, 0.01)) / 2,
            np.log1p(given) / 2,
            (odds + 3) / 2 * (given / (given + 3)),
        )
        resembles = np.where(closeness[:, :5] > _RESEMBLES, rows[nearest[:, :5]], -1)
        return candidates, np.stack(signals, axis=-1, dtype=np.float32), resembles

    parts = [weighed(part, kernel[own[part]]) for part in _parts(rows, 50, progress)]
    columns, odds = Candidates.stacked([part[0] for part in parts])
    signals, resembles = (np.concatenate([part[place] for part in parts]) for place in (1, 2))
    pairs = np.repeat(np.arange(count), columns.shape[1]), columns.ravel()
    # Unfinished guidelines show only the pairs that the user chose to decide: a biased sample.
    known = labels.is_complete(*pairs)
    trust = _fit_trust(
        signals.reshape(len(known), -1)[known], odds.ravel()[known], accepted[pairs][known]
    )
    result = [
        np.empty((len(own), each.shape[1]), each.dtype) for each in (columns, odds, resembles)
    ]

    def keep(block: np.ndarray, found: Candidates, signals: np.ndarray, alike: np.ndarray) -> None:
        values = found.columns, found.odds + signals @ trust, alike
        for whole, part in zip(result, values, strict=True):
            whole[block] = part

    keep(rows, Candidates(columns, odds), signals, resembles)
    for block in _parts(np.flatnonzero(own < 0), 250, progress):
        near = similar(block)
        for piece in blocks(len(block), 50):
            progress("Learning from your decisions", block[0] / len(own))
            keep(block[piece], *weighed(block[piece], near[piece]))
    return Corrected(Candidates(*result[:2]), result[2])


def _fit_trust(signals: np.ndarray, offset: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method, held near _PRIOR while there are few labels."""

    def loss(trust: np.ndarray) -> float:
        odds = offset + signals @ trust
        misfit = (np.logaddexp(0, odds) - right * odds).sum()
        return float(misfit + (_FIRMNESS / 2 * (trust - _PRIOR) ** 2).sum())

    trust, least = _PRIOR, loss(_PRIOR)
    for _ in range(20):
        chance = sigmoid(offset + signals @ trust)
        slope = signals.T @ (chance - right) + _FIRMNESS * (trust - _PRIOR)
        curvature = (signals.T * (chance * (1 - chance))) @ signals + np.diag(_FIRMNESS)
        step = np.linalg.solve(curvature, slope).astype(np.float32)
        while (lower := loss(trust - step)) > least and np.abs(step).max() > 1e-3:
            step /= 2
        trust, least = trust - step, lower
        if np.abs(step).max() < 5e-3:
            break
    return trust
