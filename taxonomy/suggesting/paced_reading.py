"""One guideline as the assistant reads it, in steps so short that the window stays quick."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from taxonomy.guidelines import Text
from taxonomy.models.assistant.heading_features import Clues
from taxonomy.models.assistant.reading import Reading
from taxonomy.models.assistant.starter import Starter
from taxonomy.progress import Progress
from taxonomy.text.mentions import Mentions
from taxonomy.text.passages import Passage

_STEP = 12_000
_NEW_PASSAGE = re.compile(r"\n(?=[A-Z])")
"""Neither a wrapped line nor an item of a list, which may be one of exclusions."""


class Words(NamedTuple):
    keys: np.ndarray
    capitals: np.ndarray
    clauses: np.ndarray
    lines: np.ndarray
    spellings: np.ndarray


class Read(NamedTuple):
    passages: list[Passage]
    words: Words
    mentions: Mentions
    vectors: np.ndarray
    is_alone: np.ndarray
    cover: np.ndarray
    """These last two are for each mention, as in `Clues`."""


def _stretches(text: Text) -> Iterator[Text]:
    stretch, start = text, 0
    while cut := _NEW_PASSAGE.search(text.body, start + _STEP):
        yield stretch._replace(body=text.body[start : cut.start()])
        stretch, start = Text(""), cut.end()
    yield stretch._replace(body=text.body[start:])


def read(text: Text, starter: Starter, progress: Progress) -> Read:
    passages: list[Passage] = []
    words, mentions, rest, count = [], [], [], 0
    for stretch in _stretches(text):
        progress("", 0)
        reading = Reading([stretch], starter.encoder)
        clues, own = Clues(reading, starter), reading.words
        starts_clause = np.diff(own.clauses, prepend=-1) > 0
        spellings = np.array(own.vocabulary, object)[own.spellings]
        words.append((own.keys, own.capitals, starts_clause, own.lines + len(passages), spellings))
        mentions.append(clues.mentions._replace(starts=clues.mentions.starts + count))
        rest.append((clues.passage_vectors, clues.is_alone, clues.cover))
        passages += reading.passages
        count += len(own.keys)
    joined = Words._make(map(np.concatenate, zip(*words, strict=True)))
    return Read(
        passages,
        joined._replace(clauses=np.cumsum(joined.clauses)),
        Mentions._make(map(np.concatenate, zip(*mentions, strict=True))),
        *map(np.concatenate, zip(*rest, strict=True)),
    )
