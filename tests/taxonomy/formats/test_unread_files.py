"""A file that is not read is named for what it is, and never comes in as one guideline."""

import zipfile

import pytest

from taxonomy.errors import Problem
from taxonomy.formats.parsing.sources import sources
from taxonomy.formats.reading import read_source
from taxonomy.guidelines import Record
from tests.samples import office_file, read

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
NAMES = ["Gout", "Croup", "Acne", "Asthma", "Otitis media"]
CITATIONS = [f"Ames A. {name} in adults. Joints. 2021;12(3):1-9." for name in NAMES]


def zipped(**members):
    def build(stream):
        with zipfile.ZipFile(stream, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return office_file(build)


UNREAD = {
    "a.enl": (b"SQLite format 3\0", "EndNote library"),
    "a.enlx": (zipped(sdb="a", rdb="b"), "EndNote library"),
    "zotero.sqlite": (b"SQLite format 3\0", "Zotero"),
    "a.doc": (OLE + "WordDocument".encode("utf-16-le"), "Word 97"),
    "a.xls": (OLE + "Workbook".encode("utf-16-le"), "Excel 97"),
    "locked.xlsx": (OLE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "page.xls": ("<html><table><tr><td>Title<tr><td>Gout</table>", "save it as .xlsx"),
    "rich.doc": (r"{\rtf1\ansi Gout}", "RTF"),
    "a.odt": (zipped(mimetype="application/vnd.oasis.opendocument.text", **{"content.xml": "<a/>"}), "OpenDocument text"),
    "a.7z": (b"7z\xbc\xaf\x27\x1c", "unpack"),
    "scan": (b"\x89PNG\r\n\x1a\n", "picture"),
    "abstract.txt": ("1. Joints. 2021 Mar;12:1.\n\nGout.\n\nAmes A.\n\nRest.\n\nDOI: 10.5555/a\nPMID: 11\n", "Abstract (text)"),
    "summary.txt": ("1: Ames A. Gout. Joints. 2021;12:1.\nPMID: 11.\n", "Summary (text)"),
    "pmids.txt": ("30922926\n30922927\n", "list of PMIDs"),
    "dois.txt": ("DOI\n10.5555/a\nhttps://doi.org/10.5555/b\n", "list of DOIs"),
    "links.txt": ("https://example.org/a\nhttps://example.org/b\n", "list of links"),
    "scopus.txt": ("Scopus\nEXPORT DATE: 01 May 2024\n\nAmes A.\nGout\n(2021) Joints\n", "Scopus"),
    "embase.txt": ("RECORD 1\nTITLE\n  Gout\n\nRECORD 2\nTITLE\n  Croup\n", "Embase"),
    "fields.txt": ("Title: Gout\nAbstract: Rest.\n\nTitle: Croup\nAbstract: Calm.\n", "several titles"),
    "titles.txt": ("\n".join(NAMES), "seems to be a list"),
    "cited.txt": ("\n".join(CITATIONS), "bibliography"),
    "cited.html": ("<html><h1>Reading</h1><p>" + "<p>".join(CITATIONS), "bibliography"),
    "medline.html": ("<html><pre>PMID- 11\nTI  - Gout</pre>", "saved as a web page"),
    "tabs.txt": ("Nr\tRubrik\n1\tGikt hos vuxna.\n2\tKrupp hos barn.\n", "headings are not known"),
    "zotero.rdf": ('<r:RDF xmlns:r="r:" xmlns:z="http://www.zotero.org/namespaces/export#"/>', "Zotero RDF"),
    "mods.xml": ("<modsCollection/>", "MODS"),
    "own.xml": ("<all>" + '<doc><title>Gout</title><year>2021</year><topic name="Joints"/></doc>' * 2 + "</all>", "2 <doc> records"),
    "answer.json": ('{"title": "Search", "hits": {"items": [{"title": "Gout"}]}}', "list under “items”"),
    "own.json": ('[{"rubrik": "Gikt"}]', "no title"),
}  # fmt: skip


@pytest.mark.parametrize("name", UNREAD)
def test_the_message_says_what_the_file_seems_to_be(name, write):
    content, words = UNREAD[name]
    [source] = sources([write(name, content)])
    [problem] = [item for item in read_source(source) if isinstance(item, Record | Problem)]
    assert words in problem.message
    assert not any(word in problem.message for word in ("damaged", "well-formed", "cut short"))


@pytest.mark.parametrize(
    "text",
    [
        "<5 years: care of croup\n\nKeep the child calm.",
        "Gout\n\nRest the joint. Offer ice.\nReview it in a week.\n\nReferences\n" + "\n".join(CITATIONS * 9),
        "1. Gout\n\nRest the joint.\n\nReferences\n\nAmes A. Gout. 2021.\n\nPMID: 30922926\n",
        "Gout\n\n" + "Rest the joint, and offer ice. " * 9 + "\nCite it as:\n@misc{a,\ntitle={Gout}}",
        "Gout, acute\nRest it, then review.\nOffer ice, then review.\nAdvise, then review.",
        "Gout\n1.\tRest the joint.\n2.\tOffer ice.\n3.\tReview it.\n4.\tRefer.\n",
    ],
)  # fmt: skip
def test_one_guideline_is_not_taken_for_a_list(text):
    [record] = read(text, "gout.txt")
    assert record.text.title == text.partition("\n")[0]


def test_markdown_is_taken_for_one_guideline_at_its_word():
    assert read("\n".join(NAMES), "a.md")[0].text.title == "Gout"
