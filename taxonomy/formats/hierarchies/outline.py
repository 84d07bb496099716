"""An indented outline: one concept to a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from taxonomy.concepts import ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import id_from_name
from taxonomy.formats.parsing.sources import Source
from taxonomy.text.markup import one_line

_LINE = re.compile(
    r"(?P<indent>\s*)(?:(?P<hashes>#+)\s+|[-*+•◦▪·–]\s+|o\t"
    r"|(?P<number>\d+(?:\.\d+)+)\.?\s+|(?:\d+|[a-z]|[ivx]+)[.)]\s+)?(?P<name>.*)"
)
_RULE = re.compile(r"\s*(?:[-=_*] ?){3,}\s*")
TITLE_ROWS = 3
AS_TITLE = "is taken for a title; if it is a concept, remove the empty row below it"


def without_bold(text: str) -> str:
    """As Markdown marks it."""
    return re.sub(r"\*\*(?=[^\s*])([^*]+)\*\*", r"\1", text)


def title_length(depths: Sequence[int | None]) -> int:
    """How many of the first rows that are not empty, or None, are a title and no concepts.

    They stand apart with nothing under them, as no later group of rows does.
    """
    groups = groupby(depths, lambda depth: depth is not None)
    first, *later = [list(group) for is_filled, group in groups if is_filled] or [[]]
    is_apart = later and all(group[0] == 0 and any(group) for group in later)
    return len(first) if is_apart and len(first) <= TITLE_ROWS and not any(first) else 0


def _entries(lines: Sequence[str]) -> Iterator[tuple[int, str] | None]:
    """Depth is the indentation, a Markdown heading's level, or a number such as 2.1.3."""
    found = list(map(_LINE.fullmatch, lines))
    is_numbered = any(parts and parts["number"] for parts in found)
    trail: list[tuple[int, int]] = []
    for parts in found:
        if not parts or _RULE.fullmatch(parts[0]) or not (label := one_line(parts["name"])):
            yield None
            continue
        label = without_bold(label)
        if is_numbered and parts.start("name") == parts.end("indent"):
            label = re.sub(r"^\d\d? ", "", label)  # Word numbers 1, 1.1, 1.1.1.
        level = len(parts["hashes"] or "#" * 9)
        depth = level, len(parts["indent"].expandtabs(4)) + (parts["number"] or "").count(".")
        while trail and trail[-1] >= depth:
            trail.pop()
        yield len(trail), label
        trail.append(depth)


def read_outline(text: str, name: str) -> Hierarchy:
    concepts, edges, trail = [], [], [ROOT]
    for depth, label in filter(None, _entries(text.splitlines())):
        concepts.append(Concept(id_from_name(label, trail[depth]), label))
        edges.append((trail[depth], concepts[-1].id))
        trail[depth + 1 :] = [concepts[-1].id]
    return build_hierarchy(name, concepts, edges)[0]


def read_outline_file(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    lines = text.splitlines()
    entries = list(_entries(lines))
    filled = [(number, entry[1]) for number, entry in enumerate(entries, 1) if entry]
    start = 0
    for start, label in filled[: title_length([entry[0] if entry else None for entry in entries])]:
        yield source.problem(f"line {start}", f"“{label}” {AS_TITLE}")
    yield read_outline("\n".join(lines[start:]), source.stem)


def looks_like_outline(text: str) -> bool:
    """Whether its lines are names, not sentences, and some stand under others."""
    lines = [line.strip() for line in text[:20_000].splitlines() if line.strip()]
    if sum(len(line) > 70 or line.endswith(".") for line in lines) > len(lines) / 10:
        return False
    outline = read_outline(text[:20_000], "")
    return 3 * len(outline.below(ROOT)) <= 2 * len(outline.concepts) > 4
