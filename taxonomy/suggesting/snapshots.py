"""Copy out of the project what a model needs."""

import sys
from collections import defaultdict
from collections.abc import Collection
from itertools import chain
from operator import attrgetter

from taxonomy.concepts import MESH, Hierarchy, is_mesh_id
from taxonomy.decisions import Decision, Done, Verdict
from taxonomy.guidelines import Text
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions, done_marks
from taxonomy.store.guidelines import TEXT_COLUMNS
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import cited_records, indexed_sets
from taxonomy.votes import count_votes


class SnapshotReader:
    """Keeps the texts that it has read, which never change, so later snapshots are cheap."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._documents: dict[int, Document] = {}

    def read(
        self,
        name: str,
        *,
        labels: bool = True,
        only: Collection[str] | None = None,
        progress: Progress = silent,
    ) -> Snapshot:
        """With `only`, as if the project had no other guidelines."""
        hierarchy = load_hierarchy(self._project, name)
        rows = self._project.paged(
            "SELECT id, text, year, role FROM live_roles JOIN records ON key = record "
            "WHERE record BETWEEN :first AND :last AND role != 'cited' ORDER BY record",
            {},
        )
        texts, listed = {}, []
        for record, text, year, role in rows:
            progress("Reading guidelines", 0)
            if role == "guidelines" and only is not None and record not in only:
                continue
            if role == "guidelines":
                listed.append(record)
            if role == "guidelines" or labels:
                texts[record] = text, year
        documents = self._load(texts, progress)
        progress("Reading labels", 0)
        guidelines = [documents[record] for record in listed if record in documents]
        if not labels:
            return Snapshot(hierarchy, guidelines)
        cited = cited_records(self._project, {p for d in documents.values() for p in d.references})
        progress("Reading labels", 0)
        return Snapshot(
            hierarchy, guidelines, self._examples(hierarchy, documents, progress), cited
        )

    def _load(
        self, texts: dict[str, tuple[int, int | None]], progress: Progress
    ) -> dict[str, Document]:
        """By the texts' keys alone, since a record may be given another text meanwhile.

        Those of an import that was undone and cleared away meanwhile are left out.
        """
        known = self._documents
        missing = [(record, *text) for record, text in texts.items() if text[0] not in known]
        for record, key, year in tracked(missing, "Reading guidelines", progress):
            for digest, cites, *text in self._project.rows(
                f"SELECT digest, cites, {TEXT_COLUMNS} FROM texts WHERE key = ?", [key]
            ):
                known[key] = Document(record, digest, Text(*text), tuple(cites.splitlines()), year)
        return {record: known[key] for record, (key, _) in texts.items() if key in known}

    def _examples(
        self, hierarchy: Hierarchy, documents: dict[str, Document], progress: Progress
    ) -> list[Example]:
        verdicts: dict[str, dict[str, Verdict]] = defaultdict(dict)
        doubtful: dict[str, list[str]] = defaultdict(list)
        finished: dict[str, str] = {}
        headings: dict[str, tuple[str, ...]] = {}
        shares_mesh = any(map(is_mesh_id, hierarchy.concepts))
        for record, labels, time in indexed_sets(
            self._project, documents, holding_in=hierarchy.name
        ):
            progress("Reading labels", 0)
            if labels.hierarchy == hierarchy.name:
                finished[record] = max(time, finished.get(record, ""))
            if labels.hierarchy == MESH and shares_mesh:
                headings[record] = headings.get(record, ()) + tuple(
                    map(sys.intern, labels.concepts)
                )
            if held := hierarchy.holding(labels.hierarchy, labels.concepts):
                verdicts[record].update(dict.fromkeys(held, Verdict.ACCEPTED))
        made: dict[str, list[Decision]] = defaultdict(list)
        marks: dict[str, list[Done]] = defaultdict(list)
        for decision in decisions(self._project, documents):
            if hierarchy.holding(decision.hierarchy, [decision.concept]):
                made[decision.guideline].append(decision)
        for done in done_marks(self._project, documents, hierarchy=hierarchy.name):
            marks[done.guideline].append(done)
            finished[done.guideline] = max(done.as_of, finished.get(done.guideline, ""))
        worked: list[Decision | Done] = [*chain(*made.values()), *chain(*marks.values())]
        decided = {work.guideline: work.time for work in sorted(worked, key=attrgetter("time"))}
        for record, given in tracked(
            made.items(), "Reading labels", progress
        ):  # People outrank imported labels.
            for vote in count_votes(hierarchy, given, marks[record], verdicts[record]):
                verdicts[record][vote.concept] = vote.verdict or Verdict.ACCEPTED
                if vote.is_disputed or all(decision.bulk for decision in vote.basis):
                    doubtful[record].append(vote.concept)

        def having(record: str, verdict: Verdict) -> tuple[str, ...]:
            return tuple(
                sorted(
                    c
                    for c, given in verdicts[record].items()
                    if given is verdict and c in hierarchy.concepts
                )
            )

        return [
            Example(
                document,
                having(record, Verdict.ACCEPTED),
                having(record, Verdict.REJECTED),
                finished.get(record, ""),
                tuple(dict.fromkeys(headings.get(record, ()))),
                tuple(doubtful.get(record, ())),
                decided.get(record, ""),
            )
            for record, document in tracked(documents.items(), "Reading labels", progress)
            if record in verdicts or record in finished or record in headings
        ]
