from PySide6.QtCore import Qt

from taxonomy.decisions import Manner
from taxonomy.exchange.importing import import_files
from taxonomy.store.decisions import decisions
from tests.samples import ASTHMA, write_records


def test_decisions_retrain_it_with_no_button(screen, window, press, settle):
    def score():
        found = list(window.page.training.rankings["Topics"].scores.for_concept(ASTHMA))
        return next(each.score for each in found if each.guideline == "g5")

    before = score()
    press("N", "R")
    settle()
    assert score() < before


def test_a_suggestion_names_the_guidelines_and_references_behind_it(
    screen, window, project, tmp_path, press, settle
):
    twin = {"id": "g6", "title": "Asthma in children at school", "references": [1, 2, 3]}
    cited = [
        {"pmid": n, "title": f"Paper {n}", "mesh": [ASTHMA if n == 1 else "Humans"]} for n in (1, 2)
    ]
    import_files(project, [write_records(tmp_path / "a.jsonl", [twin])])
    import_files(project, [write_records(tmp_path / "b.jsonl", cited)], "cited")
    window.page.workspace.notice_other_programs()
    settle()
    press("N", "A")
    settle()
    screen.open_guideline("g6")
    settle()
    screen.panels.point_at(ASTHMA)
    said = screen.panels.details.toPlainText()
    assert "Resembles 1 guideline filed here · 1 of 2 references" in said
    tip = screen.panels.list.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    assert "• Asthma in children" in tip and "Paper 1" in tip


def test_the_queue_can_put_the_least_sure_first(screen, window, press):
    screen.queue.order.setFocus()
    press("Down")
    sureness = window.page.training.rankings["Topics"].sureness
    sureness = dict(zip(window.page.workspace.guidelines, sureness, strict=True))
    assert list(screen.queue.list.ids) == sorted(sureness, key=sureness.get)


def test_accept_all_is_previewed_and_one_bulk_step(screen, window, project, press):
    press("Ctrl+Shift+A")
    dialog = screen.bulk
    dialog.percent.setValue(60)
    shown = list(dialog.list.items)
    assert shown and min(item.shown.score for item in shown) >= 0.6
    assert "to be right" in dialog.summary.text() and not list(decisions(project))
    dialog.confirm.click()
    made = list(decisions(project))
    assert len(made) == len(shown) and {d.manner for d in made} == {Manner.BULK}
    window.commands.run("undo")
    assert not list(decisions(project))
