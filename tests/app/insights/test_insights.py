import json
import threading

from click.testing import CliRunner
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from app.cli import main
from app.session.jobs import Lane
from taxonomy.decisions import Verdict
from taxonomy.exchange.example import example_project
from taxonomy.exchange.importing import import_files
from taxonomy.guidelines import Standing
from taxonomy.library.labelling import Labeller
from taxonomy.store.editions.standings import set_standing
from tests.fake_pubmed import article
from tests.samples import pick


def test_it_opens_on_how_far_along_and_how_long_to_go(
    screen, window, project, press, settle, write
):
    rows = "".join(f"n{n},Note {n},Topics,mi,Ana,true,2025-03-01 10:{2 * n:02}\n" for n in range(6))
    table = write("done.csv", "guideline_id,title,hierarchy,concept_id,labeller,done,time\n" + rows)
    press("Ctrl+4")
    settle()
    page, workspace = window.page.current.progress, window.page.workspace
    assert page.isVisible() and page.how_far.answer.text() == "0 of 5"
    assert page.how_long.answer.text() == "Too early to tell"
    workspace.absorb_report(import_files(workspace.project, [table]))
    workspace.work_on(["Topics"])
    settle()
    assert page.how_far.answer.text() == "6 of 11"
    assert page.how_long.answer.text() == "About 10 minutes"
    workspace.work_on(["Topics", "MeSH"])
    assert page.how_far.answer.text() == "0 of 11"


def test_a_withdrawn_guideline_is_not_left_to_do(screen, window, press, settle):
    workspace = window.page.workspace
    workspace.absorb(set_standing(workspace.project, ["g2"], Standing.WITHDRAWN))
    settle()
    press("Ctrl+4")
    settle()
    page = window.page.current.progress
    assert page.how_far.answer.text() == "0 of 4"
    assert page.how_far.basis.text().endswith("leaves out 1 superseded or withdrawn.")
    assert ("Lung disease", 2, 2) in page.gaps.table.rows


def test_a_concept_with_no_guideline_leads_to_its_candidates(screen, window, topics, press, settle):
    workspace = window.page.workspace
    ben = Labeller(workspace.project, "Ben")
    workspace.absorb(ben.decide(topics, [pick("g1", "mi")], Verdict.ACCEPTED))
    workspace.absorb(ben.decide(topics, [pick("g4", "af")], Verdict.REJECTED))
    settle()
    press("Ctrl+4")
    settle()
    card = window.page.current.progress.gaps
    assert card.table.rows == [("Lung disease", 2, 3), ("Atrial fibrillation", 0, 0)]
    card.grid.clicked.emit(card.grid.model().index(0, 0))
    assert screen.isVisible() and screen.queue.list.ids == ["g2", "g3", "g5"]
    card.grid.clicked.emit(card.grid.model().index(1, 0))
    assert window.page.current.tree.concept == "af"


def test_ranking_rests_only_while_the_user_looks_for_a_result(screen, window, press, qtbot, write):
    workspace, training, release = window.page.workspace, window.page.training, threading.Event()
    report = import_files(workspace.project, [write("more.csv", "id,title\nn1,Asthma in adults")])
    workspace.jobs.submit("Insights", Lane.INSIGHTS, lambda _: release.wait(60))
    try:
        press("Ctrl+4")
        window.page.current.tabs.setCurrentIndex(1)
        workspace.absorb_report(report)
        qtbot.wait(1000)
        assert training.is_provisional("Topics", "n1")
        press("Ctrl+1")
        qtbot.waitUntil(lambda: training.is_ranked("Topics"), timeout=30_000)
    finally:
        release.set()


def test_with_too_few_labels_it_says_so(screen, window, press, settle):
    press("Ctrl+4")
    window.page.current.tabs.setCurrentIndex(1)
    settle()
    assert "needs 20 done guidelines" in window.page.current.curves.message.text()


def test_results_save_and_a_mistake_leads_to_its_guidelines(window, press, settle, tmp_path, qtbot):
    window.open_project(example_project())
    window.page.workspace.choose_hierarchy("MeSH")
    press("Ctrl+4")
    insights = window.page.current
    insights.tabs.setCurrentIndex(1)
    settle()
    assert [row[0] for row in insights.summary.table.rows] == ["Baseline", "TaxSOM", "Assistant"]
    window.showNormal()
    window.resize(1366, 620)
    qtbot.waitUntil(lambda: window.size().toTuple() == (1366, 620))
    qtbot.waitUntil(lambda: insights.summary.grid.verticalScrollBar().maximum() == 0)
    for name in ("c.png", "c.svg", "c.csv"):
        insights.curves.save(tmp_path / name)
    assert QImage(str(tmp_path / "c.png")).width() == 1440
    assert "<polyline" in (tmp_path / "c.svg").read_text()
    assert (tmp_path / "c.csv").read_text("utf-8-sig").startswith("k,Baseline,TaxSOM,Assistant")
    assert insights.summary.title.text() == "k-coverage of 24 guidelines"
    grid = insights.mistakes.grid
    grid.clicked.emit(grid.model().index(0, 0))
    assert len(window.page.current.queue.list.ids) == sum(insights.mistakes.table.rows[0][1:])
    window.page.workspace.choose_hierarchy("Age group")
    press("Ctrl+4")
    assert insights.summary.title.text() == "k-coverage"


def test_evaluate_on_the_command_line(tmp_path):
    words = ["evaluate", str(example_project()), "--json", "-o", str(tmp_path / "out")]
    first = json.loads(CliRunner().invoke(main, words).stdout.splitlines()[0])
    assert first["title"] == "k-coverage of 24 guidelines" and len(first["rows"]) == 3
    assert (tmp_path / "out/k-coverage-curves.csv").exists()


def test_pubmed_in_the_window_and_on_the_command_line(
    screen, window, project, pubmed, confirm, settle
):
    pubmed.articles, pubmed.hits = {p: article(p, f"Gout {p}") for p in "12"}, ["2"]
    window.preferences.set("pubmed/base", pubmed.base)
    window.commands.run("pubmed_import")
    QApplication.activeModalWidget().findChild(QPlainTextEdit).setPlainText("1")
    assert not pubmed.requests
    confirm()
    settle()
    assert window.page.workspace.guidelines["1"].title == "Gout 1"
    result = CliRunner().invoke(main, ["pubmed", "--base", pubmed.base, "train", str(project.path)])
    assert (
        result.stdout == "1 read, 1 added\n"
        and "ncbi.nlm.nih.gov/home/about/policies" in result.stderr
    )
    assert "Guideline[pt]" in pubmed.requests[1][2]["term"][0]
