"""Packed arrays in the user's cache folder. All of it is safe to delete."""

import hashlib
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


def load_arrays(path: Path) -> dict[str, np.ndarray] | None:
    """None if the file is missing or damaged."""
    try:
        with path.open("rb") as stream:
            return dict(np.load(stream, allow_pickle=False))
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    """A cache that cannot be written only costs time, so that is no error."""
    with suppress(OSError, GuidemapError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as draft:
            np.savez(draft, allow_pickle=False, **arrays)
