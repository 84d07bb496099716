"""The guidelines that an edit is likeliest to win or lose, so that they can be scored first."""

from collections.abc import Mapping

import numpy as np

from taxonomy.concepts import Hierarchy
from taxonomy.models.assistant.indexing import index
from taxonomy.models.assistant.starter import load_starter
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.suggesting.concept_links import meaning_of
from taxonomy.suggesting.ranking import Ranking

_NEAREST, _MOST_HELD, _MOST_CONCEPTS = 200, 100, 4


def _edited(before: Hierarchy, after: Hierarchy) -> list[str]:
    return [
        key
        for key, concept in after.concepts.items()
        if concept != before.concepts.get(key) or after.parents[key] != before.parents[key]
    ]


def within_reach(
    before: Hierarchy,
    after: Hierarchy,
    earlier: Ranking,
    documents: Mapping[int, Document],
    progress: Progress,
) -> np.ndarray:
    """By number: those that the edited concepts had, and those nearest to what they now mean."""
    if not (edited := _edited(before, after)[:_MOST_CONCEPTS]):
        return np.zeros(0, int)
    starter, texts, nearness = load_starter(), list(documents.values()), []
    meanings = [meaning_of(after, concept, starter) for concept in edited]
    covers = np.stack([meaning.covers for meaning in meanings], axis=1)
    vectors = np.stack([meaning.vector for meaning in meanings], axis=1)
    for block in tracked(blocks(len(texts), 1000), "Ranking", progress):
        indexed = index(texts[block], starter, progress)
        near = (indexed.vectors("headline") + indexed.vectors("text")) @ vectors
        near += 0.5 * (indexed.chances(len(covers), 0.05) @ covers).clip(max=1)
        nearness.append(near.max(axis=1))
    nearest = np.array(list(documents))[top_columns(np.concatenate(nearness)[None], _NEAREST)[0]]
    return np.union1d(nearest, np.flatnonzero(earlier.likely.having(edited))[:_MOST_HELD])
