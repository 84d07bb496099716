"""Labels tables in and out: nothing lost, nothing invented."""

import pytest

from taxonomy.decisions import Note, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.evaluation.tables import Table
from taxonomy.exchange.exporting import ExportOptions, export
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.mesh.edition import mesh
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions, done_marks, notes
from tests.samples import ASTHMA, STROKE, pick


@pytest.fixture
def take(project, write):
    return lambda text, name="mine.csv", **how: import_files(project, [write(name, text)], **how)


@pytest.fixture
def imported(project, take):
    """A record that came with two headings, and the user's own table, which repeats one."""
    take(f"id,title,mesh\ng6,Wheeze,{ASTHMA};{STROKE}", "records.csv")
    take(f"guideline_id,concept_id,hierarchy\ng1,mi,Topics\ng6,{ASTHMA},MeSH")
    return project


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.jsonl"])
@pytest.mark.parametrize("settled", [False, True])
def test_own_labels_export_by_default_and_the_rest_are_counted(
    imported, empty, tmp_path, name, settled
):
    said = export(imported, tmp_path / name, ExportOptions(settled=settled))
    assert "Wrote 2 rows" in said and "Left out 1 label that came with the records" in said
    import_files(empty, [tmp_path / name])
    assert [(r.guideline_id, r.concept_id) for r in label_rows(empty)] == [
        ("g1", "mi"),
        ("g6", ASTHMA),
    ]


def test_own_labels_make_an_annif_corpus(imported, tmp_path):
    said = export(imported, tmp_path / "out.tsv", ExportOptions("Topics"))
    assert "Wrote 2 guidelines" in said and "1 label in other hierarchies" in said


def test_own_labels_are_told_apart_in_a_project_that_did_not_mark_them(imported):
    with imported.transaction() as connection:
        connection.execute("UPDATE label_sets SET method = ''")
    assert [row.concept_id for row in label_rows(imported)] == ["mi", ASTHMA]


def test_an_export_counts_what_a_choice_of_guidelines_leaves_out(imported, tmp_path):
    path = tmp_path / "out.csv"
    assert "Left out" not in export(imported, path, ExportOptions(indexed=True))
    assert "2 labels on guidelines that were not chosen" in export(
        imported, path, ExportOptions(only=["g1"])
    )


def test_a_finished_guideline_keeps_its_headings_in_an_annif_corpus(project, take, ana, tmp_path):
    take(f"id,title,mesh\ng6,Wheeze,{ASTHMA}", "records.csv")
    ana.decide(mesh(), [pick("g6", STROKE), pick("g1", STROKE)], Verdict.ACCEPTED)
    ana.finish(mesh(), "g6")
    said = export(project, tmp_path / "out.tsv", ExportOptions("MeSH"))
    assert ASTHMA in (tmp_path / "out.tsv").read_text() and "Left out 1 label" in said


def test_every_note_is_kept_once(project, take, ana):
    ana.annotate(Note("g2", "", "Cleared"))
    ana.annotate(Note("g2", "", ""))
    ana.annotate(Note("g3", "", "Mine"))
    rows = (
        "g1,mi,Ana,One\ng1,af,Ana,Two\ng1,pn,Ana,One\ng2,pn,Ana,Back\ng3,pn,Ana,More\ng4,af,,Plain"
    )
    for _ in range(2):
        take(f"guideline_id,concept_id,labeller,note\n{rows}")
        assert [note.text for note in notes(project)] == ["One; Two", "Back", "Mine; More", "Plain"]


@pytest.mark.parametrize(
    "cells", ["1,inf", "1,-1e999", "1,1.7976931348623157e308", "1e30,1", "inf,1"]
)
def test_a_number_that_cannot_be_kept_costs_only_its_row(project, take, cells):
    report = take(
        f"guideline_id,concept_id,labeller,rank,score\ng1,mi,Ana,{cells}\ng2,pn,Ana,NA,nan"
    )
    assert [problem.where for problem in report.problems] == ["line 2"]
    assert [(d.guideline, *d.shown) for d in decisions(project)] == [("g2", None, None, None)]


def test_a_date_is_read_unless_it_is_ambiguous(project, take):
    days = ["2025-11-02", "2025/11/02", "02.11.2025", "2 Nov 2025", "11/2/2025"]
    rows = (f"g{number},mi,Ana,{day} 18:45" for number, day in enumerate(days, 1))
    report = take("guideline_id,concept_id,labeller,time\n" + "\n".join(rows))
    assert [problem.where for problem in report.problems] == ["line 6"]
    assert len({decision.time for decision in decisions(project)}) == 1


def test_a_row_that_goes_against_the_project_is_listed(project, take, ana, topics):
    ana.decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    [problem] = take("guideline_id,concept_id,labeller\ng1,mi,Ana").problems
    assert "has this concept as rejected" in problem.message


MARKS = "guideline_id,hierarchy,concept_id,decision,done,labeller\n"


def test_mesh_is_not_done_as_a_side_effect_of_another_hierarchy(project, take):
    rows = [f"{g},Topics,mi,accepted,true,Ana" for g in ("g1", "g2", "g3")]
    rows += ["g1,MeSH,,,true,Ana", "g1,MeSH,,,true,Ben", "g4,MeSH,,,true,Ana"]
    rows += [f"g2,MeSH,{STROKE},accepted,true,Ana", "g3,MeSH,,nothing fits,true,Ana"]
    take(MARKS + "\n".join(rows))
    marked = [(mark.guideline, mark.labeller) for mark in done_marks(project, hierarchy="MeSH")]
    assert marked == [("g1", "Ben"), ("g2", "Ana"), ("g3", "Ana"), ("g4", "Ana")]


def test_a_done_mark_does_not_move_to_the_hierarchy_asked_for(project, take):
    take(f"{MARKS}g2,Topics,{ASTHMA},accepted,true,Ana", hierarchy="MeSH")
    assert len(list(decisions(project))) == 1 and not list(done_marks(project))


@pytest.mark.parametrize(
    ("victim", "output"),
    [
        ("p.csv", "p.csv"),
        ("p.xml", "p.xml"),
        ("p-vocabulary.ttl", "p.tsv"),
        ("p-test.tsv", "p.tsv"),
    ],
)
def test_no_export_replaces_a_project(project, tmp_path, victim, output):
    (folder := tmp_path / "out").mkdir()
    with Project(folder / victim, create=True):
        before = (folder / victim).read_bytes()
    with pytest.raises(GuidemapError, match="is a Guidemap project"):
        export(project, folder / output, ExportOptions("Topics", test_share=0.5))
    with pytest.raises(GuidemapError, match="is a Guidemap project"):
        Table("Counts", ["n"], [[1]]).save(folder / victim)
    assert [file.read_bytes() for file in folder.iterdir()] == [before]
