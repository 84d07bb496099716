import csv
import random

import pytest
from nltk.metrics.agreement import AnnotationTask

from taxonomy.concepts import Concept
from taxonomy.decisions import Note, Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.evaluation.tables import TooFewLabelsError
from taxonomy.exchange.exporting import ExportOptions, export
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.library.labelling import Labeller
from taxonomy.library.opinions import Opinions
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.suggesting.snapshots import SnapshotReader
from taxonomy.team.agreement import agreement, alpha, labellers, tallies
from tests.samples import pick, write_records

YES, NO = Verdict.ACCEPTED, Verdict.REJECTED


@pytest.fixture
def label(project, tmp_path):
    """Finishes a guideline with exactly these concepts."""
    more = [{"id": f"u{n}", "title": f"Unit {n}"} for n in range(20)]
    import_files(project, [write_records(tmp_path / "more.jsonl", more)])

    def label(name, guideline, concepts, **options):
        me, topics = Labeller(project, name), load_hierarchy(project, "Topics")
        if concepts:
            me.decide(topics, [pick(guideline, c) for c in concepts], YES, **options)
        me.finish(topics, guideline)

    return label


def opinions(project):
    return Opinions(project, load_hierarchy(project, "Topics"))


def test_krippendorffs_binary_example(project, label):
    """Example A of "Computing Krippendorff's Alpha-Reliability", where alpha is 0.095."""
    for name, answers in (("A", "0100000010"), ("B", "1110010000")):
        for unit, answer in enumerate(answers):
            label(name, f"u{unit}", ["mi"] * int(answer))
    assert alpha(tallies(opinions(project)).values()) == pytest.approx(0.095, abs=5e-4)
    assert agreement(opinions(project))[1].rows == [["Myocardial infarction", 0.1, 1, 4]]
    assert labellers(opinions(project)).rows == [["A", 0, 10, 10, 2, 0], ["B", 0, 10, 10, 4, 0]]


@pytest.mark.parametrize("seed", range(3))
def test_alpha_is_that_of_nltk_for_sets_near_sets_and_each_concept(project, topics, label, seed):
    draw, given, ids = random.Random(seed), [], sorted(topics.concepts)
    for unit in range(20):
        usual = draw.sample(ids, 2)
        for name in draw.sample("ABCD", draw.randint(1, 4)):
            chosen = frozenset(
                usual if draw.random() < 0.5 else draw.sample(ids, draw.randint(0, 3))
            )
            label(name, f"u{unit}", chosen)
            given.append((name, unit, chosen))

    def theirs(shape):
        data = [(name, unit, frozenset(shape(chosen))) for name, unit, chosen in given]
        return pytest.approx(AnnotationTask(data, lambda a, b: len(a ^ b)).alpha())

    exact, near = (tallies(opinions(project), generations) for generations in (0, 2))
    assert alpha(exact.values()) == theirs(set)
    assert alpha(near.values()) == theirs(topics.with_ancestors)
    assert alpha([exact["mi"]]) == theirs({"mi"}.intersection)


def test_bulk_accepts_rulings_and_later_concepts_are_no_answers(project, topics, ana, label):
    for unit in range(4):
        label("A", f"u{unit}", ["mi"], bulk=unit == 0)
    label("B", "u0", [])
    label("B", "u1", ["mi"])
    Editor(project, topics).save("Add", reshape.added(topics, Concept("new", "New"), ""))
    label("B", "u2", ["new"])
    label("A", "u4", ["new"])
    label("B", "u4", [])
    ana.settle(topics, "u2", "mi", YES)
    found = tallies(opinions(project))
    assert (found["mi"].answers, found["mi"].yes, found["mi"].divided) == (6, 3, 1)
    assert (found["new"].answers, found["new"].yes, found["new"].divided) == (2, 1, 1)
    with pytest.raises(TooFewLabelsError, match="There are 4"):
        agreement(opinions(project))


def test_no_export_or_evaluation_resolves_a_conflict_until_it_is_settled(
    project, topics, ana, label, tmp_path
):
    def exported(**options):
        said = export(project, tmp_path / "out.csv", ExportOptions("Topics", **options))
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as lines:
            rows = list(csv.DictReader(lines))
        return said, rows

    def labels(**options):
        return sorted(
            (r["concept_id"], r["decision"], r["labeller"]) for r in exported(**options)[1]
        )

    def annif():
        export(project, tmp_path / "out.tsv", ExportOptions("Topics"))
        return (tmp_path / "out.tsv").read_text(encoding="utf-8").count("<")

    def truth():
        return SnapshotReader(project).read("Topics").examples[0].confirmed()

    label("Ana", "g1", ["mi", "af"])
    label("Ben", "g1", ["mi"])
    assert opinions(project).queue() == ["g1"] and annif() == 0 and truth() == {"mi"}
    assert labels(settled=True) == [("af", "unsettled", "Ana"), ("mi", YES, "Ana; Ben")]
    said, [row] = exported(settled=True, by_guideline=True)
    assert (row["accepted_ids"], row["unsettled_ids"]) == ("mi", "af") and "unsettled: 1" in said
    ana.settle(topics, "g1", "af", NO)
    assert opinions(project).queue() == [] and annif() == 1 and truth() == {"mi"}
    assert labels(settled=True)[0] == ("af", NO, "Ana (settled)")
    assert labels()[:2] == [("af", YES, "Ana"), ("af", NO, "Ana (settled)")]
    Labeller(project, "Cy").settle(topics, "g1", "af", YES)
    assert annif() == 2 and truth() == {"mi", "af"}
    ana.settle(topics, "g1", "af", None)
    assert opinions(project).queue() == ["g1"]


@pytest.mark.parametrize(("source", "target"), [("mi", "af"), ("af", "mi")])
def test_a_ruling_against_one_concept_does_not_overturn_the_one_it_merges_with(
    project, topics, ana, label, source, target
):
    label("Ana", "g1", ["mi", "af"])
    label("Ben", "g1", ["af"])
    ana.settle(topics, "g1", "mi", NO)
    Editor(project, topics).merge(source, target)
    assert opinions(project).whole_set("g1", ()) == {target}


def test_the_settled_set_keeps_imported_labels_and_doubts(project, ana, label, write):
    import_files(
        project,
        [
            write(
                "given.csv",
                "guideline_id,concept_id,decision,labeller\ng1,mi,indexed,NGC\ng2,pn,indexed,NGC",
            )
        ],
    )
    label("Ana", "g1", [])
    ana.annotate(Note("g1", "", "Dated", True))
    [row] = label_rows(project, "Topics", settled=True)
    assert (row.concept_id, row.decision, row.done) == ("mi", "indexed", True)
    assert (row.unsure, row.note) == (True, "Ana: Dated")
    assert len(label_rows(project, "Topics", settled=True, indexed=True)) == 2
