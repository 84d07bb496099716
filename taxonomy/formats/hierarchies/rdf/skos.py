"""The concepts that a graph describes in SKOS."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from pyoxigraph import Literal, NamedNode, Triple

from taxonomy.codes import Code
from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy, Link, LinkKind, tidy_links
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled
from taxonomy.formats.hierarchies.languages import english_first, readable
from taxonomy.formats.hierarchies.rdf.graph import Graph, Node, Wording, as_turtle
from taxonomy.formats.hierarchies.rdf.uris import (
    DC,
    DCT,
    LINKS,
    OURS,
    RDF,
    RDFS,
    SAME,
    SKOS,
    XL,
    heading_of,
    id_of,
    system_of,
)
from taxonomy.formats.parsing.sources import Source
from taxonomy.mesh.links import links_to_namesake
from taxonomy.text.markup import one_line, printable

Fact = tuple[str, object]
"""A field of a concept, and a value that it has there."""

TITLES = (SKOS + "prefLabel", DCT + "title", DC + "title", RDFS + "label")
KEYWORDS = (SKOS + "altLabel", SKOS + "hiddenLabel", XL + "altLabel", XL + "hiddenLabel")
_NAMES = (SKOS + "prefLabel", XL + "prefLabel")
_KINDS = {uri: kind for kind, uri in LINKS.items()} | dict.fromkeys(SAME, LinkKind.ADDED)


def names_of(graph: Graph, node: Node) -> list[Wording]:
    return english_first(graph.wordings(node, *_NAMES) or graph.wordings(node, RDFS + "label"))


def codes_of(graph: Graph, node: Node) -> Iterator[tuple[Triple, Code]]:
    for each in graph.about(node, SKOS + "notation"):
        if isinstance(code := each.object, Literal) and one_line(code.value):
            yield each, Code(system_of(code.datatype.value), one_line(code.value))


def links_of(graph: Graph, node: Node) -> Iterator[tuple[Triple, Link]]:
    """A broader or merely related heading says nothing of what the concept covers."""
    for each in graph.about(node, *_KINDS):
        if isinstance(each.object, NamedNode) and (heading := heading_of(each.object.value)):
            yield each, Link(heading, _KINDS[each.predicate.value])


def _tree_links(graph: Graph, ending: str) -> list[tuple[Node, Node]]:
    upward = graph.pairs(f"{SKOS}broader{ending}")
    return [*graph.pairs(f"{SKOS}narrower{ending}"), *((above, below) for below, above in upward)]


def _direct(links: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Of links from ancestors to descendants, those with no concept in between."""
    above, below = defaultdict(set), defaultdict(set)
    for upper, lower in links:
        if upper != lower:
            above[lower].add(upper)
            below[upper].add(lower)
    return [(a, b) for a, b in links if a != b and below[a].isdisjoint(above[b])]


class Vocabulary:
    """A graph's concepts, and which statement gave what."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.concepts: dict[Node, Concept] = {}
        self.names: dict[Node, Wording] = {}
        self.unnamed: list[Node] = []
        self._facts: list[tuple[Triple, str, object]] = []
        self.tree = _tree_links(graph, "") or _direct(_tree_links(graph, "Transitive"))
        typed = dict.fromkeys(self._typed("Concept"))
        for node in typed | dict.fromkeys(self._placed()):
            if graph.is_deprecated(node):
                continue
            if names := names_of(graph, node):
                self._describe(node, names)
            elif node in typed:
                self.unnamed.append(node)

    @cached_property
    def facts(self) -> dict[Triple, Fact]:
        return {statement: (field, value) for statement, field, value in self._facts}

    def _typed(self, kind: str) -> list[Node]:
        """Also by a subclass of it."""
        below = defaultdict(list)
        for lower, upper in self.graph.pairs(RDFS + "subClassOf"):
            below[upper.value].append(lower.value)
        kinds = [SKOS + kind]
        for each in kinds:
            kinds += below.pop(each, ())
        return self.graph.typed(*kinds)

    def _placed(self) -> list[Node]:
        """By SKOS's rules, whatever has a place in the tree is a concept, typed or not."""
        graph = self.graph
        placed = [node for pair in self.tree for node in pair]
        placed += (top for _, top in graph.pairs(SKOS + "hasTopConcept"))
        placed += (top for top, _ in graph.pairs(SKOS + "topConceptOf"))
        placed += (n for n, _ in graph.pairs(SKOS + "inScheme") if not graph.about(n, RDF + "type"))
        others = {*self._typed("Collection"), *self._typed("ConceptScheme")}
        return [node for node in placed if node not in others]

    def _describe(self, node: Node, names: list[Wording]) -> None:
        graph, facts = self.graph, self._facts
        self.names[node] = name = names[0]
        notes = readable(graph.wordings(node, SKOS + "definition"), name)
        notes = notes or readable(graph.wordings(node, SKOS + "scopeNote"), name)
        description = printable("\n".join(note.text for note in notes)).strip()
        keywords = readable(graph.wordings(node, *KEYWORDS), name)
        concept = Concept(
            id_of(node.value),
            name.line,
            tuple(dict.fromkeys([each.line for each in keywords])),
            description,
        )
        codes, links = dict(codes_of(graph, node)), dict(links_of(graph, node))
        for each in graph.about(node, OURS + "unlinked"):  # As versions up to 0.3 wrote it.
            links.update((each, link) for link in links_to_namesake(concept, LinkKind.REMOVED))
        self.concepts[node] = concept._replace(
            codes=tuple(dict.fromkeys(codes.values())), links=tidy_links(links.values())
        )
        facts += [(each.statement, "name", name.line) for each in names if each[:2] == name[:2]]
        facts += [(each.statement, "description", description) for each in notes]
        facts += [(each.statement, "keywords", each.line) for each in keywords]
        facts += [(each, "codes", code) for each, code in codes.items()]
        facts += [(each, "links", link) for each, link in links.items()]

    def edges(self) -> list[Edge]:
        ids = {node: concept.id for node, concept in self.concepts.items()}
        tops = [(ROOT, ids[n]) for _, n in self.graph.pairs(SKOS + "hasTopConcept") if n in ids]
        return [*((ids[a], ids[b]) for a, b in self.tree if a in ids and b in ids), *tops]

    def scheme(self) -> tuple[Node | None, Wording | None]:
        """The first that has a title, with that title; or else the first."""
        schemes = self._typed("ConceptScheme")
        schemes += (scheme for _, scheme in self.graph.pairs(SKOS + "inScheme"))
        for scheme in dict.fromkeys(schemes):
            if titles := self.graph.wordings(scheme, *TITLES):
                return scheme, english_first(titles)[0]
        return next(iter(schemes), None), None


def read_skos(said: Vocabulary, source: Source) -> Iterator[Hierarchy | Problem]:
    for node in said.unnamed:
        yield source.problem(node.value, "a concept has no label; left out")
    _, title = said.scheme()
    yield from assembled(
        title.line if title else "",
        list(said.concepts.values()),
        dict.fromkeys(said.edges(), ""),
        source,
        statements=as_turtle(said.graph.statements, said.graph.prefixes),
    )
