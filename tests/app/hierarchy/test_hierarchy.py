import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from taxonomy.concepts import ROOT
from taxonomy.editing import reshape
from taxonomy.store.decisions import decisions
from taxonomy.team.shares import hand_out
from tests.samples import ASTHMA


@pytest.fixture
def editor(screen, window, press):
    press("Ctrl+3")
    return window.page.current


@pytest.fixture
def tree(window):
    return lambda: window.page.workspace.hierarchy


def names(hierarchy, parent=ROOT):
    return [hierarchy.name_of(concept) for concept in hierarchy.below(parent)]


def test_a_hierarchy_is_built_by_keyboard(
    editor, window, tree, press, type_text, confirm, settle, qtbot
):
    press("Ctrl+Shift+N")
    qtbot.waitUntil(lambda: QApplication.focusWidget().accessibleName() == "Name")
    type_text("Mine")
    confirm()
    settle()
    for key, name in (("Return", "Chest"), ("Shift+Return", "Airways"), ("Return", "Valves")):
        press(key)
        type_text(name)
        press("Return")
    press("Alt+Up", "F2")
    type_text("Heart")
    press("Return")
    qtbot.waitUntil(lambda: names(tree(), *tree().below(ROOT)) == ["Heart", "Airways"])
    press("Alt+Left")
    assert (tree().name, names(tree())) == ("Mine", ["Chest", "Heart"])
    press("Alt+Right", "Return")
    type_text("copd")
    press("Down", "Return")
    assert "COPD" in tree().concepts["D029424"].keywords


def test_an_outline_is_pasted_under_the_concept(editor, tree, press):
    QApplication.clipboard().setText("Valves\n\tAortic\nRhythm")
    press("Ctrl+V")
    assert names(tree(), "heart")[2:] == ["Valves", "Rhythm"]


def test_an_outline_can_be_pasted_at_the_top_level(editor, tree, press):
    QApplication.clipboard().setText("Joints\n\tGout")
    press("Ctrl+Shift+V")
    assert tree().path(editor.tree.concept) == ["Joints"]


def test_a_spreadsheets_cells_are_pasted_as_a_file_would_be_read(editor, tree, press):
    QApplication.clipboard().setText("Level 1\tLevel 2\tKeywords\nJoints\tGout\tpodagra\n\tPain\t")
    press("Ctrl+Shift+V")
    assert names(tree(), editor.tree.concept) == ["Gout", "Pain"]
    assert tree().concepts[tree().below(editor.tree.concept)[0]].keywords == ("podagra",)


def test_keywords_between_commas_are_several_unless_they_are_one_term(
    editor, tree, press, type_text
):
    editor.tree.go_to("pn")
    press("K")
    type_text("chest infection, bronchitis")
    press("Return")
    type_text("Pneumonia, Viral")
    press("Esc")
    assert tree().concepts["pn"].keywords == ("chest infection", "bronchitis", "Pneumonia, Viral")


def test_a_pasted_outline_arrives_expanded(editor, press):
    QApplication.clipboard().setText("Valves\n\tAortic\n\t\tStenosis\nRhythm\n\tSlow")
    press("Ctrl+V")
    seen = []
    for _ in range(5):
        seen.append(editor.tree.currentIndex().data())
        press("Down")
    assert seen == ["Valves", "Aortic", "Stenosis", "Rhythm", "Slow"]


def test_a_second_parent_and_a_refused_loop(editor, window, tree, press, type_text):
    editor.tree.go_to("mi")
    press("P")
    type_text("lung")
    press("Return")
    assert set(tree().above("mi")) == {"heart", "lung"}
    editor.tree.go_to("heart")
    editor.tree.dropped.emit(("heart", "mi"), None, False)
    assert "loop" in window.banner.message.text()


def test_a_keyword_shows_what_it_gained(editor, press, type_text, settle):
    editor.tree.go_to("pn")
    press("K")
    type_text("atrial fibrillation")
    press("Esc")
    settle()
    assert editor.attraction.gained == {"g4"}
    assert "gained 1 and lost 0" in editor.attraction.effect.text()


