import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from taxonomy.decisions import Verdict
from taxonomy.errors import GuidemapError
from taxonomy.exchange.label_rows import label_rows
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.originals import original_of
from taxonomy.team.merging import merge
from tests.samples import contents, pick, search

LATER_STEPS = {"format-4": 3, "format-5": 4}
"""An import and two marks, and then an edit of a concept."""


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear colleague, " * 20), "not a Guidemap project"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged or cut short"),
        (lambda path: run_sql(path, "PRAGMA application_id = 1"), "another program's"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Guidemap"),
        (
            lambda path: run_sql(path, "CREATE TRIGGER t INSERT ON done BEGIN SELECT 1; END"),
            "triggers",
        ),
        (lambda path: run_sql(path, "DROP TABLE notes"), "table “notes” was changed"),
        (
            lambda path: run_sql(path, "ALTER TABLE done ADD COLUMN x AS (zeroblob(1e9))"),
            "table “done” was changed",
        ),
    ],
)
def test_what_is_no_usable_project_is_refused_untouched(project, tmp_path, spoil, cause):
    path = tmp_path / "other.guidemap"
    shutil.copy(project.path, path)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(GuidemapError, match=f"other.guidemap: .*{cause}"):
        Project(path, create=True)
    assert path.read_bytes() == before


def test_a_copy_of_the_open_file_is_complete(project, topics, ana, tmp_path):
    ana.decide(topics, [pick("g1", "mi")], Verdict.ACCEPTED)
    with Project(shutil.copy(project.path, tmp_path / "copy.guidemap")) as copy:
        assert contents(copy) == contents(project)


def test_a_new_step_ends_redo(project, topics, ana):
    ana.finish(topics, "g1")
    project.undo()
    ana.finish(topics, "g2")
    assert project.redo() is None


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("asthma", ["g2", "g5"]),
        ("COVID-19", ["g3"]),
        ('"severe asthma"', ["g5"]),
        ("(child", []),
        ("steroid children", ["g2"]),
        ("g4", ["g4"]),
        ('title: NEAR( " *', []),
    ],
)
def test_search_takes_anything_as_words(project, query, found):
    assert search(project, query) == found


@pytest.mark.parametrize("released", sorted(Path(__file__).parent.glob("format-?.guidemap")))
def test_a_file_of_each_format_opens_whole_with_its_undo_history(tmp_path, released):
    with Project(shutil.copy(released, tmp_path / "old.guidemap")) as project:
        for _ in range(LATER_STEPS.get(released.stem, 0)):
            project.undo()

        def labels():
            return [
                (r.concept, r.decision, r.done, r.note)
                for r in label_rows(project, "Topics")
                if r.labeller != "Ben"
            ]

        assert labels() == [
            ("Atrial fibrillation", "accepted", True, ""),
            ("Asthma", "accepted", False, "Check"),
        ]
        assert search(project, "rest") == ["ngc-1"]
        assert "Rheumatology" in [row.concept for row in label_rows(project, indexed=True)]
        project.undo()
        assert labels()[0][0] == "Myocardial infarction"


def test_format_4_keeps_its_marks_and_originals(tmp_path):
    released = Path(__file__).with_name("format-4.guidemap")
    with Project(shutil.copy(released, tmp_path / "old.guidemap")) as project:
        rows = label_rows(project, "Topics")
        assert [(r.guideline_id, r.main) for r in rows if r.main or r.against] == [
            ("g4", True),
            ("g5", False),
        ]
        assert b"verapamil" in original_of(project, *search(project, "verapamil")).content


def test_format_5_keeps_its_links_and_codes(tmp_path):
    released = Path(__file__).with_name("format-5.guidemap")
    with Project(shutil.copy(released, tmp_path / "old.guidemap")) as project:
        concept = load_hierarchy(project, "Topics").concepts["pn"]
        assert (concept.links, concept.codes) == ((("D008175", "excluded"),), (("ICD-10", "J18"),))


def test_a_share_of_format_2_is_known_to_have_been_merged(tmp_path):
    lead, share = (
        Path(shutil.copy(Path(__file__).with_name(f"format-2{part}.guidemap"), tmp_path))
        for part in ("", "-share")
    )
    with Project(lead) as project:
        assert merge(project, share).change is None
        for _ in range(2):
            project.undo()
        assert merge(project, share).summary().endswith("1 decision, 1 done mark, 1 note.")
