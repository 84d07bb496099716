"""The assistant: runs the stages, and redoes only those whose input has changed."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from taxonomy.cache import cache_folder, fingerprint, load_arrays, save_arrays
from taxonomy.concepts import Hierarchy
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.candidates import UNSCORED, Candidates, gather
from taxonomy.models.assistant.emphasis import are_fields, as_fields, toward_subject
from taxonomy.models.assistant.inheritance import with_inherited
from taxonomy.models.assistant.label_stage import Corrected, Labels, correct
from taxonomy.models.assistant.likeness import Likeness
from taxonomy.models.assistant.network import sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.reading import word_counts
from taxonomy.models.assistant.record_stage import (
    RecordBank,
    Records,
    Texts,
    record_signals,
    record_votes,
    rescore,
)
from taxonomy.models.assistant.reference_stage import with_references
from taxonomy.models.assistant.shelf import SHELF_SIZE, Shelf
from taxonomy.models.assistant.starter import Starter, load_starter
from taxonomy.models.assistant.teachers import as_indexed, teachers
from taxonomy.models.assistant.text_stage import Meanings, TextScores, score_text, text_signals
from taxonomy.models.assistant.vectors import (
    missing,
    text_vector,
    title_vector,
    vectors_of,
)
from taxonomy.models.matrices import count_matrix, unit_rows
from taxonomy.models.scores import Scores, top_columns
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import Progress, blocks, tracked

T = TypeVar("T")

LIKELY = 0.31
"""With calibrated scores, the cut that gives the best F1 is about half of that F1."""
_LIKELY_WITHOUT_TEXT = 0.25
_SHELVES_KEPT = 4
"""Of more shelves than this, only the results are kept: one of long guidelines takes 200 MB."""
_WORTH_A_FILE = 1000


def _stamp(documents: Sequence[Document], *vectors: np.ndarray) -> str:
    """Names the documents, and which of their vectors are there."""
    present = (np.packbits(rows.any(axis=1)).tobytes().hex() for rows in vectors)
    return fingerprint([*(document.digest for document in documents), *present])


def _best(scored: Candidates, depth: int, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Each guideline's best concepts, and their probabilities."""
    columns, values = [], []
    for block in tracked(blocks(len(scored.odds), 1000), "Ranking", progress):
        best = top_columns(scored.odds[block], depth)
        columns.append(gather(scored.columns[block], best))
        values.append(sigmoid(gather(scored.odds[block], best)).astype(np.float32))
    return np.concatenate(columns), np.concatenate(values)


