"""Packed arrays in the user's cache folder. All of it is safe to delete."""

import hashlib
import os
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from taxonomy.errors import GuidemapError
from taxonomy.whole_file import whole_file


def fingerprint(parts: Iterable[str]) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=16).hexdigest()


def cache_folder(kind: str) -> Path:
    return user_cache_path("guidemap", appauthor=False) / kind


def load_arrays(path: Path, only: str = "") -> dict[str, np.ndarray] | None:
    """None if the file is missing or damaged."""
    try:
        with path.open("rb") as stream:
            arrays = np.load(stream, allow_pickle=False)
            found = {only: arrays[only]} if only else dict(arrays)
    except (OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile):
        return None
    if not only and path.is_relative_to(cache_folder("")):
        with suppress(OSError):
            os.utime(path)  # It is in use, so it is the last to be cleared away.
    return found


def trim_cache(most_bytes: int = 2 * 1024**3) -> None:
    """Delete the arrays that have gone unused the longest."""
    with suppress(OSError):
        files = [(file.stat(), file) for file in cache_folder("").glob("*/*.npz")]
        for status, file in sorted(files, key=lambda pair: -pair[0].st_mtime):
            most_bytes -= status.st_size
            if most_bytes < 0:
                file.unlink()


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    """A cache that cannot be written only costs time, so that is no error."""
    with suppress(OSError, GuidemapError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as draft:
            np.savez(draft, allow_pickle=False, **arrays)
