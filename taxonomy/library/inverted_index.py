"""Which guidelines have which concepts, to be looked up either way."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy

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

    def patched(self, concepts: Mapping[int, Sequence[str]], progress: Progress) -> "InvertedIndex":
        """A copy in which some guidelines have other concepts. This one may be in use meanwhile."""
        new = copy(self)
        new.concepts, new.holders, new._under = [*self.concepts], {**self.holders}, {**new._under}
        toggled = defaultdict(list)
        for number, own in tracked(concepts.items(), "Counting", progress):
            for concept in set(own).symmetric_difference(self.concepts[number]):
                toggled[concept].append(number)
            new.concepts[number] = own
        for concept, numbers in tracked(toggled.items(), "Counting", progress):
            found = np.array(numbers, np.int32)
            old = self.holders.get(concept)
            new.holders[concept] = found if old is None else np.setxor1d(old, found, True)
        for concept in new._tree.with_ancestors(toggled):
            new._under.pop(concept, None)
        return new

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
