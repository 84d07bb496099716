"""Failures that a user can act on."""

from typing import NamedTuple


class GuidemapError(Exception):
    """Its message is written for the user and shown as it is."""


class Problem(NamedTuple):
    """Something in a file that could not be used."""

    file: str
    where: str
    message: str

    def __str__(self) -> str:
        return f"{', '.join(filter(None, (self.file, self.where)))}: {self.message}"


class UnreadableError(GuidemapError):
    """The rest of a file cannot be read. Whoever opened the file adds its name."""

    def __init__(self, message: str, where: str = "") -> None:
        super().__init__(message)
        self.where = where
