import json
import os
import subprocess
import sys
import threading

import pytest
from platformdirs import user_config_path
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from app import system_libraries
from app.session.jobs import JobRunner, Lane, State
from taxonomy.errors import GuidemapError
from taxonomy.store.decisions import decisions


def test_the_example_has_suggestions(window, press, settle):
    press("Space")
    settle()
    panels = window.page.current.panels
    assert len(window.page.workspace.guidelines) == 60
    assert panels.list.likely


def test_a_job_ends_as_done_cancelled_or_failed(qtbot):
    runner, results, started = JobRunner(), [], threading.Event()

    def endless(progress):
        started.set()
        while True:
            progress("Spinning", 0)

    jobs = [
        runner.submit("a", Lane.SCORING, work, results.append)
        for work in (lambda progress: threading.current_thread(), endless, lambda progress: 1 / 0)
    ]
    started.wait()
    jobs[1].cancel()
    qtbot.waitUntil(lambda: not runner.active)
    assert [job.state for job in jobs] == [State.DONE, State.CANCELLED, State.FAILED]
    assert len(results) == 1 and results[0] is not threading.current_thread()
    runner.close()


def test_workers_rest_for_a_key_until_it_is_painted(qtbot, monkeypatch):
    monkeypatch.setattr("app.session.jobs._GIVE_WAY_SECONDS", 30)
    runner = JobRunner()
    runner.give_way()
    job = runner.submit("", Lane.SCORING, lambda progress: None)
    qtbot.wait(30)
    assert job.state is State.WAITING
    with runner.painting():
        pass
    qtbot.waitUntil(lambda: job.state is State.DONE)
    runner.close()


def test_after_an_edit_quotes_wait_for_the_scores(qtbot, monkeypatch):
    monkeypatch.setattr("app.session.jobs._HEAD_START_SECONDS", 30)
    runner, scored = JobRunner(), threading.Event()
    runner.put_scores_first()
    runner.submit("", Lane.SCORING, lambda progress: scored.wait(10))
    quotes = runner.submit("", Lane.QUOTES, lambda progress: None)
    qtbot.wait(30)
    assert quotes.state is State.WAITING
    scored.set()
    qtbot.waitUntil(lambda: quotes.state is State.DONE)
    runner.close()


def test_a_missing_library_names_its_package(monkeypatch):
    monkeypatch.setattr(system_libraries.sys, "platform", "linux")
    monkeypatch.setitem(system_libraries.ALWAYS, "libabsent.so.9", "libabsent9")
    with pytest.raises(GuidemapError, match=r"apt-get install .*libabsent9"):
        system_libraries.require_qt()


@pytest.mark.parametrize(
    "command", ["details", "filter", "new_hierarchy", "draft", "pubmed_settings", "pubmed_import"]
)
def test_esc_in_a_text_field_closes_its_dialog(screen, window, press, qtbot, command):
    window.commands.run(command)
    dialog = QApplication.activeModalWidget()
    fields = [*dialog.findChildren(QLineEdit), *dialog.findChildren(QPlainTextEdit)]
    field = [each for each in fields if each.isVisible() and each.accessibleName()][-1]
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    press("Esc")
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("size", [(1600, 900), (1366, 768), (1024, 600), (1920, 1080)])
def test_the_first_window_fits_the_screen_with_a_title_bar(project, write, size):
    script = """
import sys
from pathlib import Path
from app.launch import start_application
application = start_application()
from app.window import Window
window = Window()
window.open_project(Path(sys.argv[1]))
window.showNormal()
application.processEvents()
frame = window.geometry()
print(frame.right() + 8, window.pos().y() + frame.height() + 40, flush=True)
window.close()
"""
    screens = {"screens": [{"name": "s", "x": 0, "y": 0, "width": size[0], "height": size[1]}]}
    config = os.path.relpath(write("screens.json", json.dumps(screens)))
    said = subprocess.check_output(
        [sys.executable, "-c", script, project.path],
        env=os.environ | {"QT_QPA_PLATFORM": f"offscreen:configfile={config}"},
    )
    right, bottom = map(int, said.split())
    assert size[0] / 2 < right <= size[0] and size[1] / 2 < bottom <= size[1]


@pytest.mark.skipif(os.name != "posix", reason="a folder's mode means nothing elsewhere")
def test_other_accounts_cannot_read_the_settings(window):
    window.preferences.flush()
    assert user_config_path("guidemap", appauthor=False).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("number", range(1, 6))
def test_no_screen_has_two_uses_for_a_key(screen, window, press, number):
    press(f"Ctrl+{number}")
    enabled = [action for action in window.commands.values() if action.isEnabled()]
    keys = [keys.toString() for action in enabled for keys in action.shortcuts()]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_a_project_that_the_finder_sends_is_opened(project):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from app import launch, window

def show(self):
    for name in (sys.argv[1], sys.executable):
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(name))
    print(self.page.workspace.project.path.name, self.banner.isHidden())
    self.close()
    QTimer.singleShot(0, QApplication.quit)

window.Window.show = show
launch.launch(None)
"""
    said = subprocess.check_output([sys.executable, "-c", script, project.path], timeout=90)
    assert said.decode().split() == [project.path.name, "True"]


def test_the_first_decision_waits_for_a_name(screen, window, project):
    def answer():
        dialog = QApplication.activeModalWidget()
        could_confirm.append(dialog.confirm.isEnabled())
        QTest.keyClicks(dialog.name, " Ben ")
        QTest.keyClick(dialog.name, Qt.Key.Key_Return)

    could_confirm, window.page.workspace.labeller = [], ""
    QTimer.singleShot(0, answer)
    window.commands.run("accept")
    assert could_confirm == [False]
    assert [decision.labeller for decision in decisions(project)] == ["Ben"]


def test_a_new_hierarchy_does_not_hide_what_is_done(screen, window, press, settle):
    press("Return", "Ctrl+Shift+N")
    dialog = QApplication.activeModalWidget()
    dialog.name.setText("Ages")
    dialog.confirm.click()
    settle()
    assert window.page.status.count.text() == "0 of 5 done by Ana · 1 in Topics"
