"""Orders that follow from content alone.

Ties, samples and rounding all depend on the order of rows and columns. A model that puts them in
these orders gives the same results whatever the ids are, and whichever file was imported first.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from taxonomy.concepts import Hierarchy
from taxonomy.models.matrices import numbered
from taxonomy.models.snapshot import Document, Example, Snapshot


def concepts_by_name(hierarchy: Hierarchy, only: Collection[str] | None = None) -> list[str]:
    """Namesakes go by their keywords, and then by the names above and below them."""
    chosen = hierarchy.concepts if only is None else only
    uses = Counter(map(hierarchy.name_of, chosen))

    def names(concepts: Iterable[str]) -> list[str]:
        return sorted(map(hierarchy.name_of, concepts))

    def key(concept: str) -> tuple[object, ...]:
        name, *keywords = hierarchy.concepts[concept].terms
        if uses[name] == 1:
            return name.casefold(), name
        kin = (
            hierarchy.above(concept),
            hierarchy.with_ancestors([concept]),
            hierarchy.with_descendants([concept]),
        )
        return name.casefold(), name, sorted(keywords), *map(names, kin)

    return sorted(chosen, key=key)


def by_content(snapshot: Snapshot) -> Snapshot:
    """With its guidelines and examples in the order of their texts, references and labels."""
    cited, places = snapshot.cited, numbered(concepts_by_name(snapshot.hierarchy))

    def content(document: Document) -> tuple[object, ...]:
        return document.digest, sorted(cited[r].headings for r in document.references if r in cited)

    def labelled(example: Example) -> tuple[object, ...]:
        labels = (sorted(places[c] for c in part) for part in (example.accepted, example.rejected))
        return content(example.document), *labels

    return replace(
        snapshot,
        guidelines=sorted(snapshot.guidelines, key=content),
        examples=sorted(snapshot.examples, key=labelled),
    )
