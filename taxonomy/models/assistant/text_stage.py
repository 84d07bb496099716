"""Stage one: choose candidates and score them from the text, with no label of the user's."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import UNSCORED, Candidates, gather
from taxonomy.models.assistant.encoder import DIMENSIONS
from taxonomy.models.assistant.network import Signals, as_rows, sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.shelf import Shelf
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import compacted
from taxonomy.models.scores import top_columns
from taxonomy.progress import Progress, blocks, tracked

CANDIDATES = 200


class Meanings(NamedTuple):
    """Vectors, with zeros for what is not encoded."""

    texts: np.ndarray
    titles: np.ndarray
    own_names: np.ndarray

    def names(self, profile: Profile, starter: Starter) -> np.ndarray:
        if profile.is_mesh:
            return starter.name_vectors
        names: np.ndarray = starter.name_vectors[profile.headings]
        names[profile.own] = self.own_names
        return names


class TextScores(NamedTuple):
    candidates: Candidates
    summary: np.ndarray
    """The ranker's last hidden layer for each candidate."""
    named: np.ndarray
    """Whether the text mentions each candidate."""


class _Subjects(NamedTuple):
    """What the starter makes of a shelf, whatever the hierarchy."""

    features: sparse.csr_array
    topics: np.ndarray
    chances: sparse.csr_array
    """Of the learned headings, where they are worth a mention."""


def _subjects(shelf: Shelf, starter: Starter, centred: np.ndarray) -> _Subjects:
    stamp = starter, centred.any(axis=1).tobytes()
    if shelf not in _known or _known[shelf][0] != stamp:
        features = starter.features(shelf.words, shelf.heading_matches)
        topics = starter.topics(features, centred)
        chances = sigmoid(topics @ starter.topic_weights.T + starter.arrays["topic_biases"])
        chances[chances <= 0.076] = 0
        _known[shelf] = stamp, _Subjects(features, topics, sparse.csr_array(chances))
    return _known[shelf][1]


_known: WeakKeyDictionary[Shelf, tuple[object, _Subjects]] = WeakKeyDictionary()


def _kinship(chances: sparse.csr_array, names: np.ndarray, starter: Starter) -> np.ndarray:
    """How much of what MeSH would say of a text sounds like each name: "Heart" and Angina."""
    rows = np.unique(chances.indices)
    headings = np.flatnonzero(starter.arrays["learned_rows"] >= 0)[rows]
    alike = (starter.name_vectors[headings] @ names.T - 0.35).clip(0, 0.4)
    return np.asarray(np.sqrt(chances[:, rows] @ alike**2))