def test_merge_says_what_it_touches_and_is_one_step(editor, project, tree, press, confirm):
    editor.tree.go_to("mi")
    press("A", "G", "Return")
    assert "1 decision will go to “Atrial fibrillation”" in confirm()
    assert [decision.concept for decision in decisions(project)] == ["af"]
    press("Ctrl+Z")
    assert [d.concept for d in decisions(project)] == ["mi"] and "mi" in tree().concepts


def test_merge_says_that_a_rejection_stays_behind(editor, project, press, confirm):
    editor.tree.go_to("mi")
    press("R", "G", "Return")
    assert "1 rejection of only one of the two will not count" in confirm()
    assert [decision.concept for decision in decisions(project)] == ["mi"]


def test_delete_says_that_shares_are_out(editor, project, press, confirm, tmp_path):
    hand_out(project, {"Ben": ["g1"]}, tmp_path)
    editor.tree.go_to("mi")
    press("Del")
    assert "Shares went to Ben" in confirm()


@pytest.mark.parametrize(("key", "fate"), [("Shift+S", "split"), ("Del", "retired")])
def test_split_and_delete_queue_a_second_look(screen, window, press, confirm, key, fate):
    press("A", "Return", "Ctrl+3")
    window.page.current.tree.go_to("mi")
    press(key)
    if fate == "split":
        QApplication.activeModalWidget().findChild(QPlainTextEdit).setPlainText("STEMI\nNSTEMI")
    assert "1 decision" in confirm()
    press("Ctrl+1")
    screen.open_guideline("g1")
    assert screen.panels.list.lines[0].aside == f"Second look: Myocardial infarction was {fate}"
    assert "mi" in [item.concept for _, item in screen.panels.rows]
    press("Return", "B")
    assert screen.panels.list.lines[0].aside == "Done"


def test_a_mesh_branch_is_copied_as_far_as_the_library_uses_it(
    editor, tree, press, type_text, confirm
):
    press("Ctrl+B")
    type_text("cardiovascular diseases")
    press("Return")
    confirm()
    assert "D001281" in tree().concepts and len(tree().concepts) < 40


def test_a_draft_is_a_new_hierarchy_that_undo_discards(editor, tree, press, confirm, settle):
    press("Ctrl+D")
    confirm()
    settle()
    assert tree().name == "Draft" and ASTHMA in tree().concepts
    press("Ctrl+Z")
    assert tree().name == "Topics"


def test_the_map_is_clickable(editor, qtbot):
    editor.tabs.setCurrentWidget(editor.map)
    qtbot.waitUntil(lambda: bool(editor.map.tiles))
    tile = next(tile for tile in editor.map.tiles if tile.concept == ASTHMA)
    qtbot.mouseClick(editor.map, Qt.MouseButton.LeftButton, pos=tile.rect.center().toPoint())
    assert editor.tree.concept == ASTHMA


def test_a_misfits_proposed_concept_can_be_added(editor, window, tree, qtbot, settle):
    for concept in ("pn", ASTHMA, "lung"):
        editor.tree.go_to(concept)
        window.commands.run("delete")
    settle()
    editor.tabs.setCurrentWidget(editor.misfits)
    qtbot.waitUntil(lambda: bool(editor.misfits.groups), timeout=30_000)
    proposed = editor.misfits.groups[0].topic.id
    editor.misfits.add.click()
    assert proposed in tree().concepts


def test_looking_at_a_concept_edits_nothing(editor, window, tree):
    spaced = tree().concepts["mi"]._replace(description="10\u00a0mg\r\ndaily")
    window.page.workspace.reshape("Describe", lambda hierarchy: reshape.updated(hierarchy, spaced))
    for concept in ("mi", "af"):
        editor.tree.go_to(concept)
    assert window.page.workspace.project.next_step(redo=False) == "Describe"
