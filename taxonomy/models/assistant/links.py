"""Which MeSH headings a concept covers, whatever words it is named in."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from taxonomy.concepts import Concept, Hierarchy, LinkKind
from taxonomy.mesh.links import falling_under, namesake, refused_headings
from taxonomy.models.assistant.encoder import unit
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix, gather, numbered, weighted_rows
from taxonomy.models.parallel import in_blocks
from taxonomy.models.scores import top_columns
from taxonomy.progress import blocks, silent
from taxonomy.text.mentions import tokens

_LIST = re.compile(r",|;|/|&|\(|\)|\band\b|\bor\b", re.IGNORECASE)
_MOST_KEYWORDS, _WEAKEST = 12, 0.4


class Links(NamedTuple):
    """Each has a row for each concept. A linked heading stands for all that falls under it."""

    named: sparse.csr_array
    """The headings that its name and keywords spell out."""
    usual: sparse.csr_array
    """Those that categories with such a name usually cover."""
    near: sparse.csr_array
    """Those nearest in meaning to its name, to a part of it or to a keyword."""
    vectors: np.ndarray
    """Of its name beside its parent's."""
    traits: np.ndarray
    added: sparse.csr_array
    """By the editor. The matrices above know nothing of her links."""
    refused: sparse.csr_array
    """What falls under those that she removed or excluded."""

    def guessed(self) -> sparse.csr_array:
        """The strength of each link. Nearness in meaning alone makes a weak one."""
        found = self.named + self.usual + 0.4 * self.near
        return found * (found >= _WEAKEST)


_Key = tuple[Concept, str]
"""With the name of a parent."""
_known: WeakKeyDictionary[Starter, tuple[dict[_Key, int], Links]] = WeakKeyDictionary()


def _most(owners: np.ndarray, weights: sparse.csr_array, count: int) -> sparse.csr_array:
    """For each owner, the greatest weights in its rows."""
    found = weights.tocoo()
    pairs = owners[found.coords[0]].astype(np.int64) * weights.shape[1] + found.coords[1]
    order = np.lexsort((-found.data, pairs))
    kept = order[(np.diff(pairs[order], prepend=-1) != 0) & (found.data[order] > 0.03)]
    places = np.divmod(pairs[kept], weights.shape[1])
    return sparse.csr_array((found.data[kept], places), (count, weights.shape[1]), np.float32)


