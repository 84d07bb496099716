"""A concept's links to MeSH, once the editor has had her say."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import Hierarchy, LinkKind
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.links import Links, guessed_links, link_concepts
from taxonomy.models.assistant.starter import Starter
from taxonomy.text.mentions import Kind, TermIndex


class ShownLink(NamedTuple):
    heading: str
    name: str
    kind: LinkKind | None
    """None for one of the assistant's that the editor has left alone."""


def strengths(links: Links) -> sparse.csr_array:
    """Of each concept's link to each heading."""
    guessed = links.guessed()
    return (guessed - guessed * links.refused).maximum(links.added)


class Meaning(NamedTuple):
    headings: np.ndarray
    """Those that are the concept itself."""
    covers: np.ndarray
    """How surely it covers each heading."""
    vector: np.ndarray
    terms: TermIndex


@lru_cache(maxsize=64)
def meaning_of(hierarchy: Hierarchy, concept_id: str, starter: Starter) -> Meaning:
    concept, linked = hierarchy.concept(concept_id), np.zeros(len(starter.headings), np.float32)
    if (number := starter.headings.get(concept_id)) is not None:
        linked[number], vector = 1, starter.dense("heading_vectors")[number]
        same = np.array([number])
    elif concept_id in hierarchy.concepts:
        links = link_concepts(hierarchy, [concept_id], starter)
        linked, vector = strengths(links).toarray()[0], links.vectors[0]
        same = np.flatnonzero((links.named.toarray()[0] == 1) & (linked > 0))
    else:
        same, vector = np.zeros(0, int), starter.encoder.encode([concept.name])[0]
    covers = starter.sparse("falls_under").sign() @ linked
    covers = np.maximum(covers, starter.sparse("classes") @ covers).clip(max=1)
    terms = TermIndex.of((0, term, Kind.SYNONYM) for term in concept.terms)
    return Meaning(same, covers, vector, terms)


def shown_links(hierarchy: Hierarchy, concept: str, starter: Starter) -> list[ShownLink]:
    """Those that only the editor has named, and then the assistant's, strongest first."""
    [guessed] = guessed_links(hierarchy, [concept], starter)
    kinds = dict(hierarchy.concepts[concept].links)
    headings = [*(heading for heading in kinds if heading not in guessed), *guessed]
    return [ShownLink(each, mesh().name_of(each), kinds.get(each)) for each in headings]
