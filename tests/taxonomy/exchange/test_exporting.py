import csv
import json
import zipfile

import pytest

from taxonomy.codes import read_codes
from taxonomy.decisions import Note, Shown, Verdict
from taxonomy.editing.editor import Editor
from taxonomy.errors import GuidemapError
from taxonomy.exchange.exporting import ExportOptions, export
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.library.labelling import Labeller
from taxonomy.mesh.edition import mesh
from taxonomy.progress import CancelledError
from taxonomy.store.guidelines import load_record
from tests.samples import ASTHMA, STROKE, pick, write_records


@pytest.fixture
def labelled(project, topics, ana):
    ana.decide(topics, [("g1", "mi", Shown("taxsom", 1, 0.5))], Verdict.ACCEPTED)
    ana.decide(topics, [pick("g1", "af")], Verdict.REJECTED)
    ana.decide(mesh(), [pick("g1", STROKE), pick("g2", ASTHMA)], Verdict.ACCEPTED, bulk=True)
    ana.finish(topics, "g1")
    ana.mark(topics, "g1", "mi", main=True)
    ana.mark(topics, "g2", ASTHMA, against=True)
    ana.accept_likely([(topics, [pick("g5", ASTHMA)])])
    ana.nothing_fits(topics, "g3", [])
    ana.annotate(Note("g4", "", "=1+1, “café”", unsure=True))
    Labeller(project, "Björn").decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    return project


def test_a_row_says_what_who_and_when(labelled, tmp_path):
    export(labelled, tmp_path / "out.jsonl", ExportOptions("topics"))
    rows = list(map(json.loads, (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()))
    [row] = [r for r in rows if (r["concept_id"], r["labeller"]) == ("mi", "Ana")]
    assert row["path"] == "Heart disease › Myocardial infarction"
    assert (row["decision"], row["done"], row["model"], row["rank"]) == (
        "accepted",
        True,
        "taxsom",
        1,
    )
    assert row["time"].endswith("Z")
    assert {r["concept_id"] for r in rows} == {"mi", "af", ASTHMA, ""}


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.xlsx"])
def test_an_export_reads_back_unchanged(labelled, empty, tmp_path, name):
    export(labelled, tmp_path / name, ExportOptions())
    report = import_files(empty, [tmp_path / n for n in ("topics.xml", "small.jsonl", name)])
    assert not report.problems
    assert sorted(label_rows(empty), key=repr) == sorted(label_rows(labelled), key=repr)


def test_a_formula_stays_text_in_a_spreadsheet(labelled, tmp_path):
    export(labelled, tmp_path / "out.csv", ExportOptions())
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as lines:
        assert "'=1+1, “café”" in [row["note"] for row in csv.DictReader(lines)]


def test_an_export_is_written_whole_or_not_at_all(labelled, write, tmp_path):
    def progress(activity, share):
        if share > 0.5:
            raise CancelledError

    path = write("exports/out.csv", "yesterday's")
    with pytest.raises(CancelledError):
        export(labelled, path, ExportOptions(), progress)
    assert [file.read_text() for file in path.parent.iterdir()] == ["yesterday's"]
    with pytest.raises(GuidemapError, match="cannot be written"):
        export(labelled, tmp_path / "nowhere/out.csv", ExportOptions())


def test_an_export_alone_restores_its_decisions_in_a_new_project(labelled, empty, tmp_path):
    export(labelled, tmp_path / "out.csv", ExportOptions(text=True))
    assert not import_files(empty, [tmp_path / "out.csv"]).problems
    assert sorted(label_rows(empty), key=repr) == sorted(label_rows(labelled), key=repr)


def test_excel_gets_no_formula(labelled, tmp_path):
    export(labelled, tmp_path / "out.xlsx", ExportOptions())
    sheet = zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/worksheets/sheet1.xml").decode()
    assert "=1+1, “café”" in sheet and "<f>" not in sheet


def test_a_row_for_each_guideline_with_ancestors_text_and_split(labelled, tmp_path):
    options = ExportOptions(
        "Topics", ["g1"], by_guideline=True, ancestors=True, text=True, test_share=1
    )
    export(labelled, tmp_path / "out.jsonl", options)
    row = json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()[0])
    assert (row["accepted_ids"], row["rejected_ids"], row["ancestor_ids"]) == (
        ["mi"],
        ["af"],
        ["heart"],
    )
    assert (row["labeller"], row["split"], row["text"][:7]) == ("Ana", "test", "Aspirin")


