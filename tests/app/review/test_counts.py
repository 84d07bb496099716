"""Each count agrees with the list that it leads to, and no wait outlasts its work."""

import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from app.hierarchy.findings import flags
from taxonomy.concepts import Concept, build_hierarchy
from taxonomy.editing import reshape
from tests.samples import ASTHMA


@pytest.fixture
def editor(screen, window, press):
    press("Ctrl+3")
    return window.page.current


def paste(press, outline):
    QApplication.clipboard().setText(outline)
    press("Ctrl+V")


def test_the_to_do_count_falls_as_guidelines_are_done(screen, press, qtbot):
    queue = screen.queue
    press("Return", "Return")
    qtbot.waitUntil(lambda: queue.count.text() == "3")
    assert (len(queue.list.ids), queue.difference.text()) == (5, "Also listed: 2 no longer to do")
    screen.library.refill()
    assert (len(queue.list.ids), queue.difference.text()) == (3, "2 more under “All”")


def test_a_rejected_suggestion_is_neither_counted_nor_listed(screen, window, press, settle):
    window.page.training.choose_model("Topics", "baseline")
    settle()
    tree = screen.library.tree
    assert (tree.counts("mi"), tree.counts("heart")) == ((0, 1), (0, 2))
    press("R")
    assert (tree.counts("mi"), tree.counts("heart")) == ((0, 0), (0, 1))
    tree.go_to("heart")
    assert screen.queue.list.ids == ["g4"]


def test_a_concepts_list_accounts_for_the_trees_counts(screen, window, press, settle):
    window.page.training.choose_model("Topics", "baseline")
    settle()
    press("A", "Ctrl+2")
    by_concept = window.page.current
    by_concept.tree.go_to("heart")
    assert by_concept.tree.counts("heart") == (1, 1)
    assert by_concept.candidates.tally.text().splitlines() == [
        "Filed: 0 here, and 1 more under narrower concepts",
        "Suggested: 0 here, and 1 more under narrower concepts",
        f"Also listed: {len(by_concept.candidates.list.items)} less likely or already dealt with",
    ]


def test_what_is_filed_on_another_screen_joins_the_list(screen, window, press, type_text, settle):
    window.page.training.choose_model("Topics", "baseline")
    settle()
    press("Ctrl+2")
    candidates = window.page.current.candidates
    window.page.current.tree.go_to(ASTHMA)
    assert "g1" not in [item.guideline for item in candidates.list.items]
    press("Ctrl+1", "/")
    type_text("asthma")
    press("Return", "Ctrl+2")
    assert "g1" in [item.guideline for item in candidates.list.items]


def test_a_pasted_concept_gets_its_guidelines(editor, press, settle):
    paste(press, "Warfarin")
    assert editor.attraction.list.empty_text == "Working out suggestions…"
    settle()
    assert editor.attraction.list.items[0].guideline == "g4"
    assert "Working out" not in editor.attraction.effect.text()


def test_the_parts_of_a_split_get_their_guidelines(editor, window, press, confirm, settle):
    editor.tree.go_to("af")
    press("Shift+S")
    QApplication.activeModalWidget().findChild(QPlainTextEdit).setPlainText("Warfarin\nAblation")
    confirm()
    editor.tree.go_to(window.page.workspace.hierarchy.below("af")[0])
    settle()
    assert editor.attraction.list.items[0].guideline == "g4"


def test_a_draft_opens_on_guidelines(editor, press, confirm, settle):
    press("Ctrl+D")
    confirm()
    settle()
    assert editor.attraction.list.items


def test_a_list_in_use_holds_still_and_offers_what_is_new(editor, window, press, settle):
    window.page.training.choose_model("Topics", "baseline")
    settle()
    editor.tree.go_to("pn")
    wider = Concept("pn", "Pneumonia", ("warfarin", "anticoagulants", "stroke", "prevents"))
    wider = wider._replace(keywords=(*wider.keywords, "atrial fibrillation"))
    window.page.workspace.reshape("Widen", lambda tree: reshape.updated(tree, wider))
    attraction = editor.attraction
    attraction.list.chosen.emit()
    before = list(attraction.list.items)
    settle()
    assert attraction.list.items == before
    assert attraction.effect.text().startswith("The last edit gained 1")
    assert attraction.more.text() == "List 1 more"
    attraction.more.click()
    assert attraction.list.items[0].guideline == "g4" and not attraction.more.isVisible()


def test_a_change_of_labeller_is_no_edit_to_wait_for(editor, window, settle):
    window.page.workspace.set_labeller("Ben")
    settle()
    assert "working out" not in editor.attraction.effect.text().lower()


def test_the_panel_fills_when_all_its_concepts_were_replaced(screen, window, settle):
    new = build_hierarchy("Topics", [Concept("x", "Aspirin")], [])[0]
    window.page.workspace.reshape("Replace", lambda tree: new)
    settle()
    assert [item.concept for _, item in screen.panels.rows] == ["x"]


def test_flags_say_when_not_all_are_listed(editor, press, settle, qtbot, monkeypatch):
    monkeypatch.setattr(flags, "MOST_LISTED", 2)
    paste(press, "Zinc\nYaws\nXenon")
    editor.tabs.setCurrentWidget(editor.flags)
    settle()
    qtbot.waitUntil(lambda: "The first 2 are listed" in editor.flags.summary.text())


def test_an_empty_list_points_to_the_narrower_concepts(screen, window, press, settle):
    window.page.workspace.choose_hierarchy("MeSH")
    press("Ctrl+2")
    settle()
    listed = window.page.current.candidates.list
    assert not listed.items and "Press Y to include its narrower ones" in listed.empty_text
