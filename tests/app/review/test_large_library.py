import pytest

from app.review import guideline_screen, nearby
from taxonomy.exchange.importing import import_files
from taxonomy.library import library
from tests.samples import GUIDELINES, write_records


@pytest.fixture
def large(monkeypatch, window, project, tmp_path, qtbot):
    """A library that counts as large, with ten guidelines to a move."""
    monkeypatch.setattr(library, "LARGE", 20)
    monkeypatch.setattr(guideline_screen, "AHEAD", 10)
    monkeypatch.setattr(nearby, "_RESERVE", 2)
    more = [
        {**GUIDELINES[n % 5], "id": f"n{n}", "title": f"{GUIDELINES[n % 5]['title']} {n}"}
        for n in range(40)
    ]
    import_files(project, [write_records(tmp_path / "more.jsonl", more)])
    window.open_project(project.path)
    review = window.page.current
    qtbot.waitUntil(lambda: bool(review.nearby.part), timeout=60_000)
    qtbot.waitUntil(lambda: not review.nearby.is_training("Topics"), timeout=60_000)
    return review


def test_what_comes_next_learns_at_once_and_follows_the_user(large, window, press, qtbot):
    def score(guideline):
        found = large.nearby.ranking("Topics", guideline).scores.for_guideline(guideline)
        return next(each.score for each in found if each.concept == "mi")

    whole, before = window.page.training.rankings["Topics"], score("n0")
    assert len(large.nearby.ranking("Topics", "n0").scores.guidelines) == 10
    assert large.nearby.ranking("Topics", "n35") is whole
    press("R", "Return")
    qtbot.waitUntil(lambda: score("n0") < before, timeout=60_000)
    assert window.page.training.rankings["Topics"] is whole
    large.open_guideline("n35")
    qtbot.waitUntil(lambda: large.nearby.ranking("Topics", "n35") is not whole, timeout=60_000)
    assert "g1" in large.nearby.ranking("Topics", "n35").scores.rows


def test_the_tree_is_counted_in_the_background(large, press, qtbot):
    tree = large.library.tree
    qtbot.waitUntil(lambda: tree.counts("heart") == (0, 18))
    press("A")
    assert tree.counts("heart") == (1, 17)
