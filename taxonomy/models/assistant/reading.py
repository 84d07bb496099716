"""Some guidelines' words end to end, so that each step is a few array operations."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Text
from taxonomy.models.assistant.encoder import Encoder, damped
from taxonomy.progress import Progress, silent, tracked
from taxonomy.text.mentions import tokens
from taxonomy.text.passages import Part, passages

BUCKETS = 2**20
"""Words are hashed into this many columns, so that no vocabulary has to be shared."""


def buckets(keys: np.ndarray) -> np.ndarray:
    return np.asarray((keys >> 8) % BUCKETS, np.int32)


def is_guideline(text: Text) -> bool:
    """Whether there is more to read than a title and an abstract."""
    return bool(text.conditions or text.interventions or text.body)


def _emphasis(sizes: np.ndarray) -> np.ndarray:
    """From the words in each part of each text, how much one of them counts.

    A part counts for so many words at most, so a text of any length weighs as an abstract does.
    """
    has_scope = sizes[:, Part.CONDITION] > 0
    rest = np.where(has_scope, 40, np.maximum(40, 250 - sizes[:, Part.SUMMARY]))
    advice = np.minimum(sizes[:, Part.RECOMMENDATION], 0.6 * rest)
    parts = 60, 40, 60, np.where(has_scope, 40, 300), advice, rest - advice
    budgets = np.stack(np.broadcast_arrays(*parts), axis=1)
    return np.asarray(np.minimum(1, budgets / np.maximum(sizes, 1)), np.float32)


class Reading:
    def __init__(
        self, texts: Sequence[Text], encoder: Encoder, progress: Progress = silent
    ) -> None:
        self.rest = partial(progress, "", 0)
        """Marks a place where a worker can give way to a key."""
        found = list(map(passages, tracked(texts, "", progress)))
        self.count, self.is_of_guidelines = len(texts), any(map(is_guideline, texts))
        self.passages = [passage for own in found for passage in own]
        self.bounds = np.cumsum([0, *map(len, found)])
        """Each text's passages start here, with its title."""
        self.owners = np.repeat(np.arange(self.count), np.diff(self.bounds))
        self.parts = np.array([passage.part for passage in self.passages])
        self.words = words = tokens("\n".join(passage.text for passage in self.passages), progress)
        self.lengths = np.bincount(words.lines, minlength=len(self.passages))
        self.sizes = np.zeros((self.count, len(Part)), np.float32)
        np.add.at(self.sizes, (self.owners, self.parts), self.lengths)
        self.emphasis = _emphasis(self.sizes)
        self.weights = self.emphasis[self.owners, self.parts]
        self.weights *= np.array([3, 2, 1, 1, 1, 1], np.float32)[self.parts]
        """How much each passage's words count in the text as a whole."""
        self.rest()
        self.pieces = encoder.pieces(words, len(self.passages))

    def pooled(self, weights: np.ndarray) -> sparse.csr_array:
        """Each text's word pieces, from a weight for each passage."""
        self.rest()
        ends = self.bounds.astype(np.int32)
        places = np.arange(len(weights), dtype=np.int32)
        return sparse.csr_array((weights.astype(np.float32), places, ends)) @ self.pieces

    def bag(self, lines: np.ndarray, columns: np.ndarray, width: int) -> sparse.csr_array:
        """Each text's weighted counts of things that stand in those passages."""
        self.rest()
        counted = self.weights[lines], (self.owners[lines], columns)
        return damped(sparse.csr_array(counted, (self.count, width)))
