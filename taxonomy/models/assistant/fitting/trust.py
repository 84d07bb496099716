"""How far to trust each kind of evidence from labels, before a user's own labels tell."""

from collections.abc import Iterator, Sequence

import numpy as np

from taxonomy.guidelines import Text
from taxonomy.models.assistant.fitting.corpus import Answers, Portal
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.learning import Guesses, Learner, fit_trust
from taxonomy.models.assistant.placing import Placing
from taxonomy.models.assistant.starter import Arrays, Starter
from taxonomy.models.matrices import count_matrix
from taxonomy.models.snapshot import Document, Example
from taxonomy.progress import Progress, tracked

_ANY = Document("", "", Text(""))


def _episodes(
    right: Sequence[Sequence[str]], random: np.random.Generator
) -> Iterator[tuple[dict[int, Example], list[str]]]:
    """A physician finishes guidelines. An editor accepts a few for each of some concepts.

    Each comes with some concepts to hide from the earlier stages, as an opaque name would.
    """
    concepts = sorted(set().union(*right))
    for count in (8, 25, 80):
        rows = random.permutation(len(right))[:count].tolist()
        yield {row: Example(_ANY, tuple(right[row]), finished="done") for row in rows}, []
    for count in (2, 3, 3, 8):
        picked: dict[int, tuple[str, ...]] = {}
        for concept in (chosen := random.permutation(concepts)[:15].tolist()):
            holders = np.flatnonzero([concept in own for own in right])
            for row in random.permutation(holders)[:count].tolist():
                picked[row] = (*picked.get(row, ()), concept)
        yield {row: Example(_ANY, own) for row, own in picked.items()}, chosen[::2]


def fit_prior_trust(
    answers: Sequence[Answers],
    indexed: Indexed,
    portals: Sequence[Portal],
    starter: Starter,
    progress: Progress,
) -> Arrays:
    random, parts = np.random.default_rng(0), []
    for portal in tracked(portals, "Practising with labels", progress):
        placing = Placing(portal.hierarchy, starter)
        chances, profiles = placing.chances(indexed), indexed.profiles()
        right = [portal.concepts.get(each.id, []) for each in answers]
        labels = count_matrix(right, placing.columns)
        for examples, hidden in _episodes(right, random):
            faded = (chances * np.where(np.isin(placing.ids, hidden), 0.005, 1)).tocsr()
            guesses = Guesses(faded.astype(np.float32), profiles, np.arange(len(answers)))
            taught = np.array(list(examples))
            others = np.setdiff1d(np.arange(len(answers)), taught)[: int(400 * portal.weight**0.5)]
            if len(others):
                learner = Learner(list(examples.values()), guesses.rows(taught), placing)
                found = learner.pairs(guesses.rows(others))
                parts.append(
                    (found.features, found.logits, labels[others[found.rows], found.columns])
                )
    features, logits, is_right = map(np.concatenate, zip(*parts, strict=True))
    # The first two would move a score that no label bears on.
    firmness = np.where(np.arange(features.shape[1]) < 2, 1e9, 10).astype(np.float32)
    return {"trust": fit_trust(features, logits, is_right, np.zeros_like(firmness), firmness)}
