"""Copy out of the project what a model needs."""

import sys
from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter

from taxonomy.concepts import MESH, Hierarchy, is_mesh_id
from taxonomy.decisions import Verdict
from taxonomy.library.opinions import work_by_guideline
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import cited_records, indexed_sets
from taxonomy.store.texts import RecordText, load_text, texts_in_role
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
        listed = self._texts("guidelines", only, progress)
        training = self._texts("training", None, progress) if labels else {}
        texts = sorted((listed | training).values(), key=attrgetter("place"))
        documents = self._load(texts, progress)
        progress("Reading labels", 0)
        guidelines = [document for record, document in documents.items() if record in listed]
        if not labels:
            return Snapshot(hierarchy, guidelines)
        cited = cited_records(self._project, {p for d in documents.values() for p in d.references})
        progress("Reading labels", 0)
        return Snapshot(
            hierarchy, guidelines, self._examples(hierarchy, documents, progress), cited
        )

    def _texts(
        self, role: str, only: Collection[str] | None, progress: Progress
    ) -> dict[str, RecordText]:
        found = {}
        for text in texts_in_role(self._project, role, only):
            progress("Reading guidelines", 0)
            found[text.record] = text
        return found

    def _load(self, texts: list[RecordText], progress: Progress) -> dict[str, Document]:
        """By the texts' keys alone, since a record may be given another text meanwhile.

        Those of an import that was undone and cleared away meanwhile are left out.
        """
        known = self._documents
        missing = [text for text in texts if text.key not in known]
        for text in tracked(missing, "Reading guidelines", progress):
            if stored := load_text(self._project, text.key):
                known[text.key] = Document(
                    text.record, stored.digest, stored.text, stored.references, text.year
                )
        return {text.record: known[text.key] for text in texts if text.key in known}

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
        decided: dict[str, str] = {}
        worked = work_by_guideline(self._project, hierarchy, documents)
        for record, work in tracked(worked.items(), "Reading labels", progress):
            decided[record] = max([d.time for d in work.decisions] + [d.time for d in work.done])
            for done in work.done:
                finished[record] = max(done.as_of, finished.get(record, ""))
            # People outrank imported labels.
            for vote in count_votes(hierarchy, work.decisions, work.done, verdicts[record]):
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
