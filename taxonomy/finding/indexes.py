"""What the finder works out once: for the shipped headings, and for each hierarchy."""

import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.finding.lexicon import Lexicon, Source, Term, mesh_lexicon
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import headings_by_term, linked_heading
from taxonomy.models.assistant.encoder import DIMENSIONS
from taxonomy.models.assistant.links import link_concepts
from taxonomy.models.assistant.starter import Starter, load_starter
from taxonomy.models.matrices import numbered
from taxonomy.progress import Progress, blocks, silent, tracked
from taxonomy.suggesting.concept_links import strengths

_FOR_CONDITION_OR_INTERVENTION, _FOR_OWN_CONCEPT = 0.8, 2.5
_MOST_LINKED = 3000
"""Linking takes a while, and a hierarchy with more concepts has names that are specific."""


class Terms(NamedTuple):
    """Concepts as the typed words are compared with them."""

    ids: Sequence[str]
    numbers: dict[str, int]
    names: Sequence[str]
    lexicon: Lexicon
    vectors: np.ndarray
    rows: np.ndarray
    """Where each concept is in `vectors`. A heading is where the starter has it."""
    priors: np.ndarray
    """Points for being a concept that people often want."""


class Headings(NamedTuple):
    terms: Terms
    starter: Starter
    numbers: np.ndarray
    """Of the starter's headings, in the edition's order."""
    english: frozenset[str]
    """Everyday words, which are no slips even if no term has them."""


class ConceptIndex(NamedTuple):
    own: Terms
    """The concepts that are not just as MeSH has them, with the terms that it lacks."""
    same: dict[str, list[str]]
    """For a heading, the concepts with other ids that have its name."""
    is_held: np.ndarray
    """For each heading, whether the hierarchy has it, by id or by name."""
    links: sparse.csr_array
    """How strongly each heading of the starter is covered by each of the own concepts."""


def _headings(starter: Starter, progress: Progress) -> Headings:
    lexicon, concepts = mesh_lexicon(progress), mesh().concepts
    places = np.array([starter.headings[heading] for heading in concepts])
    is_said = np.isin(lexicon.sources, (Source.WORDING, Source.RARER_SENSE))
    said = np.bincount(lexicon.owners[is_said], minlength=len(places))
    # A heading is often wanted if people have many words for it, and if it is often indexed.
    priors = np.log1p(said.clip(max=8)) / 2
    priors += np.log(len(places) / (places + 300)) / 4
    priors += _FOR_CONDITION_OR_INTERVENTION * (starter.arrays["kinds"][places] > 0)
    progress("Indexing concepts", 1)
    _ = starter.sparse("falls_under"), starter.sparse("classes"), starter.phrase_vectors
    headings_by_term()
    ids, names = list(concepts), [concept.name for concept in concepts.values()]
    vectors = starter.dense("heading_vectors")
    terms = Terms(ids, numbered(ids), names, lexicon, vectors, places, priors)
    return Headings(terms, starter, np.argsort(places), frozenset(starter.encoder.vocabulary))


def _terms(concepts: Sequence[Concept]) -> Iterator[Term]:
    for number, concept in enumerate(concepts):
        yield Term(number, concept.name, Source.NAME)
        yield from (Term(number, keyword, Source.SYNONYM) for keyword in concept.keywords)
        yield Term(number, concept.id, Source.ID)


def _index(hierarchy: Hierarchy, headings: Headings, progress: Progress) -> ConceptIndex:
    shipped, starter, numbers = mesh().concepts, headings.starter, headings.terms.numbers
    own, same, is_held = [], dict[str, list[str]](), np.zeros(len(shipped), bool)
    for concept in tracked(hierarchy.concepts.values(), "Indexing concepts", progress):
        heading = linked_heading(concept)
        if heading:
            is_held[numbers[heading.id]] = True
            if heading.id != concept.id:
                same.setdefault(heading.id, []).append(concept.id)
        if not heading or heading[:3] != concept[:3] or concept.links:
            own.append(concept)
    ids, names = [concept.id for concept in own], [concept.name for concept in own]
    vectors = [np.zeros((0, DIMENSIONS), np.float32)]
    links = [sparse.csr_array((0, len(shipped)), dtype=np.float32)]
    for block in tracked(blocks(len(own), 100), "Indexing concepts", progress):
        if len(own) > _MOST_LINKED:
            vectors.append(starter.encoder.encode(names[block]))
        else:
            found = link_concepts(hierarchy, ids[block], starter)
            vectors.append(found.vectors)
            links.append(strengths(found))
    lexicon, priors = Lexicon.of(_terms(own), progress), np.full(len(own), _FOR_OWN_CONCEPT)
    terms = Terms(
        ids, numbered(ids), names, lexicon, np.vstack(vectors), np.arange(len(own)), priors
    )
    return ConceptIndex(terms, same, is_held, sparse.vstack(links, "csr").T.tocsr())


_shipped: list[Headings] = []
_indexes: WeakKeyDictionary[Hierarchy, ConceptIndex] = WeakKeyDictionary()
_building = threading.Lock()


def shipped_headings(progress: Progress = silent) -> Headings:
    with _building:
        if not _shipped:
            _shipped.append(_headings(load_starter(), progress))
    return _shipped[0]


def concept_index(hierarchy: Hierarchy, progress: Progress = silent) -> ConceptIndex:
    if hierarchy not in _indexes:
        _indexes[hierarchy] = _index(hierarchy, shipped_headings(progress), progress)
    return _indexes[hierarchy]