def text_signals(
    shelf: Shelf, profile: Profile, starter: Starter, meanings: Meanings, progress: Progress
) -> Iterator[tuple[np.ndarray, Signals]]:
    """Candidates and their signals, some guidelines at a time."""
    arrays, count = starter.arrays, len(shelf.documents)
    matches = shelf.heading_matches
    if not profile.is_mesh:
        matches = shelf.matches(profile.terms, profile.width, progress)
    present, alone = matches.count_.minimum(1), matches.alone.minimum(1)
    commonness = np.log1p(100 * present.sum(axis=0) / (count + 100))
    nearby = shelf.neighbours @ (alone + matches.headline_alone)
    name_words, words, headline = compacted(
        profile.name_words, shelf.words.minimum(1), shelf.headline_words
    )
    name_words = name_words.T.tocsr()

    names = meanings.names(profile, starter)
    is_encoded = np.logical_and(meanings.texts.any(axis=1), meanings.titles.any(axis=1))
    is_encoded = np.asarray(is_encoded & names.any(axis=1).all())
    texts, titles = (vectors * is_encoded[:, None] for vectors in meanings[:2])
    typical = (texts.sum(axis=0) + 30 * arrays["mean_vector"]) / (int(is_encoded.sum()) + 30)
    usual, offsets = names @ typical, (texts - arrays["mean_vector"]) * is_encoded[:, None]
    features, topics, chances = _subjects(shelf, starter, offsets)
    width = min(CANDIDATES, max(80, profile.width // 4))

    rows = np.where(profile.headings >= 0, arrays["learned_rows"][profile.headings], -1)
    learned = np.flatnonzero(rows >= 0)
    place = np.full(profile.width, len(learned))  # The rest point to a column of zeros.
    place[learned], rows = np.arange(len(learned)), rows[learned]
    word_weights, blank = starter.word_weights(rows), np.zeros((1, DIMENSIONS), np.float32)
    vector_weights = np.vstack([starter.vector_weights(rows), blank])
    centres = np.vstack([starter.centres(rows), blank])
    topic_weights = np.pad(starter.topic_weights[rows], ((0, 1), (0, 0)))
    topic_biases = np.append(arrays["topic_biases"][rows], np.float32(UNSCORED))
    biases, base_rates = (
        np.append(arrays[n][rows], np.float32(0)) for n in ("biases", "base_rates")
    )
    prior = 0.012 * profile.traits["starter: indexed"].astype(np.float32) + 0.1 * (
        profile.headings < 0
    )

    for block in tracked(blocks(count, 20_000 // width), "Weighing the evidence", progress):
        encoded = is_encoded[block, None]
        centred = offsets[block]
        by_words = (
            np.pad((word_weights @ features[block].T.toarray(order="C")).T, ((0, 0), (0, 1)))
            + biases
        )
        by_vector = (centred @ vector_weights.T + base_rates) * encoded
        by_topic = topics[block] @ topic_weights.T + topic_biases
        kinship = np.zeros((len(centred), profile.width), np.float32)
        if len(profile.own):
            kinship[:, profile.own] = (
                _kinship(chances[block], meanings.own_names, starter) * encoded
            )
        by_centre = centred @ centres.T
        cosine, title_cosine = texts[block] @ names.T, titles[block] @ names.T
        share = (words[block] @ name_words).toarray()

        rough = 0.25 * (cosine + title_cosine) + 0.1 * share**2 + prior
        rough += (0.2 * present[block] + 0.2 * nearby[block].minimum(1)).toarray()
        rough[:, learned] += (
            2 * by_words + 2 * by_vector + 0.15 * by_centre + 0.03 * (by_topic + 7).clip(0)
        )[:, :-1]
        columns = top_columns(rough, width).astype(np.int32)

        found = {f"words: {n}": gather(m[block], columns) for n, m in matches._asdict().items()}
        for name in ("words: count_", "words: alone"):
            found[name + " at all"], found[name] = np.minimum(found[name], 1), np.log1p(found[name])
        word_score, vector_score = (gather(s, place[columns]) for s in (by_words, by_vector))
        near, title_near = gather(cosine, columns), gather(title_cosine, columns)
        named_above = alone[block] @ profile.parents
        yield (
            columns,
            {
                **found,
                **{name: trait[columns] for name, trait in profile.traits.items()},
                "words: share of the name": gather(share, columns),
                "words: share in the title": gather(headline[block] @ name_words, columns),
                "words: length of the text": np.log1p(shelf.lengths[block, None]),
                "tree: children named": np.log1p(gather(named_above, columns)),
                "tree: parents named": gather(alone[block] @ profile.children, columns),
                "tree: siblings named": np.log1p(gather(named_above @ profile.children, columns)),
                "collection: named nearby": np.sqrt(gather(nearby[block], columns)),
                "collection: commonness": commonness[columns] * found["words: count_ at all"],
                "starter: word weights": word_score,
                "starter: word weights, stretched": np.arcsinh(50 * word_score),
                "starter: topics": np.maximum(gather(by_topic, place[columns]), -14),
                "starter: topics, as a chance": sigmoid(gather(by_topic, place[columns])),
                "meaning: kinship with predicted headings": gather(kinship, columns),
                "meaning: is encoded": encoded,
                "meaning: text": near,
                "meaning: title": title_near,
                "meaning: usual for the name": usual[columns] * encoded,
                "meaning: text, behind the best": cosine.max(axis=1, keepdims=True) - near,
                "meaning: title, behind the best": title_cosine.max(axis=1, keepdims=True)
                - title_near,
                "meaning: text, above the mean": near - cosine.mean(axis=1, keepdims=True),
                "meaning: starter weights": vector_score,
                "meaning: starter weights, stretched": np.arcsinh(50 * vector_score),
                "meaning: starter centre": gather(by_centre, place[columns]),
            },
        )


def score_text(parts: Iterator[tuple[np.ndarray, Signals]], starter: Starter) -> TextScores:
    network, scored, summaries, named = starter.network("text"), [], [], []
    for columns, signals in parts:
        odds, summary = network.run(as_rows(signals))
        scored.append(Candidates(columns, odds.reshape(columns.shape)))
        summaries.append(summary.reshape(*columns.shape, -1).astype(np.float16))
        named.append(signals["words: count_"] > 0)
    return TextScores(Candidates.stacked(scored), np.concatenate(summaries), np.concatenate(named))
