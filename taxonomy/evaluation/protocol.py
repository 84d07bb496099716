"""The second paper's experiment: six strategies in repeated, stratified 3-fold cross-validation."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import RepeatedStratifiedKFold
from threadpoolctl import threadpool_limits

from taxonomy.evaluation.tables import MOST_GUIDELINES, Cell, Table, TooFewLabelsError, rounded
from taxonomy.mesh.edition import CHECK_TAGS, tree_numbers
from taxonomy.models.ordering import by_content, concepts_by_name
from taxonomy.models.snapshot import Snapshot
from taxonomy.models.strategies import STRATEGIES, Features, GensimMissingError, features, predict
from taxonomy.progress import Progress

FOLDS, LEAST_POSITIVES, _HEADINGS = 3, 20, 12


class Measures(NamedTuple):
    """From counts summed over folds and repeats. One with nothing to divide by is None."""

    precision: float | None
    recall: float | None
    f1: float | None

    @classmethod
    def of(cls, predicted: np.ndarray, right: np.ndarray) -> "Measures":
        *measures, _ = precision_recall_fscore_support(
            right, predicted, average="binary", zero_division=np.nan
        )
        return cls(*(None if np.isnan(measure) else float(measure) for measure in measures))


class Fold(NamedTuple):
    train: np.ndarray
    test: np.ndarray


def rank_correlation(frequencies: Sequence[int], scores: Sequence[float | None]) -> float | None:
    """Spearman's rho over the headings that have a score."""
    pairs = [(f, score) for f, score in zip(frequencies, scores, strict=True) if score is not None]
    if len(pairs) < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return None
    return float(spearmanr(*zip(*pairs, strict=True)).statistic)


def stratified_folds(right: np.ndarray, repeats: int) -> list[Fold]:
    splitter = RepeatedStratifiedKFold(n_splits=FOLDS, n_repeats=repeats, random_state=0)
    return [Fold(train, test) for train, test in splitter.split(right, right)]


def _cross_validate(
    strategy: str,
    rows: Features,
    right: np.ndarray,
    repeats: int,
    workers: ThreadPoolExecutor,
    report: Callable[[], object],
) -> Measures:
    def predicted(fold: Fold) -> np.ndarray:
        report()
        return predict(strategy, rows[fold.train], right[fold.train], rows[fold.test]) >= 0.5

    folds = stratified_folds(right, repeats)
    return Measures.of(
        np.concatenate(list(workers.map(predicted, folds))),
        np.concatenate([right[fold.test] for fold in folds]),
    )


def usual_headings(snapshot: Snapshot) -> list[str]:
    """Twelve topical ones, spread evenly over those that are frequent enough."""
    finished = snapshot.finished()
    places = {h for h, numbers in tree_numbers().items() if any(n[0] == "Z" for n in numbers)}
    no_topics = CHECK_TAGS | places
    counts = Counter(c for example in finished for c in example.confirmed() - no_topics)
    commonest_first = sorted(concepts_by_name(snapshot.hierarchy), key=lambda c: -counts[c])
    enough = [c for c in commonest_first if LEAST_POSITIVES <= counts[c] <= len(finished) - FOLDS]
    ranks = np.linspace(0, len(enough) - 1, min(_HEADINGS, len(enough))).round().astype(int)
    return [enough[rank] for rank in ranks.tolist()]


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
    documents, results = [example.document for example in examples], dict[str, list[Measures]]()
    remark = ""
    with threadpool_limits(1), ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as workers:
        for number, strategy in enumerate(STRATEGIES):
            try:
                described = features(strategy, documents, snapshot.cited, progress)
            except GensimMissingError as error:
                remark = f" ({error})"
                continue
            for place, (known, right) in enumerate(truths.values() if described.shape[1] else ()):
                share = (number + place / len(truths)) / len(STRATEGIES)
                report = partial(progress, f"Cross-validating {strategy.upper()}", share)
                results.setdefault(strategy.upper(), []).append(
                    _cross_validate(strategy, described[known], right, repeats, workers, report)
                )
    frequencies = [int(right.sum()) for _, right in truths.values()]
    first, *rest = _tables(list(map(hierarchy.name_of, truths)), frequencies, results)
    return [first._replace(title=first.title + remark), *rest]


def _tables(
    names: list[str], frequencies: list[int], results: dict[str, list[Measures]]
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
                rounded(rank_correlation(frequencies, [getattr(c, m) for c in measured]))
                for measured in results.values()
            ),
        ]
        for title, m in measures.items()
    ]
    return [
        by_heading("Precision and recall", {" P": "precision", " R": "recall"}),
        by_heading("F1", {"": "f1"}),
        Table("Spearman’s rho with frequency", ["Measure", *results], rho),
    ]
