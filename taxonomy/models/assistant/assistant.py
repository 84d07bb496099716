"""The assistant. A score depends on the guideline, the hierarchy and the labels alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Cited
from taxonomy.models.assistant.indexing import index
from taxonomy.models.assistant.learning import Guesses, Learner
from taxonomy.models.assistant.network import sigmoid
from taxonomy.models.assistant.placing import Placing
from taxonomy.models.assistant.references import with_references
from taxonomy.models.assistant.starter import Starter, load_starter
from taxonomy.models.matrices import row_numbers
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import Progress, blocks

LIKELY = 0.33
"""With calibrated scores, the cut that gives the best F1 is about half of that F1."""
_LIKELY_WITHOUT_TEXT, _BLOCK = 0.25, 200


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


@dataclass
class _Fitted:
    """What is kept for one hierarchy, until it or the cited records change."""

    starter: Starter
    placing: Placing
    cited: dict[str, Cited]
    examples: Sequence[Example] = ()
    guesses: Guesses | None = None
    """For those examples."""
    learner: Learner | None = None
    trust: np.ndarray = field(default_factory=lambda: np.zeros(0))

    def guess(
        self, documents: Sequence[Document], progress: Progress
    ) -> tuple[Guesses, np.ndarray]:
        """Also the score from which each one's concepts are likely."""
        indexed = with_references(
            index(documents, self.starter, progress), documents, self.cited, self.starter
        )
        cites = np.array([not self.cited.keys().isdisjoint(d.references) for d in documents])
        digests = np.array(
            [int(document.digest.encode().hex(), 16) % (2**61 - 1) for document in documents]
        )
        cuts = np.where(cites & (indexed.readability < 0.1), _LIKELY_WITHOUT_TEXT, LIKELY)
        return Guesses(self.placing.chances(indexed), indexed.profiles(), digests), cuts

    def learn(self, examples: Sequence[Example], progress: Progress) -> None:
        if examples == self.examples:
            return
        if not examples:
            self.examples, self.guesses, self.learner = (), None, None
            return
        documents = [example.document for example in self.examples]
        known = {(d.digest, d.references, d.year): row for row, d in enumerate(documents)}
        new = [
            e.document
            for e in examples
            if (e.document.digest, e.document.references, e.document.year) not in known
        ]
        parts = [self.guesses] if self.guesses else []
        for block in blocks(len(new), _BLOCK):

            def step(activity: str, share: float, start: int = block.start) -> None:
                progress("Reading labelled guidelines", start / len(new))

            step("", 0)
            parts.append(self.guess(new[block], step)[0])
        rows = {(d.digest, d.references, d.year): row for row, d in enumerate([*documents, *new])}
        order = np.array(
            [rows[d.digest, d.references, d.year] for d in (e.document for e in examples)]
        )
        guesses = Guesses.stacked(parts).rows(order)
        learner = Learner(examples, guesses, self.placing)
        self.trust = learner.trust(self.starter.dense("trust"), progress)
        self.examples, self.guesses, self.learner = examples, guesses, learner


class Assistant:
    def __init__(self, starter: Starter | None = None) -> None:
        self._starter = starter
        self._fitted: dict[str, _Fitted] = {}

    def _fit(self, snapshot: Snapshot, progress: Progress) -> _Fitted:
        starter, hierarchy = self._starter or load_starter(), snapshot.hierarchy
        found = self._fitted.get(hierarchy.name)
        if found and found.starter is starter and found.placing.hierarchy is hierarchy:
            if any(
                snapshot.cited.get(key, record) != record for key, record in found.cited.items()
            ):
                found = None
        else:
            found = None
        found = found or _Fitted(starter, Placing(hierarchy, starter), {})
        self._fitted[hierarchy.name] = found
        found.cited = dict(snapshot.cited)
        found.learn(snapshot.examples, progress)
        return found

    def rank(self, snapshot: Snapshot, depth: int, progress: Progress) -> Scores:
        documents = snapshot.guidelines
        if not (documents and snapshot.hierarchy.concepts):
            return Scores.empty()
        progress("Ranking", 0)
        fitted, parts = self._fit(snapshot, progress), []
        depth = min(depth, len(fitted.placing.ids))
        for block in blocks(len(documents), _BLOCK):

            def step(activity: str, share: float, block: slice = block) -> None:
                progress(
                    activity, (block.start + share * (block.stop - block.start)) / len(documents)
                )

            step("Ranking", 0)
            guesses, cuts = fitted.guess(documents[block], step)
            chances, resembles = guesses.chances, np.full((len(cuts), 0), -1)
            if fitted.learner:
                step("Learning from your decisions", 1)
                pairs = fitted.learner.pairs(guesses)
                values = sigmoid(pairs.logits + pairs.features @ fitted.trust)
                chances = sparse.csr_array((values, (pairs.rows, pairs.columns)), chances.shape)
                resembles = pairs.resembles
            columns, values = _best(chances, depth)
            parts.append((columns, values, (values >= cuts[:, None]).sum(axis=1), resembles))
        progress("Ranking", 1)
        columns, values, likely, resembles = map(np.concatenate, zip(*parts, strict=True))
        labelled = [example.document.id for example in snapshot.examples]
        return Scores(
            [d.id for d in documents],
            fitted.placing.ids,
            columns,
            values,
            likely,
            resembles,
            labelled,
        )
