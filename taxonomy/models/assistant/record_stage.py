"""Stage two: weigh each candidate against its relatives, and against indexed records."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg.lapack import sposv

from taxonomy.models.assistant.candidates import Candidates, gather, weighted_rows
from taxonomy.models.assistant.network import Signals, as_rows, sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.assistant.text_stage import TextScores
from taxonomy.models.matrices import compacted, products
from taxonomy.models.scores import top_columns
from taxonomy.progress import Progress, blocks, silent, tracked

_RIDGE = 0.7
_SOLVED_WHOLE = 1500
"""Beyond this many records, each guideline gets a regression of its own on its nearest."""
_COMPARED_WHOLE = 5000
_NEAREST, _VOTERS = 300, 25


class Texts(NamedTuple):
    """Unit rows of words, and vectors."""

    words: sparse.csr_array
    vectors: np.ndarray

    def rows(self, which: slice | np.ndarray) -> "Texts":
        return Texts(self.words[which], self.vectors[which])


def similarity(some: Texts, others: Texts, progress: Progress) -> np.ndarray:
    """A kernel for ridge regression, less its constant."""
    cosines = some.vectors @ others.vectors.T
    return np.asarray(products(some.words, others.words, progress) + 0.5 * cosines * cosines)


class RecordVotes(NamedTuple):
    """Each is guidelines × records, to be multiplied by the records' labels."""

    ridge: sparse.csr_array
    votes: sparse.csr_array
    closest: sparse.csr_array
    best: np.ndarray
    """How similar the nearest record is."""


def _system(kernel: np.ndarray) -> np.ndarray:
    return np.asarray(kernel + 0.1 + _RIDGE * np.eye(len(kernel), dtype=np.float32))


class RecordBank:
    """Records, with what can be worked out before any guideline is known."""

    def __init__(self, texts: Texts, progress: Progress) -> None:
        self.texts, count = texts, len(texts.vectors)
        self.inverse = self._kernel = None
        if count <= _COMPARED_WHOLE:
            own = texts._replace(words=compacted(texts.words)[0])
            self._kernel = similarity(own, own, progress)
            if count <= _SOLVED_WHOLE:
                self.inverse = np.linalg.inv(_system(self._kernel))

    def solve_among(self, chosen: np.ndarray, near: np.ndarray) -> np.ndarray:
        """One guideline's regression on its nearest records."""
        if self._kernel is not None:
            kernel = self._kernel[np.ix_(chosen, chosen)]
        else:
            words, vectors = self.texts.rows(chosen)
            [words] = compacted(words)
            kernel = words @ words.T.toarray(order="C") + 0.5 * (vectors @ vectors.T) ** 2
        return np.asarray(sposv(_system(kernel), near + 0.1)[1])


def record_votes(guidelines: Texts, bank: RecordBank, progress: Progress) -> RecordVotes:
    ours, theirs = compacted(guidelines.words, bank.texts.words)
    guidelines, records = guidelines._replace(words=ours), bank.texts._replace(words=theirs)
    count, columns, weights, similarities = len(records.vectors), [], [], []
    inverse = bank.inverse
    for block in tracked(blocks(len(guidelines.vectors), 64), "Consulting records", progress):
        similar = similarity(guidelines.rows(block), records, silent)
        # A guideline that is also a record would give its own labels away.
        twins = similar > 0.999 + 0.5 * guidelines.vectors[block].any(axis=1, keepdims=True)
        similar[twins] = -1
        nearest = top_columns(similar, _NEAREST)
        near = gather(similar, nearest)
        near = near.clip(0)
        if inverse is not None:
            solved = (similar.clip(0) + 0.1) @ inverse
            at, twin = np.nonzero(twins)
            solved[at] = -inverse[twin] / inverse[twin, twin][:, None]  # As if it were left out.
            solved = gather(solved * ~twins, nearest)
        else:
            solved = np.empty_like(near)
            for row, chosen in enumerate(nearest):
                progress("Consulting records", block.start / len(guidelines.vectors))
                solved[row] = bank.solve_among(chosen, near[row])
        columns.append(nearest)
        weights.append(solved)
        similarities.append(near)
    nearest, near = np.concatenate(columns), np.concatenate(similarities)

    def vote(voters: int, power: int) -> sparse.csr_array:
        shares = near[:, :voters] ** power + 1e-9
        return weighted_rows(nearest[:, :voters], shares / shares.sum(axis=1, keepdims=True), count)

    ridge = weighted_rows(nearest, np.concatenate(weights), count)
    return RecordVotes(ridge, vote(_VOTERS, 3), vote(5, 8), near[:, 0])


class Records(NamedTuple):
    votes: RecordVotes
    labels: sparse.csr_array
    """Records × concepts."""
    known: np.ndarray
    """For each concept, whether the records would carry it if it applied."""


def record_signals(
    text: TextScores, profile: Profile, records: Records | None, progress: Progress
) -> Iterator[tuple[Candidates, Signals]]:
    carriers = np.log1p(records.labels.sum(axis=0)) if records else np.zeros(profile.width)
    known = records.known if records else np.zeros(profile.width, bool)
    size = np.log(records.labels.shape[0]) if records else 0
    for block in tracked(blocks(len(text.summary), 200), "Comparing candidates", progress):
        candidates, summary = text.candidates.rows(block), text.summary[block]
        likely = candidates.probabilities(profile.width, 0.02)
        ridge = votes = closest = best = np.zeros((1, 1), np.float32)
        if records:
            found = [weights[block] @ records.labels for weights in records.votes[:3]]
            candidates = candidates.widened(found[0] + found[1], 30)
            ridge, votes, closest = (gather(scores, candidates.columns) for scores in found)
            best = records.votes.best[block, None]
        columns, odds = candidates
        summary = np.pad(summary, ((0, 0), (0, columns.shape[1] - summary.shape[1]), (0, 0)))
        below, chance, counts = likely @ profile.parents, sigmoid(odds), known[columns]
        kin = gather(below @ profile.children, columns) - gather(likely, columns)
        yield (
            candidates,
            {
                "text: odds": odds,
                **{f"text: summary {n}": summary[:, :, n] for n in range(summary.shape[2])},
                "context: rank": np.log1p(np.argsort(np.argsort(-odds, axis=1), axis=1)),
                "context: expected count": np.log1p(chance.sum(axis=1, keepdims=True)),
                "context: children": np.log1p(gather(below, columns)),
                "context: grandchildren": np.log1p(gather(below @ profile.parents, columns)),
                "context: parents": np.log1p(gather(likely @ profile.children, columns)),
                "context: siblings": np.log1p(np.maximum(kin, 0)),
                "records: number": size * counts,
                "records: carriers": carriers[columns] * counts,
                "records: nearest": best * counts,
                "records: ridge": ridge * counts,
                "records: ridge, stretched": np.arcsinh(30 * ridge) * counts,
                "records: votes": np.sqrt(votes) * counts,
                "records: closest": np.sqrt(closest) * counts,
            },
        )


def rescore(parts: Iterator[tuple[Candidates, Signals]], starter: Starter, name: str) -> Candidates:
    network = starter.network(name)
    return Candidates.stacked(
        [
            part._replace(odds=network.run(as_rows(signals))[0].reshape(part.odds.shape))
            for part, signals in parts
        ]
    )
