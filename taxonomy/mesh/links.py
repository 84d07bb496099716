"""How a user's own concepts relate to MeSH."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.mesh.edition import is_method_or_outcome, mesh, tree_numbers


@cache
def _headings_by_term() -> dict[str, str]:
    concepts = mesh().concepts.values()
    synonyms = {term.casefold(): concept.id for concept in concepts for term in concept.keywords}
    return synonyms | {concept.name.casefold(): concept.id for concept in concepts}


def linked_heading(concept: Concept) -> Concept | None:
    """The heading that has the concept's id or, unless it was unlinked, its name as a term."""
    if concept.id in mesh().concepts:
        return mesh().concepts[concept.id]
    if concept.unlinked:
        return None
    name, headings = concept.name.casefold(), _headings_by_term()
    found = (headings.get(spelling) for spelling in (name, name + "s", name.removesuffix("s")))
    return next((mesh().concepts[heading] for heading in found if heading), None)


def with_synonyms(concept: Concept) -> Concept:
    """The concept with the terms that it inherits."""
    heading = linked_heading(concept)
    if heading is None or heading.terms == concept.terms:
        return concept
    return concept._replace(keywords=(*concept.keywords, *heading.terms))


@cache
def _places() -> tuple[list[str], list[str]]:
    """Every tree number in order, and the heading that has each."""
    pairs = sorted((n, heading) for heading, numbers in tree_numbers().items() for n in numbers)
    return [number for number, _ in pairs], [heading for _, heading in pairs]


def covering(hierarchy: Hierarchy) -> Mapping[str, Collection[str]]:
    """For each heading, the nearest concepts of the hierarchy that it falls under.

    A guideline on myocardial infarction belongs under Heart Diseases if nothing nearer is there.
    A heading with several places in MeSH covers only those that agree with its parents here.
    """
    links = {c.id: link.id for c in hierarchy.concepts.values() if (link := linked_heading(c))}
    owners = defaultdict(list)
    for concept, heading in links.items():
        above = (links[parent] for parent in hierarchy.above(concept) if parent in links)
        under = tuple(number + "." for parent in above for number in tree_numbers()[parent])
        numbers = tree_numbers()[heading]
        for number in [n for n in numbers if n.startswith(under)] or numbers:
            owners[number].append(concept)
    numbers_in_order, headings = _places()
    nearest: list[list[str] | None] = [None] * len(headings)
    for number in sorted(owners):
        first, last = (bisect_left(numbers_in_order, number + end) for end in ("", "/"))
        nearest[first:last] = [owners[number]] * (last - first)
    covers: dict[str, set[str]] = defaultdict(set)
    linked = set(links.values())
    for number, heading, concepts in zip(numbers_in_order, headings, nearest, strict=True):
        if concepts and heading not in linked and not is_method_or_outcome(number):
            covers[heading].update(concepts)
    ancestors = cache(lambda concept: hierarchy.with_ancestors(hierarchy.above(concept)))
    for found in covers.values():
        if len(found) > 1:  # Its other places can lead to their ancestors.
            found.difference_update(*map(ancestors, list(found)))
    for concept, heading in links.items():
        covers[heading].add(concept)
    return dict(covers)
