"""The concepts that no guideline is filed under."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Status
from taxonomy.library.assignments import Assignments
from taxonomy.library.inverted_index import InvertedIndex
from taxonomy.progress import Progress, tracked


def empty_branches(hierarchy: Hierarchy, used: Collection[str]) -> Iterator[str]:
    """The top of each branch that has none of `used`, which must include its own ancestors."""
    for concept in hierarchy.concepts:
        if concept not in used and all(parent in used for parent in hierarchy.above(concept)):
            yield concept


class Gap(NamedTuple):
    concept: str
    narrower: int
    """The concepts below it, which are empty too."""
    suggested: list[str]
    """The guidelines to do for which it, or one of those, is likely and undecided."""


class Gaps(NamedTuple):
    hierarchy: Hierarchy
    empty: int
    """All the concepts with no guideline under them."""
    branches: list[Gap]
    """The most suggested first."""


def gaps(assignments: Assignments, likely: InvertedIndex | None, progress: Progress) -> Gaps:
    tree, census = assignments.hierarchy, assignments.census(progress)
    held = census.filed.holders.copy()  # Decisions may go on meanwhile.
    filed = (c for c, own in held.items() if len(own) and c in tree.concepts)
    used, found = tree.with_ancestors(filed), []
    holders, is_to_do = likely.holders if likely else {}, assignments.with_status(Status.TO_DO)
    for top in tracked(list(empty_branches(tree, used)), "Counting", progress):
        branch, suggested = tree.with_descendants([top]), set()
        for concept in branch & holders.keys():
            numbers = holders[concept]
            unfinished = set(numbers[is_to_do[numbers]].tolist())
            suggested |= unfinished.difference(census.decided.holders.get(concept, ()))
        found.append(
            Gap(top, len(branch) - 1, [assignments.library.ids[n] for n in sorted(suggested)])
        )
    found.sort(key=lambda gap: (-len(gap.suggested), -gap.narrower, tree.name_of(gap.concept)))
    return Gaps(tree, len(tree.concepts.keys() - used), found)
