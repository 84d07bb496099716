from itertools import count

import pytest

from taxonomy.concepts import ROOT
from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.exchange.importing import import_files
from taxonomy.library.library import Library
from taxonomy.progress import CancelledError, silent
from taxonomy.suggesting.ranking import Ranking
from taxonomy.suggesting.scorer import Scorer
from taxonomy.suggesting.suggester import DEPTH, Suggester
from tests.samples import GUIDELINES, pick, write_records


@pytest.fixture
def library(project, tmp_path):
    more = [
        {**GUIDELINES[n % 5], "id": f"n{n}", "title": f"{GUIDELINES[n % 5]['title']} {n}"}
        for n in range(250)
    ]
    import_files(project, [write_records(tmp_path / "more.jsonl", more)])
    return Library(project)


def scorer_for(library, model="assistant", earlier=None):
    return Scorer(Suggester(library.project), library, "Topics", model, earlier)


def finish(scorer, library, progress=silent):
    while True:
        standing = scorer.step(library.numbered([]), progress, go_on_while=lambda: True)
        if standing.is_finished:
            return standing.ranking


def assert_as_if_ranked_at_once(ranking):
    library, suggester = ranking.library, Suggester(ranking.library.project)
    snapshot = suggester.snapshot("Topics", ranking.model)
    whole = suggester.model(ranking.model).rank(snapshot, DEPTH, silent)
    for guideline in library:
        found, expected = (
            {s.concept: s.score for s in scores.for_guideline(guideline)}
            for scores in (ranking.scores, whole)
        )
        assert found == pytest.approx(expected, abs=1e-4)
        assert len(ranking.scores.resembling(guideline)) == len(whole.resembling(guideline))
    counted = Ranking(ranking.model, whole, library).likely
    for concept in snapshot.hierarchy.concepts:
        found, expected = (i.under(snapshot.hierarchy, concept) for i in (ranking.likely, counted))
        assert list(found) == list(expected)


def test_the_guidelines_asked_for_are_scored_before_the_rest(library):
    standing = scorer_for(library).step(library.numbered(["n240", "g2"]), silent)
    assert library.named(~standing.provisional) == ["g2", "n240"]
    assert [g for g in library if standing.ranking.scores.for_guideline(g)] == ["g2", "n240"]


@pytest.mark.parametrize("model", ["assistant", "taxsom", "a3"])
def test_steps_decisions_and_an_edit_end_as_one_run_would(library, project, topics, ana, model):
    scorer = scorer_for(library, model)
    scorer.step(library.numbered(["n7"]), silent)
    ana.decide(topics, [pick("g4", "af"), pick("g1", "mi")], Verdict.ACCEPTED)
    if model != "taxsom":
        scorer.relabel(["g1", "g4"])
    scorer.step(library.numbered(["n8"]), silent)
    assert_as_if_ranked_at_once(ranking := finish(scorer, library))
    edited = reshape.added(topics, concept=reshape.new_concept("Children"), parent=ROOT)
    Editor(project, topics).save("Add", edited)
    assert_as_if_ranked_at_once(finish(scorer_for(library, model, ranking), library))


def test_a_decision_is_learned_although_the_step_after_it_is_cancelled(library, topics, ana):
    scorer, calls = scorer_for(library), count()
    finish(scorer, library)
    ana.decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    scorer.relabel(["g1"])

    def cancel_twice(*_):
        if next(calls) in (0, 20):
            raise CancelledError

    for _ in range(2):
        with pytest.raises(CancelledError):
            finish(scorer, library, cancel_twice)
    assert_as_if_ranked_at_once(finish(scorer, library))


def test_saved_scores_serve_at_once_and_are_final_if_nothing_has_changed(library, topics, ana):
    def behind_at_the_start():
        scorer, first = scorer_for(library), library.numbered(["g2"])
        assert scorer.step(first, silent).ranking.scores.for_guideline("n249")
        return scorer.step(first, silent).behind.sum()

    finish(scorer_for(library), library)
    assert behind_at_the_start() == 0
    ana.decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    assert behind_at_the_start() == len(library) - 1


def test_labels_that_are_still_to_be_read_do_not_keep_the_screen_empty(library, topics, ana):
    ana.decide(topics, [pick("g1", "mi")], Verdict.ACCEPTED)
    scorer, first = scorer_for(library), library.numbered(["g2"])
    standing = scorer.step(first, silent)
    assert standing.ranking.scores.for_guideline("g2") and standing.provisional.all()
    assert library.named(~scorer.step(first, silent).provisional) == ["g2"]


def test_after_an_edit_the_guidelines_that_it_wins_are_scored_first(library, project, topics):
    before = finish(scorer_for(library), library)
    concept = reshape.new_concept("Heart rhythm problems")
    Editor(project, topics).save("Add", reshape.added(topics, concept=concept, parent=ROOT))
    scorer = Scorer(Suggester(project), library, "Topics", "assistant", before, topics)
    early = scorer.step(library.numbered([]), silent, go_on_while=lambda: True)
    won = finish(scorer, library).likely.having([concept.id])
    assert won.any()
    assert early.provisional.any()
    assert (early.ranking.likely.having([concept.id]) == won).all()
