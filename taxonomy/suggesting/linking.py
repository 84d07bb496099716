"""The phrases of a shown text that name concepts, and the listed interventions among them."""

import re
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from taxonomy.concepts import MESH, Hierarchy
from taxonomy.guidelines import BULLET, Text
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import linked_heading
from taxonomy.models.assistant.indexing import index
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, silent
from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.links import Item, Link, Linked, Target
from taxonomy.text.markup import one_line
from taxonomy.text.mentions import Kind, TermIndex, Tokens, token_spans, tokens
from taxonomy.text.passages import Part

_LINE = re.compile(r"\S(?:.*\S)?")
_NOTE = re.compile(r"\W*Notes?\b")
_LEAST_IF_LISTED, _LEAST_IN_PROSE = 0.03, 0.2
"""The chance that the guideline is about a heading, for its name to be marked."""
_AKIN, _NEAR, _MOST_NEAR = 0.45, 0.6, 30
_LIKELY, _NEAR_IF_LIKELY = 0.3, 0.5
"""As in `evidence`, so that an item which is quoted for a heading is also covered by it."""
_CONDITION = 1
_SMALL = 300
"""Every concept of a hierarchy this small is worth a mark."""


class _Vocabulary:
    """How a hierarchy's concepts are named: by a heading, or in words of their own."""

    def __init__(self, hierarchy: Hierarchy, progress: Progress) -> None:
        self.by_heading: dict[str, str] = {}
        self.ids = [] if hierarchy.name == MESH else list(hierarchy.concepts)
        self.terms = TermIndex.of(self._own_terms(hierarchy, progress))

    def _own_terms(
        self, hierarchy: Hierarchy, progress: Progress
    ) -> Iterator[tuple[int, str, Kind]]:
        for number, concept in enumerate(map(hierarchy.concept, self.ids)):
            if number % 200 == 0:
                progress("", 0)
            heading = linked_heading(concept)
            if heading and (heading.id == concept.id or heading.id not in hierarchy.concepts):
                self.by_heading.setdefault(heading.id, concept.id)
            for term in concept.terms:
                if not (heading and (term == heading.name or term in heading.keywords)):
                    yield number, term, Kind.SYNONYM


_vocabularies: WeakKeyDictionary[Hierarchy, _Vocabulary] = WeakKeyDictionary()


def _is_item(line: str) -> bool:
    return not (line.endswith(":") or _NOTE.match(line))


def _listed(interventions: str) -> set[str]:
    """Without the headings and notes between the items."""
    lines = interventions.splitlines()
    items = [line.removeprefix(BULLET) for line in lines if line.startswith(BULLET)] or lines
    return set(map(one_line, filter(_is_item, items)))


