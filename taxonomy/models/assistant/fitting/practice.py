"""The rankers practise on texts that what they consult has not seen.

A text that it had seen would score too well, and so would teach too much trust.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Text
from taxonomy.mesh.edition import NGC_TREES
from taxonomy.models.assistant.concept_features import ConceptCandidates, OwnConcepts
from taxonomy.models.assistant.fitting.answer_key import fit_key
from taxonomy.models.assistant.fitting.corpus import Answers, Portal
from taxonomy.models.assistant.fitting.lexicon import within
from taxonomy.models.assistant.fitting.ranker import Practice, fit_network, fit_two_passes
from taxonomy.models.assistant.guideline_features import PassageLinks
from taxonomy.models.assistant.indexing import (
    Indexed,
    as_nlm_would,
    candidates_for,
    guideline_features,
    pack,
)
from taxonomy.models.assistant.network import as_rows
from taxonomy.models.assistant.starter import Arrays, Starter
from taxonomy.models.matrices import count_matrix, gather, numbered
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress
from taxonomy.text.passages import Part

_FOLDS = 3
_KEY_FOLDS = 4 * _FOLDS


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
                as_rows(found.features),
                found.context,
                right,
                np.ones(right.shape),
                np.array(places),
            )
        )
    fit = partial(fit_network, sizes=(96, 16), epochs=12, progress=progress)
    return fit_two_passes("indexer", batches, fit, 1)[0]


def fit_subjects(
    answers: Sequence[Answers], starter: Starter, progress: Progress
) -> tuple[Arrays, list[Indexed]]:
    """On each guideline as it is, and as plain text. Also gives both forms, indexed."""
    labels = count_matrix((each.headings for each in answers), starter.headings)
    in_key = within(starter.headings, sum(NGC_TREES.values(), ()))
    whole = [each.text for each in answers]
    read = []
    for form, texts in enumerate((whole, [Text(text.title, body=text.body) for text in whole])):
        for fold in range(_KEY_FOLDS):
            progress("Practising on guidelines", (form + fold / _KEY_FOLDS) / 2)
            for places, found in candidates_for(texts[fold::_KEY_FOLDS], starter):
                read.append((form, fold, fold + _KEY_FOLDS * np.array(places), PassageLinks(found)))
    summaries = [(rows, links) for form, _, rows, links in read if form == 0]
    order = np.concatenate([rows for rows, _ in summaries])
    clues = [links.candidates.clues for _, links in summaries]
    taught = (
        labels[order],
        sparse.vstack(
            [c.named(c.reading.parts[c.lines] < Part.SUMMARY) for c in clues], "csr"
        ).sign(),
        sparse.vstack(
            [c.named(c.is_alone & (c.reading.parts[c.lines] > Part.SUMMARY)) for c in clues], "csr"
        ).sign(),
        np.vstack([links.vectors for _, links in summaries]),
    )
    others = (np.flatnonzero(order % _KEY_FOLDS != fold) for fold in range(_KEY_FOLDS))
    keys = [starter | fit_key(*(matrix[rows] for matrix in taught)) for rows in others]
    batches, by_nlm = [], [as_nlm_would(links.candidates) for *_, links in read]
    for (_, fold, rows, links), nlm in zip(read, by_nlm, strict=True):
        columns, features = links.candidates.columns, guideline_features(links, nlm, keys[fold])
        right = gather(labels[rows], columns) > 0
        batches.append(
            Practice(
                as_rows(features),
                links.context,
                right,
                in_key[columns] * (1 + 2 * (links.kinds == 1)),
                rows,
            )
        )
    fit = partial(
        fit_network, sizes=(32,), epochs=24, members=4, dropout=0.3, decay=1, progress=progress
    )
    arrays, logits = fit_two_passes("subject", batches, fit, _FOLDS)
    packed: dict[tuple[int, int], np.ndarray] = {}
    for (form, _, rows, links), own, nlm in zip(read, logits, by_nlm, strict=True):
        found = pack(links.candidates, np.where(links.kinds > 0, own, nlm))
        packed.update(((form, row), each) for row, each in zip(rows.tolist(), found, strict=True))
    forms = [Indexed.unpack([packed[form, row] for row in range(len(whole))]) for form in range(2)]
    return arrays | fit_key(*taught), forms


def fit_own_concepts(
    answers: Sequence[Answers],
    forms: Sequence[Indexed],
    portals: Sequence[Portal],
    starter: Starter,
    progress: Progress,
) -> Arrays:
    """Each guideline is also read as a title and a line, which is all that many lists give."""
    briefs = [
        Text(a.text.title, summary=" ".join(a.text.summary.split()[: n % 3 * 25]))
        for n, a in enumerate(answers)
    ]
    forms = [*forms, Indexed.of(briefs, starter, progress)]
    arrays = {"mean_vector": forms[0].vectors("text").mean(axis=0)}
    starter |= arrays
    batches = []
    for portal in portals:
        concepts = OwnConcepts(portal.hierarchy, starter)
        labels = count_matrix(
            (portal.concepts.get(a.id, ()) for a in answers), numbered(concepts.ids)
        )
        is_filed = np.array([[each.id in portal.concepts] for each in answers])
        for indexed in forms:
            found = ConceptCandidates(indexed, concepts)
            right = gather(labels, found.columns) > 0
            weights = np.full(right.shape, portal.weight) * is_filed
            batches.append(
                Practice(
                    as_rows(found.features), found.context, right, weights, np.arange(len(answers))
                )
            )
    fit = partial(
        fit_network, sizes=(32,), epochs=5, members=2, dropout=0.2, decay=0.5, progress=progress
    )
    return arrays | fit_two_passes("concept", batches, fit, 1)[0]
