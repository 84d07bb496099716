"""Reading FHIR's CodeSystem, in JSON or XML, alone or in a Bundle."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree

from taxonomy.codes import Code
from taxonomy.concepts import (
    ROOT,
    Concept,
    Edge,
    Hierarchy,
    Link,
    LinkKind,
    is_mesh_id,
    tidy_links,
)
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.hierarchies.assembly import assembled, name_clash
from taxonomy.formats.hierarchies.code_systems.fhir_systems import (
    KNOWN_SYSTEMS,
    OUR_PROPERTIES,
    PROPERTIES,
    system_at,
)
from taxonomy.formats.hierarchies.json_values import objects, parse_json, text_of
from taxonomy.formats.hierarchies.languages import Label, english_first, readable
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element
from taxonomy.text.markup import one_line, printable

Part = dict[str, Any]
_VALUES = ("valueCode", "valueString", "valueBoolean", "valueInteger")


def _as_json(element: Element) -> Part:
    """As in JSON, but that every object is in a list."""
    part: Part = {}
    for child in element.iterchildren("{http://hl7.org/fhir}*", "{}*"):
        key = etree.QName(child).localname
        if key[0].isupper():
            return _as_json(child) | {"resourceType": key}
        if "value" in child.attrib:
            part[key] = child.get("value")
        elif isinstance(values := part.setdefault(key, []), list):
            values.append(_as_json(child))
    return part


def read_fhir_xml(root: Element, source: Source) -> Iterator[Hierarchy | Problem]:
    return _read([_as_json(root) | {"resourceType": etree.QName(root).localname}], source)


def read_fhir_json(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    return _read(objects({"": parse_json(text)}, ""), source)


def _read(resources: list[Part], source: Source) -> Iterator[Hierarchy | Problem]:
    for each in resources:
        resources += (inner for e in objects(each, "entry") for inner in objects(e, "resource"))
        resources += objects(each, "contained")
    systems = [each for each in resources if each.get("resourceType") == "CodeSystem"]
    if not systems:
        kind = text_of(resources[0], "resourceType") if resources else ""
        raise UnreadableError(f"is a FHIR {kind or 'resource'}; only a CodeSystem can be imported")
    for system in systems:
        try:
            yield from _CodeSystem(system, source).read()
        except UnreadableError as error:  # The others in a bundle are still good.
            yield source.problem(text_of(system, "title", "name", "id"), str(error))


class _CodeSystem:
    def __init__(self, resource: Part, source: Source) -> None:
        self._resource, self._source = resource, source
        self._language = text_of(resource, "language")
        self._system = KNOWN_SYSTEMS.get(text_of(resource, "url"))
        self._meanings = {
            text_of(each, "code"): uri.removeprefix(PROPERTIES)
            for each in objects(resource, "property")
            if (uri := text_of(each, "uri")).startswith((PROPERTIES, OUR_PROPERTIES))
        }
        """A file may call a property anything, and say by its URI what it means."""
        self._concepts: dict[str, Concept] = {}
        self._downward: dict[Edge, str] = {}
        self._upward: dict[Edge, str] = {}

    def _properties(self, entry: Part) -> dict[str, list[Code]]:
        found = defaultdict(list)
        for each in objects(entry, "property"):
            name, coding = text_of(each, "code"), next(iter(objects(each, "valueCoding")), {})
            if value := one_line(text_of(each, *_VALUES) or text_of(coding, "code")):
                system = one_line(system_at(text_of(coding, "system")))
                found[self._meanings.get(name, name)].append(Code(system, value))
        return found

    def _concept(self, code: str, entry: Part, said: dict[str, list[Code]]) -> Concept:
        labels = [Label(one_line(text_of(entry, "display")), self._language)]
        notes = [Label(text_of(entry, "definition"), self._language)]
        for each in objects(entry, "designation"):
            label = Label(text_of(each, "value"), text_of(each, "language") or self._language)
            uses = {text_of(use, "code") for use in objects(each, "use")}
            if uses & {"definition", "900000000000550004"}:
                notes.append(label)
            else:
                labels.append(label._replace(text=one_line(label.text)))
        labels += (
            Label(term.value, self._language)
            for key in ("synonym", "inclusion")
            for term in said[key]
        )
        labels = [label for label in labels if label.text]
        shown = readable(labels, labels[0]) if labels else [Label(code, None)]
        notes = english_first([note for note in notes if note.text])
        own = [Code(self._system, code)] if self._system else []
        return Concept(
            code,
            shown[0].text,
            tuple(dict.fromkeys(each.text for each in shown if each.text != shown[0].text)),
            printable(notes[0].text) if notes else "",
            links=tidy_links(
                Link(heading, kind)
                for kind in LinkKind
                for _, heading in said[f"{OUR_PROPERTIES}mesh-{kind}"]
                if is_mesh_id(heading)
            ),
            codes=tuple(dict.fromkeys([*own, *said[OUR_PROPERTIES + "code"]])),
        )

    def _visit(self, holder: Part, parent: str) -> Iterator[Problem]:
        for entry in objects(holder, "concept"):
            code, said = one_line(text_of(entry, "code")), self._properties(entry)
            states = {(name, value) for name in ("status", "inactive") for _, value in said[name]}
            if not code:
                where = text_of(entry, "display")
                yield self._source.problem(where, "a concept has no code; left out")
            if not code or states & {("status", "retired"), ("inactive", "true")}:
                yield from self._visit(entry, parent)
                continue
            concept = self._concept(code, entry, said)
            known = self._concepts.setdefault(code, concept)
            if concept.name != code and (clash := name_clash(known, concept.name)):
                yield self._source.problem(code, clash)
            if parent != ROOT:
                self._downward[parent, code] = code
            self._upward |= {(up, code): code for _, up in (*said["parent"], *said["subsumedBy"])}
            self._downward |= {(code, down): code for _, down in said["child"]}
            yield from self._visit(entry, code)

    def read(self) -> Iterator[Hierarchy | Problem]:
        resource = self._resource
        if not objects(resource, "concept"):
            raise UnreadableError(
                "is a FHIR CodeSystem that lists no concepts; get its full release"
            )
        yield from self._visit(resource, ROOT)
        yield from assembled(
            one_line(text_of(resource, "title", "name")),
            list(self._concepts.values()),
            self._downward | self._upward,
            self._source,
            has_all_links=OUR_PROPERTIES + "code" in self._meanings.values(),
        )
