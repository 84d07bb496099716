"""A guideline as an indexer reads it: its title, each listed item and each sentence."""

import re
from enum import IntEnum
from typing import NamedTuple

from taxonomy.guidelines import Text
from taxonomy.text.exclusions import without_exclusions


class Part(IntEnum):
    TITLE = 0
    CONDITION = 1
    INTERVENTION = 2
    SUMMARY = 3
    RECOMMENDATION = 4
    BACKGROUND = 5


class Passage(NamedTuple):
    part: Part
    text: str


# A line that goes on in lower case was only wrapped, as a PDF's are.
# The number of the next item, such as "2." or "1.4.2", belongs to neither sentence.
_END = re.compile(
    r"[.?!\n](?:(?<=\n)(?![a-z])|(?<![A-Z]\.) +(?:\d\d?\.(?:\d+\.[\d.]+)? +)?(?=[A-Z]))"
)
# Apart, since `re` skips ahead only in a pattern whose branches all start with a plain letter.
_ADVICE = re.compile(
    r"ecommend|hould|uggest|onsider|Offer|offer|dvis|ndicated|must|may be|can be|Do not"
)
_ORDER = re.compile(
    r"\W*(?:Use|Give|Treat|Assess|Perform|Provide|Refer|Start|Avoid|Monitor|Ensure|Obtain)\b"
)


def _split(text: str) -> list[str]:
    pieces = _END.split(without_exclusions(text)) if text else ()
    return [passage for piece in pieces if (passage := " ".join(piece.split()))]


def passages(text: Text) -> list[Passage]:
    """In the order of their parts, without what the guideline says that it does not cover."""
    body = [
        Passage(Part.RECOMMENDATION if _ADVICE.search(s) or _ORDER.match(s) else Part.BACKGROUND, s)
        for s in _split(text.body)
    ]
    listed = (
        (Part.CONDITION, text.conditions),
        (Part.INTERVENTION, text.interventions),
        (Part.SUMMARY, text.summary),
    )
    return [
        Passage(Part.TITLE, " ".join(text.title.split())),
        *(Passage(part, item) for part, items in listed for item in _split(items)),
        *sorted(body, key=lambda passage: passage.part),
    ]
