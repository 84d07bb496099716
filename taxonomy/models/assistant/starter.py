"""The starter weights: the encoder, what is known of MeSH, and the rankers. They hold no record."""

import threading
import uuid
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from platformdirs import user_data_path
from scipy import sparse

from resources import FOLDER
from taxonomy.cache import load_arrays
from taxonomy.errors import GuidemapError
from taxonomy.models.assistant.encoder import Encoder
from taxonomy.models.assistant.network import Network
from taxonomy.models.assistant.reading import BUCKETS
from taxonomy.models.matrices import numbered, weighted_rows
from taxonomy.text.mentions import TermIndex

Arrays = dict[str, np.ndarray]
PARTS = ("mesh", "encoder", "knowledge", "citations", "rankers", "next_best", "filing")
"""A file each."""


def quantised(name: str, matrix: np.ndarray, most: int = 31) -> Arrays:
    """Each row in bytes, with a scale. Six bits are mostly enough, and pack smaller in git."""
    scale = np.abs(matrix).max(axis=1, keepdims=True, initial=1e-9) / most
    return {name: np.rint(matrix / scale).astype(np.int8), f"{name}_scale": scale}


def packed(name: str, matrix: sparse.csr_array) -> Arrays:
    columns = matrix.indices.astype(np.min_scalar_type(matrix.shape[1]))
    return {
        name: matrix.data.astype(np.float16),
        f"{name}_columns": columns,
        f"{name}_ends": matrix.indptr.astype(np.int32),
        f"{name}_shape": np.array(matrix.shape),
    }


def joined(words: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


class Starter:
    """Headings are numbered from the most often indexed, so that those with weights come first."""

    def __init__(self, arrays: Mapping[str, np.ndarray], stamp: str = "") -> None:
        self.arrays, self.stamp = arrays, stamp or uuid.uuid4().hex
        self.dense: Callable[[str], np.ndarray] = cache(self._dense)
        self.sparse: Callable[[str], sparse.csr_array] = cache(self._sparse)
        self.transposed = cache(lambda name: self.sparse(name).T.tocsr())
        self.vectors_of_kind = cache(lambda k: self.dense("heading_vectors")[arrays["kinds"] == k])

    def __or__(self, more: Arrays) -> "Starter":
        return Starter({**self.arrays, **more})

    def _dense(self, name: str) -> np.ndarray:
        scale = self.arrays.get(f"{name}_scale", np.float32(1))
        return np.asarray(np.multiply(self.arrays[name], scale, dtype=np.float32))

    def _sparse(self, name: str) -> sparse.csr_array:
        columns, ends, shape = (self.arrays[f"{name}_{n}"] for n in ("columns", "ends", "shape"))
        return sparse.csr_array((self._dense(name), columns.astype(np.int32), ends), tuple(shape))

    def words(self, name: str) -> list[str]:
        return self.arrays[name].tobytes().decode().split("\n")

    @cached_property
    def headings(self) -> dict[str, int]:
        return numbered(self.words("headings"))

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.words("pieces"), self.dense("piece_vectors"))

    @cached_property
    def phrase_vectors(self) -> np.ndarray:
        return self.encoder.encode(self.words("phrases"))

    @cached_property
    def terms(self) -> TermIndex:
        return TermIndex(*(self.arrays[f"term_{field.name}"] for field in fields(TermIndex)))

    @cached_property
    def idf(self) -> np.ndarray:
        idf = np.full(BUCKETS, self.arrays["rare_idf"], np.float32)
        idf[self.arrays["idf_words"]] = self.arrays["idf"]
        return idf

    @cached_property
    def heading_idf(self) -> np.ndarray:
        """By the records under each heading, but no higher than for a fairly common one."""
        counts = self.dense("heading_counts")[0]
        under = counts @ self.sparse("ancestors")
        return np.asarray(np.log(counts.max() / under.clip(counts.max() / 100, counts.max())) + 0.1)

    @cached_property
    def name_shares(self) -> np.ndarray:
        """Each word's share of each heading's name, by its idf."""
        names = self.arrays["name_words"]
        weights = self.idf[names] * (names > 0)
        return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-6))

    @cached_property
    def names_by_word(self) -> sparse.csr_array:
        """The same as words × headings, without the words that hardly count."""
        shares = self.name_shares * (self.name_shares > 0.22)
        found = weighted_rows(self.arrays["name_words"], shares, BUCKETS)
        found.eliminate_zeros()
        return found.T.tocsr()

    def network(self, name: str) -> Network:
        return Network([self.arrays[key] for key in sorted(self.arrays) if key[:-1] == f"{name}_"])


def own_folder() -> Path:
    """Weights that the user has fitted take the place of the shipped ones."""
    return user_data_path("guidemap", appauthor=False) / "starter"


_loading = threading.Lock()


def load_starter() -> Starter:
    own = own_folder()
    has_all = all((own / f"{part}.npz").exists() for part in PARTS)
    files = tuple((own if has_all else FOLDER / "starter") / f"{part}.npz" for part in PARTS)
    with _loading:
        return _load(files, " ".join(f"{f.stat().st_size}-{f.stat().st_mtime_ns}" for f in files))


@lru_cache(maxsize=1)
def _load(files: tuple[Path, ...], stamp: str) -> Starter:
    arrays: Arrays = {}
    for file in files:
        if (found := load_arrays(file)) is None:
            raise GuidemapError(f"{file}: the starter weights are damaged")
        arrays |= found
    return Starter(arrays, stamp)
