"""Our hierarchy XML, and people's own nested XML of the same shape."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from taxonomy.codes import Code
from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy, Link, LinkKind, is_mesh_id, tidy_links
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import (
    assembled,
    id_from_name,
    in_outline_order,
    name_clash,
)
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, line_of, tag_of
from taxonomy.mesh.links import links_to_namesake
from taxonomy.text.markup import one_line, printable

_CONCEPT_TAGS = ("concept", "node", "category", "term", "topic")
_NAME_KEYS = ("name", "label", "title")


def holds_concepts(root: Element) -> bool:
    return tag_of(root) == "concepthierarchy" or any(
        tag_of(element) in _CONCEPT_TAGS and _property(element, *_NAME_KEYS)
        for element in root.iter()
    )


def _property(element: Element, *keys: str) -> str:
    """The first of `keys` that the element has as an attribute or a child, in any letter case."""
    given = {tag_of(child): child for child in element}
    attributes = {key.lower(): value for key, value in element.items()}
    for key in keys:
        text = "".join(given[key].itertext()) if key in given else ""
        if value := attributes.get(key, text).strip():
            return value
    return ""


def _keywords(element: Element) -> Iterator[str]:
    for child in element:
        if tag_of(child) in ("keyword", "synonym"):
            yield one_line("".join(child.itertext()))
        elif tag_of(child) in ("keywords", "synonyms"):
            yield from _keywords(child)


def _codes(element: Element) -> Iterator[Code]:
    for child in element:
        if tag_of(child) == "code" and (value := one_line("".join(child.itertext()))):
            yield Code(one_line(_property(child, "system")), value)


def _links(element: Element, concept: Concept, source: Source) -> Iterator[Link | Problem]:
    if element.get("unlinked") == "true":  # As versions up to 0.3 wrote it.
        yield from links_to_namesake(concept, LinkKind.REMOVED)
    for child in element:
        if tag_of(child) == "mesh":
            heading, kind = _property(child, "id"), _property(child, "link").lower() or "added"
            if is_mesh_id(heading) and kind in list(LinkKind):
                yield Link(heading, LinkKind(kind))
            else:
                needs = f"a MeSH link needs a heading's id, and may be {', '.join(LinkKind)}"
                yield source.problem(line_of(child), f"{needs}; left out")


def read_hierarchy_xml(root: Element, source: Source) -> Iterator[Hierarchy | Problem]:
    concepts: dict[str, Concept] = {}
    lines: dict[Edge, str] = {}

    def visit(element: Element, parent: str) -> Iterator[Problem]:
        if tag_of(element) in _CONCEPT_TAGS:
            name, given_id = one_line(_property(element, *_NAME_KEYS)), _property(element, "id")
            if name or given_id in concepts:
                key = given_id or id_from_name(name, parent)
                known = concepts.get(key, Concept(key, name))
                if clash := name_clash(known, name):
                    yield source.problem(line_of(element), clash)
                links = list(_links(element, known, source))
                yield from (each for each in links if isinstance(each, Problem))
                concepts[key] = known._replace(
                    keywords=tuple(
                        dict.fromkeys(filter(None, (*known.keywords, *_keywords(element))))
                    ),
                    description=known.description or _property(element, "description"),
                    links=tidy_links([*known.links, *(x for x in links if isinstance(x, Link))]),
                    codes=tuple(dict.fromkeys((*known.codes, *_codes(element)))),
                )
                lines[parent, key] = line_of(element)
                parent = key
            else:
                yield source.problem(line_of(element), "a concept has no name; left out")
        for child in element:
            yield from visit(child, parent)

    yield from visit(root, ROOT)
    name = "" if tag_of(root) in _CONCEPT_TAGS else one_line(_property(root, *_NAME_KEYS))
    is_ours = tag_of(root) == "concepthierarchy"
    yield from assembled(name, list(concepts.values()), lines, source, has_all_links=is_ours)


def write_hierarchy_xml(hierarchy: Hierarchy, path: Path) -> None:
    root = etree.Element("ConceptHierarchy", name=hierarchy.name)
    trail = [root]
    for depth, concept, is_first in in_outline_order(hierarchy):
        element = etree.SubElement(
            trail[depth], "Concept", id=printable(concept.id), name=concept.name
        )
        trail[depth + 1 :] = [element]
        if is_first:
            for keyword in concept.keywords:
                etree.SubElement(element, "Keyword").text = keyword
            if concept.description:
                etree.SubElement(element, "Description").text = printable(concept.description)
            for system, value in concept.codes:
                etree.SubElement(element, "Code", {"system": system} if system else {}).text = value
            for heading, kind in concept.links:
                etree.SubElement(element, "MeSH", id=heading, link=kind.value)
    path.write_bytes(
        etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True)
    )
