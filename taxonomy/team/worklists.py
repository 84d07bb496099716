"""What waits for a lead: disputes, labellers' notes, and labels that the assistant doubts."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Matter, Note
from taxonomy.labellers import name_key
from taxonomy.library.opinions import Opinions
from taxonomy.progress import Progress
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decided_headings
from taxonomy.team.doubts import is_one_opinion


class Worklist(StrEnum):
    DISPUTES = "To settle"
    INBOX = "Inbox"
    DOUBTS = "Doubts"


def left_in_mesh(project: Project, here: Hierarchy, mesh: Hierarchy, progress: Progress) -> int:
    """How many guidelines have a heading to settle that is not in the hierarchy `here`."""
    suspects = {g for g, heading in decided_headings(project) if heading not in here.concepts}
    votes = map(Opinions(project, mesh, progress, suspects).open_votes, suspects)
    return sum(any(vote.concept not in here.concepts for vote in each) for each in votes)


class Worklists:
    """They follow `opinions`, as it is refreshed."""

    def __init__(self, opinions: Opinions, lead: str) -> None:
        self.opinions, self._lead = opinions, name_key(lead)
        self.doubted: Mapping[str, Sequence[str]] = {}
        """From `doubts`, once there are scores."""

    def new_notes(self, guideline: str) -> list[Note]:
        """Other people's, unless they have been dealt with as they stand."""
        return [
            note
            for note in self.opinions.notes.get(guideline, ())
            if name_key(note.labeller) != self._lead and Matter.of(note) not in self.opinions.dealt
        ]

    def open_doubts(self, guideline: str) -> dict[str, Matter]:
        """By concept: those that are still filed, and that she has not said to keep."""
        name, doubted = self.opinions.hierarchy.name, self.doubted.get(guideline, ())
        matters = (
            Matter(guideline, hierarchy=name, concept=vote.concept)
            for vote in self.opinions.votes.get(guideline, ())
            if vote.concept in doubted and is_one_opinion(vote)
        )
        return {matter.concept: matter for matter in matters if matter not in self.opinions.dealt}

    def left(self, worklist: Worklist, guideline: str) -> int:
        if worklist is Worklist.DISPUTES:
            return len(self.opinions.open_votes(guideline))
        if worklist is Worklist.INBOX:
            return len(self.new_notes(guideline))
        return len(self.open_doubts(guideline))

    def waiting(self, worklist: Worklist) -> list[str]:
        """The guidelines with something left. In the inbox, unsure flags come first."""
        if worklist is Worklist.DISPUTES:
            return self.opinions.queue()
        if worklist is Worklist.DOUBTS:
            return list(filter(self.open_doubts, self.doubted))
        noted = filter(self.new_notes, self.opinions.notes)
        return sorted(noted, key=lambda guideline: not self.is_unsure(guideline))

    def is_unsure(self, guideline: str) -> bool:
        return any(note.unsure for note in self.new_notes(guideline))
