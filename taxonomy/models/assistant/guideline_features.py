"""What a guideline's passages say of its conditions and interventions, part by part."""

from functools import cached_property

import numpy as np

from taxonomy.models.assistant.encoder import unit
from taxonomy.models.assistant.heading_features import Candidates
from taxonomy.models.assistant.network import Features, sigmoid
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import gather
from taxonomy.text.mentions import word_keys
from taxonomy.text.passages import Part

_EXAMPLES = np.array(
    word_keys("including, e.g., example, following, specifically, note"), np.uint64
)
_LINKS = np.array(
    word_keys("associated, related, caused, due, induced, secondary, risk, patients"), np.uint64
)


def key_features(memory: Starter, columns: np.ndarray, vectors: np.ndarray) -> Features:
    """What the answer key that the starter was fitted on taught of each heading."""
    right, listed, listed_rightly, named, named_rightly = counts = memory.dense("key_counts")[
        :, columns
    ]
    kin = (memory.sparse("parents") @ (memory.dense("key_counts") @ memory.sparse("parents")).T).T
    _, kin_listed, kin_rightly, _, _ = np.maximum(kin[:, columns] - counts, 0)
    places = memory.arrays["key_rows"][columns]
    guessed = np.take_along_axis(vectors @ memory.dense("key_weights").T, places, axis=1)
    return {
        "key: right": np.log1p(right),
        "key: right, unlisted": np.log1p(right - listed_rightly),
        "key: listed": np.log1p(listed),
        "key: precision, listed": (listed_rightly + 0.8) / (listed + 2),
        "key: named": np.log1p(named),
        "key: precision, named": (named_rightly + 0.4) / (named + 2),
        "key: siblings' precision": (kin_rightly + 0.8) / (kin_listed + 2),
        "key: like guidelines that have it": np.arcsinh(10 * guessed),
    }


