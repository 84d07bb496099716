"""Write a file whole or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from taxonomy.errors import GuidemapError

APPLICATION_ID = 0x474D4150
"""“GMAP”, which marks an SQLite file as a project."""


def _spare_project(path: Path) -> None:
    """A project is known by its SQLite header, whatever it is called."""
    if path.is_file():
        with path.open("rb") as file:
            header = file.read(72)
        if header.startswith(b"SQLite format 3\0") and header[68:] == APPLICATION_ID.to_bytes(4):
            raise GuidemapError(
                f"{path}: is a Guidemap project and was left as it is. Use another name"
            )


@contextmanager
def atomic_write(path: Path, *, replace: bool = True, is_backup: bool = False) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if nothing goes wrong.

    It never takes the place of a project, except that a backup may replace one of the same name.
    """
    if not replace and path.exists():
        raise GuidemapError(f"{path}: exists already and was left as it is. Use another name")
    draft = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        try:
            if not is_backup:
                _spare_project(path)
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except GuidemapError as error:
        error.args = (str(error).replace(draft.name, path.name),)  # The user knows of no draft.
        raise
    except OSError as error:
        raise GuidemapError(f"{path}: cannot be written: {error.strerror}") from error
