"""Find a concept by name, synonym or id as the user types."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.progress import Progress, silent, tracked
from taxonomy.text.words import american, words


class Found(NamedTuple):
    concept: Concept
    term: str
    """The name, synonym or id that matched."""
    is_exact: bool


class ConceptIndex:
    """Each typed word must start a word of one term, in any order.

    Terms that the query spells out whole come first, then those that it covers best.
    """

    def __init__(self, hierarchy: Hierarchy, progress: Progress) -> None:
        self._concepts: list[Concept] = []
        self._terms: list[str] = []
        holders: dict[str, list[int]] = defaultdict(list)
        sizes, letters = [], []
        for concept in tracked(hierarchy.concepts.values(), "Indexing concepts", progress):
            for term in (*concept.terms, concept.id):
                parts = set(words(term))
                for part in parts:
                    holders[part].append(len(self._terms))
                sizes.append(len(parts))
                letters.append(len(term) + (0 if term is concept.name else 8))
                self._concepts.append(concept)
                self._terms.append(term)
        self._words = sorted(holders)
        lists = [holders[word] for word in self._words]
        self._starts = np.cumsum([0, *map(len, lists)])
        self._holders = np.fromiter(chain.from_iterable(lists), np.int32)
        self._sizes, self._letters = np.array(sizes), np.array(letters)

    def _holding(self, word: str, ending: str) -> np.ndarray:
        """Which terms have a word that sorts from `word` up to `word + ending`."""
        mask = np.zeros(len(self._terms), bool)
        for spelling in {word, american(word)}:
            first, last = (bisect_left(self._words, w) for w in (spelling, spelling + ending))
            mask[self._holders[self._starts[first] : self._starts[last]]] = True
        return mask

    def search(self, query: str, limit: int = 30) -> list[Found]:
        typed = set(words(query))
        if not typed:
            return []
        hits = np.flatnonzero(np.all([self._holding(w, "\U0010ffff") for w in typed], axis=0))
        whole = np.sum([self._holding(word, "\0")[hits] for word in typed], axis=0)
        exact = (whole == len(typed)) & (self._sizes[hits] == len(typed))
        cost = self._letters[hits] - 6 * whole - 1000 * exact
        found: dict[str, Found] = {}
        for place in np.argsort(cost, kind="stable"):
            concept, term = self._concepts[hits[place]], self._terms[hits[place]]
            found.setdefault(concept.id, Found(concept, term, bool(exact[place])))
            if len(found) == limit:
                break
        return list(found.values())


_indexes: WeakKeyDictionary[Hierarchy, ConceptIndex] = WeakKeyDictionary()


def concept_index(hierarchy: Hierarchy, progress: Progress = silent) -> ConceptIndex:
    """The index of a hierarchy, built once."""
    if hierarchy not in _indexes:
        _indexes[hierarchy] = ConceptIndex(hierarchy, progress)
    return _indexes[hierarchy]


def ids_by_term(hierarchy: Hierarchy) -> dict[str, set[str]]:
    """What each id, name or synonym, in lower case, stands for. Ids beat names beat synonyms."""
    meanings: dict[str, set[str]] = {}
    concepts = [*hierarchy.concepts.values(), *hierarchy.retired.values()]
    for pairs in (
        ((keyword, c.id) for c in concepts for keyword in c.keywords),
        ((c.name, c.id) for c in concepts),
        ((c.id, c.id) for c in concepts),
    ):
        level = defaultdict(set)
        for term, concept_id in pairs:
            level[term.casefold()].add(concept_id)
        meanings.update(level)
    return meanings


def heading_ids(meanings: Mapping[str, set[str]], term: str) -> set[str]:
    """Look up a term, also as MEDLINE writes one: "*Asthma/drug therapy"."""
    spelled = " ".join(term.split()).casefold()
    return meanings.get(spelled) or meanings.get(spelled.lstrip("*").partition("/")[0], set())
