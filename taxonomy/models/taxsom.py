"""The baseline and TaxSOM, which need no labelled example.

Sona, Avesani and Moskovitch, "Multi-Classification of Clinical Guidelines in Concept
Hierarchies". The paper gives no formulas; docs/models.md states our reading.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from taxonomy.concepts import ROOT, Hierarchy
from taxonomy.models.matrices import count_matrix, numbered, row_numbers
from taxonomy.models.ordering import by_content, concepts_by_name
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Snapshot
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.text.words import stem_counts, stems

_MOST_FITTED = 2000
"""Codebooks are fitted on this many guidelines, evenly spaced, and then score them all."""


class _Vectors(NamedTuple):
    concepts: list[str]
    documents: sparse.csr_array
    own: sparse.csr_array
    """For each concept, the words of its name and keywords."""
    inherited: sparse.csr_array
    """The same, with those of all its ancestors."""


_Concepts = tuple[list[str], list[set[str]], sparse.csr_array]
_read: WeakKeyDictionary[Hierarchy, _Concepts] = WeakKeyDictionary()


def _read_concepts(hierarchy: Hierarchy, progress: Progress) -> _Concepts:
    """In order, with their words and their ancestors. Both models are often run on one tree."""
    if hierarchy not in _read:
        concepts = numbered(concepts_by_name(hierarchy))
        labels = [
            set(stems("\n".join(hierarchy.concepts[concept].terms)))
            for concept in tracked(concepts, "Reading concepts", progress)
        ]
        lineages = (
            hierarchy.with_ancestors([concept])
            for concept in tracked(concepts, "Reading the hierarchy", progress)
        )
        _read[hierarchy] = list(concepts), labels, count_matrix(lineages, concepts)
    return _read[hierarchy]


def _vectors(snapshot: Snapshot, free_words: int, progress: Progress) -> _Vectors:
    counts = [
        stem_counts("\n".join(document.text))
        for document in tracked(snapshot.guidelines, "Reading words", progress)
    ]
    concepts, labels, lineages = _read_concepts(snapshot.hierarchy, progress)
    vocabulary = numbered(
        sorted(set().union(_highest_entropy(counts, free_words, progress), *labels))
    )
    own = count_matrix(labels, vocabulary)
    inherited = (lineages @ own).sign()
    documents = count_matrix(tracked(counts, "Reading words", progress), vocabulary)
    return _Vectors(concepts, documents, own, inherited)


def _highest_entropy(counts: list[Counter[str]], wanted: int, progress: Progress) -> list[str]:
    """The words whose occurrences are spread most evenly over the documents."""
    vocabulary = numbered(sorted(set().union(*counts)))
    found = (map(vocabulary.__getitem__, c) for c in tracked(counts, "Choosing words", progress))
    columns = np.fromiter(chain.from_iterable(found), int)
    times = np.fromiter(chain.from_iterable(count.values() for count in counts), float)
    shares = times / np.bincount(columns, times)[columns]
    entropy = np.bincount(columns, -shares * np.log(shares))
    names = list(vocabulary)
    return [names[column] for column in np.argsort(-entropy, kind="stable")[:wanted]]


class _Codebooks:
    """`weights @ sums`, with each concept's label words raised to their floor.

    They are never written out: the two factors are far smaller than concepts × words.
    """

    def __init__(
        self,
        floor: sparse.csr_array,
        weights: np.ndarray,
        sums: sparse.csr_array,
        progress: Progress,
    ) -> None:
        self._weights = weights
        self._by_word = by_word = np.ascontiguousarray(sums.toarray().T)
        overlaps = sums @ by_word
        rows, means = row_numbers(floor), np.zeros_like(floor.data)
        squares = np.zeros(len(weights), np.float32)
        for block in blocks(len(weights), 128):
            progress("Moving codebooks", block.start / len(weights))
            stored = slice(floor.indptr[block.start], floor.indptr[block.stop])
            used, place = np.unique(floor.indices[stored], return_inverse=True)
            learned = weights[block] @ by_word[used].T
            means[stored] = learned[rows[stored] - block.start, place]
            squares[block] = (weights[block] @ overlaps * weights[block]).sum(axis=1)
        raised = np.maximum(means, floor.data)
        self._lift = sparse.csr_array((raised - means, floor.indices, floor.indptr), floor.shape)
        squares += np.bincount(rows, raised**2 - means**2, len(weights))
        self._lengths = np.sqrt(np.maximum(squares, 1e-12))

    def similarities(self, documents: sparse.csr_array, progress: Progress) -> Iterator[np.ndarray]:
        """Cosines with every codebook, some documents at a time."""
        for block in blocks(documents.shape[0], 100):
            progress("Matching guidelines to concepts", block.start / documents.shape[0])
            part = documents[block]
            dots = part @ self._by_word @ self._weights.T + (self._lift @ part.T.toarray()).T
            yield dots / self._lengths / np.sqrt(np.maximum(part.sum(axis=1), 1))[:, None]


def _unlearned(labels: sparse.csr_array, progress: Progress) -> _Codebooks:
    concepts, vocabulary = labels.shape
    nothing = sparse.csr_array((0, vocabulary), dtype=np.float32)
    return _Codebooks(labels, np.zeros((concepts, 0), np.float32), nothing, progress)


class _Distances:
    """Steps in the tree from a concept to all others, worked out when it first wins."""

    def __init__(self, hierarchy: Hierarchy, concepts: list[str]) -> None:
        nodes = numbered([*concepts, ROOT])
        links = count_matrix(map(hierarchy.below, nodes), nodes)
        self._graph = (links + links.T).astype(float)
        self._known: dict[int, np.ndarray] = {}

    def to(self, winners: list[int], progress: Progress) -> np.ndarray:
        new = [winner for winner in winners if winner not in self._known]
        for block in blocks(len(new), 4):
            progress("Measuring the hierarchy", block.start / len(new))
            steps = dijkstra(self._graph, indices=new[block])[:, :-1].astype(np.float32)
            self._known.update(zip(new[block], steps, strict=True))
        return np.array([self._known[winner] for winner in winners]).T


@dataclass(frozen=True)
class Baseline:
    """A concept's codebook encodes its own labels and all its ancestors'."""

    free_words: int = 500

    def rank(self, snapshot: Snapshot, depth: int, progress: Progress) -> Scores:
        if not (snapshot.guidelines and snapshot.hierarchy.concepts):
            return Scores.empty()
        ordered = by_content(snapshot)
        ids = [document.id for document in ordered.guidelines]
        vectors = _vectors(ordered, self.free_words, progress)
        codebooks = self._codebooks(snapshot.hierarchy, vectors, progress)
        found = codebooks.similarities(vectors.documents, progress)
        # Similarities have no natural cut, so only the winner is likely.
        scores = Scores.from_blocks(ids, vectors.concepts, found, depth, threshold=1e-6, at_most=1)
        return scores.in_order_of([document.id for document in snapshot.guidelines])

    def _codebooks(self, hierarchy: Hierarchy, vectors: _Vectors, progress: Progress) -> _Codebooks:
        return _unlearned(vectors.inherited, progress)


@dataclass(frozen=True)
class TaxSom(Baseline):
    """Codebooks move toward the guidelines won near them, and are held to their labels."""

    passes: int = 5
    steepness: tuple[float, float] = (0.4, 0.6)
    """How fast a guideline's pull fades with distance, in the first pass and in the last."""
    ancestor_floor: float = 0.3

    def _codebooks(self, hierarchy: Hierarchy, vectors: _Vectors, progress: Progress) -> _Codebooks:
        codebooks = _unlearned(vectors.inherited, progress)
        floor = vectors.own.maximum(vectors.inherited * self.ancestor_floor)
        documents = vectors.documents[:: -(-vectors.documents.shape[0] // _MOST_FITTED)]
        distances = _Distances(hierarchy, vectors.concepts)
        for number, steepness in enumerate(np.linspace(*self.steepness, self.passes).tolist()):

            def step(activity: str, share: float, number: int = number) -> None:
                progress(f"Pass {number + 1} of {self.passes}", (number + 0.5) / self.passes)

            found = codebooks.similarities(documents, step)
            won = np.concatenate([block.argmax(axis=1) for block in found]).tolist()
            winners = numbered(sorted(set(won)))
            members = count_matrix(([winner] for winner in won), winners).T.tocsr()
            pull = (1 + distances.to(list(winners), step)) ** -steepness
            weights = pull / (pull @ members.sum(axis=1))[:, None]
            codebooks = _Codebooks(floor, weights, members @ documents, step)
        return codebooks
