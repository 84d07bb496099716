"""Keywords to offer for a concept, drawn from the guidelines that it attracts."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from taxonomy.concepts import Concept
from taxonomy.guidelines import Text
from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.words import STOP_WORDS, stems

_CLAUSE = re.compile(r"\b[^\W\d_][\w' -]*")
_GENERIC = frozenset(
    stems("""guideline clinical practice management diagnosis treatment recommendation patient
    adult evidence statement care note including associated related suspected
    american national college society association academy physicians ed edition update""")
)


def _phrases(text: str) -> Iterator[str]:
    for clause in _CLAUSE.findall(text.lower()):
        parts = clause.split()
        for start in range(len(parts)):
            for end in range(start + 1, min(start + 3, len(parts)) + 1):
                if parts[end - 1] in STOP_WORDS or _GENERIC.intersection(stems(parts[end - 1])):
                    break
                yield " ".join(parts[start:end])


@lru_cache(maxsize=1)
def _in_titles(titles: tuple[str, ...]) -> Counter[str]:
    return Counter(phrase for title in titles for phrase in set(_phrases(title)))


def offer_keywords(
    concept: Concept, texts: Sequence[Text], titles: tuple[str, ...], most: int = 8
) -> list[str]:
    """Phrases that recur in these texts' subjects, and seldom in the library's other titles."""
    subjects = (f"{t.title}\n{without_exclusions(t.conditions or t.summary[:400])}" for t in texts)
    counts = Counter(phrase for subject in subjects for phrase in set(_phrases(subject)))
    everywhere, here = _in_titles(titles), Counter(p for t in texts for p in set(_phrases(t.title)))

    def worth(phrase: str) -> float:
        contrast = counts[phrase] / (everywhere[phrase] - here[phrase] + 1)
        return (
            counts[phrase]
            * math.log1p(contrast)
            * math.sqrt(1 + here[phrase])
            * (1 + phrase.count(" "))
        )

    taken, offered = [set(stems(term)) for term in concept.terms], []
    for phrase in sorted(
        (p for p, n in counts.items() if n > 1 and len(p) > 2), key=worth, reverse=True
    ):
        words = set(stems(phrase))
        if counts[phrase] > everywhere[phrase] - here[phrase] and not any(
            words <= other or other <= words for other in taken if other
        ):
            taken.append(words)
            offered.append(phrase)
            if len(offered) == most:
                break
    return offered
