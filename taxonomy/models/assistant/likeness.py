"""How alike two guidelines of a library are: the kernel of stage four."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.reading import BUCKETS, word_counts
from taxonomy.models.assistant.record_stage import Texts, similarity
from taxonomy.models.matrices import compacted, unit_rows
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, blocks, silent, tracked

Similar = Callable[[np.ndarray], np.ndarray]
"""From some guidelines' rows, their likeness to each labelled one."""


class Likeness:
    def __init__(
        self,
        documents: Sequence[Document],
        vectors: np.ndarray,
        titles: np.ndarray,
        progress: Progress,
    ) -> None:
        self._documents, self._vectors, self._titles = documents, vectors, titles
        holders = np.zeros(BUCKETS, np.float32)
        for block in tracked(blocks(len(documents), 1500), "Comparing texts", progress):
            holders += np.bincount(
                word_counts(documents[block], progress).indices, minlength=BUCKETS
            )
        self._rarity = np.log((len(documents) + 2) / (holders + 1))
        self._all: Texts | None = None
        self._known: dict[int, np.ndarray] = {}

    def _words(self, rows: np.ndarray) -> list[sparse.csr_array]:
        """Half for the words of its scope, half for those of the whole text."""
        some = [self._documents[row] for row in rows.tolist()]
        bags = (word_counts(some, silent, plain=plain) for plain in (False, True))
        return [unit_rows(bag, self._rarity) * 0.5**0.5 for bag in bags]

    def _titled(self, rows: np.ndarray | slice, others: np.ndarray | slice) -> np.ndarray:
        return np.asarray(0.2 * (self._titles[rows] @ self._titles[others].T) ** 2)

    def remembered(self, labelled: np.ndarray, progress: Progress) -> Similar:
        """Each labelled guideline is compared with the library only once."""
        if self._all is None:
            words = compacted(*self._words(np.arange(len(self._documents))))
            self._all = Texts(sparse.hstack(words, "csr"), self._vectors)
        places = labelled.tolist()
        if len(new := np.array([place for place in places if place not in self._known], int)):
            found = similarity(self._all.rows(new), self._all, progress)
            self._known.update(
                zip(new.tolist(), found + self._titled(new, slice(None)), strict=True)
            )
        kernel = np.stack([self._known[place] for place in places], axis=1)
        return lambda rows: kernel[rows]

    def afresh(self, labelled: np.ndarray) -> Similar:
        """For a library so large that all those numbers would not fit in memory."""
        used = np.unique(self._words(labelled)[0].indices)

        def texts(rows: np.ndarray) -> Texts:
            words = sparse.hstack([bag[:, used] for bag in self._words(rows)], "csr")
            return Texts(words, self._vectors[rows])

        theirs = texts(labelled)
        return lambda rows: similarity(texts(rows), theirs, silent) + self._titled(rows, labelled)
