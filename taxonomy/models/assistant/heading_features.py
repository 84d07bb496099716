"""For each guideline, the MeSH headings worth scoring, and what speaks for each."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.network import Features, sigmoid
from taxonomy.models.assistant.reading import BUCKETS, Reading, buckets
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import gather, unit_rows
from taxonomy.text.mentions import Kind
from taxonomy.text.passages import Part

_CANDIDATES, _SEEN = 224, 2**17


class Clues:
    """What can be told of some texts before any heading is chosen."""

    def __init__(self, reading: Reading, starter: Starter) -> None:
        self.reading, self.starter, words = reading, starter, reading.words
        self.buckets = buckets(words.keys)
        self.vectors = starter.encoder.vectors(reading.pooled(reading.weights))
        self.passage_vectors = starter.encoder.vectors(reading.pieces)
        self.headlines = starter.encoder.vectors(
            reading.pooled(reading.weights * (reading.parts <= Part.CONDITION))
        )
        reading.rest()
        found = starter.terms.find(words.keys, words.capitals, words.clauses)
        ends = found.starts + found.lengths
        longest = np.zeros(len(words.keys), int)
        for length in np.unique(found.lengths):
            longest[found.starts[found.lengths == length][:, None] + np.arange(length)] = length
        self.is_alone = np.minimum(longest[found.starts], longest[ends - 1]) <= found.lengths
        """Whether a mention is no part of a longer one."""
        # "Type 2 diabetes mellitus" holds two of its own synonyms, and is one mention.
        order = np.argsort(found.concepts, kind="stable")
        self.is_new = np.ones(len(order), bool)
        self.is_new[order[1:]] = (np.diff(found.concepts[order]) != 0) | (
            found.starts[order[1:]] >= ends[order[:-1]]
        )
        self.mentions, self.lines = found, words.lines[found.starts]
        idf = starter.idf[self.buckets].astype(float)
        sums, totals = np.r_[0, np.cumsum(idf)], np.bincount(words.lines, idf)
        self.cover = (sums[ends] - sums[found.starts]) / np.maximum(totals[self.lines], 1e-6)
        """How much of its passage a mention takes up."""

    def named(self, chosen: np.ndarray) -> sparse.csr_array:
        """Each text's weighted counts of those of the mentions."""
        chosen, width = chosen & self.is_new, len(self.starter.arrays["kinds"])
        return self.reading.bag(self.lines[chosen], self.mentions.concepts[chosen], width)

    @cached_property
    def words(self) -> sparse.csr_array:
        return self.reading.bag(self.reading.words.lines, self.buckets, BUCKETS)

    @cached_property
    def bag(self) -> sparse.csr_array:
        return bag_of(self.words, self.named(self.is_alone), self.starter)

    def name_shares(self, columns: np.ndarray, *parts: Sequence[Part]) -> list[np.ndarray]:
        """For each group of parts, the share of each heading's name that it has, in any place."""
        masks = [sum(1 << part for part in group) for group in parts]
        reading, lines = self.reading, self.reading.words.lines
        seen = np.zeros((reading.count, _SEEN), np.uint8)
        for part in Part:
            at = reading.parts[lines] == part
            seen[reading.owners[lines[at]], self.buckets[at] % _SEEN] |= 1 << part
        names = self.starter.arrays["name_words"][columns]
        weights = self.starter.name_shares[columns]
        bits = seen[np.arange(reading.count)[:, None, None], names % _SEEN]
        return [np.einsum("ijk,ijk->ij", weights, (bits & mask) > 0) for mask in masks]


def bag_of(words: sparse.csr_array, named: sparse.csr_array, starter: Starter) -> sparse.csr_array:
    """What the word weights apply to: common words, and headings that are often named."""
    arrays = starter.arrays
    parts = (
        unit_rows(words, starter.idf)[:, arrays["bag_words"]],
        0.5 * unit_rows(named[:, arrays["bag_headings"]], arrays["bag_heading_idf"]),
    )
    return sparse.hstack(parts, "csr", np.float32)


def _softmax(logits: np.ndarray) -> np.ndarray:
    shares = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


