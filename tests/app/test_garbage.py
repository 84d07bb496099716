import gc
import weakref

from PySide6.QtCore import QObject, QTimer

from app.session.garbage import collect_in_this_thread


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_was_long_in_use_is_freed_once_it_is_garbage(qapp):
    owner, was_enabled = QObject(), gc.isenabled()
    collect_in_this_thread(owner)
    try:
        tick, cycle = owner.findChild(QTimer).timeout.emit, Cycle()
        watched = weakref.ref(cycle)
        for _ in range(3):
            tick()
        del cycle
        for _ in range(12):
            tick()
        assert watched() is None
    finally:
        owner.findChild(QTimer).stop()
        gc.unfreeze()
        if was_enabled:
            gc.enable()
