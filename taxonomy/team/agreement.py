"""Krippendorff's alpha on the guidelines that two or more people finished.

Each concept is a yes or no for each guideline. Overall, alpha is one less the sum of the concepts'
observed disagreements over the sum of their expected ones: that is alpha for whole sets, with the
number of concepts that two sets differ in as their distance.

Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011).
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.decisions import Done, counts_as_wrong
from taxonomy.evaluation.tables import Cell, Table, TooFewLabelsError, rounded
from taxonomy.library.opinions import Opinions
from taxonomy.store.shares import share_sizes
from taxonomy.votes import Vote

LEAST_GUIDELINES = 10
_LEAST_CHOSEN = 3
"""Alpha for a concept that fewer guidelines were given would be noise."""


@dataclass
class Tally:
    """One concept's answers, in guidelines that have two at least."""

    answers: int = 0
    yes: int = 0
    mismatches: float = 0
    unanimous: int = 0
    divided: int = 0

    def add(self, yes: int, no: int) -> None:
        if yes + no > 1:
            self.answers += yes + no
            self.yes += yes
            self.mismatches += 2 * yes * no / (yes + no - 1)
            self.unanimous += not no
            self.divided += bool(yes and no)


def alpha(tallies: Iterable[Tally]) -> float | None:
    """None if all answers are the same, so that chance predicts no disagreement."""
    observed = expected = 0.0
    for tally in tallies:
        if (total := tally.answers) > 1:
            observed += tally.mismatches / total
            expected += 2 * tally.yes * (total - tally.yes) / (total * (total - 1))
    return 1 - observed / expected if expected else None


def _answers(
    votes: list[Vote], marks: list[Done], hierarchy: Hierarchy, reach: Callable[[str], set[str]]
) -> Iterator[tuple[str, int, int]]:
    """The yes and no of those who finished, for each concept that not all of them passed over."""
    finishers = {mark.labeller for mark in marks}
    yes: dict[str, set[str]] = defaultdict(set)
    no: dict[str, set[str]] = defaultdict(set)
    unasked: dict[str, set[str]] = defaultdict(set)
    for vote in (vote for vote in votes if vote.concept in hierarchy.concepts):
        no[vote.concept].update(d.labeller for d in vote.rejected if d.is_checked(marks))
        checked = {d.labeller for d in vote.accepted if d.is_checked(marks)}
        for concept in reach(vote.concept):
            yes[concept].update(checked)
            unasked[concept].update(vote.kept, {d.labeller for d in vote.accepted} - checked)
    for concept, names in yes.items():
        # A rejection is an answer even if the done mark is silent on the concept.
        asked = (no[concept] & finishers) | {
            mark.labeller
            for mark in marks
            if counts_as_wrong(hierarchy.concept(concept), mark.as_of)
        }
        yield concept, len(names & finishers), len(asked - names - unasked[concept])


def _speaking_of(concept: Concept, moments: list[str]) -> int:
    """How many done marks, given by their sorted times, call it wrong if it is undecided."""
    return len(moments) - bisect_left(moments, True, key=partial(counts_as_wrong, concept))


def _answering(marks: list[Done]) -> list[Done]:
    """One from an earlier edition, or a lead's for the team, is nobody's answer."""
    return [mark for mark in marks if not (mark.carried or mark.is_ruling)]


def _finished_twice(opinions: Opinions) -> Iterator[tuple[str, list[Done]]]:
    for guideline, every in opinions.done.items():
        if len(marks := _answering(every)) > 1:
            yield guideline, marks


def tallies(opinions: Opinions, generations: int = 0) -> dict[str, Tally]:
    """With `generations`, whoever chose a concept has also chosen its ancestors that far up."""
    hierarchy = opinions.hierarchy

    @cache
    def reach(concept: str, steps: int = generations) -> set[str]:
        above = hierarchy.above(concept) if steps else ()
        return {concept}.union(*(reach(parent, steps - 1) for parent in above))

    found: dict[str, Tally] = defaultdict(Tally)
    moments: list[str] = []
    for guideline, marks in _finished_twice(opinions):
        # An answer counts for the concepts that there were when a second person had finished too.
        times = sorted(mark.as_of for mark in marks)
        times[-1] = times[-2]
        moments += times
        for concept, yes, no in _answers(opinions.votes[guideline], marks, hierarchy, reach):
            found[concept].add(yes, no)
            found[concept].answers -= _speaking_of(hierarchy.concept(concept), times)
    moments.sort()
    for concept, tally in found.items():  # Every guideline not counted above is a no from all.
        tally.answers += _speaking_of(hierarchy.concept(concept), moments)
    return {concept: tally for concept, tally in found.items() if tally.yes}


def agreement(opinions: Opinions) -> tuple[Table, Table]:
    """Overall, and by concept with the most divided first."""
    shared = len(list(_finished_twice(opinions)))
    if shared < LEAST_GUIDELINES:
        raise TooFewLabelsError(
            f"Agreement needs {LEAST_GUIDELINES} guidelines that two people have finished in "
            f"{opinions.hierarchy.name}. There are {shared}."
        )
    exact, name_of = tallies(opinions), opinions.hierarchy.distinct_name
    overall: list[list[Cell]] = [
        [
            title,
            rounded(alpha(found.values())),
            sum(tally.unanimous for tally in found.values()),
            sum(tally.divided for tally in found.values()),
        ]
        for title, found in (
            ("Exact concepts", exact),
            ("Crediting near ones", tallies(opinions, 2)),
        )
    ]
    by_concept: list[list[Cell]] = [
        [
            name_of(concept),
            rounded(alpha([t])) if t.unanimous + t.divided >= _LEAST_CHOSEN else None,
            t.unanimous,
            t.divided,
        ]
        for concept, t in sorted(exact.items(), key=lambda p: (-p[1].divided, name_of(p[0])))
    ]
    counts = ["Alpha", "All chose", "Some chose"]
    return (
        Table(f"Agreement on {shared:,} guidelines", ["Counting", *counts], overall),
        Table("Agreement by concept", ["Concept", *counts], by_concept),
    )


def labellers(opinions: Opinions) -> Table:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, size in share_sizes(opinions.project).items():
        counts[name]["Share"] = size
    for every in opinions.done.values():
        for mark in (marks := _answering(every)):
            counts[mark.labeller].update(["Done", *["With others"] * (len(marks) > 1)])
    for vote in (vote for votes in opinions.votes.values() for vote in votes):
        for decision in vote.accepted + vote.rejected:
            counts[decision.labeller][decision.verdict.title()] += 1
    columns = ["Share", "Done", "With others", "Accepted", "Rejected"]
    rows: list[list[Cell]] = [
        [name, *(counts[name][c] for c in columns)] for name in sorted(counts)
    ]
    return Table("Labellers", ["Name", *columns], rows)


def to_settle(opinions: Opinions) -> Table:
    rows: list[list[Cell]] = [
        [guideline, opinions.hierarchy.name_of(vote.concept), *vote.sides(), vote.outdated]
        for guideline in opinions.votes
        for vote in opinions.open_votes(guideline)
    ]
    return Table("To settle", ["Guideline", "Concept", "For", "Against", "Since"], rows)
