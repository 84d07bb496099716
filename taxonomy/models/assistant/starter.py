"""The starter weights: what is known of MeSH, and the rankers. They hold no record."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from platformdirs import user_data_path
from scipy import sparse

from resources import FOLDER
from taxonomy.cache import load_arrays
from taxonomy.errors import GuidemapError
from taxonomy.models.assistant.network import Network
from taxonomy.models.assistant.reading import BUCKETS, damped
from taxonomy.models.assistant.shelf import Matches
from taxonomy.models.matrices import numbered, unit_rows
from taxonomy.text.mentions import TermIndex

SHIPPED = FOLDER / "starter"
PARTS = ("headings", "knowledge", "rankers", "citations")
"""A file each, so that fitting one again does not rewrite the others."""


def own_folder() -> Path:
    """Weights that the user has fitted take the place of the shipped ones."""
    return user_data_path("guidemap", appauthor=False) / "starter"


def quantised(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    """Each row in bytes, with a scale. Six bits are enough, and pack smaller than eight."""
    scale = np.abs(matrix).max(axis=1, keepdims=True, initial=1e-9) / 31
    return {name: np.rint(matrix / scale).astype(np.int8), f"{name}_scale": scale}


@dataclass(frozen=True, eq=False)
class Starter:
    arrays: dict[str, np.ndarray]
    stamp: str = ""

    def _rows(self, name: str, rows: np.ndarray | slice) -> np.ndarray:
        return np.asarray(self.arrays[name][rows] * self.arrays[f"{name}_scale"][rows], np.float32)

    @cached_property
    def headings(self) -> dict[str, int]:
        return numbered(self.arrays["headings"].astype(str).tolist())

    @cached_property
    def terms(self) -> TermIndex:
        return TermIndex(*(self.arrays[f"term_{field}"] for field in TermIndex._fields))

    @cached_property
    def name_words(self) -> sparse.csr_array:
        words, ends = self.arrays["name_words"], self.arrays["name_ends"]
        return sparse.csr_array(
            (np.ones(len(words), np.float32), words, ends), (len(ends) - 1, BUCKETS)
        )

    @cached_property
    def name_vectors(self) -> np.ndarray:
        return self._rows("name_vectors", slice(None))

    @cached_property
    def idf(self) -> np.ndarray:
        idf = np.full(BUCKETS, self.arrays["rare_idf"], np.float32)
        idf[self.arrays["idf_words"]] = self.arrays["idf"]
        return idf

    def features(self, words: sparse.csr_array, matches: Matches) -> sparse.csr_array:
        """What the word weights apply to: common words, and headings that are often named."""
        mentions = (matches.alone + 2 * matches.headline_alone)[:, self.arrays["feature_headings"]]
        mentions.data = damped(mentions.data)
        parts = (
            unit_rows(words, self.idf)[:, self.arrays["feature_words"]],
            0.5 * unit_rows(mentions, self.arrays["feature_heading_idf"]),
        )
        return sparse.hstack(parts, "csr", np.float32)

    def word_weights(self, learned: np.ndarray) -> sparse.csr_array:
        """Features × those of the learned headings."""
        values, features = (
            self._rows("word_weights", learned),
            self.arrays["word_features"][learned],
        )
        width = len(self.arrays["feature_words"]) + len(self.arrays["feature_headings"])
        ends = np.arange(len(learned) + 1, dtype=np.int32) * values.shape[1]
        found = (values.ravel(), features.cumsum(axis=1, dtype=np.int32).ravel(), ends)
        return sparse.csr_array(found, (len(learned), width))

    def vector_weights(self, learned: np.ndarray) -> np.ndarray:
        return self._rows("vector_weights", learned)

    def centres(self, learned: np.ndarray) -> np.ndarray:
        return self._rows("centres", learned)

    @cached_property
    def _topic_layers(self) -> list[np.ndarray]:
        return [self._rows(f"topic_{name}", slice(None)) for name in ("words", "meaning")]

    def topics(self, features: sparse.csr_array, centred: np.ndarray) -> np.ndarray:
        words, meaning = self._topic_layers
        return np.asarray(np.maximum(features @ words + centred @ meaning, 0), np.float32)

    @cached_property
    def topic_weights(self) -> np.ndarray:
        return self._rows("topic_headings", slice(None))

    @cached_property
    def citation_layers(self) -> list[np.ndarray]:
        return [self._rows(f"citation_{name}", slice(None)) for name in ("first", "second")]

    def network(self, name: str) -> Network:
        return Network([self.arrays[key] for key in sorted(self.arrays) if key[:-1] == f"{name}_"])


def _files() -> tuple[Path, ...]:
    """The first three parts belong together. Citations are fitted only where records have them."""
    own, shipped = (
        [folder / f"{part}.npz" for part in PARTS] for folder in (own_folder(), SHIPPED)
    )
    if not all(file.exists() for file in own[:3]):
        return tuple(shipped)
    return (*own[:3], own[3] if own[3].exists() else shipped[3])


def starter_stamp() -> str:
    """Tells one set of weights from another without reading them."""
    return " ".join(f"{file.stat().st_size}-{file.stat().st_mtime_ns}" for file in _files())


def load_starter() -> Starter:
    return _load(_files(), starter_stamp())


@lru_cache(maxsize=1)
def _load(files: tuple[Path, ...], stamp: str) -> Starter:
    arrays: dict[str, np.ndarray] = {}
    for file in files:
        found = load_arrays(file)
        if found is None:
            raise GuidemapError(f"{file}: the starter weights are damaged")
        arrays |= found
    return Starter(arrays, stamp)
