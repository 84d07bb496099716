"""An indented outline: one concept to a line."""

import re

from taxonomy.concepts import ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.formats.hierarchies.hierarchy_xml import id_from_name
from taxonomy.text.markup import one_line

_LINE = re.compile(
    r"(?P<indent>\s*)(?:(?P<hashes>#+)\s+|[-*+•◦▪·–]\s+|o\t"
    r"|(?P<number>\d+(?:\.\d+)+)\.?\s+|(?:\d+|[a-z]|[ivx]+)[.)]\s+)?(?P<name>.*)"
)


def read_outline(text: str, name: str) -> Hierarchy:
    """Depth is the indentation, a Markdown heading's level, or a number such as 2.1.3."""
    concepts, edges = [], []
    trail: list[tuple[tuple[int, int], str]] = []
    for line in text.splitlines():
        parts = _LINE.fullmatch(line)
        if not parts or not (label := one_line(parts["name"])):
            continue
        level = len(parts["hashes"] or "#" * 9)
        depth = level, len(parts["indent"].expandtabs(4)) + (parts["number"] or "").count(".")
        while trail and trail[-1][0] >= depth:
            trail.pop()
        parent = trail[-1][1] if trail else ROOT
        concepts.append(Concept(id_from_name(label, parent), label))
        edges.append((parent, concepts[-1].id))
        trail.append((depth, concepts[-1].id))
    return build_hierarchy(name, concepts, edges)[0]


def looks_like_outline(text: str) -> bool:
    """Whether its lines are names, not sentences, and some stand under others."""
    lines = [line.strip() for line in text[:20_000].splitlines() if line.strip()]
    if sum(len(line) > 70 or line.endswith(".") for line in lines) > len(lines) / 10:
        return False
    outline = read_outline(text[:20_000], "")
    return 3 * len(outline.below(ROOT)) <= 2 * len(outline.concepts) > 4
