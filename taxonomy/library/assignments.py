"""One labeller's view of one hierarchy, or the team's: what is filed where, and what is left."""

import sys
import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from taxonomy.concepts import MESH, Hierarchy, is_mesh_id
from taxonomy.decisions import Decision, Done, Marks, Matter, Note, Status, Verdict, counts_as_wrong
from taxonomy.labellers import name_key
from taxonomy.library.inverted_index import InvertedIndex
from taxonomy.library.library import Library
from taxonomy.progress import Progress, blocks, silent, tracked
from taxonomy.store import decisions as store
from taxonomy.store.indexed import indexed_marks, indexed_sets
from taxonomy.votes import Vote, count_votes

_WORTH_A_RECOUNT = 300


class _Labels(NamedTuple):
    """A guideline's, also on MeSH ids that the hierarchy lacks, since it may gain them."""

    decisions: dict[str, Decision]
    indexed: dict[str, str]
    votes: dict[str, Vote]
    """In the settled set. One in dispute has no decision, and is not filed."""

    def filed(self) -> list[str]:
        rejected = {c for c, given in self.decisions.items() if given.verdict is Verdict.REJECTED}
        out = rejected | (self.votes.keys() - self.decisions.keys())
        return [concept for concept in self.indexed | self.decisions if concept not in out]

    def counted(self) -> list[tuple[str, ...]]:
        """For each part of the census."""
        return [tuple(self.filed()), tuple(self.votes or self.decisions), tuple(self.indexed)]


class Census(NamedTuple):
    """The labels of all guidelines."""

    filed: InvertedIndex
    decided: InvertedIndex
    indexed: InvertedIndex


def _is_only_reworded(old: Hierarchy, new: Hierarchy) -> bool:
    """Whether the same labels hold in both, and add up to the same votes."""
    dates = attrgetter("id", "created", "reshaped")
    pairs = zip(old.concepts.values(), new.concepts.values(), strict=True)
    return (
        old.children is new.children
        and old.retired == new.retired
        and len(old.concepts) == len(new.concepts)
        and all(a is b or dates(a) == dates(b) for a, b in pairs)
    )


