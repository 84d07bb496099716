"""What a table says of a concept beside its name and place, for reading and for writing."""

from collections.abc import Iterator, Mapping

from taxonomy.codes import codes_as_text, read_codes
from taxonomy.concepts import Concept, Link, LinkKind, is_mesh_id, tidy_links
from taxonomy.formats.tables.table import as_item, listed
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import namesake
from taxonomy.text.markup import one_line

LINK_FIELDS = {kind: f"mesh_{kind}" for kind in LinkKind}


def _heading(item: str) -> str:
    """By the id at its end, or else by any of its terms."""
    if is_mesh_id(last := item.split()[-1].strip("()").upper()):
        return last
    return heading.id if (heading := namesake(Concept("", item))) else ""


def _links(cells: Mapping[str, str]) -> Iterator[tuple[str, Link]]:
    for kind, field in LINK_FIELDS.items():
        yield from ((item, Link(_heading(item), kind)) for item in listed(cells.get(field, "")))


def unknown_headings(cells: Mapping[str, str]) -> list[str]:
    return [item for item, link in _links(cells) if not link.heading]


def concept_of(key: str, name: str, cells: Mapping[str, str]) -> Concept:
    return Concept(
        key,
        one_line(name),
        tuple(dict.fromkeys(listed(cells.get("keywords", "")))),
        cells.get("description", ""),
        links=tidy_links(link for _, link in _links(cells) if link.heading),
        codes=read_codes(cells.get("codes", "")),
    )


def cells_of(concept: Concept) -> dict[str, str]:
    """By their columns' headings."""
    links = {
        f"MeSH {kind}": "; ".join(
            as_item(f"{mesh().name_of(heading)} ({heading})")
            for heading in sorted(concept.headings(kind))
        )
        for kind in LinkKind
    }
    return {
        "Keywords": "; ".join(map(as_item, concept.keywords)),
        "Description": concept.description,
        "Codes": codes_as_text(concept.codes),
        **links,
    }
