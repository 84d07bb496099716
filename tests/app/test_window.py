import threading

import pytest

from app import system_libraries
from app.jobs import JobRunner, Lane, State
from taxonomy.errors import GuidemapError


def test_the_example_has_suggestions_in_both_panels(window, press, settle):
    press("Space")
    settle()
    panels = window.page.current.panels
    assert len(window.page.workspace.guidelines) == 60
    assert panels.own.list.items and panels.mesh.list.items


def test_a_job_ends_as_done_cancelled_or_failed(qtbot):
    runner, results, started = JobRunner(), [], threading.Event()

    def endless(progress):
        started.set()
        while True:
            progress("Spinning", 0)

    jobs = [
        runner.submit("a", Lane.MODELS, work, results.append)
        for work in (lambda progress: threading.current_thread(), endless, lambda progress: 1 / 0)
    ]
    started.wait()
    jobs[1].cancel()
    qtbot.waitUntil(lambda: not runner.active)
    assert [job.state for job in jobs] == [State.DONE, State.CANCELLED, State.FAILED]
    assert len(results) == 1 and results[0] is not threading.current_thread()
    runner.close()


def test_a_missing_library_names_its_package(monkeypatch):
    monkeypatch.setattr(system_libraries.sys, "platform", "linux")
    monkeypatch.setitem(system_libraries.ALWAYS, "libabsent.so.9", "libabsent9")
    with pytest.raises(GuidemapError, match=r"apt-get install .*libabsent9"):
        system_libraries.require_qt()
