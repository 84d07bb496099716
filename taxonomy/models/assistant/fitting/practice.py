"""Libraries and hierarchies like users', made from records that the starter has not seen."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.mesh import NGC_TREES, mesh, ngc_tree
from taxonomy.models.assistant.fitting.knowledge import Corpus
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix

_LIBRARIES, _LIBRARY_SIZE = 7, 1000


def hold_out(corpus: Corpus, starter: Starter, random: np.random.Generator) -> list[np.ndarray]:
    """Rows for some libraries, a quarter of the corpus at most.

    Indexed records cluster by topic and a guideline library does not. So most libraries favour
    records on rarer diseases, and one takes all records on some diseases, which stay unknown.
    """
    size = min(_LIBRARY_SIZE, len(corpus.examples) // 4 // _LIBRARIES)
    diseases = corpus.labels[
        :, [starter.headings[c] for c in ngc_tree("Disease/Condition").concepts]
    ]
    counts, by_disease = diseases.sum(axis=0), diseases.T.tocsr()
    unknown: dict[int, None] = {}
    for disease in random.permutation(np.flatnonzero((counts > 0) & (counts <= size / 8))):
        if len(unknown) < size:
            unknown |= dict.fromkeys(by_disease[[disease]].indices.tolist())
    appeal = diseases @ np.maximum(counts, 1).astype(float) ** -0.5 + 0.01
    appeal[list(unknown)] = 0
    rest = random.choice(
        len(appeal), size * (_LIBRARIES - 1), replace=False, p=appeal / appeal.sum()
    )
    libraries = np.split(random.permutation(rest), _LIBRARIES - 1)
    return [*libraries, np.array(list(unknown))] if unknown else libraries


class Task(NamedTuple):
    profile: Profile
    labels: sparse.csr_array
    """Headings × concepts: which concept is right for a record that has the heading."""


def _part(source: Hierarchy, kept: set[str], *, as_own: bool) -> Hierarchy:
    prefix = "own " * as_own
    concepts = [Concept(prefix + c, source.concepts[c].name, unlinked=as_own) for c in sorted(kept)]
    edges = [(prefix + parent, prefix + c) for c in sorted(kept) for parent in source.above(c)]
    return build_hierarchy("practice", concepts, edges)[0]


def tasks(library: Corpus, starter: Starter, random: np.random.Generator) -> Iterator[Task]:
    """All of MeSH, parts of it picked for the library, and broad concepts that are no headings."""
    used = {heading for example in library.examples for heading in example.headings}

    def task(hierarchy: Hierarchy, exact: bool = True) -> Task:
        profile = Profile(hierarchy, starter)
        same = {concept.removeprefix("own "): concept for concept in hierarchy.concepts}
        if exact:
            right = ([same.get(heading, "")] for heading in starter.headings)
            return Task(profile, count_matrix(right, profile.columns))
        linked = Profile(_part(mesh(), set(same), as_own=False), starter)
        return Task(profile, linked.covers)

    yield task(mesh())
    trees = [ngc_tree(name) for name in NGC_TREES]
    yield task(trees[random.integers(len(trees))])
    for tree in trees:
        picked = tree.with_ancestors(used & tree.concepts.keys())
        if not picked:
            continue
        yield task(_part(tree, picked, as_own=False))
        branches = [tree.with_descendants([top]) & picked for top in tree.below(ROOT)]
        branches = [branch for branch in branches if len(branch) >= len(picked) / 25]
        for turn, place in enumerate(random.permutation(len(branches))[:3]):
            yield task(_part(tree, branches[place], as_own=turn == 2))
        sizes = {c: len(tree.with_descendants([c]) & used) for c in sorted(picked)}
        broad = sorted(sizes, key=lambda c: -sizes[c] * random.uniform(0.2, 1))
        kept = tree.with_ancestors(broad[: random.integers(10, 80)])
        yield task(_part(tree, kept, as_own=True), exact=False)
