"""The files behind the paths that a user gives: folders, zip and gzip opened up."""

import gzip
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO

from taxonomy.errors import Problem, UnreadableError

MAX_BYTES = 1024**3
"""The most that one file may hold, unpacked."""
MAX_ARCHIVE_BYTES = 20 * MAX_BYTES

_PACKAGES = (".enl", ".enlx", ".ctv6bak", ".ctv6archive", ".pages", ".numbers")
"""Zip files whose members mean nothing apart."""

READ_ERRORS = (OSError, EOFError, zlib.error, zipfile.BadZipFile, NotImplementedError)


@dataclass(frozen=True)
class Source:
    name: str
    """For messages: the path, continued inside an archive."""
    open_packed: Callable[[], IO[bytes]]
    size: int = 0
    """As its folder or archive lists it."""

    @cached_property
    def file_name(self) -> str:
        """That of the unpacked content. One that is not UTF-8 on the disk could not be stored."""
        return Path(self.name.removesuffix(".gz")).name.encode(errors="replace").decode()

    @cached_property
    def stem(self) -> str:
        return Path(self.file_name).stem

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def pieces(self) -> Iterator[bytes]:
        """The content, unpacked, a quarter of a megabyte at a time."""
        check_size(self.size)
        with self.open_packed() as packed:
            is_gzip = packed.read(2) == b"\x1f\x8b"
            packed.seek(0)
            stream, size = gzip.GzipFile(fileobj=packed) if is_gzip else packed, 0
            while piece := stream.read(2**18):
                size += len(piece)
                check_size(size)
                yield piece

    def problem(self, where: str, message: str) -> Problem:
        return Problem(self.name, where, message)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableError("holds more than 1 GB, the limit for one file; split it")


def decoded(data: bytes) -> str:
    if b"\0" not in data:  # UTF-16 has them.
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    # What decodes as UTF-8 is UTF-8, however odd its characters look.
    match = min(matches, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    if match is None:
        raise UnreadableError("is not text in UTF-8, UTF-16 or Windows-1252")
    return str(match)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"cannot be read: {error.strerror}"
    if isinstance(error, NotImplementedError):  # Such as Deflate64, which Windows uses over 2 GB.
        return "is packed in a way that is not supported; unpack the archive first"
    return f"is damaged or cut short: {error}"


def _hidden(parts: Iterable[str]) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) or part == "Thumbs.db" for part in parts)


def sources(paths: Iterable[Path]) -> Iterator[Source | Problem]:
    for path in paths:
        if path.is_dir():
            files = [
                file
                for file in sorted(path.rglob("*"))
                if file.is_file() and not _hidden(file.relative_to(path).parts)
            ]
            if not files:
                yield Problem(str(path), "", "is an empty folder")
            yield from sources(files)
            continue
        try:
            with path.open("rb") as stream:
                is_zip = stream.read(2) == b"PK" and stream.read(2) in (b"\3\4", b"\5\6")
            if is_zip and path.suffix.lower() not in _PACKAGES and not _is_office_file(path):
                yield from _members(path)
            else:
                yield Source(str(path), partial(_opened, path), path.stat().st_size)
        except READ_ERRORS as error:
            yield Problem(str(path), "", describe(error))


def _is_office_file(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _members(path: Path) -> Iterator[Source | Problem]:
    archive = zipfile.ZipFile(path)  # It closes when the last of its sources is dropped.
    members = [
        member
        for member in archive.infolist()
        if not member.is_dir() and not _hidden(PurePosixPath(member.filename).parts)
    ]
    if sum(member.file_size for member in members) > MAX_ARCHIVE_BYTES:
        yield Problem(str(path), "", "unpacks to more than 20 GB, the limit for one archive")
        return
    if not members:
        yield Problem(str(path), "", "is an empty archive")
    for member in members:
        name = f"{path}/{member.filename}"
        if member.flag_bits & 1:
            yield Problem(name, "", "is protected by a password; unpack it first")
        else:
            yield Source(name, partial(archive.open, member), member.file_size)
