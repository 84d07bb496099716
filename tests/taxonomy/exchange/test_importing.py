import gzip
import zipfile

import pytest

from taxonomy.decisions import Status, Verdict
from taxonomy.exchange.importing import import_files
from taxonomy.library.assignments import Assignments
from taxonomy.library.library import Library
from taxonomy.progress import CancelledError
from taxonomy.store.decisions import decisions
from taxonomy.store.guidelines import listings, load_record
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.indexed import indexed_sets
from tests.samples import (
    ASTHMA,
    SHARED,
    TREE,
    contents,
    needs_shared,
    ngc_xml,
    pick,
    search,
    write_records,
)


@pytest.fixture
def bring(tmp_path):
    def bring(project, records, kind=""):
        return import_files(project, [write_records(tmp_path / "more.jsonl", records)], kind)

    return bring


def ids(project):
    return [listing.id for listing in listings(project)]


def test_folders_zips_and_gzips_are_opened_and_stubs_reported(empty, write, tmp_path):
    write("folder/deep/ngc-1.xml", ngc_xml({161: "One"}))
    write("folder/ngc-2.xml.gz", gzip.compress(ngc_xml({161: "Two"}).encode()))
    write("folder/.DS_Store", b"\0\1")
    with zipfile.ZipFile(tmp_path / "folder/z.zip", "w") as archive:
        archive.writestr("ngc-3.xml", ngc_xml({161: "Three"}))
        archive.writestr("ngc-4.xml", ngc_xml({97: "Only a citation"}))
    report = import_files(empty, [tmp_path / "folder"])
    assert ids(empty) == ["ngc-1", "ngc-2", "ngc-3"]
    [problem] = report.problems
    assert problem.file.endswith("z.zip/ngc-4.xml") and "stub" in problem.message


def test_ngc_categories_become_hierarchies_that_grow_and_never_reach_the_text(empty, write):
    import_files(empty, [write("ngc-1.xml", ngc_xml({161: "One", 113: ["Urology"]}))])
    import_files(empty, [write("ngc-2.xml", ngc_xml({161: "Two", 113: ["Urology", "Nursing"]}))])
    specialties = load_hierarchy(empty, "Clinical Specialty")
    assignments = Assignments(Library(empty), specialties, "Ana")
    assert [specialties.name_of(c) for c in assignments.filed("ngc-2")] == ["Urology", "Nursing"]
    assert assignments.status("ngc-1") is Status.INDEXED
    assert "Urology" not in "".join(load_record(empty, "ngc-1").text)


def test_importing_again_changes_nothing_and_is_no_undo_step(project, tmp_path):
    before, step = contents(project), project.next_step(redo=False)
    report = import_files(project, [tmp_path / "small.jsonl", tmp_path / "topics.xml"])
    assert (report.read, report.added, report.change) == (11, 0, None)
    assert (contents(project), project.next_step(redo=False)) == (before, step)


def test_a_second_import_adds_a_role_and_fills_gaps_only(empty, bring):
    bring(empty, [{"pmid": 7, "title": "Gout", "mesh": ["*Asthma/therapy"]}], "training")
    assert ids(empty) == []
    before = contents(empty)
    bring(empty, [{"pmid": "7.0", "title": "Other", "abstract": "Colchicine helps.", "year": 2001}])
    record = load_record(empty, "7")
    assert (record.text.title, record.text.summary, record.year) == (
        "Gout",
        "Colchicine helps.",
        2001,
    )
    assert search(empty, "colchicine") == ["7"]
    assert [found.labels.concepts for found in indexed_sets(empty)] == [(ASTHMA,)]
    empty.undo()
    assert contents(empty) == before


def test_a_files_own_ids_never_join_unlike_records(empty, bring):
    bring(empty, [{"id": 1, "title": "Gout"}])
    for _ in range(2):
        bring(empty, [{"id": 1, "title": "Asthma"}, {"pmid": 1, "title": "Lupus"}])
    assert [listing.title for listing in listings(empty)] == ["Gout", "Asthma", "Lupus"]