class Assistant:
    """It uses the vectors that there are, and for the rest works from words alone."""

    def __init__(self, starter: Starter | None = None) -> None:
        self._given, self._is_large = starter, False
        self._kept: dict[tuple[object, ...], tuple[object, Any]] = {}

    @property
    def _starter(self) -> Starter:
        return self._given or load_starter()

    def _recall(self, slot: tuple[object, ...], stamp: object, compute: Callable[[], T]) -> T:
        """What `compute` gave last time for this slot, if the stamp is still the same."""
        stamp = stamp, self._starter.stamp
        if slot not in self._kept or self._kept[slot][0] != stamp:
            self._kept[slot] = stamp, compute()
        result: T = self._kept[slot][1]
        return result

    def _place(self, shelf: int) -> int:
        """The shelves of a large library take turns in one place."""
        return 0 if self._is_large else shelf

    def rank(self, snapshot: Snapshot, depth: int, progress: Progress) -> Scores:
        documents = snapshot.guidelines
        if not (documents and snapshot.hierarchy.concepts):
            return Scores.empty()
        profile, rows = (
            self._profile(snapshot.hierarchy),
            {d.id: n for n, d in enumerate(documents)},
        )
        records, labelled = teachers(snapshot.examples, rows)
        shelves = blocks(len(documents), SHELF_SIZE)
        self._is_large = len(shelves) > _SHELVES_KEPT
        has_cited = any(not snapshot.cited.keys().isdisjoint(d.references) for d in documents)

        def shelf_scores(number: int, shelf: slice) -> Candidates:
            def overall(activity: str, share: float) -> None:
                progress(f"{shelf.start:,} of {len(documents):,}", number / len(shelves))

            some, shown = documents[shelf], overall if len(shelves) > 1 else progress
            found = self._shelf_scores(number, some, profile, records, shown)
            if has_cited:
                return with_references(found, some, snapshot.cited, profile, self._starter)
            return found

        scored = Candidates.stacked(list(starmap(shelf_scores, enumerate(shelves))))
        progress("Ranking", 1)
        resembles = None
        if labelled:
            places = np.array([rows[example.document.id] for example in labelled])
            scored, resembles = self._corrected(
                scored, documents, places, labelled, profile, progress
            )
        progress("Ranking", 1)
        columns, values = _best(scored, depth, progress)
        cuts = [
            LIKELY if any(d.text[1:]) or not d.references else _LIKELY_WITHOUT_TEXT
            for d in documents
        ]
        likely = (values >= np.array(cuts)[:, None]).sum(axis=1)
        return Scores(list(rows), profile.ids, columns, values, likely, resembles)

    def _profile(self, hierarchy: Hierarchy) -> Profile:
        slot = "profile", hierarchy.name
        return self._recall(slot, hierarchy.digest, lambda: Profile(hierarchy, self._starter))

    def _shelf_scores(
        self,
        number: int,
        documents: Sequence[Document],
        profile: Profile,
        records: Sequence[Example],
        progress: Progress,
    ) -> Candidates:
        """Stages one and two, and what all of MeSH adds to a smaller hierarchy."""
        starter = self._starter
        meanings = Meanings(
            vectors_of(map(text_vector, documents)),
            vectors_of(map(title_vector, documents)),
            vectors_of(profile.wanted_vectors()),
        )
        stamp = fingerprint([_stamp(documents, *meanings), profile.hierarchy.digest, starter.stamp])

        progress("Ranking", 0)

        def headings() -> sparse.csr_array:
            everything = self._profile(mesh())
            indexed = [as_indexed(example) for example in records if example.headings]
            found = self._shelf_scores(number, documents, everything, indexed, progress)
            columns = everything.headings[found.columns]
            odds = np.where(columns >= 0, found.odds, UNSCORED)
            return Candidates(columns.clip(0), odds).probabilities(len(starter.headings))

        def compute() -> Candidates:
            text = self._text_scores(number, documents, profile, meanings, stamp, progress)
            found = (
                self._records(number, documents, records, profile, progress) if records else None
            )
            scored = rescore(record_signals(text, profile, found, progress), starter, "records")
            if are_fields(meanings, profile, starter):
                return as_fields(scored, headings(), meanings, profile, starter)
            scored = toward_subject(scored, documents, meanings, profile, starter)
            return (
                with_inherited(scored, text.named, headings(), profile)
                if profile.inherits.nnz
                else scored
            )

        labels = fingerprint(f"{e.document.digest} {e[1:5]}" for e in records)
        waiting = len(missing(text_vector(example.document) for example in records))
        whole = fingerprint([stamp, labels, str(waiting)])

        if not self._is_large:
            return self._recall(("scores", number, profile.hierarchy.name), whole, compute)
        # All shelves take minutes, so a second run goes on from where the first stopped.
        path = cache_folder("shelves-1") / f"{whole}.npz"
        if saved := load_arrays(path):
            return Candidates(**saved)
        save_arrays(path, (result := compute())._asdict())
        return result

    def _text_scores(
        self,
        number: int,
        documents: Sequence[Document],
        profile: Profile,
        meanings: Meanings,
        stamp: str,
        progress: Progress,
    ) -> TextScores:
        starter, hierarchy, words = self._starter, profile.hierarchy, _stamp(documents)
        path = cache_folder("text-scores-2") / f"{fingerprint([words, hierarchy.name])}.npz"

        def compute() -> TextScores:
            if (saved := load_arrays(path)) and saved["stamp"] == stamp:
                return TextScores(
                    Candidates(saved["columns"], saved["odds"]), saved["summary"], saved["named"]
                )
            shelf = self._recall(
                ("shelf", self._place(number)),
                words,
                lambda: Shelf(documents, starter.terms, len(starter.headings), progress),
            )
            text = score_text(text_signals(shelf, profile, starter, meanings, progress), starter)
            if profile.width >= _WORTH_A_FILE and not self._is_large:
                save_arrays(
                    path,
                    {
                        "stamp": stamp,
                        "summary": text.summary,
                        "named": text.named,
                        **text.candidates._asdict(),
                    },
                )
            return text

        return self._recall(("text", self._place(number), hierarchy.name), stamp, compute)

    def _records(
        self,
        number: int,
        documents: Sequence[Document],
        records: Sequence[Example],
        profile: Profile,
        progress: Progress,
    ) -> Records:
        def texts(some: Sequence[Document]) -> Texts:
            words = unit_rows(word_counts(some, progress), self._starter.idf)
            return Texts(words, vectors_of(map(text_vector, some)))

        theirs = [example.document for example in records]
        waiting = len(missing(map(text_vector, [*documents, *theirs])))

        def bank() -> RecordBank:
            stamp = _stamp(theirs), len(missing(map(text_vector, theirs)))
            return self._recall(("bank",), stamp, lambda: RecordBank(texts(theirs), progress))

        votes = self._recall(
            ("votes", self._place(number)),
            (_stamp(documents), _stamp(theirs), waiting),
            lambda: record_votes(texts(documents), bank(), progress),
        )
        labels = count_matrix((example.accepted for example in records), profile.columns)
        if not profile.is_mesh:
            labels = labels.maximum(profile.covered(example.headings for example in records))
        known = (profile.headings >= 0) | any(example.finished for example in records)
        return Records(votes, labels, known)

    def _corrected(
        self,
        scored: Candidates,
        documents: Sequence[Document],
        places: np.ndarray,
        labelled: Sequence[Example],
        profile: Profile,
        progress: Progress,
    ) -> Corrected:
        vectors, titles = (
            np.concatenate(
                [
                    vectors_of(map(want, documents[block]))
                    for block in tracked(blocks(len(documents), 1000), "Ranking", progress)
                ]
            )
            for want in (text_vector, title_vector)
        )

        def read() -> Likeness:
            return Likeness(documents, vectors, titles, progress)

        if self._is_large:
            similar = read().afresh(places)
        else:
            likeness = self._recall(("likeness",), _stamp(documents, vectors, titles), read)
            similar = likeness.remembered(places, progress)
        progress("Learning from your decisions", 0)
        return correct(scored, similar, places, Labels(labelled, profile), progress)
