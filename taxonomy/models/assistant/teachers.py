"""Which labelled records each stage learns from."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from taxonomy.models.snapshot import Example

_MOST_LABELLED, _STEP = 1500, 500
_MOST_SETTLED, _HUGE = 5000, 20_000


class Teachers(NamedTuple):
    records: list[Example]
    """For stage two, which is slow to redo."""
    labelled: list[Example]
    """For stage four, which is redone after each decision: people's latest first."""


def teachers(examples: Sequence[Example], guidelines: Collection[str]) -> Teachers:
    """What stage four has no room for goes to stage two, in a form that seldom changes."""
    records = [example for example in examples if example.document.id not in guidelines]
    labelled = [example for example in examples if example.document.id in guidelines]
    labelled.sort(
        key=lambda e: (bool(e.decided), not e.headings, e.decided, e.finished), reverse=True
    )
    # Any change to the records means reading the library again, which in a huge one takes minutes.
    if len(labelled) > _MOST_LABELLED and len(guidelines) <= _HUGE:
        finished = sorted(
            (e for e in labelled if e.finished and not e.headings),
            key=lambda e: (e.finished, e.document.id),
        )
        settled = finished[: max(0, len(finished) - _MOST_LABELLED + _STEP) // _STEP * _STEP]
        indexed = sorted((e for e in labelled if e.headings), key=lambda e: e.document.digest)
        settled = settled[-_MOST_SETTLED:]
        records += settled + list(map(as_indexed, indexed[: max(0, _MOST_LABELLED - len(settled))]))
    return Teachers(records, labelled[:_MOST_LABELLED])


def as_indexed(example: Example) -> Example:
    """With its MeSH headings alone."""
    return Example(example.document, example.headings, headings=example.headings)
