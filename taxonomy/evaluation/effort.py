"""How the work has gone over time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate, pairwise
from operator import attrgetter

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Decision, Done, Manner, Verdict
from taxonomy.evaluation.tables import Table
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions, done_marks

ACCEPTANCE, PROGRESS = "Labels that were at the top of the checklist", "Done by anyone"
LEAST_A_POINT, _POINTS = 5, 40


def _finished(project: Project, hierarchy: Hierarchy) -> list[Done]:
    """In order of time. What was carried over from an earlier edition took no work."""
    marks = done_marks(project, hierarchy=hierarchy.name)
    return sorted((mark for mark in marks if not mark.carried), key=attrgetter("time"))


def done_by_day(project: Project, hierarchy: Hierarchy) -> Table:
    """A guideline counts on the first day, in local time, on which anyone's done mark stands."""
    marks = reversed(_finished(project, hierarchy))
    first = {
        mark.guideline: str(datetime.fromisoformat(mark.time).astimezone().date()) for mark in marks
    }
    days = dict(sorted(Counter(first.values()).items()))
    rows = list(zip(days, days.values(), accumulate(days.values()), strict=True))
    return Table(PROGRESS, ["Day", "Done", "In all"], rows)


def _on_top(made: Sequence[Decision]) -> tuple[int, int, int]:
    """Of a done guideline's n labels, those among its first n suggestions: R-precision.

    That is those accepted one by one, all of them, and n. A bulk accept only takes up its place.
    """
    accepted = [decision for decision in made if decision.verdict is Verdict.ACCEPTED]
    own = [decision for decision in accepted if decision.manner is not Manner.BULK]
    on_top = [decision for decision in own if 0 < (decision.shown.rank or 0) <= len(accepted)]
    return sum(decision.manner is Manner.SINGLE for decision in on_top), len(on_top), len(own)


def acceptance(project: Project, hierarchy: Hierarchy) -> Table:
    """The share of labels that were at the top of the checklist, in runs of done guidelines."""
    made = defaultdict(list)
    for decision in decisions(project):
        if decision.hierarchy == hierarchy.name and not decision.carried:
            made[decision.guideline, decision.labeller].append(decision)
    marks = _finished(project, hierarchy)
    counts = [_on_top(made[mark.guideline, mark.labeller]) for mark in marks]
    runs = min(len(counts) // LEAST_A_POINT, _POINTS)
    ends = [len(counts) * run // runs for run in range(1, runs + 1)]
    rows = []
    for start, end in pairwise([0, *ends]):
        *on_top, labels = map(sum, zip(*counts[start:end], strict=True))
        if labels:
            rows.append((end, *(round(100 * count / labels, 1) for count in on_top)))
    return Table(ACCEPTANCE, ["Guidelines done", "Without “Accept likely”", "In all"], rows)
