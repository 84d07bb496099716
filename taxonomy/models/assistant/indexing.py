"""Stage one: index each text with MeSH. Nothing else goes into it, so the result is cached."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.cache import fingerprint, versioned_folder
from taxonomy.guidelines import Text
from taxonomy.models.assistant.array_store import array_store
from taxonomy.models.assistant.encoder import DIMENSIONS, unit
from taxonomy.models.assistant.guideline_features import PassageLinks, key_features
from taxonomy.models.assistant.heading_features import Candidates, Clues
from taxonomy.models.assistant.network import Features, as_rows, chosen_logits, sigmoid
from taxonomy.models.assistant.reading import BUCKETS, Reading, buckets, is_guideline
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import gather, weighted_rows
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Document
from taxonomy.progress import Progress, silent, tracked
from taxonomy.text.passages import Part

_KEPT, _MOST_WORDS, _OPENING, _HASHED = 128, 6000, 500, 256
_HEAD = np.dtype([
    ("headings", np.uint16, _KEPT), ("logits", np.float16, _KEPT),
    ("text", np.float16, DIMENSIONS), ("headline", np.float16, DIMENSIONS),
    ("words", np.float16, _HASHED), ("subjects", np.float16, _HASHED),
    ("ends", np.uint16, len(Part)), ("emphasis", np.float16, len(Part)),
    ("familiarity", np.float16),
])  # fmt: skip
_BATCH_CHARACTERS, _BATCH_TEXTS = 300_000, 100


def candidates_for(
    texts: Sequence[Text], starter: Starter, progress: Progress = silent
) -> Iterator[tuple[list[int], Candidates]]:
    """Some texts of one kind at a time, with their places."""
    for kind in (False, True):
        places = [place for place, text in enumerate(texts) if is_guideline(text) == kind]
        batch, size = [], 0
        for place in places:
            batch.append(place)
            size += sum(map(len, texts[place]))
            if size > _BATCH_CHARACTERS or len(batch) == _BATCH_TEXTS or place == places[-1]:
                reading = Reading([texts[each] for each in batch], starter.encoder, progress)
                yield batch, Candidates(Clues(reading, starter))
                batch, size = [], 0


def two_passes(
    rankers: Mapping[str, np.ndarray | bool],
    features: Features,
    context: Callable[[np.ndarray], Features],
    starter: Starter,
) -> np.ndarray:
    """Score each candidate alone, and then again beside the others' scores.

    `rankers` says which candidates each one takes.
    """
    rows = as_rows(features)
    first = chosen_logits(rankers, starter.network, rows)
    rows = np.concatenate([rows, as_rows(context(first))], axis=-1)
    return chosen_logits(rankers, lambda name: starter.network(f"{name}_again"), rows)


def as_nlm_would(found: Candidates) -> np.ndarray:
    return two_passes({"indexer": True}, found.features, found.context, found.starter)


def guideline_features(links: PassageLinks, nlm: np.ndarray, key: Starter) -> Features:
    found = links.candidates
    return {
        **found.features,
        **links.features,
        **key_features(key, found.columns, links.vectors),
        "NLM's logit": nlm.clip(-9),
        "NLM's chance": sigmoid(nlm),
    }


def _logits(found: Candidates) -> np.ndarray:
    """A guideline's conditions and interventions are its most specific ones, and all of them."""
    nlm = as_nlm_would(found)
    if not found.reading.is_of_guidelines:
        return nlm
    links = PassageLinks(found)
    features = guideline_features(links, nlm, found.starter)
    return np.where(
        links.kinds > 0, two_passes(links.rankers, features, links.context, found.starter), nlm
    )


def _hashed(counts: sparse.csr_array, idf: np.ndarray) -> np.ndarray:
    """The hashing trick: few columns, and much the same cosines."""
    mixed = counts.indices.astype(np.uint32) * np.uint32(2654435761)
    values = counts.data * idf[counts.indices] * np.where(mixed & 1 << 15, 1, -1)
    found = values, (mixed >> 16) % _HASHED, counts.indptr
    return unit(sparse.csr_array(found, (counts.shape[0], _HASHED)).toarray())


def pack(found: Candidates, logits: np.ndarray) -> list[np.ndarray]:
    """For each text its `_HEAD`, and then its first words with a gap between clauses."""
    clues, reading, words = found.clues, found.reading, found.reading.words
    best, heads = top_columns(logits, _KEPT), np.zeros(reading.count, _HEAD)
    heads["headings"], heads["logits"] = gather(found.columns, best), gather(logits, best)
    heads["text"], heads["headline"] = clues.vectors, clues.headlines
    starter, chances = found.starter, sigmoid(logits)
    heads["emphasis"], heads["words"] = reading.emphasis, _hashed(clues.words, starter.idf)
    likely = weighted_rows(found.columns, chances * (chances > 0.05), len(starter.headings))
    subjects = (likely + 0.5 * likely @ starter.sparse("ancestors")).sqrt()
    heads["subjects"] = _hashed(subjects, starter.heading_idf)
    familiar = clues.words[:, found.starter.arrays["bag_words"]].sign().sum(axis=1)
    heads["familiarity"] = familiar / np.diff(clues.words.indptr).clip(1)
    places = np.arange(len(words.keys)) + np.cumsum(np.diff(words.clauses, prepend=0) > 0)
    stream = np.zeros(places.max(initial=0) + 2, np.uint64)
    stream[places] = words.keys + words.capitals
    starts = np.r_[places, len(stream) - 1][np.r_[0, np.cumsum(reading.sizes, dtype=int)]]
    starts = starts.clip(max=len(stream) - 1)
    spans = np.diff(starts).reshape(reading.sizes.shape)
    heads["ends"] = np.cumsum(spans, axis=1).clip(max=_MOST_WORDS)
    return [
        np.concatenate([head.view(np.uint8), stream[start : start + count].view(np.uint8)])
        for head, start, count in zip(
            heads[:, None], starts[:: len(Part)], heads["ends"][:, -1], strict=False
        )
    ]


