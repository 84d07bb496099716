"""People's own JSON: each concept with its children, or its parent's id."""

from collections.abc import Iterator
from typing import Any

from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled, id_from_name, name_clash
from taxonomy.formats.hierarchies.json_values import parse_json, text_of
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.tables.table import listed
from taxonomy.text.markup import one_line, printable

_CHILDREN = ("children", "subcategories", "subtopics", "narrower")


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if isinstance(value, dict) else []


def _terms(value: object) -> list[str]:
    """A list, or one text as in a table's cell."""
    if isinstance(value, str):
        return listed(value)
    return list(filter(None, (one_line(each) for each in _listed(value) if isinstance(each, str))))


def read_nested_json(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    concepts, edges = dict[str, Concept](), dict[Edge, str]()

    def visit(value: object, parent: str) -> Iterator[Problem]:
        for item in _listed(value):
            entry = item if isinstance(item, dict) else {"name": item}
            entry = {key.lower(): part for key, part in entry.items()}
            if name := one_line(text_of(entry, "name", "label", "title", "display", "text")):
                key = one_line(text_of(entry, "id", "code")) or id_from_name(name, parent)
                keywords = (*_terms(entry.get("keywords")), *_terms(entry.get("synonyms")))
                description = printable(text_of(entry, "description", "definition"))
                concept = Concept(key, name, tuple(dict.fromkeys(keywords)), description)
                if clash := name_clash(concepts.setdefault(key, concept), name):
                    yield source.problem(name, clash)
                given = one_line(text_of(entry, "parent", "parent_id", "parentid", "parent_code"))
                if parent != ROOT or given:
                    edges[parent or given, key] = name
                for field in _CHILDREN:
                    yield from visit(entry.get(field), key)
            else:  # It wraps the concepts, or holds them by their ids.
                is_leaf = not any(map(_listed, entry.values()))
                is_among_concepts = isinstance(value, list) and entry.keys() & {"id", *_CHILDREN}
                if is_among_concepts or (parent != ROOT and is_leaf):
                    where = text_of(entry, "id") or (concepts[parent].name if parent else "")
                    yield source.problem(one_line(where), "a concept has no name; left out")
                for part in entry.values():
                    yield from visit(part, parent)

    yield from visit(parse_json(text), ROOT)
    ids = {concept.name: key for key, concept in concepts.items()} | {key: key for key in concepts}
    placed = {(ids.get(parent, parent), child): where for (parent, child), where in edges.items()}
    yield from assembled("", list(concepts.values()), placed, source)
