"""Copy out of the project what a model needs."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from operator import attrgetter

from taxonomy.concepts import MESH, Hierarchy, is_mesh_id
from taxonomy.decisions import Verdict
from taxonomy.library.opinions import work_by_guideline
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import Progress, blocks, silent, tracked
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import worked_on
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import cited_records, indexed_sets
from taxonomy.store.texts import RecordText, StoredText, texts_in_role
from taxonomy.votes import count_votes

_BLOCK = 250


class SnapshotReader:
    """Its snapshots share their documents, which hold no text."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._known: dict[str, tuple[RecordText, Document]] = {}

    def read(self, name: str, *, labels: bool = True, progress: Progress = silent) -> Snapshot:
        snapshot, documents = self._unlabelled(name, labels, progress)
        if not labels:
            return snapshot
        return replace(snapshot, examples=self._examples(snapshot.hierarchy, documents, progress))

    def sample(self, name: str, most: int, progress: Progress = silent) -> Snapshot:
        """The same as the sample of `read`, from the labels of as few guidelines as will do."""
        snapshot, documents = self._unlabelled(name, True, progress)
        listed = sorted(snapshot.guidelines, key=attrgetter("digest"))
        worked = worked_on(self._project)
        found: dict[str, Example] = {}

        def read(some: Iterable[Document]) -> list[Example]:
            examples = self._examples(snapshot.hierarchy, {d.id: d for d in some}, progress)
            found.update((example.document.id, example) for example in examples)
            return examples

        def finished(among: list[Document]) -> Iterator[Example]:
            for block in blocks(len(among), _BLOCK):
                yield from Snapshot(snapshot.hierarchy, among[block], read(among[block])).finished()

        by_people = (e for e in finished([d for d in listed if d.id in worked]) if e.decided)
        indexed = finished([d for d in listed if d.id not in worked])
        list(islice(chain(by_people, indexed), most))  # Any after these would not be sampled.
        read(documents[record] for record in documents.keys() - {d.id for d in listed})
        examples = [found[record] for record in documents if record in found]
        return replace(snapshot, examples=examples).sample(most)

    def _unlabelled(
        self, name: str, labels: bool, progress: Progress
    ) -> tuple[Snapshot, dict[str, Document]]:
        """With the documents to read labels for, which are training records too."""
        hierarchy = load_hierarchy(self._project, name)
        listed = self._texts("guidelines", progress)
        training = self._texts("training", progress) if labels else {}
        texts = sorted((listed | training).values(), key=attrgetter("place"))
        documents = {
            text.record: self._document(text)
            for text in tracked(texts, "Reading guidelines", progress)
        }
        guidelines = [document for record, document in documents.items() if record in listed]
        if not labels:
            return Snapshot(hierarchy, guidelines), {}
        cited = cited_records(self._project, {p for d in documents.values() for p in d.references})
        progress("Reading labels", 0)
        return Snapshot(hierarchy, guidelines, cited=cited), documents

    def relabelled(
        self, snapshot: Snapshot, records: Collection[str], progress: Progress = silent
    ) -> Snapshot:
        """With those records' labels as they are now. The very same one, if they are as before."""
        known = self._known
        if not (documents := {r: known[r][1] for r in records if r in known}):
            return snapshot
        old = {e.document.id: e for e in snapshot.examples if e.document.id in documents}
        new = self._examples(snapshot.hierarchy, documents, progress)
        if old == {example.document.id: example for example in new}:
            return snapshot
        examples = [e for e in snapshot.examples if e.document.id not in old] + new
        examples.sort(key=lambda example: known[example.document.id][0].place)
        return replace(snapshot, examples=examples)

    def _texts(self, role: str, progress: Progress) -> dict[str, RecordText]:
        found = {}
        for text in texts_in_role(self._project, role):
            progress("Reading guidelines", 0)
            found[text.record] = text
        return found

    def _document(self, text: RecordText) -> Document:
        known = self._known.get(text.record)
        if known is None or known[0] != text:
            source, references = StoredText(self._project, text.key), tuple(text.cites.splitlines())
            known = text, Document(text.record, text.digest, source, references, text.year)
            self._known[text.record] = known
        return known[1]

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
            if labels.hierarchy == hierarchy.name and not labels.is_carried:
                finished[record] = max(time, finished.get(record, ""))
            if labels.hierarchy == MESH and shares_mesh and not labels.is_carried:
                headings[record] = headings.get(record, ()) + tuple(
                    map(sys.intern, labels.concepts)
                )
            if held := hierarchy.holding(labels.hierarchy, labels.concepts):
                verdicts[record].update(dict.fromkeys(held, Verdict.ACCEPTED))
        decided: dict[str, str] = {}
        worked = work_by_guideline(self._project, hierarchy, documents)
        for record, work in tracked(worked.items(), "Reading labels", progress):
            decided[record] = max([d.time for d in work.decisions] + [d.time for d in work.done])
            for done in (done for done in work.done if not done.carried):
                finished[record] = max(done.as_of, finished.get(record, ""))
            # People outrank imported labels.
            for vote in count_votes(hierarchy, work.decisions, work.done, verdicts[record]):
                verdicts[record][vote.concept] = vote.verdict or Verdict.ACCEPTED
                if vote.is_disputed or not any(d.is_checked(work.done) for d in vote.basis):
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