@pytest.mark.parametrize(
    ("content", "where", "cause"),
    [
        (b"", "", "is empty"),
        (b"Dear colleague", "line 1", "is not"),
        (TREE[:150].encode(), "line 3", "cut short"),
        (b'{"title": "cut', "line 1", "cut short"),
        (b"<recipes><soup/></recipes>", "line 1", "<recipes>"),
        (gzip.compress(TREE.encode())[:40], "", "cut short"),
        (b"PK\x03\x04 and no more", "", "damaged"),
    ],
)
def test_bad_input_names_file_place_and_cause_and_changes_nothing(
    project, write, content, where, cause
):
    before = project.path.read_bytes()
    report = import_files(project, [write("bad.xml", content)])
    [problem] = report.problems
    assert problem.file.endswith("bad.xml") and where in problem.where and cause in problem.message
    assert project.path.read_bytes() == before


def test_the_wrong_kind_of_file_is_said_once(project, tmp_path):
    [problem] = import_files(project, [tmp_path / "small.jsonl"], "hierarchy").problems
    assert problem.message == "holds guidelines, not a hierarchy"


def test_a_cancelled_import_shows_nothing_and_the_next_one_clears_it(project, tmp_path, bring):
    records = [{"pmid": n, "title": f"Gout {n}"} for n in range(1, 600)]
    before, calls = contents(project), iter(range(550))

    def progress(activity, share):
        assert contents(project) == before
        if next(calls, None) is None:
            raise CancelledError

    with pytest.raises(CancelledError):
        import_files(project, [write_records(tmp_path / "many.jsonl", records)], progress=progress)
    assert contents(project) == before and search(project, "gout") == []
    assert project.value("SELECT count(*) FROM texts") > 500
    assert bring(project, records[:3]).added == 3
    assert project.value("SELECT count(*) FROM texts") == 8
    project.rows("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)")


def test_an_import_is_one_undo_step(project):
    whole = contents(project)
    project.undo()
    assert (ids(project), list(hierarchy_keys(project))) == ([], ["MeSH"])
    project.redo()
    assert contents(project) == whole


def test_a_new_version_of_a_hierarchy_retires_only_what_is_in_use(project, topics, ana, write):
    ana.decide(topics, [pick("g4", "af")], Verdict.ACCEPTED)
    before = contents(project)
    xml = '<t name="topics"><node id="heart" name="Heart"><node id="new" name="Angina"/></node></t>'
    import_files(project, [write("v2.xml", xml)])
    new = load_hierarchy(project, "Topics")
    assert (new.path("new"), list(new.retired)) == (["Heart", "Angina"], ["af"])
    assert new.concepts["new"].created and not new.concepts["heart"].created
    project.undo()
    assert contents(project) == before


def test_plain_labels_are_indexed_under_the_tables_name(project, topics, write):
    table = "Our labels\n\nGuideline ID;Concept ID\ng1;Heart Attack\ng9;mi\ng2;gout\n"
    report = import_files(project, [write("audit.csv", table)], "labels", "Topics")
    assert Assignments(Library(project), topics, "Ana").indexed("g1") == {"mi": "audit"}
    assert [(p.where, p.message) for p in report.problems] == [
        ("line 5", "the project has no guideline “g9”"),
        ("line 6", "Topics has no concept “gout”"),
    ]


def test_imported_labels_overwrite_no_decision(project, topics, ana, write):
    ana.decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    import_files(project, [write("l.csv", "guideline_id,concept_id,labeller\ng1,mi,Ana\ng1,mi,\n")])
    assert [d.verdict for d in decisions(project)] == [Verdict.REJECTED]
    assert Assignments(Library(project), topics, "Ana").filed("g1") == []


@needs_shared
def test_the_real_ngc_archive(empty):
    report = import_files(empty, [SHARED / "ngc-2018.zip"])
    assert (report.added, len(report.problems)) == (1000, 43)
    assert len(load_hierarchy(empty, "Clinical Specialty").concepts) == 48
    assert load_record(empty, "ngc-10220").year == 2014
