"""An OWL ontology's named classes, as they are asserted. Nothing is inferred or fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from pyoxigraph import BlankNode, NamedNode

from taxonomy.concepts import Concept, Hierarchy, tidy_links
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled
from taxonomy.formats.hierarchies.languages import english_first, readable, tongue
from taxonomy.formats.hierarchies.rdf.graph import Graph, Node
from taxonomy.formats.hierarchies.rdf.skos import KEYWORDS, TITLES, codes_of, links_of, names_of
from taxonomy.formats.hierarchies.rdf.uris import (
    DC,
    DCT,
    IN_OWL,
    OBO,
    OBO_DEFINITION,
    OWL,
    RDF,
    RDFS,
    SKOS,
    id_of,
)
from taxonomy.formats.parsing.sources import Source
from taxonomy.plurals import counted
from taxonomy.text.markup import one_line, printable

_NCIT = "http://ncicb.nci.nih.gov/xml/owl/EVS/Thesaurus.owl#"
_SYNONYMS = (
    *KEYWORDS,
    *(f"{IN_OWL}has{scope}Synonym" for scope in ("Exact", "Narrow", "Related", "")),
    OBO + "IAO_0000118",
    "http://www.ebi.ac.uk/efo/alternative_term",
    _NCIT + "P90",
)
_DEFINITIONS = (
    OBO_DEFINITION,
    SKOS + "definition",
    "http://www.ebi.ac.uk/efo/definition",
    _NCIT + "P97",
    DCT + "description",
    DC + "description",
    RDFS + "comment",
)
"""The first that a class has is its description."""
_OBO_TERM = re.compile(re.escape(OBO) + r"([A-Za-z]+)_(\w+)")
_WORD_GAP = re.compile(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])")


def _class_id(node: Node) -> str:
    """An OBO ontology has the same ids in OWL as in OBO."""
    return (
        f"{term[1]}:{term[2]}" if (term := _OBO_TERM.fullmatch(node.value)) else id_of(node.value)
    )


def _name_in(node: Node) -> str:
    """HeartFailure and Heart_Failure are both Heart Failure."""
    last = re.split("[#/:]", node.value.rstrip("#/"))[-1]
    return one_line(_WORD_GAP.sub(" ", unquote(last))) or one_line(node.value)


def _is_a_number(name: str) -> bool:
    return bool(re.search(r"\d{3}|\d\D+\d\D+\d", name))


class Ontology:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        asserted = list(graph.pairs(RDFS + "subClassOf"))
        asserted += (
            (named, definition)
            for pair in graph.pairs(OWL + "equivalentClass")
            for named, definition in (pair, pair[::-1])
            if isinstance(definition, BlankNode)
        )
        asserted += ((n, BlankNode()) for n in graph.typed(OWL + "Class", RDFS + "Class"))
        self.parents: dict[Node, list[Node]] = {}
        for node, upper in asserted:
            if self._is_own(node):
                self.parents.setdefault(node, []).extend(self._named_in(upper))
        for node, above in list(self.parents.items()):
            above += (n for part in self._parts(node) for n in self._named_in(part))
            self.parents.update((upper, []) for upper in above if upper not in self.parents)

    @staticmethod
    def _is_own(node: Node) -> bool:
        """Not owl:Thing, nor any other part of the languages that ontologies are written in."""
        return isinstance(node, NamedNode) and not node.value.startswith(
            (OWL, RDF, RDFS, SKOS, IN_OWL)
        )

    def _parts(self, node: Node) -> Iterator[Node]:
        """Of an intersection."""
        cells = self._graph.nodes(node, OWL + "intersectionOf")
        seen = set(cells)
        for cell in cells:
            yield from self._graph.nodes(cell, RDF + "first")
            cells += (rest := [n for n in self._graph.nodes(cell, RDF + "rest") if n not in seen])
            seen.update(rest)

    def _named_in(self, expression: Node) -> list[Node]:
        """A Pizza that has cheese is a Pizza. What a restriction or a union names is no parent."""
        found, seen = [expression], {expression}
        for each in found:
            if isinstance(each, BlankNode):
                found += (parts := [part for part in self._parts(each) if part not in seen])
                seen.update(parts)
        return list(filter(self._is_own, found))

    def _is_obsolete(self, node: Node) -> bool:
        marks = self._graph.nodes(node, RDFS + "subClassOf", RDF + "type")
        return self._graph.is_deprecated(node) or any(
            mark.value in (IN_OWL + "ObsoleteClass", OWL + "DeprecatedClass") for mark in marks
        )

    def _concept(self, node: Node, is_english: bool) -> Concept:
        graph, name = self._graph, _name_in(node)
        labels = names_of(graph, node)
        if labels and (not is_english or tongue(labels[0].language) == "en" or _is_a_number(name)):
            name = labels[0].line

        def words(*predicates: str) -> list[str]:
            found = graph.wordings(node, *predicates)
            return [each.text for each in found and readable(found, (labels or found)[0])]

        terms = dict.fromkeys(map(one_line, words(RDFS + "label", *_SYNONYMS)))
        if labels and name != labels[0].line:  # The label is a translation.
            terms.pop(labels[0].line, None)
        return Concept(
            _class_id(node),
            name,
            tuple(term for term in terms if term != name),
            printable("\n".join(next(filter(None, map(words, _DEFINITIONS)), ()))).strip(),
            links=tidy_links(link for _, link in links_of(graph, node)),
            codes=tuple(dict.fromkeys(code for _, code in codes_of(graph, node))),
        )

    def read(self, source: Source) -> Iterator[Hierarchy | Problem]:
        graph = self._graph
        classes = [node for node in self.parents if not self._is_obsolete(node)]
        unlabelled = [node for node in classes if not names_of(graph, node)]
        # Such a class is only referred to here, and is described in another ontology.
        foreign = {n for n in unlabelled if not self.parents[n] and _is_a_number(_name_in(n))}
        if foreign and len(unlabelled) < len(classes):
            classes = [node for node in classes if node not in foreign]
            message = f"{counted(len(foreign), 'concept')} with only an id and no label; left out"
            yield source.problem(min(map(_class_id, foreign)), f"refers to {message}")
        for _, other in graph.pairs(OWL + "imports"):
            advice = "to have its classes too, merge the two in Protégé"
            yield source.problem("", f"imports {other.value}, which is not fetched; {advice}")
        is_english = any(
            note.language and tongue(note.language) == "en"
            for node in classes
            for note in graph.wordings(node, *_DEFINITIONS)
        )
        titles = [
            t for node in graph.typed(OWL + "Ontology") for t in graph.wordings(node, *TITLES)
        ]
        concepts = {node: self._concept(node, is_english) for node in classes}
        classes.sort(key=lambda node: concepts[node].name.casefold())  # As Protégé shows them.
        edges = (
            (concepts[upper].id, concepts[node].id)
            for node in classes
            for upper in self.parents[node]
            if upper != node and upper in concepts
        )
        yield from assembled(
            english_first(titles)[0].line if titles else "",
            [concepts[node] for node in classes],
            dict.fromkeys(edges, ""),
            source,
        )
