"""From files of records and guidelines to a folder of starter weights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Cited
from taxonomy.models.assistant.fitting.citations import fit_citation_network, fit_citing
from taxonomy.models.assistant.fitting.corpus import Material, hold_out
from taxonomy.models.assistant.fitting.encoder import fit_encoder
from taxonomy.models.assistant.fitting.fine_tuning import fine_tune
from taxonomy.models.assistant.fitting.knowledge import Corpus, fit_knowledge
from taxonomy.models.assistant.fitting.lexicon import describe_mesh
from taxonomy.models.assistant.fitting.practice import fit_indexer, fit_own_concepts, fit_subjects
from taxonomy.models.assistant.fitting.trust import (
    fit_prior_trust,
    practise_with_guidelines,
    practise_with_records,
)
from taxonomy.models.assistant.starter import PARTS, Arrays, Starter
from taxonomy.progress import Progress

_LEAST = {"records": 200, "citing": 10, "cited": 10, "answers": 12}


def _fit(material: Material, progress: Progress) -> Sequence[Arrays]:
    records, guidelines = material.records, [*material.answers, *material.invented]
    starter = Starter(lexicon := describe_mesh(records))
    is_held = hold_out(records, starter)
    seen, held = (
        [records[n] for n in np.flatnonzero(rows).tolist()] for rows in (~is_held, is_held)
    )
    untuned = fit_encoder([*seen, *material.teaching], material.start, starter, progress)
    encoder = untuned | fine_tune(guidelines, starter | untuned, progress)
    starter |= encoder
    corpus = Corpus.read(records, starter, progress)
    partial = fit_knowledge(corpus.rows(np.flatnonzero(~is_held)), starter, progress)
    rankers = fit_indexer(held, starter | partial, progress)
    lessons = practise_with_records(held, seen, starter | partial | rankers, progress)
    knowledge = fit_knowledge(corpus, starter, progress)
    citations = fit_citation_network(records, corpus, progress)
    starter |= knowledge | citations
    subjects, forms = fit_subjects(guidelines, starter | rankers | untuned, progress)
    rankers |= subjects
    rankers |= fit_own_concepts(
        material.answers, forms, material.portals, starter | rankers, progress
    )
    starter |= rankers
    lessons += practise_with_guidelines(
        material.answers, forms[0], material.portals, starter, progress
    )
    rankers |= fit_prior_trust(lessons)
    cited = {
        e.document.id: Cited(e.headings, e.document.year, e.document.text.title)
        for e in material.cited
    }
    rankers |= fit_citing(material.citing, cited, starter, progress)
    return lexicon, encoder, knowledge, citations, rankers


def fit_starter(material: Material, folder: Path, progress: Progress) -> None:
    for name, least in _LEAST.items():
        if (count := len(getattr(material, name))) < least:
            raise GuidemapError(f"Fitting needs {least} labelled {name} at least, and has {count}.")
    for name, arrays in zip(PARTS, _fit(material, progress), strict=True):
        with atomic_write(folder / f"{name}.npz") as draft:
            folder.mkdir(parents=True, exist_ok=True)
            np.savez(draft, allow_pickle=False, **arrays)  # Unpacking would delay every start.
