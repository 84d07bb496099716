"""A text as weighted words, such that one of any length counts about as much as an abstract."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Text
from taxonomy.models.assistant.array_store import array_store
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, tracked
from taxonomy.text.exclusions import without_exclusions
from taxonomy.text.mentions import Tokens, tokens

BUCKETS = 2**20
"""Words are hashed into this many columns, so that no vocabulary has to be shared."""

_STORE = "words-2"
_HEADLINE_WORDS = 6
_BAG = np.dtype([("bucket", np.int32), ("count", np.float16), ("plain", np.float16)])


class Reading(NamedTuple):
    tokens: Tokens
    weights: np.ndarray
    """How much each word counts: 1 in an abstract, less in a long section."""
    headline: np.ndarray
    """1 in the title; less, and fading, in a statement of conditions; 0 elsewhere."""


def read(text: Text) -> Reading:
    title = tokens(text.title)
    conditions, summary, interventions, body = (
        tokens(without_exclusions(part)) if part else _NOTHING
        for part in (text.conditions, text.summary, text.interventions, text.body)
    )
    parts = (title, conditions, summary, interventions, body)
    sizes = [len(part.keys) for part in parts]
    # The most words that each part counts for.
    shares = (60, 40, 40 if sizes[1] else 300, 60, 40 if sizes[1] else max(40, 250 - sizes[2]))
    weights = np.repeat([min(1, a / max(b, 1)) for a, b in zip(shares, sizes, strict=True)], sizes)
    headline = np.zeros(len(weights), np.float32)
    headline[: sizes[0]] = 1
    fading = np.minimum(1, _HEADLINE_WORDS / np.arange(1, sizes[1] + 1))
    headline[sizes[0] : sizes[0] + sizes[1]] = 0.8 * fading
    return Reading(joined(parts), weights.astype(np.float32), headline)


_NOTHING = tokens("")


def joined(parts: Sequence[Tokens]) -> Tokens:
    """One run of words in which no clause goes on from one part into the next."""
    keys, clauses, capitals, places = map(np.concatenate, zip(*parts, strict=True))
    owner = np.repeat(np.arange(len(parts)), [len(part.keys) for part in parts])
    steps = (np.diff(clauses, prepend=0) != 0) | (np.diff(owner, prepend=0) != 0)
    return Tokens(keys, np.cumsum(steps, dtype=np.int32), capitals, places.astype(np.int32))


def buckets(keys: np.ndarray) -> np.ndarray:
    return np.asarray((keys >> 8) % BUCKETS, np.int32)


def bag(reading: Reading) -> np.ndarray:
    found, place = np.unique(buckets(reading.tokens.keys), return_inverse=True)
    packed = np.empty(len(found), _BAG)
    packed["bucket"] = found
    packed["count"] = np.bincount(place, reading.weights + 2 * reading.headline)
    packed["plain"] = np.minimum(np.bincount(place), 10_000)
    return packed


def keep_bags(documents: Sequence[Document], readings: Sequence[Reading]) -> None:
    store = array_store(_STORE)
    pairs = zip(documents, readings, strict=True)
    store.add({d.digest: bag(reading) for d, reading in pairs if store.get(d.digest) is None})


def word_counts(
    documents: Sequence[Document], progress: Progress, *, plain: bool = False
) -> sparse.csr_array:
    """Damped counts by bucket: weighted, or with `plain` as they are. Each is read only once."""
    store = array_store(_STORE)
    unread = [document for document in documents if store.get(document.digest) is None]
    for document in tracked(unread, "Reading words", progress):
        keep_bags([document], [read(document.text)])
    store.save()
    bags = [bag for d in documents if (bag := store.get(d.digest)) is not None]
    # Joining bytes is far quicker than joining arrays that have fields.
    packed = np.frombuffer(b"".join(each.tobytes() for each in bags), _BAG)
    ends = np.cumsum([0, *map(len, bags)], dtype=np.int32)
    values = damped(packed["plain" if plain else "count"].astype(np.float32))
    return sparse.csr_array((values, packed["bucket"].copy(), ends), (len(bags), BUCKETS))


def damped(counts: np.ndarray) -> np.ndarray:
    return np.where(counts > 1, 1 + np.log(np.maximum(counts, 1)), counts)
