import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from PySide6.QtWidgets import QApplication

from app.cli import main
from taxonomy.concepts import Hierarchy
from taxonomy.decisions import Verdict
from taxonomy.exchange.importing import add_hierarchy
from taxonomy.library.labelling import Labeller
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions
from taxonomy.store.shares import share_of
from tests.app.dropping import drop
from tests.samples import pick


def test_shares_go_out_come_back_and_are_settled_by_keys(
    screen, window, project, topics, press, settle, tmp_path
):
    window.commands.run("hand_out")
    dialog = QApplication.activeModalWidget()
    assert not dialog.confirm.isEnabled()
    dialog.names.setPlainText("Ruiz, Ben\nCy\n")
    assert list(dialog.hands) == ["Ruiz, Ben", "Cy"]
    dialog.names.setPlainText("Ben, Cy\n")
    dialog.overlap.setValue(100)
    assert dialog.outcome.text() == "Ben gets 5 · Cy gets 5"
    window.page.shares.hand_out(dialog.hands, tmp_path / "out")
    dialog.reject()
    settle()
    bens, cys = sorted((tmp_path / "out").iterdir())
    with Project(cys) as share:
        Labeller(share, "Cy").decide(topics, [pick("g1", "af")], Verdict.ACCEPTED)
        Labeller(share, "Cy").finish(topics, "g1")
    window.open_project(bens)
    settle()
    assert "Ben’s share" in window.banner.message.text()
    window.activateWindow()
    QApplication.processEvents()
    press("A", "Return")
    window.open_project(project.path)
    assert window.page.workspace.labeller == "Ana"
    drop(window, bens, cys)
    settle()
    team = window.page.current
    assert (
        team.tabs.tabText(0) == "To settle (1)"
        and "Ben: 1 decision" in window.banner.message.text()
    )
    assert [team.settling.list.rows.wording(n).reason for n in range(2)] == [
        "Accepted by Cy · Not chosen by Ben",
        "Accepted by Ben · Not chosen by Cy",
    ]
    press("R", "A")
    rulings = {d.concept: d.verdict for d in decisions(project) if d.is_ruling}
    assert rulings == {"af": "rejected", "mi": "accepted"} and team.tabs.tabText(0) == "To settle"
    press("Ctrl+Z")
    assert team.tabs.tabText(0) == "To settle (1)"


@pytest.mark.parametrize("as_json", [False, True])
def test_the_same_on_the_command_line(project, topics, tmp_path, as_json):
    def run(*words):
        return CliRunner().invoke(main, list(map(str, words)))

    lines = run("share", project.path, "Ben", "Cy", "--overlap", 1, "--words", "asthma").stdout
    files = [line.split("\t")[0] for line in lines.splitlines()]
    assert lines.count("2 guidelines") == 2
    for name, verdict in zip(("Ben", "Cy"), Verdict, strict=True):
        with Project(tmp_path / f"small for {name}.guidemap") as share:
            Labeller(share, name).decide(topics, [pick("g2", "lung")], verdict)
    flag = ["--json"] * as_json
    merged = run("merge", project.path, *files, tmp_path / "absent.guidemap", *flag)
    assert merged.exit_code == 1 and "no such project" in merged.stderr
    shown = run("agreement", project.path, "--hierarchy", "Topics", *flag)
    assert "needs 10 guidelines" in shown.stderr
    if as_json:
        assert json.loads(merged.stdout.splitlines()[1])["labellers"] == ["Cy"]
        assert json.loads(shown.stdout.splitlines()[1])["rows"][0][:2] == ["g2", "Lung disease"]
    else:
        assert "Accepted by Ben" in shown.stdout and "Rejected by Cy" in shown.stdout


def test_a_share_opens_on_the_hierarchy_that_the_lead_was_in(screen, window, settle, tmp_path):
    window.page.workspace.choose_hierarchy("MeSH")
    window.page.shares.hand_out({"Ben": ["g1"]}, tmp_path / "out")
    settle()
    window.open_project(next((tmp_path / "out").iterdir()))
    settle()
    assert window.page.workspace.hierarchy.name == "MeSH"


@pytest.mark.parametrize(
    ("option", "name", "size"), [([], "Age", 4), (["--hierarchy", "topics"], "Topics", 5)]
)
def test_the_command_line_deals_what_is_to_do_in_that_hierarchy(project, ana, option, name, size):
    add_hierarchy(project, Hierarchy("Age"))
    ana.finish(Hierarchy("Age"), "g1")
    words = ["share", str(project.path), "Ben", "--status", "to-do", *option]
    file, count = CliRunner().invoke(main, words).stdout.strip().split("\t")
    with Project(Path(file)) as share:
        assert (share_of(share).hierarchy, count) == (name, f"{size} guidelines")