class Linker:
    """For one guideline, and the hierarchies that it is being filed in."""

    def __init__(
        self, text: Text, hierarchies: Sequence[Hierarchy], starter: Starter, progress: Progress
    ) -> None:
        self._starter, self._heading_ids = starter, list(starter.headings)
        indexed = index([Document("", text.digest(), text)], starter, progress)
        self._chances = indexed.chances(len(starter.headings)).toarray()[0]
        self._has_lists = bool(text.conditions or text.interventions)
        self._interventions = _listed(text.interventions)
        conditions = (line.removeprefix(BULLET) for line in text.conditions.splitlines())
        self._listed = self._interventions | set(filter(_is_item, (text.title, *conditions)))
        self._has_mesh = any(hierarchy.name == MESH for hierarchy in hierarchies)
        for hierarchy in hierarchies:
            if hierarchy not in _vocabularies:
                _vocabularies[hierarchy] = _Vocabulary(hierarchy, progress)
        self._vocabularies = {each.name: _vocabularies[each] for each in hierarchies}
        small = (each for each in self._vocabularies.values() if len(each.ids) < _SMALL)
        self._of_small = {starter.headings.get(h, -1) for each in small for h in each.by_heading}

    def link(self, shown: str, part: Part, progress: Progress = silent) -> Linked:
        """Only the first phrase for each concept, or a page would be all underlines."""
        text = without_exclusions(shown)
        lines = _LINE.finditer(shown) if part <= Part.INTERVENTION else ()
        listed = [range(*line.span()) for line in lines if one_line(line[0]) in self._listed]
        links = sorted(self._links(text, listed))
        firsts: dict[tuple[Target, ...], Link] = {}
        for link in sorted(links, key=lambda link: not link.is_telling):
            firsts.setdefault(link.targets, link)
        items = list(self._items(text, links, progress)) if part is Part.INTERVENTION else []
        return Linked(sorted(firsts.values()), items)

    def _links(self, text: str, listed: list[range]) -> Iterator[Link]:
        """The longest first: the "hernia" of "hiatal hernia" names nothing by itself."""
        words, spans = tokens(text), token_spans(text)
        headings, own = self._headings(words), self._own_concepts(words)
        taken, sizes = np.zeros(len(words.keys), bool), np.bincount(words.lines)
        for start, length in sorted({*headings, *own}, key=lambda run: (-run[1], run[0])):
            if taken[start : start + length].any():
                continue
            taken[start : start + length] = True
            first, last = spans[words.places[start]][0], spans[words.places[start + length - 1]][1]
            last += "(" in text[first:last] and text[last : last + 1] == ")"
            heading, named = headings.get((start, length)), own.get((start, length), {})
            if heading is not None and length == 1 and not self._means(text[first:last], heading):
                heading = None
            chance = 0 if heading is None else self._chances[heading]
            is_listed = any(first in line for line in listed)
            is_whole = length == sizes[words.lines[start]]
            # Where there are no lists, the headings say what is covered.
            if is_whole and length > 1 and text[first].isupper() and not self._has_lists:
                is_listed = True
            least = _LEAST_IN_PROSE if not is_listed else 0 if is_whole else _LEAST_IF_LISTED
            if targets := self._targets(heading, named):
                is_own = bool(named) or heading in self._of_small
                yield Link((first, last), targets, bool(is_own or chance >= least))

    def _means(self, word: str, heading: int) -> bool:
        """One word can share a term's stem by accident: "care" is no "after care"."""
        if word[:2].isupper():
            return bool(self._chances[heading] >= _LEAST_IF_LISTED)
        vector = self._starter.encoder.encode([word])[0]
        return bool(vector @ self._starter.dense("heading_vectors")[heading] >= _AKIN)

    def _headings(self, words: Tokens) -> dict[tuple[int, int], int]:
        """For each run of words that names any, the likeliest: CT is seldom the carpal tunnel."""
        found = self._starter.terms.find(words.keys, words.capitals, words.clauses)
        order = np.lexsort((-found.kinds, self._chances[found.concepts]))
        runs = zip(found.starts[order].tolist(), found.lengths[order].tolist(), strict=True)
        return dict(zip(runs, found.concepts[order].tolist(), strict=True))

    def _own_concepts(self, words: Tokens) -> dict[tuple[int, int], dict[str, str]]:
        runs: dict[tuple[int, int], dict[str, str]] = {}
        for name, vocabulary in self._vocabularies.items():
            found = vocabulary.terms.find(words.keys, words.capitals, words.clauses)
            for start, length, number in zip(*(each.tolist() for each in found[:3]), strict=True):
                runs.setdefault((start, length), {}).setdefault(name, vocabulary.ids[number])
        return runs

    def _kind(self, concept: str) -> int | None:
        number = self._starter.headings.get(concept)
        return None if number is None else int(self._starter.arrays["kinds"][number])

    def _upwards(self, heading: str) -> list[str]:
        """The heading, and then those of its kind that it falls under, the nearest first."""
        found, kind = [heading], self._kind(heading)
        for each in found:
            found += [a for a in mesh().above(each) if a not in found and self._kind(a) == kind]
        return found

    def _targets(self, heading: int | None, named: dict[str, str]) -> tuple[Target, ...]:
        """MeSH takes only what no other hierarchy does."""
        upwards = [] if heading is None else self._upwards(self._heading_ids[heading])
        found: dict[str, Target] = {}
        for name, vocabulary in self._vocabularies.items():
            nearest = next(filter(None, map(vocabulary.by_heading.get, upwards)), None)
            if concept := named.get(name, nearest):
                found.setdefault(concept, Target(name, concept))
        if self._has_mesh and not found and upwards and upwards[0] in mesh().concepts:
            return (Target(MESH, upwards[0]),)
        return tuple(found.values())

    def _items(self, text: str, links: list[Link], progress: Progress) -> Iterator[Item]:
        """The disease that an item names does not cover it."""
        lines = [line for line in _LINE.finditer(text) if one_line(line[0]) in self._interventions]
        if not lines:
            return
        starter, kinds = self._starter, self._starter.arrays["kinds"]
        vectors = starter.encoder.encode([line[0] for line in lines])
        least = np.where(self._chances >= _LIKELY, _NEAR_IF_LIKELY, _NEAR)
        progress("", 0)
        for line, cosines in zip(lines, vectors @ starter.dense("heading_vectors").T, strict=True):
            progress("", 0)
            near = np.flatnonzero((cosines >= least) & (kinds != _CONDITION))
            near = near[np.argsort(-cosines[near])[:_MOST_NEAR]]
            targets = [target for heading in near.tolist() for target in self._targets(heading, {})]
            for link in links:
                targets += link.targets * (line.start() <= link.span[0] < line.end())
            concepts = frozenset(c for _, c in targets if self._kind(c) != _CONDITION)
            yield Item(line.span(), one_line(line[0]), concepts)
