"""Concepts and the hierarchies that they form."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from taxonomy.codes import Code

ROOT = ""
"""The parent of a hierarchy's top concepts."""

MESH = "MeSH"
PATH_SEPARATOR = " › "
_MESH_ID = re.compile(r"D\d{6}(\d{3})?")


@lru_cache(2**16)  # A large library asks a million times, of the same few thousand.
def is_mesh_id(concept_id: str) -> bool:
    return _MESH_ID.fullmatch(concept_id) is not None


class LinkKind(StrEnum):
    ADDED = "added"
    """The concept covers the heading, and all that falls under it."""
    EXCLUDED = "excluded"
    """It covers none of that, whatever else it is linked to."""
    REMOVED = "removed"
    """The assistant was wrong to link them."""


class Link(NamedTuple):
    """The editor's word on a concept and a MeSH heading."""

    heading: str
    kind: LinkKind


def tidy_links(links: Iterable[Link]) -> tuple[Link, ...]:
    """The last word on each heading, in an order that every format keeps."""
    return tuple(sorted(map(Link._make, dict(links).items())))


class Concept(NamedTuple):
    id: str
    name: str
    keywords: tuple[str, ...] = ()
    description: str = ""
    created: str = ""
    """When it joined an existing hierarchy. Guidelines finished earlier say nothing about it."""
    links: tuple[Link, ...] = ()
    reshaped: str = ""
    """When it was split or retired. Guidelines filed under it earlier need a second look."""
    successor: str = ""
    """For a retired concept, the one that it was merged into."""
    codes: tuple[Code, ...] = ()

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.name, *self.keywords)

    def headings(self, kind: LinkKind) -> set[str]:
        return {link.heading for link in self.links if link.kind is kind}

    def linked(self, heading: str, kind: LinkKind | None) -> "Concept":
        """With None, the heading is left to the assistant again."""
        others = [link for link in self.links if link.heading != heading]
        return self._replace(links=tidy_links([*others, Link(heading, kind)] if kind else others))


