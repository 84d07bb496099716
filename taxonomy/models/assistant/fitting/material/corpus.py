"""The files that the starter is fitted on. docs/command-line.md describes them."""

import csv
import gzip
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from resources import FOLDER
from taxonomy.concepts import Concept, Hierarchy, build_hierarchy
from taxonomy.errors import GuidemapError, Problem
from taxonomy.formats.hierarchies.outline import read_outline
from taxonomy.formats.parsing.sources import sources
from taxonomy.formats.reading import read_source
from taxonomy.guidelines import Record, Text
from taxonomy.mesh.concept_search import heading_ids, ids_by_term
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.encoder import Encoder
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix
from taxonomy.models.snapshot import Document, Example

_PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"


def records_in(paths: Sequence[Path]) -> Iterator[Record]:
    for source in sources(paths):
        if isinstance(source, Problem):
            raise GuidemapError(str(source))
        yield from (item for item in read_source(source) if isinstance(item, Record))


def document_of(record: Record) -> Document:
    digest = record.text.digest()
    return Document(record.id or digest, digest, record.text, record.references, record.year)


def indexed_records(paths: Sequence[Path]) -> list[Example]:
    """The records that have MeSH headings, each once, in the order of their files."""
    meanings, examples = ids_by_term(mesh()), {}
    for record in records_in(paths):
        found = (heading_ids(meanings, term) for term in record.headings)
        if headings := tuple(min(ids) for ids in found if len(ids) == 1):
            document = document_of(record)
            examples[document.id] = Example(document, headings, headings=headings)
    return list(examples.values())


def hold_out(records: Sequence[Example], starter: Starter) -> np.ndarray:
    """A mask of the records that the rankers practise on, a fifth at most.

    Indexed records cluster by topic and a guideline library does not. So those on rarer diseases
    are favoured, and some diseases are taken with all their records, to stay unknown.
    """
    random, size = np.random.default_rng(0), min(5000, len(records) // 5)
    headings = count_matrix((set(record.headings) for record in records), starter.headings)
    diseases = headings[:, np.flatnonzero(starter.arrays["kinds"] == 1)]
    counts = diseases.sum(axis=0)
    rare = random.permutation(np.flatnonzero((counts > 0) & (counts <= size / 50)))
    held = diseases[:, rare[np.cumsum(counts[rare]) < size / 8]].sum(axis=1) > 0
    appeal = (diseases @ np.maximum(counts, 1).astype(float) ** -0.5 + 0.03) * ~held
    held[random.choice(len(held), size - held.sum(), False, appeal / appeal.sum())] = True
    return np.asarray(held)


class Answers(NamedTuple):
    id: str
    text: Text
    headings: list[str]
    """Its conditions and interventions."""
    is_real: bool = True


class Portal(NamedTuple):
    """A hierarchy in people's own words, with the guidelines filed in it."""

    hierarchy: Hierarchy
    concepts: dict[str, list[str]]
    weight: float = 1


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _portal(outline: Path) -> Portal:
    hierarchy = read_outline(outline.read_text(encoding="utf-8"), outline.stem)
    ids = {concept.name: concept.id for concept in hierarchy.concepts.values()}
    rows = _rows(outline.with_suffix(".jsonl"))
    return Portal(hierarchy, {row["id"]: [ids[name] for name in row["topics"]] for row in rows})


def _answer_key(summaries: Path, key: Path) -> tuple[list[Answers], list[Portal]]:
    """Only the summaries that the key names are used, with NGC's own categories for them."""
    rows = {row["id"]: row["conditions"] + row["interventions"] for row in _rows(key)}
    records = [record for record in records_in([summaries]) if record.id in rows]
    # Invented guidelines must not drown the real ones.
    answers = [Answers(r.id, r.text, rows[r.id]) for r in records] + [
        Answers(r["id"], Text(r["title"], r["conditions"], r["interventions"]), r["mesh"], False)
        for r in _rows(FOLDER / "practice/invented.jsonl")[: 8 * len(records)]
    ]
    portals = list(map(_portal, sorted((FOLDER / "practice").glob("*.txt"))))
    for name in sorted({name for record in records for name in record.categories}):
        given = {r.id: list(r.categories[name]) for r in records if name in r.categories}
        concepts = [Concept(term, term) for term in sorted(set().union(*given.values()))]
        # NGC gave each guideline many, which would teach too free a hand.
        portals.append(Portal(build_hierarchy(name, concepts, [])[0], given, 0.15))
    return answers, portals


def _definitions(path: Path) -> Iterator[Example]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            if headings := tuple(h for h in row["mesh"].split("|") if h in mesh().concepts):
                document = document_of(Record(Text(row["name"], summary=row["definition"])))
                yield Example(document, headings, headings=headings)


def _pretrained(folder: Path | None) -> Encoder:
    """The word pieces and input embeddings of a BERT model."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    vocabulary, weights = (
        folder / name if folder else Path(hf_hub_download(_PRETRAINED, name, token=False))
        for name in ("vocab.txt", "model.safetensors")
    )
    table = load_file(weights)["embeddings.word_embeddings.weight"]
    return Encoder(vocabulary.read_text(encoding="utf-8").split("\n")[: len(table)], table)


class Material(NamedTuple):
    start: Encoder
    records: Sequence[Example]
    """Indexed as NLM does today."""
    teaching: Sequence[Example]
    """Other texts with headings, for the encoder."""
    older: Sequence[Example]
    """Those of them that NLM's indexers read, which also teach the word weights."""
    citing: Sequence[Example]
    cited: Sequence[Example]
    answers: Sequence[Answers]
    portals: Sequence[Portal]


def read_material(data: Path, start: Path | None, skip: int) -> Material:
    """It opens only the files that are there to be fitted on."""
    indexed = [data / f"medline/{name}.jsonl.gz" for name in ("train", "citing-train", "cited")]
    guidelines = data / "ngc-2018.zip", data / "guidelines/ngc-train.jsonl"
    for path in (*indexed, *guidelines):
        if not path.exists():
            raise GuidemapError(
                f"{path}: is missing. docs/command-line.md lists the files that fitting needs"
            )
    teaching = indexed_records(sorted(data.glob("teaching/*.jsonl.gz")))
    older = indexed_records(list(data.glob("teaching/pubmed.jsonl.gz")))
    for path in data.glob("teaching/definitions.tsv.gz"):
        teaching += _definitions(path)
    records, citing, cited = (indexed_records([path]) for path in indexed)
    key = _answer_key(*guidelines)
    return Material(_pretrained(start), records[skip:], teaching, older, citing, cited, *key)
