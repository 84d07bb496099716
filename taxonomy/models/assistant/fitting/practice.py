"""Libraries and hierarchies like users', made from records that the starter has not seen."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.concepts import ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.mesh.edition import NGC_TREES, mesh, ngc_tree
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


_OWN = "own "


def _part(source: Hierarchy, kept: set[str], prefix: str = "", keywords: int = 0) -> Hierarchy:
    """With a prefix to their ids, the concepts are the user's own and nothing is known of them."""
    concepts = [
        Concept(prefix + c.id, c.name, c.keywords[:keywords], unlinked=bool(prefix))
        for c in map(source.concept, sorted(kept))
    ]
    edges = [(prefix + parent, prefix + c) for c in sorted(kept) for parent in source.above(c)]
    return build_hierarchy("practice", concepts, edges)[0]


def tasks(library: Corpus, starter: Starter, random: np.random.Generator) -> Iterator[Task]:
    """All of MeSH, parts of it picked for the library, and hierarchies as an editor starts them."""
    used = {heading for example in library.examples for heading in example.headings}

    def exact(hierarchy: Hierarchy) -> Task:
        profile = Profile(hierarchy, starter)
        same = {concept.removeprefix(_OWN): concept for concept in hierarchy.concepts}
        return Task(
            profile, count_matrix(([same.get(h, "")] for h in starter.headings), profile.columns)
        )

    def own(tree: Hierarchy, kept: set[str]) -> Task:
        """Each concept also takes what falls under it and has no concept of its own."""
        hierarchy = _part(tree, kept, _OWN, keywords=random.choice([0, 0, 3, 100]))
        return Task(Profile(hierarchy, starter), Profile(_part(tree, kept), starter).covers)

    yield exact(mesh())
    trees = [ngc_tree(name) for name in NGC_TREES]
    yield exact(trees[random.integers(len(trees))])
    for tree in trees:
        picked = tree.with_ancestors(used & tree.concepts.keys())
        if not picked:
            continue
        yield exact(_part(tree, picked))
        branches = [tree.with_descendants([top]) & picked for top in tree.below(ROOT)]
        branches = [branch for branch in branches if len(branch) >= len(picked) / 25]
        for turn, place in enumerate(random.permutation(len(branches))[:3]):
            yield exact(_part(tree, branches[place])) if turn else own(tree, branches[place])
        ids = sorted(tree.concepts)
        breadth = Counter(above for heading in used for above in tree.with_ancestors([heading]))
        appeal = np.array([breadth[concept] + 0.03 for concept in ids])
        for size in (1, 3, 6, 12, 25, 60):
            kept = {ids[n] for n in random.choice(len(ids), size, False, appeal / appeal.sum())}
            kept = tree.with_ancestors(kept) if random.random() < 0.4 else kept
            yield own(tree, kept) if random.random() < 0.7 else exact(_part(tree, kept))
