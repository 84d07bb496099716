"""Collect garbage only in the window's thread.

Python collects in whichever thread allocates. In a worker that could destroy a widget, which
crashes Qt, and a full collection would stall the window while it walks all of MeSH.
"""

import gc
import time

from PySide6.QtCore import QObject, QTimer

_QUICK_TO_WALK, _LONGEST_PAUSE_SECONDS = 20_000, 0.02


def collect_in_this_thread(owner: QObject) -> None:
    gc.disable()
    gc.freeze()
    timer = QTimer(owner, interval=500)
    timer.timeout.connect(_collect)
    timer.start()


def _collect() -> None:
    young, rounds, _ = gc.get_count()
    if young > _QUICK_TO_WALK:  # A worker is building something large; walking it would stall.
        gc.freeze()
    elif rounds < 10:
        gc.collect(0)
    else:  # What outlives one round, such as a guideline's evidence, becomes garbage later.
        # It is timed, since `gc.get_objects` would break a tuple that a worker is building.
        start = time.thread_time()
        gc.collect()
        if time.thread_time() - start > _LONGEST_PAUSE_SECONDS:
            gc.freeze()


def collect_everything() -> None:
    """For moments when a pause does not show, such as closing a project."""
    gc.unfreeze()
    gc.collect()
