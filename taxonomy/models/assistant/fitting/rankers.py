"""Fit the three networks on practice libraries."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Cited, Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.encoder import Encoder
from taxonomy.models.assistant.fitting.knowledge import Corpus
from taxonomy.models.assistant.fitting.practice import Task, tasks
from taxonomy.models.assistant.fitting.training_set import TrainingSet
from taxonomy.models.assistant.network import Signals
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.record_stage import (
    RecordBank,
    Records,
    RecordVotes,
    Texts,
    record_signals,
    record_votes,
    rescore,
)
from taxonomy.models.assistant.reference_stage import citations, cited_candidates, reference_signals
from taxonomy.models.assistant.shelf import Shelf
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.assistant.text_stage import Meanings, score_text, text_signals
from taxonomy.models.assistant.vectors import encode, missing, text_vector, title_vector, vectors_of
from taxonomy.models.matrices import count_matrix, unit_rows
from taxonomy.models.snapshot import Document, Example
from taxonomy.progress import Progress, blocks, silent, tracked

Parts = list[tuple[np.ndarray, Signals]]


class Lesson(NamedTuple):
    """One practice library with one hierarchy."""

    library: int
    task: Task
    right: sparse.csr_array
    is_encoded: bool
    parts: Parts


def _signals(
    shelf: Shelf, profile: Profile, starter: Starter, encoder: Encoder, *, is_encoded: bool
) -> Parts:
    wanted = [list(map(f, shelf.documents)) for f in (text_vector, title_vector)]
    wanted.append(profile.wanted_vectors())
    encode(missing(each for kind in wanted for each in kind), encoder, silent)
    meanings = Meanings(*(vectors_of(kind) * is_encoded for kind in wanted))
    return [
        (columns, {name: np.asarray(values, np.float16) for name, values in signals.items()})
        for columns, signals in text_signals(shelf, profile, starter, meanings, silent)
    ]


def _shelf(documents: Sequence[Document], starter: Starter) -> Shelf:
    return Shelf(documents, starter.terms, len(starter.headings), silent)


def lessons(
    libraries: Sequence[Corpus], starter: Starter, encoder: Encoder, progress: Progress
) -> Iterator[Lesson]:
    random = np.random.default_rng(0)
    for number, library in enumerate(tracked(libraries, "Practising", progress)):
        shelf = _shelf([example.document for example in library.examples], starter)
        for task in tasks(library, starter, random):
            modes = [random.random() > 0.3]
            if task.profile.is_mesh:
                modes = [True] if number % 2 else [True, False]
            for is_encoded in modes:
                parts = _signals(shelf, task.profile, starter, encoder, is_encoded=is_encoded)
                yield Lesson(number, task, (library.labels @ task.labels).sign(), is_encoded, parts)


def _add(
    rows: TrainingSet, right: sparse.csr_array, parts: Iterator[tuple[Candidates, Signals]]
) -> None:
    done = 0
    for (columns, odds), signals in parts:
        rank = np.argsort(np.argsort(-odds, axis=1, kind="stable"), axis=1)
        rows.add(signals, gather(right[done : done + len(columns)], columns) > 0, rank)
        done += len(columns)


def fit_text(
    course: Sequence[Lesson], progress: Progress, left_out: str = ""
) -> dict[str, np.ndarray]:
    rows = TrainingSet(np.random.default_rng(1), left_out)
    for lesson in course:
        rows.thinning = 1 if lesson.task.profile.is_mesh else 2.5
        # Stage one lists its candidates best first.
        parts = ((Candidates(c, np.zeros(c.shape)), signals) for c, signals in lesson.parts)
        _add(rows, lesson.right, parts)
    return rows.fit("text", (128, 16), 22, progress)


def _votes(
    library: Corpus, pool: Sequence[Corpus], starter: Starter, is_encoded: bool
) -> RecordVotes:
    def texts(corpora: Sequence[Corpus]) -> Texts:
        words = unit_rows(sparse.vstack([corpus.words for corpus in corpora], "csr"), starter.idf)
        return Texts(words, np.vstack([corpus.vectors for corpus in corpora]) * is_encoded)

    return record_votes(texts([library]), RecordBank(texts(pool), silent), silent)


def fit_records(
    course: Sequence[Lesson],
    libraries: Sequence[Corpus],
    seen: Corpus,
    starter: Starter,
    progress: Progress,
) -> dict[str, np.ndarray]:
    """Practise with no records, with new ones, and with the very ones behind the starter."""
    random = np.random.default_rng(2)
    rows = TrainingSet(random)

    for number, library in enumerate(tracked(libraries, "Practising with records", progress)):
        others = [other for other in libraries if other is not library]
        some = others[number % len(others)]
        pools = [
            [some.rows(np.arange(min(len(some.examples), (30, 300, 1000)[number % 3])))],
            [seen, *others] if number % 4 != 3 else others,
        ]
        if (
            library is libraries[-1]
        ):  # Its topics are new to the starter, so its own kind teach most.
            pools += [[library], [library.rows(np.arange(len(library.examples) // 4))]]
        for pool in pools:
            labels = sparse.vstack([corpus.labels for corpus in pool], "csr")
            votes = cache(partial(_votes, library, pool, starter))
            for lesson in (each for each in course if each.library == number):
                profile, is_large = lesson.task.profile, labels.shape[0] > 2000
                rows.thinning = 1 if profile.is_mesh else 4
                if pool is pools[0]:
                    text = score_text(iter(lesson.parts), starter)
                    _add(rows, lesson.right, record_signals(text, profile, None, silent))
                if (lesson.is_encoded or not is_large or number == 0) and (
                    profile.is_mesh or random.random() < 0.15
                ):
                    given, known = (
                        (labels @ lesson.task.labels).sign(),
                        np.ones(profile.width, bool),
                    )
                    records = Records(votes(lesson.is_encoded), given, known)
                    text = score_text(iter(lesson.parts), starter)
                    _add(rows, lesson.right, record_signals(text, profile, records, silent))
    return rows.fit("records", (64, 16), 14, progress)


def fit_references(
    citing: Sequence[Example],
    cited: Mapping[str, Cited],
    starter: Starter,
    encoder: Encoder,
    progress: Progress,
) -> dict[str, np.ndarray]:
    """Practise with whole texts, with titles only and with no text, and with few references."""
    random = np.random.default_rng(3)
    rows, profile = TrainingSet(random), Profile(mesh(), starter)
    rows.thinning = 0.1
    for block in blocks(len(citing), 1000):
        right = count_matrix((example.headings for example in citing[block]), profile.columns)
        whole = [example.document for example in citing[block]]
        titles, nothing = [Text(d.text.title) for d in whole], [Text("Untitled")] * len(whole)
        for texts in ([document.text for document in whole], titles, nothing):
            documents = [
                d._replace(digest=t.digest(), text=t) for d, t in zip(whole, texts, strict=True)
            ]
            parts = _signals(_shelf(documents, starter), profile, starter, encoder, is_encoded=True)
            text = score_text(iter(parts), starter)
            scored = rescore(record_signals(text, profile, None, silent), starter, "records")
            fewer = [
                d._replace(references=d.references[: random.integers(1, 5)]) for d in documents
            ]
            for given in (documents, documents, fewer):
                if found := citations(given, cited, profile, starter):
                    widened = cited_candidates(scored, found).rows(found.rows)
                    _add(rows, right[found.rows], reference_signals(widened, found, profile))
    return rows.fit("citing", (), 20, progress)
