from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from taxonomy.decisions import Manner, Status, Verdict
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.store.decisions import decisions, done_marks, notes
from taxonomy.store.hierarchies import load_hierarchy
from tests.app.reading import text_of
from tests.samples import ASTHMA, STROKE, ngc_xml


def verdicts(project):
    return {(d.guideline, d.concept): d.verdict for d in decisions(project)}


def concepts(screen):
    return [item.concept for _, item in screen.panels.rows]


def test_accept_reject_and_done_by_keys(screen, project, press):
    first, second = concepts(screen)[:2]
    press("A", "R", "Return")
    assert verdicts(project) == {("g1", first): "accepted", ("g1", second): "rejected"}
    assert {(d.labeller, d.shown.rank) for d in decisions(project)} == {("Ana", 1), ("Ana", 3)}
    assert screen.guideline == "g2"
    assert screen.window().page.status.count.text() == "1 of 5 done by Ana"


def test_undo_goes_back_to_the_guideline(screen, project, press):
    press("1", "Return", "Ctrl+Z")
    assert (screen.guideline, list(done_marks(project))) == ("g1", [])
    press("Ctrl+Z")
    assert verdicts(project) == {}
    press("Ctrl+Shift+Z")
    assert verdicts(project) == {("g1", "mi"): "accepted"}


def test_the_buttons_give_and_clear_a_verdict(screen, project, qtbot):
    view = screen.panels.list
    point = view.visualRect(view.model().index(1, 0)).bottomRight() - QPoint(12, 10)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert verdicts(project) == {("g1", "mi"): "rejected"}
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert verdicts(project) == {}


def test_keys_are_inert_while_typing(screen, project, press, type_text):
    press("T")
    type_text("ask a radiologist")
    press("Return")
    assert [note.text for note in notes(project)] == ["ask a radiologist"]
    assert (verdicts(project), list(done_marks(project))) == ({}, [])
    press("U")
    assert [(row.note, row.unsure) for row in label_rows(project)] == [("ask a radiologist", True)]


def test_search_falls_through_to_mesh_and_ctrl_adopts(screen, project, press, type_text):
    press("/")
    type_text("stroke")
    press("Ctrl+Return")
    assert STROKE in load_hierarchy(project, "Topics").concepts
    assert verdicts(project) == {("g1", STROKE): "accepted"}
    assert screen.panels.concept.id == STROKE
    assert concepts(screen).count(STROKE) == 1


def test_swap_for_the_parent_is_one_step(screen, project, press):
    press("S", "Return")
    assert verdicts(project) == {("g1", "mi"): "rejected", ("g1", "heart"): "accepted"}
    press("Ctrl+Z")
    assert verdicts(project) == {}


def test_search_tree_and_status_narrow_the_queue(screen, press, type_text):
    press("Ctrl+F")
    type_text("wheez")
    press("Return")
    assert set(screen.queue.list.ids) == {"g2", "g5"}
    press("X")
    screen.library.search.clear()
    screen.library.tree.go_to("heart")
    assert screen.queue.list.ids == ["g1", "g4"]
    screen.library.tree.go_to("")
    screen.queue.status.setFocus()
    press("Down", "Down")
    assert screen.queue.list.ids == ["g5"]


def test_new_scores_do_not_reorder_the_guideline_on_screen(screen, press, settle):
    press("1", "Return", "1", "Return", "N", "N")
    settle()
    before = concepts(screen)
    press("2", "3")
    settle()
    assert concepts(screen) == before


def test_bulk_accept_by_concept_is_one_step(screen, window, project, press):
    press("Ctrl+2")
    window.page.current.tree.go_to(ASTHMA)
    press("Down", "Shift+A")
    assert verdicts(project) == {("g2", ASTHMA): "accepted", ("g5", ASTHMA): "accepted"}
    assert {decision.manner for decision in decisions(project)} == {Manner.BULK}
    press("Ctrl+Z")
    assert verdicts(project) == {}


def test_the_name_is_asked_once(screen, window, project, press, qtbot):
    window.page.workspace.set_labeller("")

    def answer():
        dialog = QApplication.activeModalWidget()
        dialog.name.setText(" Ben ")
        dialog.confirm.click()

    QTimer.singleShot(0, answer)
    press("A")
    qtbot.waitUntil(window.isActiveWindow)
    press("A")
    assert [decision.labeller for decision in decisions(project)] == ["Ben", "Ben"]


def test_a_failed_write_is_loud_and_shows_no_decision(screen, window, press):
    workspace = window.page.workspace
    workspace.project.rows("PRAGMA query_only = ON")
    press("A")
    assert window.banner.isVisible() and "not saved" in window.banner.message.text()
    assert workspace.assignments.status("g1") is Status.TO_DO


def test_a_guideline_is_shown_as_text_and_structure(screen, window, project, write):
    fields = {161: "Gout &lt;b&gt;", 151: "<table><tr><td>Rest</td></tr></table><img src='a.png'>"}
    import_files(project, [write("ngc-1.xml", ngc_xml(fields))])  # As another program would.
    window.page.workspace.notice_other_programs()
    screen.open_guideline("ngc-1")
    assert text_of(screen.reader).startswith("Gout <b>")
    sheets = screen.reader.view.sheets
    shown = "".join(sheets.document(sheet).toHtml() for sheet in range(sheets.count))
    assert "<table" in shown and "<img" not in shown


def test_work_is_there_after_reopening(screen, window, project, press):
    press("A", "Return", "Ctrl+W")
    window.open_project(project.path)
    assert window.page.current.guideline == "g2"
    assert window.page.workspace.assignments.verdict("g1", "mi") is Verdict.ACCEPTED


def test_a_digit_with_ctrl_or_alt_accepts_nothing(screen, window, press):
    press("Alt+1", "Ctrl+9")
    assert not window.page.workspace.assignments.decisions(screen.guideline)
    press("1")
    assert window.page.workspace.assignments.decisions(screen.guideline)
