"""The words for MeSH's headings: NLM's entry terms, drugs' classes, and what people say."""

import csv
import gzip
from collections.abc import Iterator

from resources import FOLDER
from taxonomy.mesh.edition import mesh
from taxonomy.text.mentions import Kind


def _table(name: str) -> Iterator[dict[str, str]]:
    path = FOLDER / "mesh" / name
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        yield from csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def drug_classes() -> list[tuple[str, str, str]]:
    """Each drug's id and name, and the heading of a class that it is in."""
    return [(row["id"], row["name"], row["class_id"]) for row in _table("drug-classes-2024.tsv.gz")]


def drug_names() -> Iterator[tuple[str, str, list[str], bool]]:
    """A heading, a drug, its brands, and whether the heading is only the drug's class."""
    for row in _table("drug-names.tsv"):
        brands = row["brands"].split("|") if row["brands"] else []
        yield row["id"], row["drug"], brands, row["relation"] == "class"


def heading_terms() -> Iterator[tuple[str, str, Kind]]:
    """A heading's id, a term for it, and the term's kind."""
    for concept in mesh().concepts.values():
        yield concept.id, concept.name, Kind.NAME
        yield from ((concept.id, keyword, Kind.SYNONYM) for keyword in concept.keywords)
    yield from ((row["id"], row["term"], Kind.SYNONYM) for row in _table("terms-2024.tsv.gz"))
    yield from ((row["id"], row["term"], Kind.WORDING) for row in _table("shorthand.tsv"))
    for row in _table("wordings.tsv"):
        yield from ((row["id"], wording, Kind.WORDING) for wording in row["wordings"].split("|"))
    for drug, name, heading in drug_classes():
        if drug not in mesh().concepts:
            yield heading, name, Kind.MEMBER


def topic_names() -> dict[str, list[str]]:
    """Names that people give to categories, and the headings that each covers."""
    return {row["phrase"]: row["ids"].split("|") for row in _table("topic-names.tsv")}
