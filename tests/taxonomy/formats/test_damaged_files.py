import io
import zipfile

from taxonomy.errors import Problem
from tests.benchmarks.fuzz import fuzz, own_seeds
from tests.samples import read


def test_damaged_files_give_problems_and_never_an_exception(tmp_path):
    faults = fuzz(tmp_path, [list(own_seeds().items())], range(200))
    assert [kind for kind in faults if not kind.startswith("slow")] == []


def test_a_word_file_whose_main_part_is_something_else():
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(own_seeds()["a.docx"])) as old,
        zipfile.ZipFile(stream, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, "<other/>" if name == "word/document.xml" else old.read(name))
    [problem] = read(stream.getvalue())
    assert isinstance(problem, Problem) and "damaged Word document" in problem.message


def test_statements_about_statements_in_skos_are_passed_over():
    [hierarchy] = read(
        "@prefix s: <http://www.w3.org/2004/02/skos/core#> .\n"
        '<a> a s:Concept ; s:prefLabel "Gout" {| s:note "checked" |} .'
    )
    assert [concept.name for concept in hierarchy.concepts.values()] == ["Gout"]
