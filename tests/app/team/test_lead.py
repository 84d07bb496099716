import pytest

from app.session.workspace import EVERYTHING
from taxonomy.decisions import Note, Verdict
from taxonomy.library.labelling import Labeller
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions
from taxonomy.team.shares import hand_out
from tests.samples import ASTHMA, pick


@pytest.fixture
def merged(screen, window, project, topics, settle, tmp_path):
    """Ben has finished two guidelines, with a slip and a question on the second."""
    assert not window.page.view.box.isVisible()
    [path] = hand_out(project, {"Ben": ["g1", "g2"]}, tmp_path)
    with Project(path) as share:
        ben = Labeller(share, "Ben")
        for guideline, concepts in (("g1", ["mi"]), ("g2", [ASTHMA, "af"])):
            ben.decide(topics, [pick(guideline, c) for c in concepts], Verdict.ACCEPTED)
            ben.finish(topics, guideline)
        ben.annotate(Note("g2", "", "<b>Children</b> only?", True))
    window.page.shares.merge([path])
    for _ in range(2):  # The end of training starts the search for doubts.
        settle()
    return window.page.current


def rulings(project):
    return {d.concept: d.verdict for d in decisions(project) if d.is_ruling}


def test_after_a_merge_she_views_the_settled_set_and_her_keys_rule(
    merged, screen, window, project, press, settle
):
    page = window.page
    press("Ctrl+1")
    screen.open_guideline("g2")
    assert page.view.notice.isVisible() and page.status.count.text() == "2 of 5 done by the team"
    assert screen.notes.others.text() == "Ben is unsure: <b>Children</b> only?"
    screen.panels.point_at("af")
    assert "Accepted by Ben" in screen.panels.details.toPlainText()
    press(screen.panels.list.line.key)
    assert rulings(project) == {"af": "rejected"}
    assert page.workspace.assignments.filed("g2") == [ASTHMA]
    press("Ctrl+Shift+T")
    assert not page.view.notice.isVisible() and page.status.count.text() == "0 of 5 done by Ana"
    assert not screen.notes.others.isVisible() and not page.workspace.assignments.filed("g2")
    window.open_project(project.path)
    assert window.page.view.box.currentText() == "My labels"


def test_keys_for_several_rows_settle_no_dispute(merged, screen, window, project, topics, press):
    Labeller(project, "Cy").decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    window.page.workspace.absorb(EVERYTHING)
    press("Ctrl+1")
    screen.open_guideline("g1")
    line = screen.panels.list.line
    assert (line.concept, line.marks, line.is_likely) == ("mi", ("Disputed",), True)
    assert line not in screen.panels.list.likely
    press("L", "Shift+A")
    assert "mi" not in rulings(project)


def test_undoing_the_merge_brings_her_own_view_back(merged, window, press):
    press("Ctrl+Z")
    assert not window.page.workspace.shows_settled


def test_enter_deals_with_a_note_and_undo_brings_it_back(merged, window, project, press, settle):
    merged.tabs.setCurrentIndex(1)
    assert merged.tabs.tabText(1) == "Inbox (1)" and "Ben is unsure" in merged.settling.notes.text()
    press("Return")
    assert merged.tabs.tabText(1) == "Inbox"
    window.open_project(project.path)
    window.commands.run("team")
    settle()
    team = window.page.current
    team.tabs.setCurrentIndex(1)
    assert team.empty.title.text() == "The inbox is empty"
    window.commands.run("undo")
    assert team.tabs.tabText(1) == "Inbox (1)" and team.settling.guidelines.guideline == "g2"


@pytest.mark.parametrize(("key", "ruled"), [("R", {"af": "rejected"}), ("A", {}), ("Return", {})])
def test_a_slip_comes_up_as_a_doubt(merged, project, press, key, ruled):
    merged.tabs.setCurrentIndex(2)
    assert merged.tabs.tabText(2) == "Doubts (1)" and merged.settling.list.item[:2] == ("g2", "af")
    press(key)
    assert merged.tabs.tabText(2) == "Doubts" and rulings(project) == ruled
    press("Ctrl+Z")
    assert merged.tabs.tabText(2) == "Doubts (1)"


def test_a_guideline_opens_in_review_with_the_teams_labels(merged, screen, window, settle):
    window.page.workspace.view_settled(False)
    settle()
    merged.tabs.setCurrentIndex(1)
    merged.settling.review_requested.emit()
    assert window.page.current is screen and screen.guideline == "g2"
    assert screen.notes.others.isVisible()
