"""How the work has gone over time."""

from collections import Counter
from itertools import accumulate
from operator import attrgetter

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Verdict
from taxonomy.evaluation.tables import Table
from taxonomy.store.decisions import decisions, done_marks
from taxonomy.store.project import Project

_LEAST_A_POINT, _POINTS = 25, 40


def done_by_day(project: Project, hierarchy: Hierarchy) -> Table:
    """A guideline counts on the first day, in UTC, on which anyone's done mark stands."""
    marks = sorted(
        done_marks(project, hierarchy=hierarchy.name), key=attrgetter("time"), reverse=True
    )
    first = {mark.guideline: mark.time[:10] for mark in marks}
    days = dict(sorted(Counter(first.values()).items()))
    rows = list(zip(days, days.values(), accumulate(days.values()), strict=True))
    return Table("Progress", ["Day", "Done", "In all"], rows)


def acceptance(project: Project, hierarchy: Hierarchy) -> Table:
    """Of the suggestions decided one by one, the share accepted, in runs of equal length."""
    made = [
        decision.verdict is Verdict.ACCEPTED
        for decision in sorted(decisions(project), key=attrgetter("time"))
        if decision.shown.model
        and not decision.bulk
        and hierarchy.holding(decision.hierarchy, [decision.concept])
    ]
    size = max(_LEAST_A_POINT, len(made) // _POINTS)
    ends = range(size, len(made) + 1, size)
    rows = [(end, round(100 * sum(made[end - size : end]) / size, 1)) for end in ends]
    return Table("Suggestions accepted", ["Decisions", "Accepted %"], rows)
