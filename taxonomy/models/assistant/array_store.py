"""Arrays kept by key in the cache folder, so that nothing is worked out twice."""

import threading
import uuid
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from taxonomy.cache import load_arrays, save_arrays

_WORTH_A_FILE = 16


class ArrayStore:
    """Each batch of additions is a file of its own, so programs never write the same one.

    All projects share the folder, so a file's arrays are read only once one of them is asked for.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._arrays: dict[str, np.ndarray] = {}
        self._unsaved: dict[str, np.ndarray] = {}
        self._unread: dict[bytes, Path] = {}
        for path in folder.glob("[!.]*.npz"):
            if shard := load_arrays(path, only="keys"):
                self._unread.update(dict.fromkeys(shard["keys"].tolist(), path))

    def get(self, key: str) -> np.ndarray | None:
        if key not in self._arrays and (path := self._unread.get(key.encode())):
            with self._lock:
                if key not in self._arrays and (shard := load_arrays(path)):
                    values, ends = shard["values"], shard["ends"].tolist()
                    pieces = (values[a:b] for a, b in zip([0, *ends], ends, strict=False))
                    self._arrays.update(
                        zip(shard["keys"].astype(str).tolist(), pieces, strict=True)
                    )
        return self._arrays.get(key)

    def add(self, arrays: Mapping[str, np.ndarray]) -> None:
        with self._lock:
            self._arrays.update(arrays)
            self._unsaved.update(arrays)

    def save(self) -> None:
        with self._lock:
            if len(self._unsaved) < _WORTH_A_FILE:
                return
            arrays, self._unsaved = self._unsaved, {}
        shard = {
            "keys": np.array(list(arrays), bytes),
            "values": np.concatenate(list(arrays.values())),
            "ends": np.cumsum([len(array) for array in arrays.values()]),
        }
        save_arrays(self._folder / f"{uuid.uuid4().hex}.npz", shard)


_opened = cache(ArrayStore)
_opening = threading.Lock()


def array_store(folder: Path) -> ArrayStore:
    with _opening:
        return _opened(folder)
