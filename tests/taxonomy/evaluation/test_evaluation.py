import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from taxonomy.concepts import Concept, build_hierarchy
from taxonomy.decisions import Shown, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.evaluation.coverage import coverage, k_reaching, measure_coverage, worst_rank
from taxonomy.evaluation.effort import acceptance, done_by_day
from taxonomy.evaluation.protocol import (
    Measures,
    rank_correlation,
    run_protocol,
    stratified_folds,
    usual_headings,
)
from taxonomy.evaluation.tables import TooFewLabelsError
from taxonomy.exchange.importing import import_files
from taxonomy.guidelines import Cited, Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.catalogue import MODELS
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.models.strategies import chi_square_best, features
from taxonomy.progress import silent
from taxonomy.store.hierarchies import load_hierarchy
from tests.samples import ASTHMA, STROKE, write_records


def test_coverage_worked_by_hand():
    worst = np.array([worst_rank("abcd", set(right)) for right in ("a", "ac", "d", "ax")])
    assert worst.tolist() == [1, 3, 4, np.inf]
    assert [coverage(worst, k) for k in (1, 2, 3, 10)] == [25, 25, 50, 75]
    assert [k_reaching(worst, percent) for percent in (25, 51, 76)] == [1, 4, None]


def test_the_measures_worked_by_hand():
    right = np.array([1, 1, 1, 0, 0] * 2, bool)
    predicted = np.array([1, 0, 0, 1, 0, 1, 1, 0, 0, 0], bool)
    assert Measures.of(predicted, right) == (3 / 4, 3 / 6, 6 / 10)
    assert Measures.of(np.zeros(10, bool), right) == (None, 0, 0)
    # Ranks 1 2 3 4 against 1 3 2 4: rho = 1 - 6 × 2 / (4 × 15).
    assert rank_correlation([10, 20, 30, 40, 50], [0.1, 0.5, 0.3, 0.9, None]) == pytest.approx(0.8)


def test_each_repeat_tests_every_row_once_in_stratified_folds():
    right = np.arange(30) < 6
    folds = stratified_folds(right, 2)
    assert [(right[fold.test].sum(), len(fold.test)) for fold in folds] == [(2, 10)] * 6
    assert sorted(np.concatenate([fold.test for fold in folds[:3]])) == list(range(30))
    assert set(folds[0].test) != set(folds[3].test)


def test_the_selection_keeps_what_depends_on_the_label_and_then_the_first():
    rows, right = np.zeros((60, 300)), np.arange(60) < 20
    rows[right, 250:] = 1
    assert chi_square_best(sparse.csr_array(rows), right).tolist() == [*range(50), *range(250, 300)]


def test_words_weigh_raw_tf_times_idf():
    titles = ("Gout, gout and care", "Lupus care 2")
    documents = [Document(title, title, Text(title), ()) for title in titles]
    weights = features("a1", documents, {}, silent).toarray()
    assert weights == pytest.approx(np.log(2) * np.array([[0, 2, 0], [0, 0, 1]]))
    assert [features(s, documents, {}, silent).shape for s in ("a2", "r1", "r2")] == [(2, 0)] * 3


def library(hierarchy, label_of, count=60):
    """Titles tell odd from even, abstracts tell nothing, and references tell thirds apart."""
    documents = [
        Document(
            f"d{n}",
            f"d{n}-evaluation",
            Text(("Gout", "Lupus")[n % 2], summary="Advice"),
            (f"r{n % 3}",),
        )
        for n in range(count)
    ]
    examples = [Example(d, label_of(n), finished="now") for n, d in enumerate(documents)]
    return Snapshot(
        hierarchy,
        documents,
        examples,
        {f"r{n}": Cited((ASTHMA if n else STROKE,)) for n in range(3)},
    )


def test_each_strategy_reads_only_its_own_evidence():
    snapshot = library(mesh(), lambda n: (ASTHMA,) * (n % 2) + (STROKE,) * (n % 3 == 0))
    _, f1, _ = run_protocol(snapshot, [], 2, silent)
    asthma, stroke = (dict(zip(f1.columns, row, strict=True)) for row in f1.rows)
    assert (asthma["A1"], asthma["A3"], stroke["R1"]) == (1, 1, 1)
    assert max(asthma["A2"], asthma["R1"], stroke["A1"]) < 0.7


