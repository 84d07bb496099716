"""From files of records and guidelines to a folder of starter weights."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import numpy as np

from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Cited
from taxonomy.models.assistant.fitting.citations import fit_citation_network, fit_citing
from taxonomy.models.assistant.fitting.encoder import fit_encoder
from taxonomy.models.assistant.fitting.fine_tuning import fine_tune
from taxonomy.models.assistant.fitting.knowledge import Corpus, fit_knowledge
from taxonomy.models.assistant.fitting.lexicon import describe_mesh
from taxonomy.models.assistant.fitting.material.corpus import Material, hold_out
from taxonomy.models.assistant.fitting.own_concepts import fit_own_concepts
from taxonomy.models.assistant.fitting.practice import fit_indexer, fit_subjects
from taxonomy.models.assistant.fitting.trust import (
    fit_next_best,
    fit_prior_trust,
    practise_with_guidelines,
    practise_with_records,
)
from taxonomy.models.assistant.starter import PARTS, Arrays, Starter
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress


def _fit(material: Material, progress: Progress) -> Sequence[Arrays]:
    """The rankers for records practise with a first starter, which has not seen them."""
    records, answers = material.records, material.answers
    bare = Starter(lexicon := describe_mesh(records))

    def learn(some: Sequence[Example]) -> tuple[Arrays, Arrays, Arrays, Corpus]:
        untuned = fit_encoder([*some, *material.teaching], material.start, bare, progress)
        encoder = untuned | fine_tune(answers, bare | untuned, progress)
        return untuned, encoder, *fit_knowledge(some, material.older, bare | encoder, progress)

    is_held = hold_out(records, bare)
    seen, held = (list(compress(records, mask)) for mask in (~is_held, is_held))
    _, encoder, knowledge, _ = learn(seen)
    rankers = fit_indexer(held, bare | encoder | knowledge, progress)
    lessons = practise_with_records(held, seen, bare | encoder | knowledge | rankers, progress)
    untuned, encoder, knowledge, corpus = learn(records)
    citations = fit_citation_network(records, corpus, progress)
    starter = bare | encoder | knowledge | citations
    subjects, indexings = fit_subjects(answers, starter | rankers | untuned, progress)
    rankers |= subjects
    starter |= (faint := fit_next_best(material.citing, starter | rankers, progress))
    own, guessed = fit_own_concepts(material, indexings, starter | rankers, progress)
    starter |= rankers | own
    lessons += practise_with_guidelines(guessed, progress)
    rankers |= fit_prior_trust(lessons)
    cited = {
        e.document.id: Cited(e.headings, e.document.year, e.document.text.title)
        for e in material.cited
    }
    rankers |= fit_citing(material.citing, cited, starter, progress)
    return lexicon, encoder, knowledge, citations, rankers, faint, own


def fit_starter(material: Material, folder: Path, progress: Progress) -> None:
    for name, count, least in (
        ("indexed records", len(material.records), 200),
        ("citing and cited records", min(len(material.citing), len(material.cited)), 10),
        ("labelled summaries", sum(each.is_real for each in material.answers), 12),
    ):
        if count < least:
            raise GuidemapError(f"Fitting needs {least} {name} at least, and has {count}.")
    for name, arrays in zip(PARTS, _fit(material, progress), strict=True):
        with atomic_write(folder / f"{name}.npz") as draft:
            folder.mkdir(parents=True, exist_ok=True)
            np.savez(draft, allow_pickle=False, **arrays)  # Unpacking would delay every start.
