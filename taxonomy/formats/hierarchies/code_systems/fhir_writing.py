"""Writing a hierarchy as a FHIR CodeSystem in JSON, as releases 4 and 5 both define it."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson

from taxonomy.concepts import Concept, Hierarchy, LinkKind
from taxonomy.formats.hierarchies.assembly import in_outline_order
from taxonomy.formats.hierarchies.code_systems.fhir_systems import (
    OUR_PROPERTIES,
    PROPERTIES,
    uri_of_system,
)
from taxonomy.formats.hierarchies.rdf.uris import OURS
from taxonomy.text.markup import printable

_SYNONYM = {"system": "http://snomed.info/sct", "code": "900000000000013009", "display": "Synonym"}
_DEEPEST = 100
"""JSON parsers limit nesting."""
_DECLARED = [
    {"code": "parent", "uri": PROPERTIES + "parent", "type": "code"},
    {"code": "child", "uri": PROPERTIES + "child", "type": "code"},
    *(
        {"code": code, "uri": OUR_PROPERTIES + code, "description": description, "type": kind}
        for code, kind, description in (
            ("code", "Coding", "The concept's code in another system"),
            (f"mesh-{LinkKind.ADDED}", "string", "A MeSH heading that the concept covers"),
            (f"mesh-{LinkKind.EXCLUDED}", "string", "A MeSH heading that it does not cover"),
            (f"mesh-{LinkKind.REMOVED}", "string", "A MeSH heading that was wrongly linked to it"),
        )
    ),
]


def _filled(**parts: Any) -> dict[str, Any]:
    """FHIR allows no empty text or list."""
    return {key: value for key, value in parts.items() if value}


def _entry(concept: Concept, hierarchy: Hierarchy, is_nested: bool) -> dict[str, Any]:
    relatives = (("parent", hierarchy.above(concept.id)), ("child", hierarchy.below(concept.id)))
    properties: list[dict[str, Any]] = [
        {"code": name, "valueCode": other}
        for name, others in (() if is_nested else relatives)
        for other in others
    ]
    properties += (
        {"code": "code", "valueCoding": _filled(system=name and uri_of_system(name), code=value)}
        for name, value in concept.codes
    )
    properties += ({"code": f"mesh-{kind}", "valueString": key} for key, kind in concept.links)
    return _filled(
        code=concept.id,
        display=concept.name,
        definition=printable(concept.description).strip(),
        designation=[{"use": _SYNONYM, "value": keyword} for keyword in concept.keywords],
        property=properties,
    )


def write_code_system(hierarchy: Hierarchy, path: Path) -> None:
    """A code may occur only once. So where one has several parents, properties give the tree."""
    places = list(in_outline_order(hierarchy))
    is_nested = all(is_first and depth < _DEEPEST for depth, _, is_first in places)
    words = re.findall("[A-Za-z0-9]+", hierarchy.name)
    name = "".join(word[0].upper() + word[1:] for word in words)
    resource = {
        "resourceType": "CodeSystem",
        "url": OURS + "hierarchy:" + quote(hierarchy.name, safe=""),
        "name": (name if re.match("[A-Z].", name) else f"Hierarchy{name}")[:255],
        "title": hierarchy.name,
        "status": "active",
        "caseSensitive": True,
        "hierarchyMeaning": "grouped-by",  # A child need not be a kind of its parent.
        "content": "complete",
        "count": len(hierarchy.concepts),
        "property": _DECLARED,
    }
    trail: list[dict[str, Any]] = [resource]
    for depth, concept, is_first in places:
        if is_first:
            level, entry = depth if is_nested else 0, _entry(concept, hierarchy, is_nested)
            trail[level].setdefault("concept", []).append(entry)
            trail[level + 1 :] = [entry]
    path.write_bytes(orjson.dumps(resource, option=orjson.OPT_INDENT_2))
