import csv
import json

import pytest

from taxonomy.decisions import Note, Shown, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.exporting import export, label_rows
from taxonomy.importing import import_files
from taxonomy.labelling import Labeller
from taxonomy.mesh import mesh
from taxonomy.progress import CancelledError
from tests.samples import ASTHMA, STROKE, pick


@pytest.fixture
def labelled(project, topics, ana):
    ana.decide(topics, [("g1", "mi", Shown("taxsom", 1, 0.5))], Verdict.ACCEPTED)
    ana.decide(topics, [pick("g1", "af")], Verdict.REJECTED)
    ana.decide(mesh(), [pick("g1", STROKE), pick("g2", ASTHMA)], Verdict.ACCEPTED, bulk=True)
    ana.finish(topics, "g1")
    ana.nothing_fits(topics, "g3", [])
    ana.annotate(Note("g4", "", "=1+1, “café”", unsure=True))
    Labeller(project, "Björn").decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    return project


def test_a_row_says_what_who_and_when(labelled, tmp_path):
    export(labelled, tmp_path / "out.jsonl", "topics")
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


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_an_export_reads_back_unchanged(labelled, empty, tmp_path, name):
    export(labelled, tmp_path / name)
    report = import_files(empty, [tmp_path / n for n in ("topics.xml", "small.jsonl", name)])
    assert not report.problems
    assert sorted(label_rows(empty), key=repr) == sorted(label_rows(labelled), key=repr)


def test_a_formula_stays_text_in_a_spreadsheet(labelled, tmp_path):
    export(labelled, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as lines:
        assert "'=1+1, “café”" in [row["note"] for row in csv.DictReader(lines)]


def test_an_export_is_written_whole_or_not_at_all(labelled, write, tmp_path):
    def progress(activity, share):
        if share > 0.5:
            raise CancelledError

    path = write("exports/out.csv", "yesterday's")
    with pytest.raises(CancelledError):
        export(labelled, path, progress=progress)
    assert [file.read_text() for file in path.parent.iterdir()] == ["yesterday's"]
    with pytest.raises(GuidemapError, match="cannot be written"):
        export(labelled, tmp_path / "nowhere/out.csv")
