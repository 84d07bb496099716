import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from app.review.checklist.lines import Kind, Target, line_height, targets
from app.session.workspace import EVERYTHING
from taxonomy.concepts import MESH, Concept, build_hierarchy
from taxonomy.decisions import Manner, Marks, Status
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.exchange.importing import add_hierarchy, import_files
from taxonomy.store.decisions import decisions, done_marks
from taxonomy.store.hierarchies import load_hierarchy
from tests.samples import ASTHMA, STROKE, ngc_xml

DRUGS = {
    "D001241": "Aspirin", "D014859": "Warfarin", "D006493": "Heparin", "D008687": "Metformin",
    "D007328": "Insulin", "D004077": "Digoxin", "D009020": "Morphine", "D005665": "Furosemide",
    "D017706": "Lisinopril", "D001262": "Atenolol", "D000638": "Amiodarone",
    "D019821": "Simvastatin", "D009853": "Omeprazole",
}  # fmt: skip


@pytest.fixture
def add(screen, window, project, settle):
    def add(name, *concepts):
        concepts = [Concept(c, c) if isinstance(c, str) else c for c in concepts]
        report = add_hierarchy(project, build_hierarchy(name, concepts, [])[0])
        window.page.workspace.absorb_report(report)
        settle()

    return add


@pytest.fixture
def long_list(screen, window, project, write, add, settle):
    """A summary with thirteen interventions, and a second hierarchy that has them."""
    items = "".join(f"<li>{drug}</li>" for drug in DRUGS.values())
    fields = {161: "After a heart attack", 140: "Heart attack", 133: f"<ul>{items}</ul>"}
    import_files(project, [write("ngc-1.xml", ngc_xml(fields | {113: "Cardiology"}))])
    window.page.workspace.notice_other_programs()
    add("Drugs", *map(Concept, DRUGS, DRUGS.values()))
    screen.open_guideline("ngc-1")
    settle()


def rows(screen):
    return {line.concept: line for line in screen.panels.list.lines if line.kind is Kind.CONCEPT}


def headings(screen):
    return {line.text: line.aside for line in screen.panels.list.lines if line.kind is Kind.HEADING}


def verdicts(project):
    return {d.concept: d.verdict for d in decisions(project)}


def finished(project):
    return {mark.hierarchy: mark.nothing_fits for mark in done_marks(project)}


def test_one_key_finishes_what_she_works_on_and_no_other(screen, add, project, press):
    add("Age group", "Child", "Adult")
    assert list(headings(screen)) == ["Topics", "Age group"]
    press("Return")
    assert finished(project) == {"Topics": False, "Age group": False}
    press("B", "O")
    assert finished(project) == {}


def test_status_queue_and_count_follow_the_set(screen, add, window, press):
    workspace, count = window.page.workspace, window.page.status.count
    press("Return")
    add("Age group", "Child", "Adult")
    assert count.text() == "0 of 5 done by Ana · 1 in Topics" and "g1" in screen.queue.list.ids
    screen.queue.status.setCurrentText(Status.STARTED.capitalize())
    screen.library.refill()
    assert screen.queue.list.ids == ["g1"]
    workspace.work_on(["Topics"])
    assert count.text() == "1 of 5 done by Ana" and screen.queue.count.text() == "0"


def test_the_menu_shows_and_hides_mesh_and_the_choice_is_hers(screen, window, project, press):
    press("W")
    next(action for action in screen.panels.chooser.actions() if action.text() == MESH).trigger()
    screen.panels.chooser.close()
    assert list(headings(screen)) == ["Topics", MESH]
    workspace = window.page.workspace
    workspace.set_labeller("Ben")
    workspace.work_on([MESH])
    workspace.set_labeller("Ana")
    workspace.write(lambda: Editor(workspace.project, workspace.hierarchy).rename("Subjects"))
    window.open_project(project.path)
    assert window.page.workspace.worked_on == ["Subjects", MESH]


def test_work_begun_elsewhere_decides_the_first_set(window, project, ana, topics):
    add_hierarchy(project, build_hierarchy("Old draft", [Concept("x", "X")], [])[0])
    ana.finish(topics, "g1")
    window.open_project(project.path)
    assert window.page.workspace.worked_on == ["Topics"]


def test_no_section_repeats_another(screen, add, window, settle):
    add("Lungs", Concept(ASTHMA, "Asthma"))
    window.page.workspace.work_on(["Topics", "Lungs", MESH])
    screen.open_guideline("g2")
    settle()
    assert [tree.name for tree, item in screen.panels.rows if item.concept == ASTHMA] == ["Topics"]


def test_a_heading_accepted_in_hidden_mesh_stays_in_sight(screen, window, project, press):
    screen.panels.accept(window.page.workspace.assignments_of(MESH).hierarchy, STROKE)
    assert "Also in MeSH" in headings(screen) and rows(screen)[STROKE].verdict == "accepted"
    press("Return")
    assert list(finished(project)) == ["Topics"]


def test_all_that_is_likely_is_listed_accepted_and_corrected(screen, long_list, project, press):
    assert list(headings(screen)) == ["Topics", "Drugs"]
    likely = [line.concept for line in screen.panels.list.likely]
    assert "mi" in likely and len(DRUGS.keys() & likely) > 10 and not verdicts(project)
    before = list(rows(screen))
    press("L")
    assert verdicts(project) == dict.fromkeys(likely, "accepted") and list(rows(screen)) == before
    assert {d.manner for d in decisions(project)} == {Manner.ALL_LIKELY}
    press(rows(screen)[likely[-1]].key.replace("⇧", "Shift+"), "L")
    assert verdicts(project) == dict.fromkeys(likely, "accepted") | {likely[-1]: "rejected"}
    press("Ctrl+Z", "Ctrl+Z")
    assert not verdicts(project)


