"""How far to trust each kind of evidence, before a user's own labels tell."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import build_hierarchy
from taxonomy.guidelines import Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.learning import Learner, fit_trust, regress
from taxonomy.models.assistant.placing import Guesses, Placing
from taxonomy.models.assistant.starter import Arrays, Starter
from taxonomy.models.matrices import count_matrix
from taxonomy.models.snapshot import Document, Example
from taxonomy.progress import Progress, blocks, tracked

_ANY = Document("", "", Text(""))


class Guessed(NamedTuple):
    """Some guidelines in a hierarchy, by stages that were not fitted on them."""

    placing: Placing
    guesses: Guesses
    right: list[list[str]]
    weight: float


def _episodes(
    right: Sequence[Sequence[str]], random: np.random.Generator
) -> Iterator[tuple[dict[int, Example], list[str]]]:
    """A physician finishes guidelines. An editor accepts a few for each of some concepts.

    Each comes with some concepts to hide from the earlier stages, as an opaque name would,
    or a heading that is used in a sense of one's own.
    """
    sizes = Counter(concept for own in right for concept in own)
    for count in (8, 25, 80):
        rows = random.permutation(len(right))[:count].tolist()
        yield {row: Example(_ANY, tuple(right[row]), finished="done") for row in rows}, []
    for count in (2, 3, 3, 8):
        picked: dict[int, tuple[str, ...]] = {}
        concepts = sorted(concept for concept, size in sizes.items() if size > 2 * count)
        for concept in (chosen := random.permutation(concepts)[:15].tolist()):
            holders = np.flatnonzero([concept in own for own in right])
            for row in random.permutation(holders)[:count].tolist():
                picked[row] = (*picked.get(row, ()), concept)
        yield {row: Example(_ANY, own) for row, own in picked.items()}, chosen[::2]


def _practise(
    examples: Mapping[int, Example],
    others: np.ndarray,
    guesses: Guesses,
    labels: sparse.csr_array,
    placing: Placing,
) -> Iterator[tuple[np.ndarray, ...]]:
    learner = Learner(list(examples.values()), guesses.rows(np.array(list(examples))), placing)
    for rows in (others[block] for block in blocks(len(others), 250)):
        found = learner.pairs(guesses.rows(rows))
        yield found.features, found.logits, labels[rows[found.rows], found.columns], found.is_own


def practise_with_records(
    held: Sequence[Example], seen: Sequence[Example], starter: Starter, progress: Progress
) -> list[tuple[np.ndarray, ...]]:
    """From a few training records to many, some of which the starter will know already."""
    random, placing = np.random.default_rng(0), Placing(mesh(), starter)
    records = [held[n] for n in random.permutation(len(held))]
    records += [seen[n] for n in random.permutation(len(seen))[: 2 * len(held)]]
    indexed = Indexed.of([record.document.text for record in records], starter, progress)
    guesses = placing.guesses(indexed, np.arange(len(records)))
    labels = count_matrix((set(record.headings) for record in records), placing.columns)
    others, rest = np.arange(len(held) // 4), list(enumerate(records))[len(held) // 4 :]
    return [
        part
        for count in (20, 300, len(held), len(records))
        for part in _practise(dict(rest[:count]), others, guesses, labels, placing)
    ]


def practise_with_guidelines(
    portals: Sequence[Guessed], progress: Progress
) -> Iterator[tuple[np.ndarray, ...]]:
    random = np.random.default_rng(0)
    for placing, guesses, right, weight in tracked(portals, "Practising with labels", progress):
        labels = count_matrix(right, placing.columns)
        for examples, hidden in _episodes(right, random):
            is_hidden = np.isin(placing.ids, hidden)
            noise = sparse.csr_array(is_hidden * 0.03 ** random.uniform(1, 2, len(is_hidden))[None])
            faded = (guesses.chances * ~is_hidden).tocsr() + noise[np.zeros(len(right), int)]
            # The examples too, or picking out the right ones would leave the rest looking worse.
            others = random.permutation(len(right))[: int(400 * weight**0.5)]
            if examples:
                given = guesses._replace(chances=faded.astype(np.float32))
                yield from _practise(examples, others, given, labels, placing)


def fit_prior_trust(parts: Sequence[tuple[np.ndarray, ...]]) -> Arrays:
    count = parts[0][0].shape[1]
    # The first two would move a score that no label bears on.
    firmness = np.where(np.arange(count) < 2, 1e9, 10).astype(np.float32)
    return {"trust": fit_trust(parts, np.zeros((2, count), np.float32), firmness)}


def fit_next_best(unseen: Sequence[Example], starter: Starter, progress: Progress) -> Arrays:
    """The faint chances of what stage one did not keep.

    Among the headings that the records use, as a user's hierarchy has those that hers do.
    """
    used = sorted({heading for record in unseen for heading in record.headings})
    placing = Placing(build_hierarchy("", map(mesh().concept, used), [])[0], starter)
    indexed = Indexed.of([record.document.text for record in unseen], starter, progress)
    kept = indexed.chances(len(starter.headings), 0)[:, [starter.headings[h] for h in placing.ids]]
    is_left = kept.toarray() == 0
    right = count_matrix((set(record.headings) for record in unseen), placing.columns).toarray()
    # The logits are linear in the weights, so each weight alone gives its feature.
    features = [placing.faint_logits(indexed, alone, progress)[is_left] for alone in np.eye(6)]
    weights = regress(np.transpose(features), 0, right[is_left], np.zeros(6), np.full(6, 0.01))
    return {"next_best": weights.astype(np.float32)}
