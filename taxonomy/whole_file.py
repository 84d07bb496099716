"""Write a file whole or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from taxonomy.errors import GuidemapError


@contextmanager
def whole_file(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if nothing goes wrong."""
    if not replace and path.exists():
        raise GuidemapError(f"{path}: exists already and was left as it is. Use another name")
    draft = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except GuidemapError as error:
        error.args = (str(error).replace(draft.name, path.name),)  # The user knows of no draft.
        raise
    except OSError as error:
        raise GuidemapError(f"{path}: cannot be written: {error.strerror}") from error
