"""What the readers and writers of all hierarchy formats share."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from taxonomy.concepts import ROOT, Concept, Edge, Hierarchy, build_hierarchy
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.parsing.sources import Source


def id_from_name(name: str, parent: str = ROOT) -> str:
    """An id for a concept that its file gives none: the same at every import."""
    return "c" + hashlib.blake2b(f"{parent}\0{name.casefold()}".encode(), digest_size=6).hexdigest()


def name_clash(known: Concept, name: str) -> str:
    """What to say if a file gives an id again, under another name. Letter case makes none."""
    if name.casefold() in ("", known.name.casefold()):
        return ""
    return f"id {known.id} is both “{known.name}” and “{name}”; the first is kept"


def assembled(
    name: str,
    concepts: Sequence[Concept],
    edges: Mapping[Edge, str],
    source: Source,
    *,
    statements: str = "",
    has_all_links: bool = False,
) -> Iterator[Hierarchy | Problem]:
    """What any reader of hierarchies ends with. `edges` says where in the file each one is."""
    if not concepts:
        raise UnreadableError("holds no concepts")
    hierarchy, cut = build_hierarchy(name or source.stem, concepts, edges)
    for parent, child in cut:
        names = f"“{hierarchy.name_of(child)}” under “{hierarchy.name_of(parent)}”"
        yield source.problem(edges[parent, child], f"{names} makes a loop; that link was cut")
    yield replace(hierarchy, statements=statements, has_all_links=has_all_links)


def in_outline_order(hierarchy: Hierarchy) -> Iterator[tuple[int, Concept, bool]]:
    """Each with its depth, and whether this is its first place, where its children follow."""
    waiting, seen = [(0, top) for top in reversed(hierarchy.below(ROOT))], set()
    while waiting:
        depth, key = waiting.pop()
        yield depth, hierarchy.concepts[key], key not in seen
        if key not in seen:
            seen.add(key)
            waiting += [(depth + 1, child) for child in reversed(hierarchy.below(key))]
