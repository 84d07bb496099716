"""SKOS vocabularies, read from Turtle or RDF/XML and written as Turtle."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, parse, serialize

from taxonomy.concepts import ROOT, Concept, Hierarchy, is_mesh_id
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.hierarchies.hierarchy_xml import assembled
from taxonomy.formats.parsing.sources import Source
from taxonomy.text.markup import one_line

_SKOS, _XL = "http://www.w3.org/2004/02/skos/core#", "http://www.w3.org/2008/05/skos-xl#"
_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_SCHEME_NAMES = (
    _SKOS + "prefLabel",
    "http://purl.org/dc/terms/title",
    "http://purl.org/dc/elements/1.1/title",
    "http://www.w3.org/2000/01/rdf-schema#label",
)
_MESH, _OURS = "http://id.nlm.nih.gov/mesh/", "urn:guidemap:"
_OWN, _UNLINKED = _OURS + "concept:", _OURS + "unlinked"
_PLAIN_URL = re.compile(r"https?://[\w.-]+/[\w./#~:=?&-]*", re.ASCII)


def concept_uri(concept_id: str) -> str:
    if is_mesh_id(concept_id):
        return _MESH + concept_id
    if (
        _PLAIN_URL.fullmatch(concept_id)
        and concept_id.count("#") < 2
        and _id_of(concept_id) == concept_id
    ):
        return concept_id
    return _OWN + quote(concept_id, safe="")


def _id_of(uri: str) -> str:
    if uri.startswith(_MESH) and is_mesh_id(last := uri.rpartition("/")[2]):
        return last
    return unquote(uri.removeprefix(_OWN)) if uri.startswith(_OWN) else uri


def read_skos(content: str | bytes, source: Source) -> Iterator[Hierarchy | Problem]:
    """Text is Turtle and bytes are RDF/XML. English labels are preferred."""
    syntax = RdfFormat.TURTLE if isinstance(content, str) else RdfFormat.RDF_XML
    links: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    texts: dict[tuple[str, str], list[Literal]] = defaultdict(list)
    try:
        for subject, predicate, value, _ in parse(content, syntax, base_iri=_OWN, lenient=True):
            if isinstance(value, Literal):
                texts[subject.value, predicate.value].append(value)
            elif not isinstance(value, Triple):  # A statement about a statement.
                links[predicate.value][subject.value].append(value.value)
    except SyntaxError as error:
        where = f"line {error.lineno}" if error.lineno else ""
        raise UnreadableError(f"is not sound RDF, or is cut short: {error.msg}", where) from None

    def wording(node: str, *predicates: str) -> list[str]:
        found = [
            literal for predicate in predicates for literal in texts.get((node, predicate), ())
        ]
        for other in (o for predicate in predicates for o in links[predicate].get(node, ())):
            found += texts.get((other, _XL + "literalForm"), []) + texts.get(
                (other, _RDF + "value"), []
            )
        english = [each for each in found if (each.language or "en").partition("-")[0] == "en"]
        return [
            each.value for each in english or [f for f in found if f.language == found[0].language]
        ]

    def typed(kind: str) -> list[str]:
        return [node for node, kinds in links[_RDF + "type"].items() if _SKOS + kind in kinds]

    concepts = []
    for node in typed("Concept"):
        if wording(node, "http://www.w3.org/2002/07/owl#deprecated") == ["true"]:
            continue
        names = wording(node, _SKOS + "prefLabel", _XL + "prefLabel") or wording(
            node, _SCHEME_NAMES[3]
        )
        if not (names and one_line(names[0])):
            yield source.problem(node, "a concept has no label; left out")
            continue
        others = wording(node, _SKOS + "altLabel", _SKOS + "hiddenLabel", _XL + "altLabel")
        notes = wording(node, _SKOS + "definition") or wording(node, _SKOS + "scopeNote")
        keywords, unlinked = (
            tuple(dict.fromkeys(map(one_line, others))),
            bool(wording(node, _UNLINKED)),
        )
        description = "\n".join(notes)
        concepts.append(
            Concept(_id_of(node), one_line(names[0]), keywords, description, unlinked=unlinked)
        )
    edges = [
        (_id_of(a), _id_of(b)) for a, below in links[_SKOS + "narrower"].items() for b in below
    ]
    edges += [
        (_id_of(a), _id_of(b)) for b, above in links[_SKOS + "broader"].items() for a in above
    ]
    edges += [
        (ROOT, _id_of(top)) for tops in links[_SKOS + "hasTopConcept"].values() for top in tops
    ]
    titles = [
        title for scheme in typed("ConceptScheme") for title in wording(scheme, *_SCHEME_NAMES)
    ]
    yield from assembled(
        one_line(titles[0]) if titles else "", concepts, dict.fromkeys(edges, ""), source
    )


def write_skos(hierarchy: Hierarchy, path: Path) -> None:
    """RDF has no order, but the statements are written in the hierarchy's and read back in it."""
    scheme = NamedNode(_OURS + "hierarchy:" + quote(hierarchy.name, safe=""))

    def triples() -> Iterator[Triple]:
        def say(subject: NamedNode, predicate: str, *values: NamedNode | str) -> Iterator[Triple]:
            for value in values:
                given = Literal(value, language="en") if isinstance(value, str) else value
                yield Triple(subject, NamedNode(predicate), given)

        def nodes(ids: tuple[str, ...]) -> list[NamedNode]:
            return [NamedNode(concept_uri(each)) for each in ids]

        yield from say(scheme, _RDF + "type", NamedNode(_SKOS + "ConceptScheme"))
        yield from say(scheme, _SKOS + "prefLabel", hierarchy.name)
        yield from say(scheme, _SKOS + "hasTopConcept", *nodes(hierarchy.below(ROOT)))
        for concept in hierarchy.concepts.values():
            [node] = nodes((concept.id,))
            yield from say(node, _RDF + "type", NamedNode(_SKOS + "Concept"))
            yield from say(node, _SKOS + "inScheme", scheme)
            yield from say(node, _SKOS + "prefLabel", concept.name)
            yield from say(node, _SKOS + "altLabel", *concept.keywords)
            yield from say(node, _SKOS + "definition", *filter(None, [concept.description]))
            yield from say(node, _SKOS + "broader", *nodes(hierarchy.above(concept.id)))
            yield from say(node, _SKOS + "narrower", *nodes(hierarchy.below(concept.id)))
            if concept.unlinked:
                yield Triple(node, NamedNode(_UNLINKED), Literal(True))

    with path.open("wb") as out:
        serialize(triples(), out, RdfFormat.TURTLE, prefixes={"skos": _SKOS, "mesh": _MESH})
