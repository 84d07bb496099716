"""Which passages the encoder reads, and the vectors that it has made so far."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from taxonomy.cache import fingerprint
from taxonomy.concepts import Concept
from taxonomy.guidelines import BULLET, Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.array_store import array_store
from taxonomy.models.assistant.encoder import DIMENSIONS, OFF, Encoder, chosen_encoder
from taxonomy.models.snapshot import Document, Snapshot
from taxonomy.progress import Progress, blocks, silent, tracked
from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.words import stems

_STORE = "vectors-1"
_TEXT_TOKENS, _TITLE_TOKENS = 128, 64
_LONG_BODY = 3000

Passages = list[tuple[str, int]]


class Wanted(NamedTuple):
    """A vector by its key in the cache, and how to get its passages if it is not there."""

    key: str
    passages: Callable[[], Passages]


def _plain(*parts: str) -> str:
    text = " ".join(without_exclusions(part[:4000]) for part in parts)
    return " ".join(text.replace(BULLET, "").split())


def _most_typical(body: str) -> str:
    """The sentences that use a long text's own favourite words the most."""
    sentences = [s for s in " ".join(without_exclusions(body).split()).split(". ") if len(s) > 60]
    found = [{word for word in stems(sentence) if word.isalpha()} for sentence in sentences]
    counts = Counter(word for sentence in found for word in sentence)
    weights = [sum(counts[word] ** 0.5 for word in each) / (len(each) + 8) for each in found]
    return ". ".join(sentences[place] for place in np.argsort(weights)[:-6:-1])


def _text_passages(text: Text) -> Passages:
    scope = text.conditions or text.summary
    passages = [_plain(text.title, text.conditions[:300], text.summary if scope else text.body)]
    if text.interventions:
        passages.append(_plain(text.interventions))
    elif len(text.body) > _LONG_BODY:
        passages.append(_most_typical(text.body))
    return [(passage, _TEXT_TOKENS) for passage in passages]


def text_vector(document: Document) -> Wanted:
    return Wanted(document.digest, partial(_text_passages, document.text))


def title_vector(document: Document) -> Wanted:
    text = document.text
    subject = text.conditions[:200] or ("" if text.title else text.summary or text.body)
    return Wanted("t" + document.digest, lambda: [(_plain(text.title, subject), _TITLE_TOKENS)])


def name_vector(concept: Concept) -> Wanted:
    about = ". ".join(filter(None, (", ".join(concept.terms[:12]), concept.description)))
    passages = [(text, _TITLE_TOKENS) for text in dict.fromkeys((concept.name, about))]
    return Wanted("n" + fingerprint([concept.name, about])[:24], lambda: passages)


def _known() -> Callable[[str], np.ndarray | None]:
    return (lambda _: None) if chosen_encoder() == OFF else array_store(_STORE).get


def missing(wanted: Iterable[Wanted]) -> list[Wanted]:
    known = _known()
    return list({each.key: each for each in wanted if known(each.key) is None}.values())


def unencoded(snapshot: Snapshot, progress: Progress = silent) -> list[Wanted]:
    """What the encoder has yet to read for a snapshot, the most useful first."""
    concepts = snapshot.hierarchy.concepts
    own = (concepts[key] for key in sorted(concepts.keys() - mesh().concepts.keys()))
    guidelines = tracked(snapshot.guidelines, "Ranking", progress)
    examples = tracked(snapshot.examples, "Ranking", progress)
    return missing(
        chain(
            map(name_vector, own),
            (want(document) for document in guidelines for want in (text_vector, title_vector)),
            (text_vector(example.document) for example in examples),
        )
    )


def encode(wanted: Sequence[Wanted], encoder: Encoder, progress: Progress) -> None:
    """Make the vectors and keep them, also those made before a cancel."""
    store = array_store(_STORE)
    try:
        for number, block in enumerate(blocks(len(wanted), 10), 1):
            progress("Reading for meaning", block.start / len(wanted))
            vectors = encoder.encode([each.passages() for each in wanted[block]])
            pairs = zip(wanted[block], vectors, strict=True)
            store.add({each.key: vector.astype(np.float16) for each, vector in pairs})
            if number % 500 == 0:
                store.save()
    finally:
        store.save()


def vectors_of(wanted: Iterable[Wanted]) -> np.ndarray:
    """A row for each; zeros where the encoder has not got to it."""
    known, absent = _known(), np.zeros(DIMENSIONS, np.float16)
    rows = [absent if (row := known(each.key)) is None else row for each in wanted]
    return np.array(rows, np.float32).reshape(-1, DIMENSIONS)
