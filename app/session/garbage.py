"""Collect garbage only in the window's thread.

Python collects in whichever thread allocates. In a worker that could destroy a widget, which
crashes Qt, and a full collection would stall the window while it walks all of MeSH.
"""

import gc

from PySide6.QtCore import QObject, QTimer


def collect_in_this_thread(owner: QObject) -> None:
    gc.disable()
    gc.freeze()
    timer = QTimer(owner, interval=500)
    timer.timeout.connect(_collect_young)
    timer.start()


def _collect_young() -> None:
    if gc.get_count()[0] > 20_000:  # A worker is building something large; walking it would stall.
        gc.freeze()
    gc.collect(0)


def collect_everything() -> None:
    """For moments when a pause does not show, such as closing a project."""
    gc.unfreeze()
    gc.collect()
