import zipfile

import pytest
import xlsxwriter

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.tables.columns import Kind
from taxonomy.guidelines import Record
from tests.samples import office_file, read
from tests.taxonomy.formats.hierarchies.test_vocabularies import FILES


def paths(tree):
    return [" / ".join(tree.path(concept)) for concept in tree.concepts]


@pytest.mark.parametrize(
    "content",
    [
        "Title\nGout care\n Croup care\n Acne care",
        "Code,Title\nNG1,Gout care\nNG12,Croup care\nNG123,Acne care",
        "Title,Level\nGout care,2\nCroup care,3\nAcne care,1",
        "Title,Year\nGout care,2001\n    Croup care,2002\n    Acne care,2003",
        '[{"title": "Gout care", "year": 2001, "children": ["Dose"]}, {"title": "B"}, {"title": "C"}]',
    ],
)
def test_a_list_of_guidelines_is_no_tree(content):
    assert [type(item) for item in read(content, "a.csv")] == [Record] * 3


def test_the_user_can_say_that_indented_titles_are_guidelines():
    assert len(read(FILES["groups.xlsx"], kind=Kind.GUIDELINES)) == 4


def test_an_indented_name_keeps_its_commas_its_sign_and_its_other_cells():
    [tree] = read("Topic\nAge\n  >65 years\n  Gout, acute\nSex\nPlace\nTime", "a.csv")
    assert paths(tree)[:3] == ["Age", "Age / >65 years", "Age / Gout, acute"]
    [tree] = read("Topic,,Synonyms,Id\nJoints,,,j\n,Gout,podagra,g", "a.csv")
    assert tree.above("g") == ("j",) and tree.concepts["g"].keywords == ("podagra",)


def test_libreoffice_indents_by_a_cell_or_by_its_column():
    def build(stream):
        rows = "".join(
            f'<table:table-row><table:table-cell {style} office:value-type="string">'
            f"<text:p>{name}</text:p></table:table-cell></table:table-row>"
            for name, style in (("Heart", 'table:style-name="Default"'), ("Valve", ""))
        )
        spaces = " ".join(
            f'xmlns:{n}="urn:{n}"' for n in ("office", "table", "text", "style", "fo")
        )
        with zipfile.ZipFile(stream, "w") as book:
            book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            book.writestr("META-INF/manifest.xml", "<manifest/>")
            book.writestr(
                "content.xml",
                f'<office:document-content {spaces}><office:automatic-styles><style:style style:name="a">'
                '<style:paragraph-properties fo:margin-left="0.35cm"/></style:style></office:automatic-styles>'
                '<office:body><office:spreadsheet><table:table table:name="S">'
                f'<table:table-column table:default-cell-style-name="a"/>{rows}</table:table>'
                "</office:spreadsheet></office:body></office:document-content>",
            )

    assert paths(read(office_file(build), "a.ods")[0]) == ["Heart", "Heart / Valve"]


@pytest.mark.parametrize(
    "content",
    [
        "<http://x.org/1>\tGout, acute\tM10\n<http://id.nlm.nih.gov/mesh/D001249>\tAstma",
        'uri,notation,label_fi,label_en\nhttp://x.org/1,M10,Kihti,"Gout, acute"\n'
        "http://id.nlm.nih.gov/mesh/D001249,,Astma,",
    ],
)
def test_annif_vocabularies(content):
    [tree] = read(content, "subjects.csv")
    assert list(tree.concepts.values()) == [
        Concept("http://x.org/1", "Gout, acute", codes=(("", "M10"),)),
        Concept("D001249", "Astma"),
    ]


def test_a_stray_quote_swallows_no_indented_rows():
    [tree] = read('Id,Name\n1,Joints\n2,  Gout\n3,"Airways\n4,  Croup\n5,  Asthma', "a.csv")
    assert tree.below("3") == ("4", "5")


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("a.csv", "Heart,\n,Valve\nLung,\n,Croup"),
        ("a.csv", "Heart\n  Valve\n\nLung\n  Croup"),
        ("a.csv", "1 Heart\n1.1 Valve\n2 Lung\n2.1 Croup"),
        ("a.csv", "Heart > Valve\nLung > Croup"),
        ("a.txt", "Heart\n  Valve\nLung\n  Croup"),
        ("a.txt", "1 Heart\n1.1 Valve\n-----\n2 Lung\n2.1 Croup"),
    ],
)
def test_a_title_above_a_tree_with_no_header_is_listed_and_left_out(name, rows):
    items = read(f"Our clinics\n\n{rows}", name, kind=Kind.HIERARCHY)
    [problem], [tree] = ([i for i in items if isinstance(i, t)] for t in (Problem, Hierarchy))
    assert paths(tree) == ["Heart", "Heart / Valve", "Lung", "Lung / Croup"]
    assert problem.where == "line 1" and "“Our clinics” is taken for a title" in problem.message


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [
        "Gout\nHeart\n  Valve\n  Rhythm",
        "Gout\n\n  Acute\n  Chronic\nHeart\n  Valve",
        "Gout\n\nHeart\n  Valve\n  Rhythm\n\nCroup",
    ],
)
def test_a_first_concept_is_no_title(content, name):
    [tree] = read(content, name)
    assert paths(tree)[0] == "Gout"


def test_a_second_sheet_is_said_to_be_unread():
    def build(stream):
        with xlsxwriter.Workbook(stream) as book:
            for year in ("2023", "2024"):
                book.add_worksheet(year).write_column(0, 0, ["Title", f"Gout care in {year}"])

    record, problem = read(office_file(build), "a.xlsx")
    assert record.text.title == "Gout care in 2023"
    assert problem.where == "sheet 2024" and "not read" in problem.message


@pytest.mark.parametrize("kind", [None, Kind.HIERARCHY])
def test_a_missing_level_is_named(kind):
    [problem] = read("Level,Term\n1,Heart\n2,Valve\n,Rhythm\n1,Lung", "a.csv", kind=kind)
    assert problem.where == "line 4" and "level" in problem.message
