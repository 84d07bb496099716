"""An indented outline: one concept to a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from taxonomy.concepts import ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import id_from_name
from taxonomy.formats.parsing.sources import Source
from taxonomy.text.markup import one_line

_LINE = re.compile(
    r"(?P<indent>\s*)(?:(?P<hashes>#+)\s+|(?P<bullet>[-*+•◦▪·–§\uf020-\uf0ff](?=\s)|o(?=\t))\s+"
    r"|(?P<number>\d+(?:\.\d+)+)\.?\s+|(?P<count>\d+|[a-z]|[ivx]+)[.)]\s+"
    r"|(?P<capital>[A-Z]|[IVX]+)[.)]\s+(?![a-z]))?(?P<name>.*)"
)
_RULE = re.compile(r"\s*(?:[-=_*] ?){3,}\s*")
_Entry = tuple[int, str]
"""A depth and a name."""
_Trail = list[tuple[tuple[int, int], str]]
"""The depth and the mark of a line and of those above it."""
TITLE_ROWS = 3
AS_TITLE = "is taken for a title; if it is a concept, remove the empty row below it"
_AS_BARE_TITLE = "is taken for a title; if it is a concept, indent the lines below it"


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


def _style(parts: re.Match[str], letters: set[str]) -> str:
    """How a line is marked, if at all. `letters` has those that have counted a line so far."""
    if bullet := parts["bullet"]:
        return "-" if bullet in "-*+–" else bullet
    mark = parts["count"] or parts["capital"] or parts["number"] or ""
    if not mark.isalpha():
        return "1" * bool(mark)
    if len(mark) == 1 and (mark in "aA" or chr(ord(mark) - 1) in letters):
        letters.discard(chr(ord(mark) - 1))
        letters.add(mark)
        return "a" if mark.islower() else "A"
    if mark.islower():
        return "a" if mark.strip("ivx") else "i"
    return "" if mark.strip("IVX") else "I"  # The H of "H. Pylori" counts nothing.


def _has_columns(lines: Sequence[re.Match[str]]) -> bool:
    """Whether tabs part a sheet's levels. Then a first cell is repeated, or left empty."""
    firsts = [line["name"].partition("\t")[0] for line in lines if "\t" in line["name"].strip()]
    return bool(firsts) and (len({*firsts}) < len(firsts) or any(p[0][0] == "\t" for p in lines))


def _climb(trail: _Trail, depth: tuple[int, int], style: str, has_headings: bool) -> None:
    """End the trail with a new line. At one depth, a new mark goes under the line just before."""
    follows = bool(trail) and trail[-1][0] == depth
    while trail and trail[-1][0] > depth:
        trail.pop()
    alike = [mark for at, mark in trail if at == depth]
    if style in alike:
        del trail[alike.index(style) - len(alike) :]
    elif alike and not (follows and style and (has_headings or all(alike))):
        del trail[-len(alike) :]
    trail.append((depth, style))


def _entries(lines: Sequence[str], *, has_headings: bool = True) -> Iterator[list[_Entry]]:
    """For each line. Depth is a Markdown heading's level, the indentation, a number such as
    2.1.3, or a change of mark, as in 1. a. i. With `has_headings`, a bare line is above them."""
    found = [None if _RULE.fullmatch(line) else _LINE.fullmatch(line) for line in lines]
    filled = [parts for parts in found if parts and parts["name"].strip()]
    is_numbered, has_columns = any(parts["number"] for parts in filled), _has_columns(filled)
    margin = min((len(parts["indent"]) for parts in filled), default=0)
    trail: _Trail = []
    letters: set[str] = set()
    for parts in found:
        if not (parts and parts["name"].strip()):
            yield []
            continue
        style, entries = _style(parts, letters), []
        text = parts["name"] if style or not parts["capital"] else parts[0].lstrip()
        if is_numbered and not style and (unmarked := re.sub(r"^\d\d?\s", "", text)) != text:
            text, style = unmarked, "1"  # Word numbers 1, 1.1, 1.1.1.
        level = len(parts["hashes"] or "#" * 9)
        indent = len(parts["indent"].expandtabs(4)) + (parts["number"] or "").count(".")
        for column, cell in enumerate(text.split("\t") if has_columns else [text]):
            if label := without_bold(one_line(cell)).removesuffix(":"):
                depth = level, indent + 4 * column
                _climb(trail, depth, style * (len(parts["indent"]) == margin), has_headings)
                entries.append((len(trail) - 1, label))
        yield entries


def read_outline(text: str, name: str, *, has_headings: bool = True) -> Hierarchy:
    concepts, edges, trail = [], [], [ROOT]
    for depth, label in chain(*_entries(text.splitlines(), has_headings=has_headings)):
        concepts.append(Concept(id_from_name(label, trail[depth]), label))
        edges.append((trail[depth], concepts[-1].id))
        trail[depth + 1 :] = [concepts[-1].id]
    return build_hierarchy(name, concepts, edges)[0]


def _bare_title_length(lines: Sequence[str], entries: Sequence[list[_Entry]]) -> int:
    """How many lines have no mark, if they are the first few and a whole tree follows them.

    `entries` are theirs without headings.
    """
    headed = [depth for depth, _ in chain(*_entries(lines))]
    plain = [depth for depth, _ in chain(*entries)]
    count = headed.count(0)
    is_tree = plain[count:].count(0) > 1 and any(plain)
    return count if is_tree and count <= TITLE_ROWS and not any(headed[:count]) else 0


def read_outline_file(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    lines = text.splitlines()
    entries = list(_entries(lines, has_headings=False))
    filled = [(number, line[0][1]) for number, line in enumerate(entries, 1) if line]
    apart = title_length([line[-1][0] if line else None for line in entries])
    start = 0
    for start, label in filled[: apart or _bare_title_length(lines, entries)]:
        yield source.problem(f"line {start}", f"“{label}” {AS_TITLE if apart else _AS_BARE_TITLE}")
    yield read_outline("\n".join(lines[start:]), source.stem)


def looks_like_outline(text: str) -> bool:
    """Whether its lines are names, not sentences, and some stand under others.

    A guideline has bullets under its headings too, so those alone do not count.
    """
    lines = [line.strip() for line in text[:20_000].splitlines() if line.strip()]
    names = [parts["name"] for parts in map(_LINE.fullmatch, lines) if parts]
    if sum(len(n) > 70 or n.endswith(".") or "\t" in n for n in names) > len(names) / 10:
        return False
    outline = read_outline(text[:20_000], "", has_headings=False)
    return 3 * len(outline.below(ROOT)) <= 2 * len(outline.concepts) > 4
