"""Bibliographic exports: PubMed XML, MEDLINE, RIS and tables."""

import json

import pytest
import xlsxwriter

from taxonomy.concepts import Hierarchy
from taxonomy.formats.tables.columns import Kind
from taxonomy.guidelines import Record
from tests.samples import SHARED, needs_shared, office_file, read

PUBMED = """<?xml version="1.0"?>
<!DOCTYPE PubmedArticleSet SYSTEM "{dtd}">
<PubmedArticleSet><PubmedArticle><MedlineCitation IndexingMethod="Automated"><PMID>11</PMID><Article>
<Journal><JournalIssue><PubDate><MedlineDate>Winter 2019-2020</MedlineDate></PubDate></JournalIssue></Journal>
<ArticleTitle>CO<sub>2</sub> in <i>gout</i>.</ArticleTitle>
<Abstract><AbstractText Label="AIM">Less pain.</AbstractText></Abstract></Article>
<MeshHeadingList><MeshHeading><DescriptorName UI="D006073"/><QualifierName MajorTopicYN="Y"/></MeshHeading>
<MeshHeading><DescriptorName UI="D006801"/></MeshHeading></MeshHeadingList></MedlineCitation>
<PubmedData><ArticleIdList><ArticleId IdType="doi">10.1000/OWN</ArticleId></ArticleIdList>
<ReferenceList><ReferenceList><Reference><ArticleIdList><ArticleId IdType="pubmed">22</ArticleId></ArticleIdList></Reference>
</ReferenceList><Reference><Citation>Gut 2001 (doi:10.1000/x(1)).</Citation></Reference></ReferenceList></PubmedData>
</PubmedArticle><DeleteCitation><PMID>33</PMID></DeleteCitation></PubmedArticleSet>"""


def test_pubmed_xml(write):
    [record] = read(PUBMED.format(dtd=write("never-read.dtd", "<!broken").as_uri()))
    assert (record.id, record.doi, record.year) == ("11", "10.1000/own", 2019)
    assert (record.text.title, record.text.summary) == ("CO2 in gout.", "AIM: Less pain.")
    assert (record.headings, record.major, record.method) == (
        ("D006073", "D006801"),
        ("D006073",),
        "Automated",
    )
    assert record.references == ("22", "10.1000/x(1)")


def test_pubmed_xml_that_is_cut_short_keeps_its_whole_records():
    record, problem = read(PUBMED[:-30])
    assert record.id == "11" and "cut short" in problem.message


def test_medline_text():
    first, second = read(
        "\r\nPMID- 11\r\nTI  - Gout in\r\n      winter.\r\nMH  - Gout/*therapy\r\nMH  - Humans\r\n"
        "AID - S1 [pii]\r\nAID - 10.1000/a [doi]\r\n\r\nPMID- 12\r\nBTI - A book\r\n",
        "named.ris",
    )
    assert (first.text.title, first.doi, first.major) == (
        "Gout in winter.",
        "10.1000/a",
        ("Gout",),
    )
    assert (second.id, second.text.title) == ("12", "A book")


@pytest.mark.parametrize(
    ("lines", "pmid"),
    [
        ("DB  - Embase\nC5  - 11", "11"),
        ("DB  - Scopus\nC2  - 11", "11"),
        ("DP  - NLM\nAN  - 11", "11"),
        ("DB  - CINAHL\nAN  - 11\nC5  - 12", ""),
    ],
)
def test_ris_finds_the_pmid_only_where_that_database_keeps_it(lines, pmid):
    [record] = read(f"1.\nLink to Ovid\nTY  - JOUR\nT1  - Gout\nN2  - One\ntwo\n{lines}\nER  -\n")
    assert (record.pmid, record.text.title, record.text.summary) == (pmid, "Gout", "One\ntwo")


ROWS = [["PubMed ID", "Article Title", "Publication Year"], ["11", "Ménière; a, b", "2020"]]


def workbook(stream):
    with xlsxwriter.Workbook(stream) as book:
        book.add_worksheet("Notes").write(0, 0, "Exported today")
        sheet = book.add_worksheet()
        sheet.write_row(2, 1, ROWS[0])
        sheet.write_row(3, 1, [11, ROWS[1][1], 2020])


@pytest.mark.parametrize(
    "content",
    [
        'PubMed ID,Article Title,Publication Year\n11,"Ménière; a, b",2020',
        'Our search;;\n\npmid;TITLE;year\n;;\nPUBMED 11;"Ménière; a, b";2020\n'.encode("cp1252"),
        "PMID\tTitle\tYear\r\n11.0\tMénière; a, b\t2020.0\r\n".encode("utf-16"),
        office_file(workbook),
    ],
    ids=["clean", "semicolons", "tabs", "xlsx"],
)
def test_a_table_as_people_save_it(content):
    [record] = read(content, "table.csv")
    assert (record.id, record.text.title, record.year) == ("11", "Ménière; a, b", 2020)


def test_unknown_columns_are_named_and_can_be_corrected():
    table = "Nr,Rubrik\n7,Gikt"
    [problem] = read(table, "t.csv")
    assert "Guidelines need “Title”" in problem.message
    [record] = read(table, "t.csv", kind=Kind.GUIDELINES, columns={"rubrik": "title", "nr": "id"})
    assert (record.id, record.text.title) == ("7", "Gikt")


def test_a_bad_row_is_listed_by_line_and_the_rest_is_read():
    problem, record = read('pmid,title\n1.2E+07,"Two\nlines"\n12,Gout', "t.csv")
    assert (problem.where, problem.message, record.id) == (
        "line 2",
        "“1.2E+07” is not a PMID",
        "12",
    )


def test_two_columns_of_one_name_are_ambiguous():
    assert "two columns" in read("title,Title\na,b", "t.csv")[0].message


@needs_shared
def test_real_files_hold_what_they_should():
    expected = json.loads((SHARED / "files/expected.json").read_text(encoding="utf-8"))
    found = {}
    for name in expected:
        items = read((SHARED / "files" / name).read_bytes(), name)
        found[name] = sum(
            len(item.concepts) if isinstance(item, Hierarchy) else isinstance(item, Record)
            for item in items
        )
    assert found == {name: want["read"] for name, want in expected.items()}


@pytest.mark.parametrize(
    "cell", ["30,922,926", "30\u00a0922\u00a0926", "3.0922926E+07", "PMID: 30922926"]
)
def test_a_pmid_as_a_spreadsheet_shows_it(cell):
    assert read(f"pmid;title\n{cell};Gout", "t.csv")[0].id == "30922926"


def test_tags_that_went_through_a_word_processor():
    [record] = read("TY  - JOUR\nTI\u00a0 - Gout\nAB  – Ice\nER  - ")
    assert (record.text.title, record.text.summary) == ("Gout", "Ice")
