"""What the project page needs from a screen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.session.actions import Handlers
from taxonomy.store.database.history import Change


class Screen(QWidget):
    handlers_changed = Signal()
    review_requested = Signal(str, list)
    """A title, and the guidelines to list under it on the review screen."""
    concept_requested = Signal(str)
    """A concept of the current hierarchy, whose candidates to show."""
    moved_on = Signal()
    """A guideline was finished. Only then may the screen shift, as when a message goes."""

    def handlers(self) -> Handlers:
        """The actions that it can carry out, by name."""
        return {}

    def take_focus(self) -> None:
        """Put the keyboard where the work is."""

    def reveal(self, change: Change) -> None:
        """Show what an undo or a redo has just changed."""
