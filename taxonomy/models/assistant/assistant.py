"""The assistant. A score depends on the guideline, the hierarchy and the labels alone."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Cited
from taxonomy.models.assistant.indexing import index
from taxonomy.models.assistant.learning import Learner
from taxonomy.models.assistant.placing import Guesses, Placing
from taxonomy.models.assistant.references import UNREADABLE, with_references
from taxonomy.models.assistant.starter import Starter, load_starter
from taxonomy.models.assistant.steering import Steering
from taxonomy.models.matrices import numbered, row_numbers
from taxonomy.models.parallel import in_blocks
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Document, Snapshot
from taxonomy.progress import Progress

# With calibrated scores, the cut that gives the best F1 is about half of that F1.
_LIKELY, _LIKELY_FOR_NLM, _LIKELY_WITHOUT_TEXT = 0.37, 0.32, 0.25


def _best(chances: sparse.csr_array, depth: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's best columns and their values, with -1 in the places that are left over."""
    rows = row_numbers(chances)
    order = np.argsort(2 * rows - chances.data.astype(float), kind="stable")
    ranks = np.arange(len(rows)) - chances.indptr[rows]
    kept, shape = ranks < depth, (chances.shape[0], depth)
    columns, values = np.zeros(shape, np.int32), np.full(shape, -1, np.float32)
    columns[rows[kept], ranks[kept]] = chances.indices[order[kept]]
    values[rows[kept], ranks[kept]] = chances.data[order[kept]]
    return columns, values


def _identity(document: Document) -> tuple[object, ...]:
    return document.digest, document.references, document.year


class _Fitted:
    """What is kept for one hierarchy, until it or the cited records change."""

    def __init__(self, snapshot: Snapshot, starter: Starter) -> None:
        self.starter, self.cited = starter, snapshot.cited
        self.placing = Placing(snapshot.hierarchy, starter)
        self.steering = Steering(snapshot.hierarchy, self.placing.ids, starter)
        self.learner: Learner | None = None
        self.trust = starter.dense("trust")

    def suits(self, snapshot: Snapshot, starter: Starter) -> bool:
        return self.starter is starter and self.placing.hierarchy is snapshot.hierarchy

    def guesses(
        self, cited: Mapping[str, Cited], documents: Sequence[Document], progress: Progress
    ) -> tuple[Guesses, np.ndarray]:
        """With the score from which each one's concepts are likely."""
        starter, placing = self.starter, self.placing
        indexed = with_references(index(documents, starter, progress), documents, cited, starter)
        progress("Ranking", 1)
        cuts = np.where(indexed.is_guideline | placing.is_mostly_own, _LIKELY, _LIKELY_FOR_NLM)
        cites = [not cited.keys().isdisjoint(document.references) for document in documents]
        cuts[np.logical_and(cites, indexed.readability < UNREADABLE)] = _LIKELY_WITHOUT_TEXT
        digests = np.array([hash(document.digest) for document in documents])
        found = placing.guesses(indexed, digests, progress=progress)
        progress("Ranking", 1)
        return found._replace(chances=self.steering.applied(found.chances, indexed)), cuts

    def scores(
        self, snapshot: Snapshot, depth: int, documents: Sequence[Document], progress: Progress
    ) -> tuple[np.ndarray, ...]:
        guesses, cuts = self.guesses(snapshot.cited, documents, progress)
        chances, resembles = guesses.chances, np.full((len(cuts), 0), -1)
        if self.learner:
            pairs = self.learner.pairs(guesses, progress)
            values, resembles = pairs.chances(self.trust), pairs.resembles
            chances = sparse.csr_array((values, (pairs.rows, pairs.columns)), chances.shape)
        columns, values = _best(chances, min(depth, chances.shape[1]))
        return columns, values, (values >= cuts[:, None]).sum(axis=1), resembles

    def learn(self, snapshot: Snapshot, progress: Progress) -> None:
        """Only the examples that are new go through the earlier stages."""
        examples, old = snapshot.examples, self.learner
        cited = {
            r: snapshot.cited.get(r) for example in examples for r in example.document.references
        }
        if any(self.cited.get(reference) != record for reference, record in cited.items()):
            old = None
        if old and old.examples == examples:
            return
        known = [_identity(example.document) for example in old.examples] if old else []
        seen = set(known)
        new = [example.document for example in examples if _identity(example.document) not in seen]
        parts = [old.guesses] if old else []
        parts += (g for g, _ in in_blocks(partial(self.guesses, snapshot.cited), new, progress))
        rows = numbered([*known, *map(_identity, new)])
        order = np.array([rows[_identity(example.document)] for example in examples], int)
        learner = (
            Learner(examples, Guesses.stacked(parts).rows(order), self.placing)
            if examples
            else None
        )
        if learner:
            self.trust = learner.trust(self.starter.dense("trust"), progress)
        self.learner, self.cited = learner, snapshot.cited


class Assistant:
    def __init__(self, starter: Starter | None = None) -> None:
        self._starter = starter
        self._fitted: dict[str, _Fitted] = {}

    def _fit(self, snapshot: Snapshot, progress: Progress) -> _Fitted:
        starter, name = self._starter or load_starter(), snapshot.hierarchy.name
        if name not in self._fitted or not self._fitted[name].suits(snapshot, starter):
            self._fitted[name] = _Fitted(snapshot, starter)
        self._fitted[name].learn(snapshot, progress)
        return self._fitted[name]

    def rank(self, snapshot: Snapshot, depth: int, progress: Progress) -> Scores:
        documents = snapshot.guidelines
        if not (documents and snapshot.hierarchy.concepts):
            return Scores.empty()
        progress("Ranking", 0)
        fitted = self._fit(snapshot, progress)
        parts = in_blocks(partial(fitted.scores, snapshot, depth), documents, progress)
        progress("Ranking", 1)
        columns, values, likely, resembles = map(np.concatenate, zip(*parts, strict=True))
        ids, labelled = [d.id for d in documents], [e.document.id for e in snapshot.examples]
        return Scores(ids, fitted.placing.ids, columns, values, likely, resembles, labelled)
