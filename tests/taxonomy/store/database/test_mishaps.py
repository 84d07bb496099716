"""Full disks, read-only folders, and other programs in the same file."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from taxonomy.concepts import Concept
from taxonomy.decisions import Note
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.errors import GuidemapError
from taxonomy.exchange.exporting import ExportOptions, export
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.library.labelling import Labeller
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from tests.benchmarks.kills import run_kills
from tests.samples import contents, write_records


def test_a_full_disk_is_named_and_loses_nothing(project, ana, tmp_path):
    many = [{"id": f"n{n}", "title": f"Title {n}", "abstract": "Word " * 99} for n in range(900)]
    before, file = contents(project), write_records(tmp_path / "many.jsonl", many)
    project.rows(f"PRAGMA max_page_count = {project.value('PRAGMA page_count') + 100}")
    with pytest.raises(GuidemapError, match="the disk is full"):
        import_files(project, [file])
    with pytest.raises(GuidemapError, match="the disk is full"):
        ana.annotate(Note("g1", "", "Long " * 100_000))
    assert contents(project) == before
    project.rows("PRAGMA max_page_count = 1000000")
    assert import_files(project, [file]).added == 900
    assert project.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("count", [500, 501, 1200])
def test_a_disk_that_fills_while_texts_are_indexed_is_named(project, tmp_path, count):
    """A batch's texts fit, but not the index of their many words. The last record is a repeat."""
    words = (" ".join(f"w{n}x{place}" for place in range(80)) for n in range(500))
    many = [{"id": f"n{n}", "title": f"Title {n}", "abstract": a} for n, a in enumerate(words)]
    before, file = contents(project), write_records(tmp_path / "many.jsonl", (many * 3)[:count])
    project.rows(f"PRAGMA max_page_count = {project.value('PRAGMA page_count') + 170}")
    with pytest.raises(GuidemapError, match="the disk is full"):
        import_files(project, [file])
    assert contents(project) == before
    project.rows("PRAGMA max_page_count = 1000000")
    assert import_files(project, [file]).added == 500
    assert project.value("SELECT count(*) FROM search('w499x79')") == 1


@contextmanager
def read_only_folder(file):
    """Root may write anywhere, so it steps down meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        copy, is_root = Path(shutil.copy(file, name)), os.getuid() == 0
        copy.chmod(0o666)
        copy.parent.chmod(0o555)
        if is_root:
            os.setresuid(65534, 65534, 0)
        try:
            yield copy
        finally:
            if is_root:
                os.setresuid(0, 0, 0)


@pytest.mark.skipif(os.name != "posix", reason="a folder's mode means nothing elsewhere")
@pytest.mark.parametrize("version", [1, 2])
def test_in_a_read_only_folder_it_reads_and_says_why_it_cannot_write(topics, version):
    file = Path(__file__).with_name(f"format-{version}.guidemap")
    with read_only_folder(file) as path, Project(path) as project:
        assert label_rows(project, "Topics")
        with pytest.raises(GuidemapError, match="read-only"):
            Labeller(project, "Ana").finish(topics, "g3")
        with pytest.raises(GuidemapError, match="cannot be written: Permission denied"):
            export(project, path.with_suffix(".csv"), ExportOptions("Topics"))
        with pytest.raises(GuidemapError, match="cannot be written: Permission denied"):
            Project(path.with_stem("new"), create=True)


def test_two_programs_both_save_and_a_stale_edit_is_refused(project, topics, ana):
    with Project(project.path) as second:
        Labeller(second, "Ben").finish(topics, "g1")
        ana.finish(topics, "g2")
        assert {row.labeller for row in label_rows(second)} == {"Ana", "Ben"}
        theirs = load_hierarchy(second, "Topics")
        Editor(second, theirs).save("Add", reshape.added(theirs, Concept("a", "Gout"), ""))
    with pytest.raises(GuidemapError, match="changed meanwhile"):
        Editor(project, topics).save("Add", reshape.added(topics, Concept("b", "Acne"), ""))
    assert project.changed_elsewhere() and "a" in load_hierarchy(project, "Topics").concepts


def test_a_file_that_another_program_holds_is_said_to_be_busy(project, topics, ana):
    project.rows("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(project.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(GuidemapError, match="being written by another program"):
            ana.finish(topics, "g1")
    assert ana.finish(topics, "g1")


@pytest.mark.skipif(os.name != "posix", reason="it forks")
def test_kills_at_random_moments_lose_nothing(tmp_path):
    assert sum(run_kills(tmp_path, 8).values()) == 8
