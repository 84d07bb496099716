"""From files of indexed records to a folder of starter weights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError, Problem
from taxonomy.formats.parsing.sources import sources
from taxonomy.formats.reading import read_source
from taxonomy.guidelines import Cited, Record
from taxonomy.mesh.concept_search import heading_ids, ids_by_term
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.encoder import Encoder, fetch_encoder, load_encoder
from taxonomy.models.assistant.fitting.citations import learn_citations
from taxonomy.models.assistant.fitting.knowledge import Corpus, describe_headings, learn
from taxonomy.models.assistant.fitting.practice import hold_out
from taxonomy.models.assistant.fitting.rankers import fit_records, fit_references, fit_text, lessons
from taxonomy.models.assistant.starter import PARTS, Starter
from taxonomy.models.assistant.vectors import encode, missing, text_vector
from taxonomy.models.snapshot import Document, Example
from taxonomy.progress import Progress

LEAST_RECORDS = 1000
_LEAST_CITING = 100


def indexed_records(paths: Sequence[Path]) -> tuple[list[Example], list[Problem]]:
    """The records that have MeSH headings, each once, in the order of their files."""
    meanings, examples, problems = ids_by_term(mesh()), {}, []
    for source in sources(paths):
        for item in [source] if isinstance(source, Problem) else read_source(source):
            if isinstance(item, Problem):
                problems.append(item)
            elif isinstance(item, Record):
                found = (heading_ids(meanings, term) for term in item.headings)
                if headings := tuple(min(ids) for ids in found if len(ids) == 1):
                    digest = item.text.digest()
                    document = Document(
                        item.id or digest, digest, item.text, item.references, item.year
                    )
                    examples[document.id] = Example(document, headings, headings=headings)
    return list(examples.values()), problems


def fit_rankers(
    corpus: Corpus,
    headings: Starter,
    encoder: Encoder,
    progress: Progress,
) -> dict[str, np.ndarray]:
    """They practise on records held out of the knowledge that they consult.

    A record that the knowledge had seen would score too well, and so would teach too much trust.
    """
    held = hold_out(corpus, headings, np.random.default_rng(0))
    seen = corpus.rows(np.setdiff1d(np.arange(len(corpus.examples)), np.concatenate(held)))
    known = headings.arrays | learn(seen, headings, progress)
    libraries = [corpus.rows(rows) for rows in held]
    course = list(lessons(libraries, Starter(known), encoder, progress))
    rankers = fit_text(course, progress)
    return rankers | fit_records(course, libraries, seen, Starter(known | rankers), progress)


def fit_starter(
    records: Sequence[Example], cited: Sequence[Example], folder: Path, progress: Progress
) -> None:
    """Records that cite the `cited` ones fit the reference ranker, and all others the rest."""
    references = {e.document.id: Cited(e.headings, e.document.year) for e in cited}
    citing = [e for e in records if not references.keys().isdisjoint(e.document.references)]
    citing = citing[: min(2000, len(records) // 4)]
    set_aside = {example.document.id for example in citing}
    rest = [example for example in records if example.document.id not in set_aside]
    if len(rest) < LEAST_RECORDS:
        raise GuidemapError(
            f"Fitting needs {LEAST_RECORDS:,} records with MeSH headings; these are {len(rest):,}. "
            "Import fewer into a project with --as training."
        )
    encoder = load_encoder(fetch_encoder(progress))
    encode(missing(text_vector(example.document) for example in rest), encoder, progress)
    headings = Starter(describe_headings(encoder, progress))
    corpus = Corpus.read(rest, headings, progress)
    rankers = fit_rankers(corpus, headings, encoder, progress)
    knowledge = learn(corpus, headings, progress)
    parts = [headings.arrays, knowledge, rankers]
    if len(citing) >= _LEAST_CITING:
        network = learn_citations(corpus, progress)
        whole = Starter(headings.arrays | knowledge | rankers | network)
        parts.append(network | fit_references(citing, references, whole, encoder, progress))
    for name, arrays in zip(PARTS, parts, strict=False):
        with atomic_write(folder / f"{name}.npz") as draft:
            folder.mkdir(parents=True, exist_ok=True)
            np.savez_compressed(draft, allow_pickle=False, **arrays)
