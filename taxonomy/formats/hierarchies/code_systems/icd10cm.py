"""ICD-10-CM as the CDC releases it: the tabular list in XML, and the order and codes files."""

import re
from collections.abc import Iterator

from taxonomy.codes import Code
from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, line_of, text_in
from taxonomy.text.markup import one_line

_SYSTEM = "ICD-10-CM"
_RANGE = re.compile(r" ?\(([A-Z]\d\w(?: ?- ?[A-Z]\d\w)?)\)$")
_ORDER_LINE = re.compile(r"\d{5} (?P<code>[A-Z\d]{3,7}) +[01] (?P<short>.{1,60})(?P<long>.*)")
_CODES_LINE = re.compile(r"(?=.{7} \S)(?P<code>[A-Z]\d[A-Z\d]{1,5}) +(?P<short>)(?P<long>.+)")


def _described(element: Element) -> Concept:
    """A chapter or a block has its range of codes at the end of its title."""
    key, name = text_in(element.find("name")), one_line(text_in(element.find("desc")))
    code = key
    if element.tag != "diag":
        span = _RANGE.search(name)
        code = span[1].replace(" ", "") if span else element.get("id", "")
        name = name[: span.start()] if span else name
        # A block may have one category, and each needs its own id.
        block = code if "-" in code or not code else f"{code}-{code}"
        key = f"Chapter {key}" if element.tag == "chapter" else block
    notes = (*element.iterfind("inclusionTerm/note"), *element.iterfind("includes/note"))
    return Concept(
        key,
        name,
        tuple(dict.fromkeys(filter(None, (one_line(text_in(note)) for note in notes)))),
        codes=(Code(_SYSTEM, code),) if code else (),
    )


def read_tabular_list(root: Element, source: Source) -> Iterator[Hierarchy | Problem]:
    """Seventh characters, such as that for a first encounter, make no concepts."""
    concepts, edges = list[Concept](), dict[Edge, str]()

    def visit(parent: Element, parent_id: str) -> Iterator[Problem]:
        wider: list[str] = []  # Blocks of blocks are written as empty ones, before their parts.
        for element in parent.iterchildren("chapter", "section", "diag"):
            concept = _described(element)
            if element.get("placeholder") == "true":
                yield from visit(element, parent_id)
            elif concept.id and concept.name:
                while wider and concept.id[-3:] > wider[-1][-3:]:
                    wider.pop()
                concepts.append(concept)
                edges[wider[-1] if wider else parent_id, concept.id] = line_of(element)
                if element.tag == "section" and element.find("diag") is None:
                    wider.append(concept.id)
                yield from visit(element, concept.id)
            else:
                yield source.problem(line_of(element), "an entry has no code or no title; left out")
                yield from visit(element, parent_id)

    yield from visit(root, ROOT)
    yield from assembled(_SYSTEM, concepts, edges, source)


def read_order_file(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    """A code goes under the longest one that it extends. ICD-10-PCS has the same layout."""
    lines = {}
    for number, line in enumerate(map(str.rstrip, text.replace("\xa0", " ").splitlines()), 1):
        if found := _ORDER_LINE.fullmatch(line) or _CODES_LINE.fullmatch(line):
            lines[found["code"]] = f"line {number}", one_line(found["long"] or found["short"])
        elif line:
            yield source.problem(f"line {number}", "has no code and title in their columns")
    is_procedures = any(code[0].isdigit() for code in lines)
    system = "ICD-10-PCS" if is_procedures else _SYSTEM
    ids = {c: c if is_procedures or len(c) == 3 else f"{c[:3]}.{c[3:]}" for c in lines}
    concepts, edges = [], {}
    for code, (where, name) in lines.items():
        concepts.append(Concept(ids[code], name, codes=(Code(system, ids[code]),)))
        shorter = (code[:end] for end in range(len(code) - 1, 2, -1))
        edges[next((ids[each] for each in shorter if each in ids), ROOT), ids[code]] = where
    yield from assembled(system, concepts, edges, source)
