"""The rankers practise on texts that what they consult has not seen.

A text that it had seen would score too well, and so would teach too much trust.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from taxonomy.guidelines import Text
from taxonomy.mesh.edition import NGC_TREES
from taxonomy.models.assistant.fitting.answer_key import Key
from taxonomy.models.assistant.fitting.fine_tuning import fine_tune
from taxonomy.models.assistant.fitting.lexicon import within
from taxonomy.models.assistant.fitting.material.corpus import Answers
from taxonomy.models.assistant.fitting.ranker import Practice, fit_network, fit_two_passes
from taxonomy.models.assistant.guideline_features import PassageLinks
from taxonomy.models.assistant.indexing import (
    as_nlm_would,
    candidates_for,
    guideline_features,
    pack,
)
from taxonomy.models.assistant.network import as_rows
from taxonomy.models.assistant.starter import Arrays, Starter
from taxonomy.models.matrices import count_matrix, gather
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress

_FOLDS, _RANKER_FOLDS = 6, 3


def fit_indexer(records: Sequence[Example], starter: Starter, progress: Progress) -> Arrays:
    """Some go without their abstract, as records in a library do."""
    texts = [
        r.document.text if n % 12 else Text(r.document.text.title) for n, r in enumerate(records)
    ]
    labels = count_matrix((set(record.headings) for record in records), starter.headings)
    batches = []
    for places, found in candidates_for(texts, starter):
        progress("Practising on records", places[0] / len(texts))
        right = gather(labels[places], found.columns) > 0
        batches.append(
            Practice(
                {"indexer": True},
                as_rows(found.features),
                found.context,
                right,
                np.ones(right.shape),
            )
        )
    fit = partial(fit_network, sizes=(96,), epochs=24, members=2, dropout=0.1, progress=progress)
    return fit_two_passes(batches, fit)[0]


class Indexing(NamedTuple):
    """Of a guideline in one of its forms. Form 0 is as it came."""

    id: str
    form: int
    packed: np.ndarray


class _Read(NamedTuple):
    form: int
    rows: np.ndarray
    links: PassageLinks


def opening(text: Text) -> str:
    """All that many a list of guidelines gives beside the title."""
    return " ".join((text.summary or text.conditions).split()[:30])


def _read_out_of_fold(
    answers: Sequence[Answers], start: Starter, progress: Progress
) -> Iterator[_Read]:
    """As they are. Real ones also as plain text, at times ill-titled, as a scope, and in brief."""
    for fold in range(_FOLDS):
        others = [each for n, each in enumerate(answers) if n % _FOLDS != fold]
        starter, every = (
            start | fine_tune(others, start, progress),
            range(fold, len(answers), _FOLDS),
        )
        real = [row for row in every if answers[row].is_real]
        texts, few = [answers[row].text for row in real], sorted({*real, *every[::4]})
        forms = (
            (every, [answers[row].text for row in every]),
            (
                real,
                [
                    Text(t.title if n % 10 else "Final report", body=t.body)
                    for n, t in enumerate(texts)
                ],
            ),
            (real, [Text(text.title, text.conditions) for text in texts]),
            (few, [Text(answers[row].text.title, body=opening(answers[row].text)) for row in few]),
        )
        for form, (rows, some) in enumerate(forms):
            for places, found in candidates_for(some, starter):
                progress("Practising on guidelines", fold / _FOLDS)
                yield _Read(form, np.array(rows)[places], PassageLinks(found))


def fit_subjects(
    answers: Sequence[Answers], start: Starter, progress: Progress
) -> tuple[Arrays, list[Indexing]]:
    """`start` has the encoder before its fine-tuning. Also gives the guidelines indexed."""
    labels = count_matrix((each.headings for each in answers), start.headings)
    in_key, read = (
        within(start.headings, sum(NGC_TREES.values(), ())),
        list(_read_out_of_fold(answers, start, progress)),
    )
    has_list = np.array([bool(each.text.interventions or each.is_real) for each in answers])
    is_real = np.array([each.is_real for each in answers])
    whole = [each for each in read if each.form == 0]
    order = np.concatenate([each.rows for each in whole])
    key = Key.of([each.links for each in whole], labels[order], has_list[order])
    keys = [start | key.fitted(order % _FOLDS != fold) for fold in range(_FOLDS)]
    batches, by_nlm = [], [as_nlm_would(each.links.candidates) for each in read]
    for (form, rows, links), nlm in zip(read, by_nlm, strict=True):
        columns, features = (
            links.candidates.columns,
            guideline_features(links, nlm, keys[rows[0] % _FOLDS]),
        )
        is_known = in_key[columns] & ((links.kinds == 1) | (has_list[rows, None] & (form < 2)))
        weights = is_known * np.where(
            is_real[rows, None], (1, 1, 0.4, 0.2)[form], (0.4, 0.1)[form > 0]
        )
        right = gather(labels[rows], columns) > 0
        batches.append(
            Practice(
                links.rankers,
                as_rows(features),
                links.context,
                right,
                weights,
                rows[0] % _RANKER_FOLDS,
            )
        )
    fit = partial(
        fit_network, sizes=(48,), epochs=14, members=3, dropout=0.3, decay=1, progress=progress
    )
    arrays, logits = fit_two_passes(batches, fit)
    indexed = [
        Indexing(answers[row].id, form, packed)
        for (form, rows, links), own, nlm in zip(read, logits, by_nlm, strict=True)
        for row, packed in zip(
            rows, pack(links.candidates, np.where(links.kinds > 0, own, nlm)), strict=True
        )
    ]
    return arrays | key.fitted(np.ones(len(order), bool)), indexed
