import subprocess
import sys

import pytest

from tests.samples import ASTHMA, write_records


def loaded_by(code, *arguments):
    code += "; import sys; print(*sys.modules)"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return set(subprocess.check_output(command, text=True).splitlines()[-1].split())


def loaded_by_command(*words):
    return loaded_by("from app.cli import main; main(standalone_mode=False)", *words)


def test_importing_records_loads_no_library_that_it_does_not_use(project, tmp_path):
    rows = [{"pmid": pmid, "title": "A", "mesh": [ASTHMA]} for pmid in "78"]
    records = write_records(tmp_path / "t.jsonl", rows)
    loaded = loaded_by_command("import", project.path, records, "--as", "training")
    assert project.value("SELECT count(*) FROM live_label_sets WHERE source = 't'") == 2
    assert not loaded & {"numpy", "sqlite_utils", "charset_normalizer", "pyoxigraph"}


@pytest.mark.parametrize("words", [("search",), ("suggest", "--hierarchy", "Topics")])
def test_reading_a_project_loads_neither_sqlite_utils_nor_scikit_learn(project, words):
    loaded = loaded_by_command(*words, project.path)
    assert "sqlite3" in loaded and not loaded & {"sqlite_utils", "sklearn"}


def test_the_welcome_page_opens_without_numpy():
    assert not loaded_by("import app.window") & {"numpy", "lxml", "importlib.metadata"}


def test_a_project_is_shown_without_scipy_or_mesh(project):
    code = """
import pathlib, sys, app.launch, app.window, taxonomy.mesh.edition as edition
application = app.launch.start_application()
window = app.window.Window()
window.open_project(pathlib.Path(sys.argv[1]))
assert window.page.current.guideline and "concepts" not in vars(edition.mesh())"""
    assert not loaded_by(code, project.path) & {"scipy", "sklearn", "sqlite_utils"}
