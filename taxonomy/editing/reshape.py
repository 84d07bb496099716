"""Edits as functions from one hierarchy to the next. None can make a loop."""

import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace

from taxonomy.concepts import ROOT, Concept, Hierarchy, Link, LinkKind, build_hierarchy, tidy_links
from taxonomy.errors import GuidemapError
from taxonomy.mesh.links import falling_under, headings_by_term, linked_heading, narrowed
from taxonomy.text.markup import one_line, printable


def new_concept(name: str) -> Concept:
    """Its id is random, so that two people's concepts never collide."""
    return Concept("c" + secrets.token_hex(6), name)


def typed_keywords(text: str, concept: Concept) -> tuple[str, ...]:
    """A line may list several, unless it is a MeSH term or one that the concept has already."""

    def parts(line: str) -> list[str]:
        several = re.split(";|, ", line)
        is_one = len(several) == 1 or line in concept.keywords
        return [line] if is_one or one_line(line).casefold() in headings_by_term() else several

    return tuple(part for line in text.splitlines() for part in parts(line))


def _tidy(concept: Concept) -> Concept:
    name = one_line(concept.name)
    if not name:
        raise GuidemapError("A concept needs a name.")
    keywords = tuple(dict.fromkeys(filter(None, map(one_line, concept.keywords))))
    return concept._replace(
        name=name, keywords=keywords, description=printable(concept.description).strip()
    )


def _inserted(below: Sequence[str], new: Sequence[str], before: str | None) -> list[str]:
    place = below.index(before) if before in below else len(below)
    parts = ([c for c in part if c not in new] for part in (below[:place], below[place:]))
    return [*next(parts), *new, *next(parts)]


def _refuse_loop(hierarchy: Hierarchy, concept: str, parent: str) -> None:
    if concept in hierarchy.with_ancestors([parent]):
        names = hierarchy.name_of(concept), hierarchy.name_of(parent)
        raise GuidemapError("“{}” cannot go under “{}”: that would make a loop.".format(*names))


def updated(hierarchy: Hierarchy, concept: Concept) -> Hierarchy:
    return hierarchy.edited({**hierarchy.concepts, concept.id: _tidy(concept)})


def added(
    hierarchy: Hierarchy, concept: Concept, parent: str, before: str | None = None
) -> Hierarchy:
    """A concept that is there already gains the parent."""
    if concept.id in hierarchy.concepts:
        _refuse_loop(hierarchy, concept.id, parent)
    else:
        hierarchy = updated(hierarchy, concept)
    return hierarchy.edited(
        children={parent: _inserted(hierarchy.below(parent), [concept.id], before)}
    )


def moved(
    hierarchy: Hierarchy, concept: str, source: str, target: str, before: str | None = None
) -> Hierarchy:
    """From one parent to another, or to another place under the same one."""
    _refuse_loop(hierarchy, concept, target)
    left = [child for child in hierarchy.below(source) if child != concept]
    arrived = _inserted(hierarchy.below(target), [concept], before)
    return hierarchy.edited(children={source: left, target: arrived})


def detached(hierarchy: Hierarchy, concept: str, parent: str) -> Hierarchy:
    """Without one of the concept's several parents."""
    if len(hierarchy.parents[concept]) < 2:
        raise GuidemapError("That is the concept's only place. Move or delete it instead.")
    return hierarchy.edited(children={parent: [c for c in hierarchy.below(parent) if c != concept]})


def removed(hierarchy: Hierarchy, concept: str, *, with_branch: bool = False) -> Hierarchy:
    """Its children take its place or, with the branch, go too unless they have another parent."""
    heirs = () if with_branch else hierarchy.below(concept)
    changed: dict[str, Sequence[str]] = {concept: ()}
    for parent in hierarchy.parents[concept]:
        places = (heirs if child == concept else (child,) for child in hierarchy.below(parent))
        changed[parent] = list(dict.fromkeys(child for place in places for child in place))
    rest = hierarchy.edited(children=changed)
    gone = hierarchy.concepts.keys() - rest.with_descendants([ROOT]) if with_branch else {concept}
    concepts = {key: kept for key, kept in hierarchy.concepts.items() if key not in gone}
    return rest.edited(concepts, dict.fromkeys(gone, ()))


def grafted(hierarchy: Hierarchy, branch: Hierarchy, parent: str) -> Hierarchy:
    """With another hierarchy under `parent`. Concepts in both keep their own words."""
    new = [concept for concept in branch.concepts.values() if concept.id not in hierarchy.concepts]
    edges = [
        (above or parent, child)
        for above, child in branch.edges()
        if above or child not in hierarchy.concepts
    ]
    grown, cut = build_hierarchy(
        hierarchy.name, [*hierarchy.concepts.values(), *new], [*hierarchy.edges(), *edges]
    )
    if cut:
        name = grown.name_of(cut[0][1])
        raise GuidemapError(f"That would put “{name}” under itself. Choose another place.")
    return replace(grown, retired=hierarchy.retired, statements=hierarchy.statements)


def _links_for_both(one: Concept, other: Concept) -> list[Link]:
    """Of one's links. It cannot refuse for the two of them what the other is known to cover."""
    covered, carved = narrowed(other)
    if heading := linked_heading(other):
        covered |= falling_under([heading.id]) - carved
    return [
        link
        for link in one.links
        if link.kind is LinkKind.ADDED
        or link in other.links
        or covered.isdisjoint(falling_under([link.heading]))
    ]


def merged(hierarchy: Hierarchy, source: str, target: str) -> Hierarchy:
    """The target gains the source's words, links, codes and children, and the source goes."""
    old, kept = hierarchy.concepts[source], hierarchy.concepts[target]
    words = [
        term for term in (*kept.keywords, *old.terms) if term.casefold() != kept.name.casefold()
    ]
    kept = kept._replace(
        keywords=tuple(words),
        description=kept.description or old.description,
        links=tidy_links([*_links_for_both(old, kept), *_links_for_both(kept, old)]),
        codes=tuple(dict.fromkeys((*kept.codes, *old.codes))),
    )
    above_target = hierarchy.with_ancestors([target])
    # A done mark speaks against the merged concept only if its maker could have chosen all of it.
    if target not in hierarchy.with_ancestors([source]):
        created = old.created if source in above_target else max(old.created, kept.created)
        kept = kept._replace(created=created)
    # Children on the way down to the target cannot go under it; they take the source's place.
    staying = [child for child in hierarchy.below(source) if child in above_target]
    moving = [child for child in hierarchy.below(source) if child not in above_target]
    below = list(dict.fromkeys([*hierarchy.below(target), *moving]))
    return removed(
        updated(hierarchy, kept).edited(children={source: staying, target: below}), source
    )


def branch_of(hierarchy: Hierarchy, top: str, only: Iterable[str] | None = None) -> Hierarchy:
    """A concept, or ROOT, and all under it; or only what leads down to the given concepts."""
    kept = hierarchy.with_descendants([top])
    if only is not None:
        kept &= hierarchy.with_ancestors(kept.intersection(only)) | {top}
    concepts = [concept for key, concept in hierarchy.concepts.items() if key in kept]
    edges = [(parent, child) for parent, child in hierarchy.edges() if parent in kept]
    return build_hierarchy(hierarchy.name, concepts, edges)[0]