def test_the_split_follows_the_seed_and_the_share():
    def tested(seed):
        options = ExportOptions(test_share=0.2, seed=seed)
        return {number for number in range(2000) if options.split_of(str(number)) == "test"}

    assert 350 < len(tested(1)) < 450 and tested(1) != tested(2)


def test_an_annif_corpus_has_only_finished_and_undisputed_guidelines(labelled, topics, tmp_path):
    path, options = tmp_path / "corpus.tsv", ExportOptions("Topics")
    assert "in dispute" in export(labelled, path, options) and path.read_text() == ""
    Labeller(labelled, "Björn").decide(topics, [pick("g1", "mi")], None)
    export(labelled, path, options)
    assert path.read_text() == "Care after a heart attack\t<urn:guidemap:concept:mi>\n"
    assert (
        "<urn:guidemap:concept:mi> a skos:Concept"
        in (tmp_path / "corpus-vocabulary.ttl").read_text()
    )
    Labeller(labelled, "Björn").finish(topics, "g1")
    assert "in dispute" in export(labelled, path, options) and path.read_text() == ""


@pytest.fixture
def detailed(project, topics, ana, tmp_path):
    records = [
        {"pmid": "24682347", "title": "Infarcts", "year": 2014, "developer": "=Heart Society",
         "doi": "10.1000/a", "url": "https://example.org/a?b=1;www.c"},
        {"id": "own", "title": "Rhythm", "doi": "10.1000/b"},
    ]  # fmt: skip
    import_files(project, [write_records(tmp_path / "detailed.jsonl", records)])
    coded = topics.concepts["mi"]._replace(codes=read_codes("ICD-10 I21, I22"))
    Editor(project, topics).save("Code", topics.edited({**topics.concepts, "mi": coded}))
    ana.decide(topics, [pick("24682347", "mi"), pick("own", "af")], Verdict.ACCEPTED)
    return project


def json_rows(project, folder, **options):
    export(project, folder / "rows.jsonl", ExportOptions(**options))
    return list(map(json.loads, (folder / "rows.jsonl").read_text("utf-8").splitlines()))


def test_details_and_codes_follow_all_the_earlier_columns(detailed, tmp_path):
    first, second = json_rows(detailed, tmp_path, ancestors=True, text=True)
    assert list(first)[-7:] == ["against", "year", "developer", "pmid", "doi", "link", "codes"]
    assert list(first.values())[-6:-2] == [2014, "=Heart Society", "24682347", "10.1000/a"]
    assert (first["codes"], second["link"]) == (
        "ICD-10: I21; ICD-10: I22",
        "https://doi.org/10.1000/b",
    )
    first, _ = json_rows(detailed, tmp_path, by_guideline=True)
    assert (first["year"], first["codes"]) == (2014, ["ICD-10: I21", "ICD-10: I22"])


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.xlsx"])
def test_details_and_codes_come_back_in_a_new_project(detailed, empty, tmp_path, name):
    export(detailed, tmp_path / name, ExportOptions())
    assert not import_files(empty, [tmp_path / name]).problems
    assert label_rows(empty) == label_rows(detailed)
    assert load_record(empty, "own").url == ""


def test_an_exported_guideline_is_known_by_its_doi_under_another_id(detailed, empty, tmp_path):
    export(detailed, tmp_path / "out.csv", ExportOptions(only=["own"]))
    theirs = [{"id": "theirs", "title": "Rhythm", "doi": "10.1000/b"}]
    import_files(empty, [write_records(tmp_path / "theirs.jsonl", theirs)])
    assert not import_files(empty, [tmp_path / "out.csv"]).problems
    assert [(row.guideline_id, row.concept_id) for row in label_rows(empty)] == [("theirs", "af")]


def test_accepted_only_has_nothing_rejected_disputed_or_overruled(
    labelled, topics, ana, write, tmp_path
):
    import_files(labelled, [write("ours.csv", "guideline_id,concept_id\ng4,af\n")])
    ana.settle(topics, "g5", ASTHMA, Verdict.REJECTED)
    rows = json_rows(labelled, tmp_path, hierarchy="Topics", accepted=True)
    assert [(r["guideline_id"], r["concept_id"], r["against"]) for r in rows] == [
        ("g2", ASTHMA, True),
        ("g4", "af", False),
    ]
    said = export(labelled, tmp_path / "out.csv", ExportOptions(accepted=True))
    assert "3 labels rejected, in dispute" in said
