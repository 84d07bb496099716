import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QToolTip

from app.panes.reader.marks import Style
from taxonomy.concepts import MESH
from taxonomy.decisions import Verdict
from taxonomy.exchange.example import example_project
from tests.app.reading import click, drag, marked, marks, point_of
from tests.samples import ASTHMA, ngc_xml, pdf

FILLER = "".join(f"<p>The committee met on day {n} of the year.</p>" for n in range(60))
SUMMARY = {
    161: "Care of wheezing children",
    140: "Asthma",
    133: "<p>Treatment</p><ul><li>Albuterol</li><li>Blue room sessions</li><li>Prednisolone</li>"
    "<li>Quiet corner for asthma</li></ul>",
    151: f"{FILLER}<p>Rule out pneumonia first. Treat pneumonia early. Think of a heart attack.</p>"
    "<p>This guideline does not address atrial fibrillation.</p>",
}


@pytest.fixture
def verdict(window, screen):
    workspace = window.page.workspace
    return lambda concept: workspace.assignments_of("Topics").verdict(screen.guideline, concept)


@pytest.fixture
def summary(read, write, window, settle, qtbot):
    window.page.workspace.work_on(["Topics", MESH])
    reader = read(write("ngc-1.xml", ngc_xml(SUMMARY)))
    settle()
    qtbot.waitUntil(lambda: "Asthma" in marked(reader, Style.LINK), timeout=30_000)
    return reader


def typed():
    field = QApplication.focusWidget()
    assert isinstance(field, QLineEdit)
    return field.text()


def test_a_click_accepts_a_phrase_and_another_clears_it(summary, verdict):
    point, viewport = point_of(summary, "Asthma"), summary.view.viewport()
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert "Asthma<br>Topics › Lung disease<br>Click to accept" in QToolTip.text()
    click(summary, point)
    assert verdict(ASTHMA) is Verdict.ACCEPTED
    assert "Asthma" in marked(summary, Style.ACCEPTED)
    assert "Asthma" not in marked(summary, Style.LINK)
    click(summary, point)
    assert verdict(ASTHMA) is None


def test_a_double_click_on_a_phrase_leaves_it_accepted(summary, window, verdict):
    point = summary.view.viewport().mapTo(window, point_of(summary, "Asthma"))
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert verdict(ASTHMA) is Verdict.ACCEPTED


def test_running_text_marks_a_concept_once_and_accepting_scrolls_nothing(
    summary, verdict, press, qtbot
):
    bar = summary.view.verticalScrollBar()
    bar.setValue(bar.maximum())
    qtbot.waitUntil(lambda: marked(summary, Style.LINK) == ["pneumonia", "heart attack"])
    place = summary.view.place
    click(summary, point_of(summary, "heart attack"))
    assert verdict("mi") is Verdict.ACCEPTED
    for _ in range(3):
        press("A")
        qtbot.wait(250)
    assert summary.view.place == place


def test_a_phrase_on_a_page_is_accepted_with_a_click(read, write, verdict, qtbot):
    pages = [[(18, "Notes for teachers"), (12, "After a heart attack, pupils should rest.")]]
    reader = read(write("notes.pdf", pdf(pages)))
    qtbot.waitUntil(lambda: "heart attack" in marked(reader, Style.LINK), timeout=30_000)
    click(reader, point_of(reader, "heart attack"))
    assert reader.shows_pages and verdict("mi") is Verdict.ACCEPTED


def test_selected_words_go_to_the_finder_whole(summary):
    drag(summary, point_of(summary, "room"), point_of(summary, "sessions"))
    assert typed() == "room sessions"


def test_a_key_offers_each_uncovered_item_to_the_finder(summary, press, qtbot):
    uncovered = ["Blue room sessions", "Quiet corner for asthma"]
    assert marked(summary, Style.UNCOVERED) == uncovered
    for key, words in zip(("I", "Ctrl+G", "Ctrl+G"), (*uncovered, uncovered[0]), strict=True):
        press(key)
        assert typed() == words and marked(summary, Style.CURRENT) == [words]


def test_what_is_accepted_for_an_item_covers_it(summary, screen, window, press):
    click(summary, marks(summary, Style.UNCOVERED)[0][1].center().toPoint())
    assert typed() == "Blue room sessions"
    screen.panels.accept(window.page.workspace.assignments_of("Topics").hierarchy, "pn")
    assert marked(summary, Style.UNCOVERED) == ["Quiet corner for asthma"]
    press("Esc", "Ctrl+Z")
    assert len(marked(summary, Style.UNCOVERED)) == 2


def test_no_item_stands_out_where_the_hierarchies_have_no_interventions(summary, window, qtbot):
    window.page.workspace.work_on(["Topics"])
    qtbot.waitUntil(lambda: "Asthma" in marked(summary, Style.LINK), timeout=30_000)
    assert marked(summary, Style.UNCOVERED) == []
    assert "Albuterol" not in marked(summary, Style.LINK)


def test_an_item_that_is_quoted_for_a_likely_concept_is_covered(window, settle, qtbot):
    window.open_project(example_project())
    screen = window.page.current
    screen.open_guideline("example-03")
    settle()
    qtbot.waitUntil(lambda: bool(screen.filing.uncovered()), timeout=30_000)
    assert "Spacer training" not in [item.words for _, item in screen.filing.uncovered()]
