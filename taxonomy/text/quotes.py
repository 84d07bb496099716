"""A passage quoted for a concept: how it is shortened, and where it stands in a shown text."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.mentions import Kind, TermIndex, Tokens, token_spans, tokens, word_keys
from taxonomy.text.passages import Part

Span = tuple[int, int]
_PARTS = {
    Part.TITLE: "in the title",
    Part.CONDITION: "listed as a condition",
    Part.INTERVENTION: "listed as an intervention",
    Part.SUMMARY: "in the summary",
    Part.RECOMMENDATION: "in a recommendation",
    Part.BACKGROUND: "in the text",
}
_FEW = 7
_WORD = re.compile(r"\S+")
_BEGINS = re.compile(r"(?:^|\n|[.?!] )\W*\Z")
_ENDS = re.compile(r"\W*?(?:[.?!\n]|\Z)")


class Quote(NamedTuple):
    part: Part
    text: str
    focus: Span
    """The characters that matter most."""
    heading: str = ""
    """The MeSH heading that it speaks for, if the concept only covers that."""
    terms: tuple[str, ...] = ()
    """The guideline's words for the concept, here and elsewhere."""
    is_against: bool = False
    """Whether the guideline lists it only as not recommended."""

    @property
    def where(self) -> str:
        return "listed as not recommended" if self.is_against else _PARTS[self.part]

    def __str__(self) -> str:
        return f"{self.heading}{self.heading and ': '}“{self.text}”"

    def cut(self, fits: Callable[[str], bool]) -> tuple[str, str, str]:
        """What comes before the focus, the focus and what follows: as many words as fit."""
        text, (start, end) = self.text, self.focus
        words = [word.span() for word in _WORD.finditer(text)]
        starts = [first for first, _ in words if first < start]
        ends = [last for _, last in reversed(words) if last > end]

        def shown(first: int, last: int) -> tuple[str, str, str]:
            after = text[end:last].rstrip(",;:") + "…" if last < len(text) else text[end:]
            return f"“{'…' * (first > 0)}{text[first:start]}", text[start:end], f"{after}”"

        first, last = start, end
        while starts or ends:
            goes_back = bool(starts) and (not ends or start - first <= last - end)
            side = starts if goes_back else ends
            wider = (side.pop(), last) if goes_back else (first, side.pop())
            if fits("".join(shown(*wider))):
                first, last = wider
            else:
                side.clear()
        return shown(first, last)


@lru_cache(maxsize=50)
def _index(terms: tuple[str, ...]) -> TermIndex:
    return TermIndex.of((0, term, Kind.SYNONYM) for term in terms)


@lru_cache(maxsize=50)
def _keys_of(terms: tuple[str, ...]) -> list[list[int]]:
    return list(map(word_keys, terms))


class ShownText:
    """Some of a guideline as it is laid out, which differs from what is read in its spacing."""

    def __init__(self, text: str) -> None:
        self.text, self._text = text, without_exclusions(text)
        self.mentions = lru_cache(1)(self._mentions)

    @cached_property
    def _tokens(self) -> tuple[Tokens, set[int]]:
        return (words := tokens(self._text)), set(words.keys.tolist())

    def prepared(self) -> Self:
        """For a worker to call, so that looking through a long document takes no time later."""
        _ = self._tokens
        return self

    def _mentions(self, terms: tuple[str, ...]) -> list[Span]:
        """Overlaps are joined."""
        words, keys = self._tokens
        if not any(map(keys.issuperset, _keys_of(terms))):
            return []
        found = _index(terms).find(words.keys, words.capitals, words.clauses)
        spans, joined = token_spans(self._text), list[Span]()
        for first, length in zip(found.starts.tolist(), found.lengths.tolist(), strict=True):
            start, end = spans[words.places[first]][0], spans[words.places[first + length - 1]][1]
            if joined and start < joined[-1][1]:
                start, before = joined.pop()
                end = max(end, before)
            joined.append((start, end))
        return joined

    def place_of(self, passage: str, *, whole: bool = True) -> Span | None:
        """With `whole`, where it stands alone: a listed item also occurs within sentences."""
        for match in _pattern(passage).finditer(self._text):
            before = self._text[max(0, match.start() - 20) : match.start()]
            if not whole or (_BEGINS.search(before) and _ENDS.match(self._text, match.end())):
                return match.span()
        return None


def locate(
    quoted: str, texts: Mapping[int, ShownText], *, loosely: bool = True
) -> tuple[int, Span] | None:
    """In which of a document's sheets. A sentence may run over a page, or round a figure."""
    words = quoted.split()
    tries = [(quoted, True), (quoted, False)]
    if len(words) > _FEW:
        tries += [(" ".join(words[:_FEW]), False), (" ".join(words[-_FEW:]), False)]
    for passage, whole in tries if loosely else tries[:1]:
        for sheet in sorted(texts):
            if span := texts[sheet].place_of(passage, whole=whole):
                return sheet, span
    return None


@lru_cache(maxsize=50)
def _pattern(passage: str) -> re.Pattern[str]:
    words = re.findall(r"\w+", passage)
    return re.compile(r"\W*".join(words) + r"[)\]]?" if words else "(?!)")