class PassageLinks:
    """Each passage's links to the candidates. A condition competes only with other conditions."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates, self._reading, clues = candidates, candidates.reading, candidates.clues
        self.kinds = candidates.starter.arrays["kinds"][candidates.columns]
        self.rankers = {"condition": self.kinds == 1, "intervention": self.kinds == 2}
        self._masks = [(self.kinds == kind)[self._reading.owners] for kind in (1, 2)]
        self._alone = candidates.in_passages(clues.is_alone)
        self._strength = candidates.cosines + 0.12 * self._alone
        self._strength += 0.08 * candidates.in_passages(np.ones(len(clues.lines)))

    def _within_kind(self, values: np.ndarray, how: np.ufunc) -> np.ndarray:
        """In each place, the sum or the most of the passage's values of that kind."""
        found = [mask * how.reduce(values * mask, axis=1, keepdims=True) for mask in self._masks]
        return np.asarray(found[0] + found[1])

    def _shares(self, logits: np.ndarray | float = 0) -> np.ndarray:
        """A softmax in which a passage may also be about nothing."""
        odds = np.exp(16 * (self._strength - 0.45) + logits) * (self._masks[0] | self._masks[1])
        return np.asarray(odds / (1 + self._within_kind(odds, np.add)))

    @cached_property
    def vectors(self) -> np.ndarray:
        """Of each guideline's subject, and of what it lists or recommends."""
        reading, encoder = self._reading, self.candidates.starter.encoder
        advice = reading.pooled(reading.weights * (reading.parts > Part.CONDITION))
        return unit(np.hstack([self.candidates.clues.headlines, encoder.vectors(advice)]))

    def _lists(self) -> Features:
        """Where in the title and the lists a heading is named, and whether its relatives are."""
        found, reading, clues = self.candidates, self._reading, self.candidates.clues
        words, parts, starts = reading.words, reading.parts[clues.lines], clues.mentions.starts
        part_starts = np.r_[0, np.cumsum(reading.sizes, dtype=int)]
        first = part_starts[reading.owners[clues.lines] * len(Part) + parts]
        cues = np.r_[0, np.cumsum(np.isin(words.keys, _EXAMPLES))]
        is_listed = (parts == Part.CONDITION) | (parts == Part.INTERVENTION)
        before = np.r_[0, words.keys][starts]
        features = {
            "first in its list": is_listed / (1 + (starts - first) / 4),
            "early in its list": is_listed / (1 + (starts - first) / 60),
            "listed, as no example": is_listed & (cues[starts] == cues[first]),
            "first in its item": is_listed & (np.r_[-1, words.lines][starts] != clues.lines),
            "after a link": (parts <= Part.CONDITION) & np.isin(before, _LINKS),
            "alone in the headline, spelt out": (parts <= Part.CONDITION)
            & clues.is_alone
            & ~clues.mentions.is_acronym,
            "length in the headline": (parts <= Part.CONDITION)
            * np.minimum(clues.mentions.lengths, 4),
        }
        result = {name: found.mentioned(values, np.maximum) for name, values in features.items()}
        ancestors = found.starter.sparse("ancestors"), found.starter.transposed("ancestors")
        for name, chosen in (("title", parts == Part.TITLE), ("lists", is_listed)):
            named = clues.named(chosen & clues.is_alone).sign()
            own = gather(named, found.columns)
            for way, matrix in zip(("narrower", "broader"), ancestors, strict=True):
                result[f"{way} in the {name}"] = np.log1p(
                    gather(named @ matrix, found.columns) - own
                )
            for kind in (1, 2):
                count = (own * (self.kinds == kind)).sum(axis=1, keepdims=True)
                result[f"kind {kind} in the {name}"] = np.log1p(count)
        return result

    @cached_property
    def features(self) -> Features:
        found, reading, clues = self.candidates, self._reading, self.candidates.clues
        is_early = (1 / (1 + found.positions / 8)).astype(np.float32)
        shares, most = self._shares(), np.maximum
        lead = self._strength - self._within_kind(self._strength, most)
        overall = found.cosines - found.cosines.max(axis=1, keepdims=True)
        by_part = {
            "mentions": np.log1p(found.mentioned(clues.is_new, np.add, by_part=True)),
            "alone": found.by_part(self._alone, most),
            "cover": found.mentioned(clues.cover, most, by_part=True),
            "cosine": found.by_part(found.cosines, most),
            "lead": found.by_part(np.exp(10 * np.minimum(lead, 0)), most),
            "overall lead": found.by_part(np.exp(8 * overall), most),
            "best share": found.by_part(shares, most),
            "shares": np.log1p(found.by_part(shares, np.add)),
            "early": found.by_part(most(shares, 0.7 * self._alone) * is_early[:, None], most),
            "size": np.log1p(reading.sizes.T)[:, :, None],
        }
        named = by_part["mentions"][Part.RECOMMENDATION :].sum(axis=0)
        is_condition = self.kinds == 1
        spelt = clues.name_shares(
            found.columns, [Part.TITLE], [Part.CONDITION], [Part.INTERVENTION]
        )
        rivals = [
            (named * mask).max(axis=1, keepdims=True) for mask in (is_condition, ~is_condition)
        ]
        return {
            "is a condition": is_condition,
            **{f"name in part {n}": share for n, share in enumerate(spelt)},
            **self._lists(),
            "mentions, behind the most": np.where(is_condition, *rivals) - named,
            **{f"{p.name}: {name}": values[p] for name, values in by_part.items() for p in Part},
        }

    def context(self, logits: np.ndarray) -> Features:
        """Whether other headings account for a heading's passages, or mean much the same."""
        found, owners = self.candidates, self._reading.owners
        chances = sigmoid(logits) * (self.kinds > 0)
        shares = found.by_part(self._shares(1.5 * np.minimum(logits, 2)[owners] + 2), np.maximum)
        best = np.argsort(-chances, axis=1)[:, :20]
        vectors = found.starter.dense("heading_vectors")[found.columns]
        rows = np.arange(len(best))[:, None]
        alike = vectors @ vectors[rows, best].transpose(0, 2, 1)
        alike[rows, best, np.arange(best.shape[1])] = 0
        rivals = chances[rows, best][:, None] * (
            self.kinds[:, :, None] == self.kinds[rows, best][:, None]
        )
        ahead = rivals * (rivals > chances[:, :, None])
        return {
            **found.context(logits),
            "alike": np.log1p((rivals * alike.clip(0) ** 2).sum(axis=2)),
            "alike and ahead": (ahead * alike.clip(0) ** 2).max(axis=2),
            "ahead": np.log1p(ahead.sum(axis=2)),
            "of its kind": np.log1p(rivals.sum(axis=2)),
            **{f"{part.name}: share, with chances": shares[part] for part in Part},
        }
