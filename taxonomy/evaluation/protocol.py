"""The second paper's experiment: six strategies in repeated, stratified 3-fold cross-validation."""

import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr
from threadpoolctl import threadpool_limits

from taxonomy.evaluation.tables import MOST_GUIDELINES, Cell, Table, TooFewLabelsError, rounded
from taxonomy.mesh.edition import CHECK_TAGS
from taxonomy.models.ordering import by_content, concepts_by_name
from taxonomy.models.snapshot import Snapshot
from taxonomy.models.strategies import STRATEGIES, Features, features, predict
from taxonomy.progress import Progress

FOLDS, LEAST_POSITIVES, _HEADINGS = 3, 20, 12


class Counts(NamedTuple):
    """Summed over folds and repeats. A measure with nothing to divide by is None."""

    true_positives: int
    false_positives: int
    false_negatives: int

    @classmethod
    def of(cls, predicted: np.ndarray, right: np.ndarray) -> "Counts":
        return cls(
            *(
                int(cases.sum())
                for cases in (predicted & right, predicted & ~right, ~predicted & right)
            )
        )

    def _share(self, others: float) -> float | None:
        return self.true_positives / total if (total := self.true_positives + others) else None

    @property
    def precision(self) -> float | None:
        return self._share(self.false_positives)

    @property
    def recall(self) -> float | None:
        return self._share(self.false_negatives)

    @property
    def f1(self) -> float | None:
        return self._share((self.false_positives + self.false_negatives) / 2)


def rank_correlation(frequencies: Sequence[int], scores: Sequence[float | None]) -> float | None:
    """Spearman's rho over the headings that have a score."""
    pairs = [(f, score) for f, score in zip(frequencies, scores, strict=True) if score is not None]
    if len(pairs) < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return None
    return float(spearmanr(*zip(*pairs, strict=True)).statistic)


def stratified_folds(right: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Each row's fold. Positives are dealt out first, so every fold gets its share."""
    shuffled = random.permutation(len(right))
    folds = np.empty(len(right), int)
    folds[shuffled[np.argsort(~right[shuffled], kind="stable")]] = np.arange(len(right)) % FOLDS
    return folds


def _cross_validate(strategy: str, rows: Features, right: np.ndarray, seed: int) -> np.ndarray:
    folds, predicted = (
        stratified_folds(right, np.random.default_rng(seed)),
        np.zeros(len(right), bool),
    )
    for fold in range(FOLDS):
        train, test = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        predicted[test] = predict(strategy, rows[train], right[train], rows[test]) >= 0.5
    return predicted


def usual_headings(snapshot: Snapshot) -> list[str]:
    """Twelve topical ones, spread evenly over those that are frequent enough."""
    finished = snapshot.finished()
    counts = Counter(c for example in finished for c in example.confirmed() - CHECK_TAGS)
    commonest_first = sorted(concepts_by_name(snapshot.hierarchy), key=lambda c: -counts[c])
    enough = [c for c in commonest_first if LEAST_POSITIVES <= counts[c] <= len(finished) - FOLDS]
    places = np.linspace(0, len(enough) - 1, min(_HEADINGS, len(enough))).round().astype(int)
    return [enough[place] for place in places.tolist()]


def run_protocol(
    snapshot: Snapshot, headings: Sequence[str], repeats: int, progress: Progress
) -> list[Table]:
    """Precision and recall, F1, and Spearman's rho. A strategy with no input is left out."""
    snapshot = by_content(snapshot.sample(MOST_GUIDELINES))
    examples, hierarchy = snapshot.finished(), snapshot.hierarchy
    truths = {}
    for heading in headings or usual_headings(snapshot):
        verdicts = [
            None if heading in e.doubtful else e.verdict_on(hierarchy.concept(heading))
            for e in examples
        ]
        known = np.flatnonzero([verdict is not None for verdict in verdicts])
        right = np.array([verdict for verdict in verdicts if verdict is not None], bool)
        if right.sum() < LEAST_POSITIVES or (~right).sum() < FOLDS:
            raise TooFewLabelsError(
                f"“{hierarchy.name_of(heading)}” needs {LEAST_POSITIVES} done guidelines with it "
                f"and {FOLDS} without. There are {right.sum()} and {(~right).sum()}."
            )
        truths[heading] = known, right
    if not truths:
        raise TooFewLabelsError(f"No topical concept is on {LEAST_POSITIVES} done guidelines yet.")
    documents, results = [example.document for example in examples], dict[str, list[Counts]]()
    with threadpool_limits(1), ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as workers:
        for number, strategy in enumerate(STRATEGIES):
            described = features(strategy, documents, snapshot.cited, progress)
            for place, (known, right) in enumerate(truths.values() if described.shape[1] else ()):
                share = (number + place / len(truths)) / len(STRATEGIES)

                def repeat(
                    seed: int,
                    rows: Features = described[known],
                    right: np.ndarray = right,
                    strategy: str = strategy,
                    share: float = share,
                ) -> np.ndarray:
                    progress(f"Cross-validating {strategy.upper()}", share)
                    return _cross_validate(strategy, rows, right, seed)

                predicted = np.array(list(workers.map(repeat, range(repeats))))
                results.setdefault(strategy.upper(), []).append(Counts.of(predicted, right))
    frequencies = [int(right.sum()) for _, right in truths.values()]
    return _tables(list(map(hierarchy.name_of, truths)), frequencies, results)


def _tables(
    names: list[str], frequencies: list[int], results: dict[str, list[Counts]]
) -> list[Table]:
    def by_heading(title: str, measures: dict[str, str]) -> Table:
        columns = [f"{strategy}{suffix}" for strategy in results for suffix in measures]
        rows: list[list[Cell]] = [
            [
                name,
                frequency,
                *(rounded(getattr(c[n], m)) for c in results.values() for m in measures.values()),
            ]
            for n, (name, frequency) in enumerate(zip(names, frequencies, strict=True))
        ]
        return Table(title, ["Heading", "Guidelines", *columns], rows)

    measures = {"Precision": "precision", "Recall": "recall", "F1": "f1"}
    rho: list[list[Cell]] = [
        [
            title,
            *(
                rounded(rank_correlation(frequencies, [getattr(c, m) for c in counts]))
                for counts in results.values()
            ),
        ]
        for title, m in measures.items()
    ]
    return [
        by_heading("Precision and recall", {" P": "precision", " R": "recall"}),
        by_heading("F1", {"": "f1"}),
        Table("Spearman’s rho with frequency", ["Measure", *results], rho),
    ]