Edge = tuple[str, str]
"""A parent's id and a child's."""


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """Concepts with any number of parents and no loop. It is never changed in place."""

    name: str
    concepts: Mapping[str, Concept] = field(default_factory=dict)
    children: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    retired: Mapping[str, Concept] = field(default_factory=dict)
    """Concepts that left the tree while decisions still refer to them."""
    known_parents: Mapping[str, tuple[str, ...]] | None = field(default=None, repr=False)
    """The inverse of `children`, if the maker has it at hand."""
    statements: str = field(default="", repr=False)
    """As Turtle, all that the SKOS file said from which it came."""
    has_all_links: bool = False
    """Whether it is fresh from a file that has a place for the editor's links and codes."""

    @cached_property
    def parents(self) -> Mapping[str, tuple[str, ...]]:
        if self.known_parents is not None:
            return self.known_parents
        parents: dict[str, tuple[str, ...]] = {}
        for parent, children in self.children.items():
            for child in children:
                parents[child] = (*parents.get(child, ()), parent)
        return parents

    @cached_property
    def digest(self) -> str:
        """Equal for hierarchies with the same concepts in the same places."""
        summary = hashlib.blake2b(digest_size=16)
        for key in sorted(self.concepts):
            c = self.concepts[key]
            parts = (
                key,
                *c.terms,
                c.description,
                c.created,
                " ".join(map(":".join, c.links)),
                *map(str, c.codes),
                *sorted(self.below(key)),
                "\n",
            )
            summary.update("\0".join(parts).encode())
        return summary.hexdigest()

    @cached_property
    def last_change(self) -> str:
        """When a concept was last made, split or retired."""
        concepts = [*self.concepts.values(), *self.retired.values()]
        times = (map(attrgetter(name), concepts) for name in ("created", "reshaped"))
        return max(max(each, default="") for each in times)

    def edited(
        self,
        concepts: Mapping[str, Concept] | None = None,
        children: Mapping[str, Sequence[str]] | None = None,
        retired: Mapping[str, Concept] | None = None,
    ) -> "Hierarchy":
        """A copy with other concepts, or other children for some parents.

        It patches `parents` rather than work it out again, which in all of MeSH would show.
        """
        below, above = self.children, self.parents
        if children:
            below, above = dict(below), dict(above)
            for parent, new in children.items():
                for child in below.pop(parent, ()):
                    above[child] = tuple(other for other in above[child] if other != parent)
                for child in new:
                    above[child] = (*above.get(child, ()), parent)
                if new:
                    below[parent] = tuple(new)
        return Hierarchy(
            self.name,
            self.concepts if concepts is None else concepts,
            below,
            self.retired if retired is None else retired,
            known_parents=above,
            statements=self.statements,
        )

    def below(self, concept_id: str) -> tuple[str, ...]:
        return self.children.get(concept_id, ())

    def above(self, concept_id: str) -> tuple[str, ...]:
        return tuple(parent for parent in self.parents.get(concept_id, ()) if parent != ROOT)

    def siblings(self, concept_id: str) -> tuple[str, ...]:
        family = (c for parent in self.parents.get(concept_id, ()) for c in self.below(parent))
        return tuple(c for c in dict.fromkeys(family) if c != concept_id)

    def with_ancestors(self, concept_ids: Iterable[str]) -> set[str]:
        return _reachable(concept_ids, self.parents) - {ROOT}

    def ancestors(self, concept_ids: Iterable[str]) -> set[str]:
        """All that is above any of them. With none, MeSH's tree need not be built."""
        parents = [parent for each in concept_ids for parent in self.above(each)]
        return self.with_ancestors(parents) if parents else set()

    def with_descendants(self, concept_ids: Iterable[str]) -> set[str]:
        return _reachable(concept_ids, self.children)

    def lineage(self, concept_id: str) -> list[str]:
        """The ids on the shortest way from a top concept down to this one."""
        ways, seen = [[concept_id]], {concept_id}
        for way in ways:
            for parent in sorted(self.parents.get(way[0], ())):
                if parent == ROOT:
                    return way
                if parent not in seen:
                    seen.add(parent)
                    ways.append([parent, *way])
        return []

    def path(self, concept_id: str) -> list[str]:
        return [self.name_of(step) for step in self.lineage(concept_id)]

    def concept(self, concept_id: str) -> Concept:
        """Present or retired; of any other, only the id is known."""
        found = self.concepts.get(concept_id) or self.retired.get(concept_id)
        return found or Concept(concept_id, concept_id)

    def name_of(self, concept_id: str) -> str:
        return self.concept(concept_id).name

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(concept.name.casefold() for concept in self.concepts.values())

    def distinct_name(self, concept_id: str) -> str:
        """For a list that shows no tree: "Other (Lungs)", if another concept is "Other" too."""
        name = self.name_of(concept_id)
        if is_mesh_id(concept_id) or self._name_counts[name.casefold()] < 2:
            return name
        return name + "".join(f" ({self.name_of(p)})" for p in self.above(concept_id)[:1])

    def heir_of(self, concept_id: str) -> str:
        """The concept that it has been merged into, or itself."""
        seen = {concept_id}
        while (later := self.concept(concept_id).successor) and later not in seen:
            seen.add(concept_id := later)
        return concept_id

    def holding(self, origin: str, concept_ids: Iterable[str]) -> list[str]:
        """Of labels given in the hierarchy named `origin`, those that hold in this one."""
        if origin == self.name:
            return [c for c in concept_ids if c in self.concepts or c in self.retired]
        return [c for c in concept_ids if c in self.concepts and is_mesh_id(c)]

    def edges(self) -> list[Edge]:
        return [(parent, child) for parent, below in self.children.items() for child in below]


def _reachable(start: Iterable[str], links: Mapping[str, tuple[str, ...]]) -> set[str]:
    found = set(start)
    waiting = list(found)
    while waiting:
        for linked in links.get(waiting.pop(), ()):
            if linked not in found:
                found.add(linked)
                waiting.append(linked)
    return found


def build_hierarchy(
    name: str, concepts: Iterable[Concept], edges: Iterable[Edge]
) -> tuple[Hierarchy, list[Edge]]:
    """Make a sound hierarchy of what a file gives, and list the edges cut to break loops.

    A concept whose parents are all absent goes to the top.
    """
    by_id = {concept.id: concept for concept in concepts}
    children: dict[str, list[str]] = {ROOT: []}
    placed = set()
    for parent, child in dict.fromkeys(edges):
        if child in by_id and (parent in by_id or parent == ROOT):
            children.setdefault(parent, []).append(child)
            placed.add(child)
    children[ROOT] += [concept_id for concept_id in by_id if concept_id not in placed]

    cut: list[Edge] = []
    seen: set[str] = set()
    for start in (ROOT, *by_id):
        if start in seen:
            continue
        if start != ROOT:  # Only a loop leads here.
            children[ROOT].append(start)
        seen.add(start)
        trail = {start: iter(children.get(start, ()))}
        while trail:
            parent = next(reversed(trail))
            for child in trail[parent]:
                if child in trail:
                    cut.append((parent, child))
                elif child not in seen:
                    seen.add(child)
                    if child in children:
                        trail[child] = iter(children[child])
                        break
            else:
                trail.popitem()
    for parent, child in cut:
        children[parent].remove(child)
    return Hierarchy(name, by_id, {p: tuple(c) for p, c in children.items() if c}), cut
