"""ClaML, in which WHO publishes the ICD."""

from collections.abc import Iterator

from lxml import etree

from taxonomy.codes import Code, system_named
from taxonomy.concepts import Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled
from taxonomy.formats.hierarchies.languages import XML_LANG, Label, english_first, readable
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, line_of
from taxonomy.text.markup import one_line

_BLOCKS = ("Fragment", "Para", "ListItem", "Cell")


def _labels(element: Element, *kinds: str) -> list[Label]:
    found = (
        Label(one_line("".join(label.itertext())), label.get(XML_LANG))
        for kind in kinds
        for label in element.iterfind(f"Rubric[@kind='{kind}']/Label")
    )
    return [label for label in dict.fromkeys(found) if label.text]


def _tidy(root: Element) -> None:
    etree.strip_elements(root, "Reference", with_tail=False)  # Codes embedded in labels.
    for block in root.iter(*_BLOCKS):
        text = block.text or ""
        if block.tag == "Fragment":  # A list's heading is the start of each of its terms.
            text = text.rstrip().removesuffix(":")
        block.text, block.tail = f" {text}", f" {block.tail or ''}"


def read_claml(root: Element, source: Source) -> Iterator[Hierarchy | Problem]:
    _tidy(root)
    title = root.find(".//Title")
    name = "" if title is None else one_line(title.get("name", ""))
    system = next(filter(None, (system_named(name[:end]) for end in range(12, 2, -1))), "")
    concepts, downward, upward = [], dict[Edge, str](), dict[Edge, str]()
    for element in root.iter("Class"):
        code, where = element.get("code", ""), line_of(element)
        if not (code and (names := english_first(_labels(element, "preferred")))):
            yield source.problem(where, "a class has no code or no preferred label; left out")
            continue
        terms = readable(_labels(element, "preferredLong", "inclusion"), names[0])
        notes = readable(_labels(element, "definition"), names[0])
        concepts.append(
            Concept(
                code,
                names[0].text,
                tuple(dict.fromkeys(term.text for term in terms)),
                " ".join(note.text for note in notes),
                codes=(Code(system, code),) if system and element.get("kind") != "chapter" else (),
            )
        )
        downward |= {(code, child.get("code", "")): where for child in element.iterfind("SubClass")}
        upward |= {(top.get("code", ""), code): where for top in element.iterfind("SuperClass")}
    yield from assembled(name, concepts, downward | upward, source)
