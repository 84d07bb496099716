"""k-coverage: the percentage of guidelines that have all their concepts among the first k."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from taxonomy.concepts import MESH, Hierarchy
from taxonomy.evaluation.tables import MOST_GUIDELINES, Table, TooFewLabelsError
from taxonomy.mesh.edition import CHECK_TAGS
from taxonomy.models.catalogue import MODELS
from taxonomy.models.ordering import by_content
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Example, Snapshot
from taxonomy.progress import Progress, tracked

COMPARED = ("baseline", "taxsom", "assistant")
LEAST_GUIDELINES, _FOLDS, _CURVE = 20, 5, 100


def worst_rank(suggested: Sequence[str], right: set[str]) -> float:
    """The k that covers the guideline; infinite if a concept is not suggested at all."""
    ranks = [rank for rank, concept in enumerate(suggested, 1) if concept in right]
    return max(ranks) if len(ranks) == len(right) else np.inf


def coverage(worst: np.ndarray, k: int) -> float:
    return round(100 * float(np.mean(worst <= k)), 1)


def k_reaching(worst: np.ndarray, percent: float) -> int | None:
    k = np.sort(worst)[int(np.ceil(round(len(worst) * percent / 100, 6))) - 1]
    return int(k) if np.isfinite(k) else None


class Mistakes(NamedTuple):
    concept: str
    missed: list[str]
    """Guidelines that have the concept, for which it was not likely."""
    mistaken: list[str]
    """Guidelines for which it was likely, and wrong."""


class Coverage(NamedTuple):
    hierarchy: Hierarchy
    worst: Mapping[str, np.ndarray]
    """For each model, each guideline's `worst_rank`."""
    mistakes: list[Mistakes]
    """The assistant's, most first."""

    def summary(self, percent: float) -> Table:
        ks = {
            "k = 10": 10,
            "k = 20": 20,
            f"k = 10% ({_tenth(self.hierarchy)})": _tenth(self.hierarchy),
        }
        rows = [
            [
                MODELS[model].title,
                *(coverage(worst, k) for k in ks.values()),
                k_reaching(worst, percent),
            ]
            for model, worst in self.worst.items()
        ]
        title = f"k-coverage of {len(self.worst['assistant']):,} guidelines"
        return Table(title, ["Model", *ks, f"k for {percent:g}%"], rows)

    def curves(self) -> Table:
        ks = range(1, min(_CURVE, len(self.hierarchy.concepts)) + 1)
        rows = [[k, *(coverage(worst, k) for worst in self.worst.values())] for k in ks]
        return Table(
            "k-coverage curves", ["k", *(MODELS[model].title for model in self.worst)], rows
        )

    def mistaken_concepts(self) -> Table:
        rows = [
            (self.hierarchy.name_of(m.concept), len(m.missed), len(m.mistaken))
            for m in self.mistakes
        ]
        return Table(
            "Concepts that the assistant gets most wrong",
            ["Concept", "Missed", "Wrongly likely"],
            rows,
        )


def _tenth(hierarchy: Hierarchy) -> int:
    return max(1, round(len(hierarchy.concepts) / 10))


def _mistakes(
    examples: Sequence[Example], found: Mapping[str, Scores], hierarchy: Hierarchy
) -> list[Mistakes]:
    missed, mistaken = defaultdict(list), defaultdict(list)
    for example in examples:
        guideline = example.document.id
        likely = {each.concept for each in found[guideline].likely_for(guideline)}
        for concept in example.confirmed() - likely:
            missed[concept].append(guideline)
        for concept in likely - hierarchy.with_ancestors(example.accepted):
            if example.verdict_on(hierarchy.concepts[concept]) is False:
                mistaken[concept].append(guideline)
    # Male, Female and the age groups would take every place at the top.
    topics = {*missed, *mistaken} - (CHECK_TAGS if hierarchy.name == MESH else set())
    every = [Mistakes(c, missed[c], mistaken[c]) for c in sorted(topics, key=hierarchy.name_of)]
    return sorted(every, key=lambda each: -len(each.missed) - len(each.mistaken))[:30]


def measure_coverage(snapshot: Snapshot, progress: Progress) -> Coverage:
    """Models that learn are scored in five folds, each without the labels that it is scored on."""
    snapshot = by_content(snapshot.sample(MOST_GUIDELINES))
    examples = [example for example in snapshot.finished() if example.confirmed()]
    if len(examples) < LEAST_GUIDELINES:
        raise TooFewLabelsError(
            f"This needs {LEAST_GUIDELINES} done guidelines with a concept of "
            f"{snapshot.hierarchy.name}. There are {len(examples)}. "
            "A label in dispute, or accepted in bulk and never checked, does not count."
        )
    depth, worst = max(_CURVE, _tenth(snapshot.hierarchy)), {}
    ids = [example.document.id for example in examples]
    found: dict[str, Scores] = {}
    for name in COMPARED:
        model, folds = MODELS[name].create(), _FOLDS if MODELS[name].learns else 1
        for fold in range(folds):
            held = set(ids[fold::folds])
            taught = [example for example in snapshot.examples if example.document.id not in held]
            # A model that is not on demand learns from the texts that it is not scored on too.
            asked = [d for d in snapshot.guidelines if d.id in held or not MODELS[name].on_demand]
            scores = model.rank(
                replace(snapshot, guidelines=asked, examples=taught), depth, progress
            )
            found |= dict.fromkeys(held, scores)
        ranked = (
            found[guideline].ranked(guideline) for guideline in tracked(ids, "Scoring", progress)
        )
        worst[name] = np.array(
            [worst_rank(r, e.confirmed()) for r, e in zip(ranked, examples, strict=True)]
        )
    return Coverage(snapshot.hierarchy, worst, _mistakes(examples, found, snapshot.hierarchy))