def _nearest(vectors: np.ndarray, others: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    parts = (vectors[block] @ others.T for block in blocks(len(vectors), 64))
    found = [(best := top_columns(cosines, count), gather(cosines, best)) for cosines in parts]
    return np.vstack([best for best, _ in found]), np.vstack([cosines for _, cosines in found])


def _same(concept: Concept) -> list[str]:
    return [heading.id] if (heading := namesake(concept)) else []


def _named(concepts: Sequence[Concept], starter: Starter) -> sparse.csr_array:
    """A heading counts by how much of a term it takes up."""
    lines = [(n, t) for n, c in enumerate(concepts) for t in (c.keywords if _same(c) else c.terms)]
    words = tokens("\n".join(" ".join(_LIST.sub(" ; ", term).split()) for _, term in lines))
    found = starter.terms.find(words.keys, words.capitals, words.clauses)
    shares = found.lengths / np.bincount(words.clauses)[words.clauses[found.starts]]
    rows = weighted_rows(found.concepts[:, None], 0.9 * shares[:, None] ** 2, len(starter.headings))
    owners = np.array([number for number, _ in lines], int)[words.lines[found.starts]]
    same = count_matrix(map(_same, concepts), starter.headings)
    return _most(owners, rows, len(concepts)).maximum(same)


def _link(keys: Sequence[_Key], starter: Starter) -> Links:
    concepts, encode, count = [concept for concept, _ in keys], starter.encoder.encode, len(keys)
    names = encode([concept.name for concept in concepts])
    placed = encode([f"{parent} {c.name}" for c, parent in keys])
    about = encode([" ".join((*c.keywords[:_MOST_KEYWORDS], c.description)) for c in concepts])
    vectors = unit(names + 0.4 * placed + 0.6 * about)
    more = [
        (number, words)
        for number, concept in enumerate(concepts)
        # "Embolization, Therapeutic" is one heading, and no list that takes in all therapy.
        for parts in [[] if _same(concept) else _LIST.split(concept.name)]
        for words in (*parts * (len(parts) > 1), *concept.keywords[:_MOST_KEYWORDS])
        if words.strip()
    ]
    owners = np.array([*range(count), *(number for number, _ in more)])
    # "Bowel" in "Bowel and stomach cancers" takes its sense from the whole.
    parts = unit(encode([words for _, words in more]) + 0.4 * vectors[owners[count:]])
    queries = np.vstack([vectors, parts])
    phrases, to_phrase = _nearest(queries, starter.phrase_vectors, 20)
    nearest, to_heading = _nearest(queries, starter.dense("heading_vectors"), 20)
    # A condition or an intervention can name a category too, which covers itself.
    cosines = np.hstack([to_phrase, (to_heading + 0.05) * (starter.arrays["kinds"][nearest] > 0)])
    best = cosines.max(axis=1, keepdims=True)
    shares = np.exp(13 * (cosines - best))
    shares *= np.clip((best - 0.25) / 0.4, 0, 1) / shares.sum(axis=1, keepdims=True)
    of_phrases, of_headings = np.split(shares, [phrases.shape[1]], axis=1)
    covers = starter.sparse("phrase_headings")
    usual = weighted_rows(phrases, of_phrases, covers.shape[0]) @ covers
    usual += weighted_rows(nearest, of_headings, len(starter.headings))
    weights = np.exp(9 * (to_heading - to_heading[:, :1])) * np.clip(to_heading / 0.7, 0, 1) ** 2
    near = weighted_rows(nearest, weights, len(starter.headings))
    added = count_matrix((c.headings(LinkKind.ADDED) for c in concepts), starter.headings)
    refused = count_matrix(map(refused_headings, concepts), starter.headings)
    found = _named(concepts, starter), _most(owners, usual, count), _most(owners, near, count)
    traits = to_phrase[:count, 0], to_heading[:count, 0], np.bincount(owners).clip(max=4)
    return Links(*found, vectors, np.stack(traits, axis=1, dtype=np.float32), added, refused)


def link_concepts(hierarchy: Hierarchy, ids: Sequence[str], starter: Starter) -> Links:
    """An edit changes few concepts, so each is linked only once."""
    parents = (min(map(hierarchy.name_of, hierarchy.above(concept)), default="") for concept in ids)
    keys = list(zip(map(hierarchy.concept, ids), parents, strict=True))
    rows, *parts = _known.get(starter, ({},))
    if new := [key for key in dict.fromkeys(keys) if key not in rows]:
        parts += in_blocks(lambda some, _: _link(some, starter), new, silent)
        whole = Links._make(
            sparse.vstack(each, "csr") if sparse.issparse(each[0]) else np.vstack(each)
            for each in zip(*parts, strict=True)
        )
        rows, *parts = _known[starter] = numbered([*rows, *new]), whole
    return Links._make(each[[rows[key] for key in keys]] for each in parts[0])


def guessed_links(hierarchy: Hierarchy, ids: Sequence[str], starter: Starter) -> list[list[str]]:
    """For each concept, strongest first, without the headings that fall under a stronger one.

    A concept that is a heading has just that link.
    """
    found = {concept: [concept] * (concept in starter.headings) for concept in ids}
    if own := [concept for concept in ids if not found[concept]]:
        headings = list(starter.headings)
        strengths = link_concepts(hierarchy, own, starter).guessed()
        for row, concept in enumerate(own):
            entries, taken = strengths[[row]], set[str]()
            for number in entries.indices[np.argsort(-entries.data, kind="stable")]:
                if headings[number] not in taken:
                    found[concept].append(headings[number])
                    taken |= falling_under([headings[number]])
    return list(found.values())