def test_likely_rows_out_of_sight_are_counted_and_a_click_goes_there(screen, long_list, qtbot):
    view = screen.panels.list
    view.setFixedHeight(8 * line_height(view.font()))
    qtbot.waitUntil(view.below.isVisible)
    hidden = sum(line.is_likely for line in view.lines[8:])
    assert view.below.text() == f"↓ {hidden} more likely"
    for _ in range(2):
        view.below.click()
    assert not view.below.isVisible()


def test_a_row_that_is_listed_as_not_recommended_says_so_until_it_is_marked(
    screen, window, project, write, add, settle, press, qtbot
):
    items = "<ul><li>Aspirin</li><li>Warfarin (not recommended)</li></ul>"
    import_files(project, [write("ngc-1.xml", ngc_xml({161: "After a stroke", 133: items}))])
    window.page.workspace.notice_other_programs()
    add("Drugs", *map(Concept, DRUGS, DRUGS.values()))
    screen.open_guideline("ngc-1")
    settle()
    qtbot.waitUntil(lambda: rows(screen)["D014859"].marks == ("Against?",))
    assert rows(screen)["D001241"].marks == ()
    screen.panels.point_at("D001241")
    window.page.workspace.absorb(EVERYTHING)
    settle()
    qtbot.waitUntil(lambda: rows(screen)["D014859"].marks == ("Against?",))
    screen.panels.point_at("D014859")
    assert "mark as recommended against with D" in screen.panels.details.toPlainText()
    press("D")
    assert rows(screen)["D014859"].marks == ("Against",)


def test_shift_accepts_a_section_down_to_a_row(screen, long_list, project, press, qtbot):
    view = screen.panels.list
    drugs = [row for row, line in enumerate(view.lines) if line.concept in DRUGS]
    first, second, third, fourth, fifth = (view.lines[row].concept for row in drugs[:5])
    press("Right", "R", "Down", "Shift+A")
    assert verdicts(project) == {first: "rejected", second: "accepted", third: "accepted"}
    rect = view.visualRect(view.model().index(drugs[4], 0))
    box = targets(view.lines[drugs[4]], rect, view.font())[Target.ACCEPT]
    shift = Qt.KeyboardModifier.ShiftModifier
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, shift, box.center())
    made = {d.concept: d.manner for d in decisions(project) if d.verdict == "accepted"}
    assert made == dict.fromkeys((second, third, fourth, fifth), Manner.BULK)


def test_an_adopted_heading_joins_the_hierarchy_that_has_its_branch(
    screen, add, project, press, type_text
):
    add("Drugs", Concept("D011720", "Pyrazoles"), Concept("D003374", "Coumarins"))
    press("/")
    type_text("D014859")
    press("Ctrl+Return")
    assert load_hierarchy(project, "Drugs").above("D014859") == ("D003374",)
    assert "D014859" not in load_hierarchy(project, "Topics").concepts


def test_top_k_is_there_and_is_what_taxsom_shows(screen, long_list, window, settle):
    def drugs():
        return sum(tree.name == "Drugs" for tree, _ in screen.panels.rows)

    window.page.training.choose_model("Drugs", "taxsom")
    settle()
    assert drugs() == 10 and {line.hierarchy for line in screen.panels.list.likely} == {"Topics"}
    screen.panels.chooser.choose_top(5)
    assert drugs() == 5


def test_ancestors_fold_away_and_the_other_rows_keep_their_keys(screen, press):
    assert "heart" not in rows(screen)
    screen.panels.chooser.choose_top(10)
    keys = {concept: line.key for concept, line in rows(screen).items()}
    press(keys["pn"])
    del keys["lung"]
    assert {concept: line.key for concept, line in rows(screen).items()} == keys
    press("V")
    assert screen.panels.concept.id == "lung"


def test_no_row_moves_under_the_pointer(screen, qtbot):
    screen.panels.chooser.choose_top(10)
    view, before = screen.panels.list, list(rows(screen))
    rect = view.visualRect(view.model().index(1, 0))
    box = targets(view.lines[1], rect, view.font())[Target.ACCEPT]
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=box.center())
    assert list(rows(screen)) == before and rows(screen)["heart"].is_folded
    QApplication.sendEvent(view, QEvent(QEvent.Type.Leave))
    assert "heart" not in rows(screen)


def test_marks_are_set_shown_and_cleared_by_key(screen, project, press):
    press("M", "D")
    assert rows(screen)["mi"].marks == ("Main topic", "Against")
    press("M")
    [made] = decisions(project)
    assert (made.verdict, made.marks, made.shown.rank) == ("accepted", Marks(against=True), 1)


def test_nothing_fits_speaks_for_one_section(screen, add, project, press):
    add("Age group", "Child", "Adult")
    press("A", "Right", "X")
    assert screen.guideline == "g1" and headings(screen)["Age group"] == "Done: nothing fits"
    press("Return")
    assert finished(project) == {"Topics": False, "Age group": True}
    assert verdicts(project) == {"mi": "accepted"}


def test_the_description_is_in_view_as_text(screen, window):
    workspace = window.page.workspace
    concept = workspace.hierarchy.concepts["mi"]._replace(description="Not for <b>angina</b>")
    workspace.reshape("Edit", lambda hierarchy: reshape.updated(hierarchy, concept))
    assert "Not for <b>angina</b>\nHeart disease" in screen.panels.details.toPlainText()


def test_the_details_spell_out_a_rows_bold_type_and_key_until_it_is_decided(screen, press):
    line = screen.panels.list.line
    assert line.is_likely
    assert screen.panels.details.toPlainText().startswith(f"{line.text} · likely · accept with 1\n")
    press("1")
    assert screen.panels.details.toPlainText().startswith(f"{line.text}\n")
