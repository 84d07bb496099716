import io
import zipfile

from taxonomy.errors import Problem
from taxonomy.formats.hierarchies import obo
from tests.benchmarks.fuzz import fuzz, own_seeds
from tests.samples import read


def test_damaged_files_give_problems_and_never_an_exception_or_runaway_work(tmp_path):
    assert list(fuzz(tmp_path, [list(own_seeds().items())], range(200))) == []


def test_a_quadratic_parser_is_a_fault(tmp_path, monkeypatch):
    read_obo = obo.read_obo

    def quadratic(text, source):
        for end in range(len(text)):
            sum(character == "\n" for character in text[:end])
        return read_obo(text, source)

    seeds = [("a.obo", b"format-version: 1.2\n" + b"[Term]\nid: A:1\nname: Gout\n" * 60)]
    assert list(fuzz(tmp_path, [seeds], range(5))) == []
    monkeypatch.setattr(obo, "read_obo", quadratic)
    assert list(fuzz(tmp_path, [seeds], range(5))) == ["too many steps on a.obo"]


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
