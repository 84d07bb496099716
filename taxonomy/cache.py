"""Packed arrays in the user's cache folder. All of it is safe to delete."""

import hashlib
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from platformdirs import user_cache_path

from resources import FOLDER
from taxonomy.atomic_write import atomic_write
from taxonomy.errors import GuidemapError

if TYPE_CHECKING:  # Backups use this module too, and an import of records needs no NumPy.
    import numpy as np

_IMPORT = re.compile(r"from (taxonomy[\w.]*) import (\([^)]*|.*)")
_ENTRY_COUNT = -12
"""Where, from its end, a zip file says how many files it holds."""


def fingerprint(parts: Iterable[str]) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=16).hexdigest()


def cache_folder(kind: str) -> Path:
    return user_cache_path("guidemap", appauthor=False) / kind


@cache
def source_digest(module: str) -> str:
    """It changes with the source of an engine module, of all that it imports, or of MeSH.

    So what a module has cached is dropped when its code changes, and only then: a release that
    mends an export keeps a library's indexed texts. Weights belong in the cache's keys.
    """
    digest = hashlib.blake2b(digest_size=8)
    sources, waiting = {module: _file_of(module).read_bytes()}, [module]
    while waiting:
        for package, names in _IMPORT.findall(sources[waiting.pop()].decode()):
            for name in (package, *(f"{package}.{name}" for name in re.findall(r"\w+", names))):
                if name not in sources and (file := _file_of(name)).is_file():
                    sources[name] = file.read_bytes()
                    waiting.append(name)
    for name in sorted(sources):
        digest.update(sources[name])
    digest.update(mesh_checksum().to_bytes(4))
    return digest.hexdigest()


def _file_of(module: str) -> Path:
    path = Path(__file__).parents[1].joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def mesh_checksum() -> int:
    checksum = 0
    for file in sorted((FOLDER / "mesh").glob("*.tsv*")):
        checksum = zlib.crc32(file.read_bytes(), checksum)
    return checksum


def versioned_folder(kind: str, module: str) -> Path:
    """For arrays that `module` works out. Those of its other versions age and are trimmed."""
    return cache_folder(f"{kind}-{source_digest(module)}")


def make_private(root: Path, folder: Path) -> None:
    """Make a folder under `root`, which other accounts may not read."""
    folder.mkdir(parents=True, exist_ok=True)
    if folder.is_relative_to(root):
        with suppress(OSError):  # Not every file system has modes.
            root.chmod(0o700)


def _read_arrays(stream: BinaryIO, only: str) -> dict[str, "np.ndarray"]:
    """`np.load` would pass some damage, and return too few arrays or a wrong one."""
    from numpy.lib.format import read_array

    found = {}
    stream.seek(_ENTRY_COUNT, os.SEEK_END)
    count = int.from_bytes(stream.read(2), "little")
    with zipfile.ZipFile(stream) as archive:
        if not 0 < count == len(archive.namelist()):
            raise zipfile.BadZipFile
        for name in [f"{only}.npy"] if only else archive.namelist():
            with archive.open(name) as member:
                found[name.removesuffix(".npy")] = read_array(member, allow_pickle=False)
                if member.read(1):  # Its checksum is tested only at its end.
                    raise zipfile.BadZipFile
    return found


def load_arrays(path: Path, only: str = "") -> dict[str, "np.ndarray"] | None:
    """None if the file is missing or damaged. A damaged one in the cache is deleted."""
    is_cached = path.is_relative_to(cache_folder(""))
    try:
        with path.open("rb") as stream:
            found = _read_arrays(stream, only)
    except Exception:  # Damage raises a dozen kinds, from NotImplementedError to TokenError.
        if is_cached:
            with suppress(OSError):
                path.unlink()
        return None
    if is_cached and not only:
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
    import numpy as np

    with suppress(OSError, GuidemapError):
        make_private(cache_folder(""), path.parent)
        with atomic_write(path) as draft:
            np.savez(draft, allow_pickle=False, **arrays)
