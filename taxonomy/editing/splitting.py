"""Parts into which a concept could be split, from what its guidelines are about."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from taxonomy.concepts import ROOT, Concept, Hierarchy
from taxonomy.editing.drafting import gather, subjects
from taxonomy.finding.coverage import Coverage
from taxonomy.mesh.edition import NGC_TREES, mesh, ngc_tree
from taxonomy.models.scores import Scores
from taxonomy.progress import Progress, silent, tracked

_MOST_PARTS, _SMALLEST_SHARE, _LARGEST_SHARE, _LARGEST_LINK = 10, 0.02, 0.85, 0.7
_MOST_STRAYS = 0.35


class Part(NamedTuple):
    heading: Concept
    guidelines: list[str]
    subjects: list[str]
    """The names of the headings that they are about, the commonest first."""


def _main(headings: list[str]) -> list[str]:
    """The likeliest of them that is not broader than another."""
    broader = mesh().ancestors(headings)
    return [heading for heading in headings if heading not in broader][:1]


def _mostly_elsewhere(guidelines: set[str], headings: Scores, progress: Progress) -> set[str]:
    """The headings that would draw many guidelines besides these."""
    own, others = Counter[str](), Counter[str]()
    for guideline, likely in tracked(
        headings.likely_concepts(progress).items(), "Grouping", progress
    ):
        (own if guideline in guidelines else others).update(mesh().with_ancestors(likely))
    return {h for h, count in others.items() if count > _MOST_STRAYS * (count + own[h])}


def propose_parts(
    hierarchy: Hierarchy,
    concept: str,
    guidelines: Collection[str],
    headings: Scores,
    progress: Progress = silent,
) -> list[Part]:
    """Headings that divide the guidelines and that the hierarchy lacks, the largest first.

    A part of a condition or an intervention is a narrower one: "Screening" under "Breast cancer"
    would draw all screening there. Anything else, like "Children", goes by main subject, if that
    is mostly its own: "Metabolic Diseases" would draw the guidelines for adults too.
    """
    coverage, trees = Coverage(hierarchy, progress), list(map(ngc_tree, NGC_TREES))
    linked = coverage.headings_of(concept)
    likely = {
        guideline: [found.concept for found in headings.likely_for(guideline)]
        for guideline in tracked(guidelines, "Grouping", progress)
    }
    for tree in trees:
        within = tree.with_descendants(linked.keys() & tree.concepts.keys())
        about = {g: [h for h in found if h in within] for g, found in likely.items()}
        if sum(map(bool, about.values())) > len(guidelines) / 2:
            break
    else:
        within = mesh().concepts.keys() - (mesh().with_ancestors(linked) - linked.keys())
        reading = tracked(guidelines, "Grouping", progress)
        about = {g: list(found)[:1] for g, found in subjects(headings, reading, *trees).items()}
        within -= _mostly_elsewhere(set(guidelines), headings, progress)
    within -= {top for tree in trees for top in tree.below(ROOT)}
    about = {guideline: _main(found) for guideline, found in about.items() if found}
    shares = Counter(
        heading for found in about.values() for heading in mesh().with_ancestors(found)
    )

    def is_part(heading: str) -> bool:
        """One like "Back and neck pain" can split into its own links, if none is most of it."""
        most = _LARGEST_LINK if heading in linked else _LARGEST_SHARE
        is_new = heading not in hierarchy.concepts and not coverage.has(heading, besides=concept)
        return heading in within and is_new and shares[heading] <= most * len(about)

    found = gather(about, is_part, max(2, round(_SMALLEST_SHARE * len(guidelines))), progress)

    def commonest(taken: list[str]) -> list[str]:
        counts = Counter(heading for guideline in taken for heading in about[guideline])
        return [mesh().name_of(heading) for heading, _ in counts.most_common()]

    parts = [Part(mesh().concepts[heading], taken, commonest(taken)) for heading, taken in found]
    return sorted(parts, key=lambda part: -len(part.guidelines))[:_MOST_PARTS]
