"""The part of a title that tells it from the others of its series."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import takewhile

# In letters. A row of the list shows about thirty.
_LEAST_CUT, _SHARED_BY_THREE, _SHARED_BY_TWO, _MAY_STAY = 18, 22, 34, 16
_FITS = 34
_KIND = (
    "guidelines?|guidance|criteria|statements?|recommendations?|parameters?|policy|advisory"
    "|review|update|summary|report|consensus"
)
_FILLER = rf"\(?(?:{_KIND}|of|for|on|in|with|to|the)\b[^\w\s]* "
_FILLERS = re.compile(rf"(?:{_FILLER})*", re.IGNORECASE)
_BREAK = re.compile(rf"(?<!\S)(?:{_FILLER}|\S*[:.®)] )++(?!and )", re.IGNORECASE)
_ROUTINE = re.compile("management|treatment|diagnosis|assessment|evaluation|care of|role of|use of")


def _shared_start(title: str, other: str) -> int:
    pairs = zip(title.split(" ")[:-1], other.split(" "), strict=False)
    return sum(len(word) + 1 for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


class Titles:
    def __init__(self, titles: Iterable[str]) -> None:
        self._sorted = sorted(titles)

    def _shared(self, title: str) -> int:
        """The length of the words with which other titles start too, if that is long."""
        first, last = bisect_left(self._sorted, title), bisect_right(self._sorted, title)
        near = self._sorted[max(0, first - 2) : first] + self._sorted[last : last + 2]
        lengths = (_shared_start(title, other) for other in near)
        by_two, by_three = [*sorted(lengths, reverse=True), 0, 0][:2]
        if by_three >= _SHARED_BY_THREE:
            return by_two if by_two >= by_three + _SHARED_BY_TWO else by_three
        return by_two if by_two >= _SHARED_BY_TWO else 0

    def telling_part(self, title: str) -> str:
        """Without a long start that others share, such as "ACR Appropriateness Criteria®".

        It is cut where a phrase begins, so that "acute hip pain" stays whole.
        """
        if len(title) <= _FITS or not (shared := self._shared(title)):
            return title
        fillers = _FILLERS.match(title, shared)
        end = fillers.end() if fillers else shared
        breaks = [found.end() for found in _BREAK.finditer(title, 0, end)]
        close = [at for at in breaks if at >= max(_LEAST_CUT, shared - _MAY_STAY)]
        last_resort = close[-1] if close else end * (shared >= _SHARED_BY_TWO)
        cut = next((at for at in close if not _ROUTINE.match(title, at)), last_resort)
        return f"… {title[cut:]}" if cut and re.search(r"[^\W\d]{3}", title[cut:]) else title
