"""Which guidelines have which concepts, to be looked up either way."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from taxonomy.concepts import Hierarchy
from taxonomy.progress import Progress, blocks, silent, tracked

_NONE = np.zeros(0, np.int32)


class InvertedIndex:
    def __init__(self, concepts: list[Sequence[str]], progress: Progress = silent) -> None:
        """`concepts` has those of each guideline, by its number in the library."""
        self.concepts = concepts
        holders = defaultdict(list)
        for block in tracked(blocks(len(concepts), 1000), "Counting", progress):
            for number, own in enumerate(concepts[block], block.start):
                for concept in own:
                    holders[concept].append(number)
        self.holders = {
            concept: np.array(found, np.int32)
            for concept, found in tracked(holders.items(), "Counting", progress)
        }
        self._tree = Hierarchy("")
        self._under: dict[str, np.ndarray] = {}

    def put(self, number: int, concepts: Sequence[str]) -> None:
        changed = set(concepts).symmetric_difference(self.concepts[number])
        self.concepts[number] = concepts
        for concept in changed:
            old = self.holders.get(concept, _NONE)
            self.holders[concept] = (
                np.append(old, np.int32(number)) if concept in concepts else old[old != number]
            )
        for concept in self._tree.with_ancestors(changed):
            self._under.pop(concept, None)

    def having(self, concepts: Iterable[str]) -> np.ndarray:
        """A mask of the guidelines with any of them."""
        mask = np.zeros(len(self.concepts), bool)
        mask[np.concatenate([_NONE, *(self.holders[c] for c in concepts if c in self.holders)])] = 1
        return mask

    def under(self, hierarchy: Hierarchy, concept: str) -> np.ndarray:
        """The numbers of the guidelines with the concept or any of its descendants."""
        if hierarchy.children is not self._tree.children:
            self._tree, self._under = hierarchy, {}
        if concept not in self._under:
            branch = hierarchy.with_descendants([concept]) if concept in hierarchy.concepts else ()
            self._under[concept] = np.flatnonzero(self.having(branch)).astype(np.int32)
        return self._under[concept]