def test_without_gensim_two_strategies_are_left_out_and_say_why(monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models", None)
    snapshot = library(mesh(), lambda n: (ASTHMA,) * (n % 2))
    first, f1, _ = run_protocol(snapshot, [], 1, silent)
    assert "R2 and R3 need gensim" in first.title and f1.columns[2:] == ["A1", "A2", "A3", "R1"]
    with pytest.raises(GuidemapError, match="need gensim"):
        MODELS["r3"].create().rank(snapshot, 5, silent)


def test_coverage_is_out_of_sample():
    """Each guideline has a concept of its own, which only its own label could give away."""
    hierarchy = build_hierarchy("h", [Concept(f"c{n}", f"Shelf {n}") for n in range(60)], [])[0]
    found = measure_coverage(library(hierarchy, lambda n: (f"c{n}",)), silent)
    assert coverage(found.worst["assistant"], 10) < 50  # Chance gives 17, and a leak 100.
    assert sum(len(each.missed) for each in found.mistakes) == 30


def test_bulk_accepts_are_not_the_truth_and_too_few_labels_is_said():
    snapshot = library(mesh(), lambda n: (ASTHMA,))
    bulk = [e._replace(doubtful=(ASTHMA,) * (n >= 5)) for n, e in enumerate(snapshot.examples)]
    snapshot = Snapshot(mesh(), snapshot.guidelines, bulk)
    with pytest.raises(TooFewLabelsError, match="There are 5"):
        measure_coverage(snapshot, silent)
    with pytest.raises(TooFewLabelsError, match="There are 5 and 0"):
        run_protocol(snapshot, [ASTHMA], 1, silent)


@pytest.fixture
def shelves(project, write, tmp_path):
    """Twelve concepts, and the guidelines n0 to n9."""
    tree = "".join(f'<Concept id="c{n}" name="Shelf {n}"/>' for n in range(12))
    records = [{"id": f"n{n}", "title": f"Note {n}"} for n in range(10)]
    files = [
        write("s.xml", f'<ConceptHierarchy name="Shelves">{tree}</ConceptHierarchy>'),
        write_records(tmp_path / "n.jsonl", records),
    ]
    import_files(project, files)
    return load_hierarchy(project, "Shelves")


def suggestions(guideline, *ranks):
    return [(guideline, f"c{rank - 1}", Shown("assistant", rank, 0.5)) for rank in ranks]


def test_labels_count_as_on_top_of_a_checklist_of_any_length(project, shelves, ana):
    for n in range(10):
        ranks = (1, 2, 3, 4, 12) if n < 5 else range(1, 13)
        ana.decide(shelves, suggestions(f"n{n}", *ranks), Verdict.ACCEPTED)
        ana.finish(shelves, f"n{n}")
    ana.decide(shelves, suggestions("g1", 1, 2), Verdict.ACCEPTED)
    assert acceptance(project, shelves).rows == [(5, 80, 80), (10, 100, 100)]


def test_bulk_accepts_count_neither_way(project, shelves, ana):
    for n in range(6):
        ana.decide(shelves, suggestions(f"n{n}", 1, 2), Verdict.ACCEPTED, bulk=True)
        ana.decide(shelves, suggestions(f"n{n}", 3, 9), Verdict.ACCEPTED)
        ana.finish(shelves, f"n{n}")
    assert acceptance(project, shelves).rows == [(6, 50, 50)]


def test_what_one_key_accepted_is_not_confirmed_one_by_one(project, topics, ana):
    for n in range(1, 6):
        ana.decide(topics, [(f"g{n}", "mi", Shown("assistant", 1, 0.5))], Verdict.ACCEPTED)
        ana.accept_likely([(topics, [(f"g{n}", "af", Shown("assistant", 2, 0.5))])])
        ana.finish(topics, f"g{n}")
    assert acceptance(project, topics).rows == [(5, 50, 100)]
    assert [row[1:] for row in done_by_day(project, topics).rows] == [(5, 5)]


def test_results_do_not_depend_on_the_order_of_import():
    snapshot = library(mesh(), lambda n: (ASTHMA,) * (n % 5 < 2 or n % 6 == 1))
    backward = replace(
        snapshot, guidelines=snapshot.guidelines[::-1], examples=snapshot.examples[::-1]
    )
    first, second = (run_protocol(each, [], 2, silent) for each in (snapshot, backward))
    assert [table.rows for table in first] == [table.rows for table in second]


def test_the_usual_headings_are_no_check_tags_or_places():
    humans, united_states = "D006801", "D014481"
    documents = [Document(str(n), str(n), Text("")) for n in range(60)]
    examples = [
        Example(document, (ASTHMA, humans, united_states) if n % 2 else (STROKE,), finished="done")
        for n, document in enumerate(documents)
    ]
    assert set(usual_headings(Snapshot(mesh(), documents, examples))) == {ASTHMA, STROKE}
