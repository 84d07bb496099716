"""What merging a file did."""

from typing import NamedTuple

from taxonomy.plurals import counted
from taxonomy.store.database.history import Change

_MOST_NAMED = 5


def _listed(names: tuple[str, ...]) -> str:
    more = len(names) - _MOST_NAMED
    return "; ".join(names[:_MOST_NAMED]) + f"; and {more:,} more" * (more > 0)


class Merged(NamedTuple):
    file: str
    labellers: list[str]
    decisions: int = 0
    done: int = 0
    notes: int = 0
    withdrawn: int = 0
    reopened: int = 0
    """Rulings that were withdrawn, as a decision against them has come in."""
    followed: int = 0
    """Decisions that went to the concept that theirs was merged into."""
    guidelines: int = 0
    concepts: int = 0
    unlisted: int = 0
    """Guidelines that have been removed from the project since they were handed out."""
    set_aside: int = 0
    """Rejections of one part of a merged concept, which are kept on a retired one."""
    corrected: int = 0
    """Guidelines whose details were corrected."""
    refused: tuple[str, ...] = ()
    """Corrections of details that were changed here too."""
    left: tuple[str, ...] = ()
    """The labeller's other steps, such as edits of a hierarchy."""
    change: Change | None = None

    def summary(self) -> str:
        parts = {
            counted(self.decisions, "decision"): self.decisions,
            counted(self.done, "done mark"): self.done,
            counted(self.notes, "note"): self.notes,
            f"{self.withdrawn:,} taken back": self.withdrawn,
            f"{counted(self.reopened, 'ruling')} to make again": self.reopened,
            f"{self.followed:,} moved to merged concepts": self.followed,
            f"{counted(self.set_aside, 'rejection')} kept on retired concepts": self.set_aside,
            f"{counted(self.corrected, 'guideline')} corrected": self.corrected,
            counted(self.guidelines, "new guideline"): self.guidelines,
            counted(self.concepts, "new concept"): self.concepts,
        }
        said = ", ".join(text for text, number in parts.items() if number)
        whose = f", from {', '.join(self.labellers)}" * bool(self.labellers)
        said = f"{self.file}{whose}: {said or 'nothing new'}."
        if self.unlisted:
            removed = counted(self.unlisted, "removed guideline")
            said += f" Work on {removed} is kept, and shows if you import that again."
        if self.refused:
            said += f" Your own details stand in place of {_listed(self.refused)}."
        if self.left:
            said += f" Not merged, beyond what their labels need: {_listed(self.left)}."
        return said
