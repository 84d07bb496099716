"""How a user's own concepts relate to MeSH."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from taxonomy.concepts import Concept, Hierarchy, Link, LinkKind
from taxonomy.mesh.edition import is_method_or_outcome, mesh, tree_numbers

_IMPLYING = {"D011247": "D011248", "D007231": "D007232"}
"""Pregnancy and Infant, Newborn, and their diseases, which MeSH keeps in another tree."""


@cache
def headings_by_term() -> dict[str, str]:
    concepts = mesh().concepts.values()
    synonyms = {term.casefold(): concept.id for concept in concepts for term in concept.keywords}
    return synonyms | {concept.name.casefold(): concept.id for concept in concepts}


def namesake(concept: Concept) -> Concept | None:
    """The heading that has the concept's id, or its name as a term."""
    if concept.id in mesh().concepts:
        return mesh().concepts[concept.id]
    name, headings = concept.name.casefold(), headings_by_term()
    found = (headings.get(spelling) for spelling in (name, name + "s", name.removesuffix("s")))
    return next((mesh().concepts[heading] for heading in found if heading), None)


def linked_heading(concept: Concept) -> Concept | None:
    """Its namesake, unless the editor has refused that."""
    heading = namesake(concept)
    if heading and concept.links and heading.id != concept.id:
        is_refused = dict(concept.links).get(heading.id) in (LinkKind.REMOVED, LinkKind.EXCLUDED)
        return None if is_refused else heading
    return heading


def links_to_namesake(concept: Concept, kind: LinkKind) -> list[Link]:
    return [Link(heading.id, kind)] if (heading := namesake(concept)) else []


@cache
def _tree() -> list[tuple[str, str]]:
    return sorted((n, heading) for heading, numbers in tree_numbers().items() for n in numbers)


def falling_under(headings: Iterable[str]) -> set[str]:
    """With themselves. By tree numbers: Pain is under Sensation, but Chest Pain is not."""
    found = set(headings)
    for number in [n for heading in found for n in tree_numbers().get(heading, ())]:
        first, last = (bisect_left(_tree(), (number + end,)) for end in ("", "/"))
        found.update(heading for _, heading in _tree()[first:last])
    return found


def narrowed(concept: Concept) -> tuple[set[str], set[str]]:
    """All the headings that the editor has put in the concept, and all that she has kept out.

    An exclusion wins, but for a heading that she added from within it.
    """
    added, carved = concept.headings(LinkKind.ADDED), set[str]()
    for heading in concept.headings(LinkKind.EXCLUDED):
        under = falling_under([heading, _IMPLYING.get(heading, heading)])
        carved |= under - falling_under(added & under)
    return falling_under(added) - carved, carved


def refused_headings(concept: Concept) -> set[str]:
    """All that falls under those that the editor removed or excluded."""
    return falling_under(concept.headings(LinkKind.REMOVED)) | narrowed(concept)[1]


def covering(hierarchy: Hierarchy) -> Mapping[str, Collection[str]]:
    """For each heading, the nearest concepts that it falls under, by name or by the editor."""
    covers = dict(_covering_by_name(hierarchy))
    for concept in (each for each in hierarchy.concepts.values() if each.links):
        covered, carved = narrowed(concept)
        above = hierarchy.with_ancestors([concept.id])
        below = hierarchy.with_descendants([concept.id])
        for heading in covered:
            if below.isdisjoint(others := covers.get(heading, ())):
                covers[heading] = {concept.id, *(set(others) - above)}
        for heading in carved & covers.keys():
            covers[heading] = set(covers[heading]) - {concept.id}
    return {heading: concepts for heading, concepts in covers.items() if concepts}


def with_synonyms(concept: Concept) -> Concept:
    """The concept with the terms that it inherits."""
    heading = linked_heading(concept)
    if heading is None or heading.terms == concept.terms:
        return concept
    return concept._replace(keywords=(*concept.keywords, *heading.terms))


@cache
def _places() -> tuple[list[str], list[str]]:
    """The tree numbers in order, but for methods and outcomes, and the heading that has each."""
    every = ((n, heading) for heading, numbers in tree_numbers().items() for n in numbers)
    pairs = sorted(pair for pair in every if not is_method_or_outcome(pair[0]))
    return [number for number, _ in pairs], [heading for _, heading in pairs]


def _covering_by_name(hierarchy: Hierarchy) -> Mapping[str, Collection[str]]:
    """For each heading, the nearest concepts of the hierarchy that it falls under.

    A guideline on myocardial infarction belongs under Heart Diseases if nothing nearer is there.
    A heading with several places in MeSH covers only those that agree with its ancestors here:
    among examinations, Body Weight does not take Obesity.
    """
    links = {c.id: link.id for c in hierarchy.concepts.values() if (link := linked_heading(c))}
    owners = defaultdict(list)
    agreeing = {concept: tree_numbers()[heading] for concept, heading in links.items()}
    for concept in sorted(links, key=lambda c: (max(map(len, agreeing[c]), default=0), c)):
        above = (agreeing[parent] for parent in hierarchy.above(concept) if parent in links)
        under, numbers = tuple(n + "." for each in above for n in each), agreeing[concept]
        agreeing[concept] = tuple(n for n in numbers if n.startswith(under)) or numbers
        for number in agreeing[concept]:
            owners[number].append(concept)
    in_order, headings = _places()
    nearest: dict[int, str] = {}
    for number in sorted(owners):
        span = range(*(bisect_left(in_order, number + end) for end in ("", "/")))
        nearest.update(dict.fromkeys(span, number))
    places: dict[str, tuple[str, ...]] = {}
    for place, number in nearest.items():
        places[headings[place]] = (*places.get(headings[place], ()), number)

    ancestors = cache(lambda concept: hierarchy.ancestors([concept]))

    @cache
    def lowest(*tops: str) -> set[str]:
        """A heading's other places can lead to the ancestors of its nearest concept."""
        found = {concept for top in tops for concept in owners[top]}
        return found.difference(*map(ancestors, found)) if len(found) > 1 else found

    linked: dict[str, set[str]] = defaultdict(set)
    for concept, heading in links.items():
        linked[heading].add(concept)
    return {heading: lowest(*tops) for heading, tops in places.items()} | linked
