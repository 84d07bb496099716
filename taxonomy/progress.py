"""How long work says where it is, and how it is stopped."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[str, float], None]
"""Called often, with what is going on and the share done. It may raise `CancelledError`.

With no activity it marks a place to rest, in the middle of work that a stop would lose.
"""


class CancelledError(Exception):
    """The user no longer wants the result."""


def silent(activity: str, share: float) -> None:
    """The progress of work that nobody watches."""


def tracked(items: Collection[T], activity: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(activity, done / len(items))
        yield item


def blocks(count: int, size: int) -> list[slice]:
    """Cut `count` rows into pieces, to bound memory and the wait for a cancel."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