class Candidates:
    """Arrays with a column for each candidate, and a row for each text or each passage."""

    def __init__(self, clues: Clues) -> None:
        self.clues, self.reading, self.starter = clues, clues.reading, clues.starter
        starter, reading, width = self.starter, self.reading, _CANDIDATES
        vectors, learned = starter.dense("heading_vectors"), starter.arrays["learned"]
        by_words = (clues.bag @ starter.sparse("word_weights")).toarray() + starter.dense("biases")
        topics = clues.bag @ starter.dense("topic_words") + clues.vectors @ starter.dense(
            "topic_meaning"
        )
        by_topic = np.maximum(topics, 0) @ starter.dense("topic_headings").T
        by_topic += starter.dense("topic_biases")
        reading.rest()
        rough = (0.6 * clues.vectors + 0.3 * clues.headlines) @ vectors.T
        rough[:, :learned] += 2 * by_words + 0.06 * np.maximum(by_topic + 8, 0)
        named = clues.named(clues.is_new).tocoo()
        rough[named.coords] += 0.15 + 0.15 * np.sqrt(named.data.clip(max=1))
        spelt = (clues.words.minimum(1) @ starter.names_by_word).tocoo()
        rough[spelt.coords] += 0.16 * spelt.data**2
        if reading.is_of_guidelines:
            self._favour_listed(rough)
        reading.rest()
        self.columns = columns = np.argpartition(rough, -width, axis=1)[:, -width:]
        is_learned, places = columns < learned, np.minimum(columns, learned - 1)
        self.by_words = gather(by_words, places) * is_learned
        self.by_topic = np.where(is_learned, gather(by_topic, places), -14).clip(-14)

        self.cosines = np.empty((len(reading.parts), width), np.float32)
        self.whole = np.empty((2, reading.count, width), np.float32)
        for row, (first, last) in enumerate(zip(reading.bounds, reading.bounds[1:], strict=False)):
            own = vectors[columns[row]].T
            self.cosines[first:last] = clues.passage_vectors[first:last] @ own
            self.whole[:, row] = clues.vectors[row] @ own, clues.headlines[row] @ own
        slots = np.full(rough.shape, -1, np.int16)
        np.put_along_axis(slots, columns, np.arange(width), axis=1)
        self._slots = slots[reading.owners[clues.lines], clues.mentions.concepts]
        self._segments = np.flatnonzero(np.diff(reading.owners * 8 + reading.parts, prepend=-1))

    def _favour_listed(self, rough: np.ndarray) -> None:
        """What each listed item names, or is nearest to, gets a place."""
        clues, reading = self.clues, self.reading
        for part in (Part.CONDITION, Part.INTERVENTION):
            reading.rest()
            if len(items := np.flatnonzero(reading.parts == part)):
                headings = np.flatnonzero(self.starter.arrays["kinds"] == part)
                near = clues.passage_vectors[items] @ self.starter.vectors_of_kind(part).T
                for bonus in (0.6, 0.4, 0.3, 0.2):
                    best = near.argmax(axis=1)
                    rough[reading.owners[items], headings[best]] += bonus
                    near[np.arange(len(items)), best] = -1
                at = reading.parts[clues.lines] == part
                rough[reading.owners[clues.lines[at]], clues.mentions.concepts[at]] += 0.4
        rough += np.float32(0.25) * (self.starter.arrays["kinds"] > 0)

    def mentioned(self, values: np.ndarray, how: np.ufunc, *, by_part: bool = False) -> np.ndarray:
        """Values of the mentions, added up or the most, for each text or each part of it."""
        kept, reading = self._slots >= 0, self.reading
        reading.rest()
        lines, parts = self.clues.lines[kept], len(Part) if by_part else 1
        found = np.zeros((parts, *self.columns.shape), np.float32)
        rows = reading.parts[lines] * by_part * reading.count + reading.owners[lines]
        places = rows * self.columns.shape[1] + self._slots[kept]
        how.at(found.ravel(), places, values[kept].astype(np.float32))
        return found if by_part else found[0]

    def by_part(self, values: np.ndarray, how: np.ufunc) -> np.ndarray:
        """The same for values of the passages."""
        self.reading.rest()
        found, first = np.zeros((len(Part), *self.columns.shape), np.float32), self._segments
        found[self.reading.parts[first], self.reading.owners[first]] = how.reduceat(values, first)
        return found

    def in_passages(self, values: np.ndarray) -> np.ndarray:
        """The most of the mentions' values in each passage."""
        found, kept = np.zeros_like(self.cosines), self._slots >= 0
        places = self.clues.lines[kept] * found.shape[1] + self._slots[kept]
        np.maximum.at(found.ravel(), places, values[kept].astype(np.float32))
        return found

    @cached_property
    def positions(self) -> np.ndarray:
        """Each passage's place in its part."""
        numbers = np.arange(len(self.cosines))
        return numbers - self._segments[np.searchsorted(self._segments, numbers, "right") - 1]

    @cached_property
    def features(self) -> Features:
        """They suit a text of any kind."""
        clues, reading = self.clues, self.reading
        found, columns, lines = clues.mentions, self.columns, clues.lines
        is_headline = reading.parts <= Part.CONDITION
        weights = np.minimum(reading.weights, 1)
        counted = weights[lines] * clues.is_new
        count = self.mentioned(counted, np.add)
        alone = self.mentioned(counted * clues.is_alone, np.add)
        presence = np.minimum(count, 1)
        headline = (is_headline * weights)[lines]
        depth = (lines - reading.bounds[reading.owners[lines]]) / np.diff(reading.bounds)[
            reading.owners[lines]
        ]
        near = self.by_part(self.cosines, np.maximum)
        shares = self.by_part(_softmax(20 * self.cosines) * weights[:, None], np.add)
        in_headline, anywhere = clues.name_shares(columns, (Part.TITLE, Part.CONDITION), list(Part))
        indexed, named, named_rightly, titled, titled_rightly = self.starter.dense(
            "heading_counts"
        )[:, columns]
        most = np.maximum
        return {
            "mentions": np.log1p(count),
            "mentioned": presence,
            "mentions alone": np.log1p(alone),
            "mentioned alone": np.minimum(alone, 1),
            "in the headline": self.mentioned(headline, most),
            "in the headline, alone": self.mentioned(headline * clues.is_alone, most),
            "by name": presence * self.mentioned(found.kinds == Kind.NAME, most),
            "by NLM's term": presence * self.mentioned(found.kinds <= Kind.SYNONYM, most),
            "as a class": presence * self.mentioned(found.kinds == Kind.MEMBER, most),
            "spelt out": presence * self.mentioned(~found.is_acronym, most),
            "longest mention": presence * self.mentioned(np.minimum(found.lengths, 4), most),
            "first mention": presence * self.mentioned(1 - depth, most),
            "last mention": presence * self.mentioned(depth, most),
            "name in the headline": in_headline,
            "name anywhere": anywhere,
            "length": np.log1p((reading.sizes * reading.emphasis).sum(axis=1, keepdims=True)),
            "word weights": self.by_words,
            "word weights, stretched": np.arcsinh(50 * self.by_words),
            "topics": self.by_topic,
            "topics, as a chance": sigmoid(self.by_topic),
            "text": self.whole[0],
            "headline": self.whole[1],
            "text, behind the best": self.whole[0].max(axis=1, keepdims=True) - self.whole[0],
            "headline, behind the best": self.whole[1].max(axis=1, keepdims=True) - self.whole[1],
            "best sentence": near[Part.INTERVENTION :].max(axis=0),
            "sentences' shares": np.sqrt(shares[Part.INTERVENTION :].sum(axis=0)),
            "headline's shares": np.sqrt(shares[: Part.INTERVENTION].sum(axis=0)),
            "indexed": np.log1p(indexed),
            "named": np.log1p(named),
            "precision": (named_rightly + 0.6) / (named + 2),
            "precision in titles": (titled_rightly + 1.2) / (titled + 2),
            "recall": (named_rightly + 1) / (indexed + 2),
            **{f"trait {n}": t for n, t in enumerate(self.starter.dense("traits")[:, columns])},
        }

    def context(self, logits: np.ndarray) -> Features:
        """How a heading's relatives have scored."""
        chances, parents = sigmoid(logits), self.starter.sparse("parents")
        rows, places = np.nonzero(chances > 0.02)
        at = rows, self.columns[rows, places]
        likely = sparse.csr_array((chances[rows, places], at), (len(logits), parents.shape[0]))
        children, ancestors = self.starter.transposed("parents"), self.starter.sparse("ancestors")
        below, own = likely @ parents, chances * (chances > 0.02)

        def of(matrix: sparse.csr_array, less: np.ndarray | float = 0) -> np.ndarray:
            return np.asarray(np.log1p(np.maximum(gather(matrix, self.columns) - less, 0)))

        return {
            "logit": logits,
            "chance": chances,
            "rank": np.log1p(np.argsort(np.argsort(-logits, axis=1), axis=1)),
            "expected count": np.log1p(chances.sum(axis=1, keepdims=True)),
            "children": of(below),
            "descendants": of(likely @ ancestors, own),
            "parents": of(likely @ children),
            "ancestors": of(likely @ self.starter.transposed("ancestors"), own),
            "siblings": of(below @ children, own),
            "drugs of the class": of(likely @ self.starter.sparse("classes")),
        }
