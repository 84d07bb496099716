"""Our hierarchy XML, and people's own nested XML of the same shape."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from lxml import etree

from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy, build_hierarchy
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, line_of, tag_of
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


def id_from_name(name: str, parent: str = ROOT) -> str:
    """An id for a concept that its file gives none: the same at every import."""
    return "c" + hashlib.blake2b(f"{parent}\0{name.casefold()}".encode(), digest_size=6).hexdigest()


def read_hierarchy_xml(root: Element, source: Source) -> Iterator[Hierarchy | Problem]:
    concepts: dict[str, Concept] = {}
    lines: dict[Edge, str] = {}

    def visit(element: Element, parent: str) -> Iterator[Problem]:
        if tag_of(element) in _CONCEPT_TAGS:
            name, given_id = one_line(_property(element, *_NAME_KEYS)), _property(element, "id")
            if name or given_id in concepts:
                key = given_id or id_from_name(name, parent)
                known = concepts.get(key, Concept(key, name))
                if name and name.casefold() != known.name.casefold():
                    message = f"id {key} is both “{known.name}” and “{name}”; the first is kept"
                    yield source.problem(line_of(element), message)
                concepts[key] = known._replace(
                    keywords=tuple(
                        dict.fromkeys(filter(None, (*known.keywords, *_keywords(element))))
                    ),
                    description=known.description or _property(element, "description"),
                    unlinked=known.unlinked or element.get("unlinked") == "true",
                )
                lines[parent, key] = line_of(element)
                parent = key
            else:
                yield source.problem(line_of(element), "a concept has no name; left out")
        for child in element:
            yield from visit(child, parent)

    yield from visit(root, ROOT)
    name = "" if tag_of(root) in _CONCEPT_TAGS else one_line(_property(root, *_NAME_KEYS))
    yield from assembled(name, list(concepts.values()), lines, source)


def assembled(
    name: str, concepts: Sequence[Concept], edges: Mapping[Edge, str], source: Source
) -> Iterator[Hierarchy | Problem]:
    """What any reader of hierarchies ends with. `edges` says where in the file each one is."""
    if not concepts:
        raise UnreadableError("holds no concepts")
    hierarchy, cut = build_hierarchy(name or source.stem, concepts, edges)
    for parent, child in cut:
        names = f"“{hierarchy.name_of(child)}” under “{hierarchy.name_of(parent)}”"
        yield source.problem(edges[parent, child], f"{names} makes a loop; that link was cut")
    yield hierarchy


def write_hierarchy_xml(hierarchy: Hierarchy, path: Path) -> None:
    """A concept with several parents is written out under the first, and named under the rest."""
    root = etree.Element("ConceptHierarchy", name=hierarchy.name)
    waiting, written = [(root, child) for child in reversed(hierarchy.below(ROOT))], set()
    while waiting:
        parent, key = waiting.pop()
        concept = hierarchy.concepts[key]
        element = etree.SubElement(parent, "Concept", id=printable(key), name=concept.name)
        if key not in written:
            written.add(key)
            if concept.unlinked:
                element.set("unlinked", "true")
            for keyword in concept.keywords:
                etree.SubElement(element, "Keyword").text = keyword
            if concept.description:
                etree.SubElement(element, "Description").text = printable(concept.description)
            waiting += [(element, child) for child in reversed(hierarchy.below(key))]
    path.write_bytes(
        etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True)
    )