class Assignments:
    """A guideline is read when it is asked for. Only the census reads them all."""

    def __init__(self, library: Library, hierarchy: Hierarchy, labeller: str | None) -> None:
        """With no labeller it is the settled set: the ruling, or else what all say."""
        self.library, self.hierarchy, self._labeller = library, hierarchy, labeller
        self.done: dict[str, Done] = {}
        self.notes: dict[str, list[Note]] = {}
        self._unsure: set[str] = set()
        self.is_done = np.zeros(len(library), bool)
        self._labels: dict[str, _Labels] = {}
        self._marks: dict[str, dict[tuple[str, str], Marks]] = {}
        self._census: Census | None = None
        self._changed: list[str] = []
        self._counted = 0
        """How many of `_changed` the census has taken in."""
        self._updating = threading.Lock()
        self._read_marks(None)

    def reshape(self, hierarchy: Hierarchy) -> None:
        """Go on with a later version of the same hierarchy."""
        if not _is_only_reworded(self.hierarchy, hierarchy):
            self._labels, self._marks = {}, {}
        self.hierarchy = hierarchy

    def refresh(self, guidelines: Collection[str]) -> None:
        for guideline in guidelines:
            for known in (self._labels, self._marks, self.done, self.notes):
                known.pop(guideline, None)
        self._unsure.difference_update(guidelines)
        self.is_done &= ~self.library.mask(self.library.numbered(guidelines))
        self._read_marks(guidelines)
        self._changed += guidelines

    def _read_marks(self, only: Collection[str] | None) -> None:
        project, me = self.library.project, self._labeller
        marks = store.done_marks(project, only, labeller=me, hierarchy=self.hierarchy.name)
        done = {m.guideline: m for m in sorted(marks, key=lambda m: (not m.carried, m.as_of))}
        self.done |= done
        self.is_done |= self.library.mask(self.library.numbered(done))
        notes = list(store.notes(project, only, labeller=me))
        dealt = store.dealt_with(project, {note.guideline for note in notes if me is None})
        for note in notes:
            self.notes.setdefault(note.guideline, []).append(note)
            if note.unsure and Matter.of(note) not in dealt:
                self._unsure.add(note.guideline)

    def _read_labels(self, only: Collection[str]) -> dict[str, _Labels]:
        project, name = self.library.project, self.hierarchy.name
        found: dict[str, _Labels] = defaultdict(lambda: _Labels({}, {}, {}))
        for guideline, labels, _ in indexed_sets(project, only):
            is_shared = labels.hierarchy in (name, MESH)
            concepts = labels.concepts if is_shared else filter(is_mesh_id, labels.concepts)
            found[guideline].indexed.update(dict.fromkeys(map(sys.intern, concepts), labels.source))
        made = defaultdict(list)
        for decision in store.decisions(project, only, labeller=self._labeller):
            if decision.hierarchy == name or is_mesh_id(decision.concept):
                made[decision.guideline].append(decision)
        if self._labeller is not None:
            for guideline, own in made.items():
                found[guideline].decisions.update({d.concept: d for d in own})
            return found
        done = defaultdict(list)
        for mark in store.done_marks(project, made, hierarchy=name):
            done[mark.guideline].append(mark)
        for guideline, every in made.items():
            decisions, indexed, votes = found[guideline]
            for vote in count_votes(self.hierarchy, every, done[guideline], indexed):
                votes[vote.concept] = vote
                if outcome := vote.outcome:
                    decisions[vote.concept] = outcome
        return found

    def _held(self, guideline: str) -> _Labels:
        """The labels that hold in the hierarchy as it is."""
        if guideline not in self._labels:
            tree = self.hierarchy
            decisions, indexed, votes = self._read_labels([guideline])[guideline]
            self._labels[guideline] = _Labels(
                {c: d for c, d in decisions.items() if tree.holding(d.hierarchy, [c])},
                {c: indexed[c] for c in tree.holding(tree.name, indexed)},
                {c: v for c, v in votes.items() if tree.holding(v.basis[0].hierarchy, [c])},
            )
        return self._labels[guideline]

    @property
    def is_counted(self) -> bool:
        """Whether the census can be had at once."""
        return self._census is not None and len(self._changed) - self._counted <= _WORTH_A_RECOUNT

    def census(self, progress: Progress = silent) -> Census:
        """A worker may take it while decisions go on.

        `progress` may sleep, so it is never called under the lock, which the window needs too.
        """
        start = len(self._changed)
        fresh = None if self.is_counted else self._count(progress)
        with self._updating:
            if fresh and not self.is_counted:
                self._census, self._counted = fresh, start
            assert self._census is not None
            for guideline in self._changed[self._counted :]:
                if guideline in self.library:
                    labels = self._read_labels([guideline])[guideline]
                    for part, concepts in zip(self._census, labels.counted(), strict=True):
                        part.put(self.library.numbers[guideline], concepts)
                self._counted += 1
            return self._census

    def _count(self, progress: Progress) -> Census:
        ids = list(self.library)
        columns: list[list[Sequence[str]]] = [[], [], []]
        for block in tracked(blocks(len(ids), 500), "Counting", progress):
            for labels in map(self._read_labels(ids[block]).__getitem__, ids[block]):
                for column, concepts in zip(columns, labels.counted(), strict=True):
                    column.append(concepts)
        return Census(*(InvertedIndex(column, progress) for column in columns))

    def under(self, concept: str) -> np.ndarray:
        """The numbers of the guidelines filed under the concept or any of its descendants."""
        return self.census().filed.under(self.hierarchy, concept)

    def decisions(self, guideline: str) -> Mapping[str, Decision]:
        return self._held(guideline).decisions

    def votes(self, guideline: str) -> Mapping[str, Vote]:
        """Who said what of each concept. Only the settled set has them."""
        return self._held(guideline).votes

    def indexed(self, guideline: str) -> Mapping[str, str]:
        """The concepts that came with the guideline, and the source of each."""
        return self._held(guideline).indexed

    def verdict(self, guideline: str, concept: str) -> Verdict | None:
        decision = self.decisions(guideline).get(concept)
        return decision.verdict if decision else None

    def marks(self, guideline: str, concept: str) -> Marks:
        """The decision's, or else those that came with the guideline, like NLM's major topics."""
        if decision := self.decisions(guideline).get(concept):
            return decision.marks
        if concept not in self.indexed(guideline):
            return Marks()
        if guideline not in self._marks:
            project = self.library.project
            self._marks[guideline] = indexed_marks(project, [guideline], self.hierarchy.name)
        return self._marks[guideline].get((guideline, concept), Marks())

    def filed(self, guideline: str) -> list[str]:
        """What is accepted, or indexed and not rejected."""
        return [c for c in self._held(guideline).filed() if c in self.hierarchy.concepts]

    def has_carried_labels(self, guideline: str) -> bool:
        """Whether a done guideline has work from an earlier edition that is yet to be gone over."""
        done = self.done[guideline]
        return bool(done.carried) or any(
            decision.carried > done.as_of for decision in self.decisions(guideline).values()
        )

    def second_look(self, guideline: str, strong: Iterable[str]) -> str:
        """Why a done guideline should be looked at again, if it should.

        `strong` has the concepts that a model is sure of.
        """
        if (done := self.done.get(guideline)) is None:
            return ""
        if self.has_carried_labels(guideline):
            return "new edition"
        for decision in self.decisions(guideline).values():
            concept = self.hierarchy.concept(decision.concept)
            if decision.verdict is Verdict.ACCEPTED and concept.reshaped > done.as_of:
                fate = "split" if concept.id in self.hierarchy.concepts else "retired"
                return f"{concept.name} was {fate}"
        for concept in map(self.hierarchy.concept, strong):
            if not (
                counts_as_wrong(concept, done.as_of) or concept.id in self.decisions(guideline)
            ):
                return f"{concept.name} is new"
        return ""

    def note(self, guideline: str, labeller: str) -> Note:
        key = name_key(labeller)
        hers = (n for n in self.notes.get(guideline, ()) if name_key(n.labeller) == key)
        return next(hers, Note(guideline, labeller))

    def is_unsure(self, guideline: str) -> bool:
        """In the settled set, whether anyone's flag has yet to be dealt with."""
        return guideline in self._unsure

    def with_status(self, status: str) -> np.ndarray:
        """A mask for a `Status`, or "unsure". What is started or indexed is still to do, while it
        is current."""
        if status == "unsure":
            return self.library.mask(self.library.numbered(self._unsure))
        if status == Status.DONE:
            return self.is_done.copy()
        if status == Status.TO_DO:
            return np.asarray(~self.is_done & self.library.is_current)
        part = self.census().indexed if status == Status.INDEXED else self.census().decided
        mask = part.having(self.hierarchy.holding(self.hierarchy.name, part.holders))
        return mask if status == Status.INDEXED else mask & ~self.is_done

    def status(self, guideline: str) -> Status:
        if guideline in self.done:
            return Status.DONE
        if self.decisions(guideline) or self.votes(guideline):
            return Status.STARTED
        return Status.INDEXED if self.indexed(guideline) else Status.TO_DO