class Indexed(NamedTuple):
    """Some texts' best headings, best first, and what later stages need of the texts."""

    headings: np.ndarray
    logits: np.ndarray
    heads: np.ndarray
    packed: Sequence[np.ndarray]

    @classmethod
    def unpack(cls, packed: Sequence[np.ndarray]) -> "Indexed":
        heads = np.frombuffer(b"".join(each[: _HEAD.itemsize].data for each in packed), _HEAD)
        return cls(
            heads["headings"].astype(np.int32), heads["logits"].astype(np.float32), heads, packed
        )

    @classmethod
    def of(cls, texts: Sequence[Text], starter: Starter, progress: Progress) -> "Indexed":
        """Without the cache."""
        packed = dict(index_texts(texts, starter, progress))
        return cls.unpack([packed[place] for place in range(len(texts))])

    def rows(self, which: Iterable[int]) -> "Indexed":
        return self.unpack([self.packed[row] for row in which])

    @property
    def is_guideline(self) -> np.ndarray:
        sizes = np.diff(self.heads["ends"])
        return np.asarray(np.delete(sizes, Part.SUMMARY - 1, axis=1).any(axis=1))

    @property
    def readability(self) -> np.ndarray:
        """From 0 for no text, or one in another language, to 1 for some lines of English."""
        length, familiar = (
            (self.heads["ends"][:, -1] - 3.0) / 22,
            (self.heads["familiarity"] - 0.3) / 0.3,
        )
        return np.asarray(length.clip(0, 1) * familiar.clip(0, 1), np.float32)

    def profiles(self) -> np.ndarray:
        """Each text's meaning, words and subjects, as one unit vector."""
        meaning = 1.2 * unit(self.vectors("text") + self.vectors("headline"))
        return unit(
            np.hstack([meaning, self.heads["words"], self.heads["subjects"]], dtype=np.float32)
        )

    def chances(self, width: int, least: float = 0.01) -> sparse.csr_array:
        values = sigmoid(self.logits)
        found = weighted_rows(self.headings, values * (values >= least), width)
        found.eliminate_zeros()
        return found

    def vectors(self, name: Literal["text", "headline"]) -> np.ndarray:
        return self.heads[name].astype(np.float32)

    def words(self, most: int = _MOST_WORDS) -> np.ndarray:
        """End to end, as `Mentions` has their keys, with capitals in the lowest bit."""
        first = (each[_HEAD.itemsize :][: 8 * most].data for each in self.packed)
        return np.frombuffer(b"".join(first), np.uint64)

    def bag(self) -> sparse.csr_array:
        """Which words each text has among its first."""
        words = buckets(self.words(_OPENING))
        ends = np.r_[0, np.cumsum(self.heads["ends"][:, -1].clip(max=_OPENING), dtype=int)]
        found = sparse.csr_array(
            (np.ones(len(words), np.float32), words, ends), (len(ends) - 1, BUCKETS)
        )
        found.sum_duplicates()
        return found.sign()

    def parts_at(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The text and the part that each of those words is in."""
        ends = np.cumsum(np.diff(self.heads["ends"].astype(int), prepend=0))
        owners, parts = np.divmod(np.searchsorted(ends, places, "right"), len(Part))
        return owners, parts


def index_texts(
    texts: Sequence[Text], starter: Starter, progress: Progress
) -> Iterator[tuple[int, np.ndarray]]:
    """Each text's place, and the text packed."""
    done = 0

    def midway(*_: object) -> None:
        progress("", done / len(texts))

    for places, found in candidates_for(texts, starter, midway):
        yield from zip(places, pack(found, _logits(found)), strict=True)
        done += len(places)
        progress("Reading guidelines", done / len(texts))  # A stop here loses nothing.


def index(documents: Sequence[Document], starter: Starter, progress: Progress) -> Indexed:
    store = array_store(versioned_folder(f"indexed-{fingerprint([starter.stamp])[:8]}", __name__))
    new = list({d.digest: d for d in documents if store.get(d.digest) is None}.values())
    texts = [document.text for document in tracked(new, "", lambda *_: progress("", 0))]
    for place, packed in index_texts(texts, starter, progress):
        store.add({new[place].digest: packed})
    store.save()
    return Indexed.unpack([each for d in documents if (each := store.get(d.digest)) is not None])
