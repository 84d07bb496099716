"""What a model is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from taxonomy.cache import fingerprint
from taxonomy.concepts import Concept, Hierarchy, is_mesh_id
from taxonomy.guidelines import Text


class Document(NamedTuple):
    id: str
    digest: str
    text: Text
    references: tuple[str, ...] = ()


class Example(NamedTuple):
    """A guideline or training record with what is known of its concepts."""

    document: Document
    accepted: tuple[str, ...]
    rejected: tuple[str, ...] = ()
    finished: str = ""
    """When it was marked done or given imported labels in this hierarchy."""
    indexed_in_mesh: bool = False

    def is_complete_for(self, concept: Concept) -> bool:
        """Whether the concept, if undecided, counts as wrong."""
        if self.finished and concept.created <= self.finished:
            return True
        return self.indexed_in_mesh and is_mesh_id(concept.id)


@dataclass(frozen=True)
class Snapshot:
    hierarchy: Hierarchy
    guidelines: Sequence[Document]
    examples: Sequence[Example] = ()

    def fingerprint(self) -> str:
        return fingerprint(
            [
                self.hierarchy.digest,
                *(f"{d.id} {d.digest} {d.references}" for d in self.guidelines),
                *(f"{e.document.digest} {e[1:]}" for e in self.examples),
            ]
        )
