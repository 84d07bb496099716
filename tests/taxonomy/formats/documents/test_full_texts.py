import io
import zipfile

import docx
import pytest

from taxonomy.formats.parsing import sources
from tests.samples import office_file, pdf, read

PROSE = [(10, f"Urate is lowered slowly, and line {n} says why that is wise.") for n in "abcdef"]
CITED = "1. Trial of rest. 2020. PMID: 1234567"
OTHER = "2. Trial of ice. doi:10.1000/ICE."


def word_file(stream):
    document = docx.Document()
    document.core_properties.title = "Microsoft Word - draft3"
    document.add_heading("Care of gout", 0)
    document.add_heading("Advice", 1)
    document.add_paragraph("Urate is lowered", style="List Bullet")
    document.add_table(1, 2).cell(0, 1).text = "Ice"
    document.add_heading("References", 1)
    document.add_paragraph(CITED)
    document.add_paragraph(OTHER)
    document.save(stream)


FILES = {
    "a.pdf": pdf(
        [
            [(9, "The Joint Society press"), (20, "Care of"), (20, "gout"), *PROSE],
            [(10, "References"), (10, CITED), (10, OTHER)],
        ],
        "Microsoft Word - draft3",
    ),
    "a.docx": office_file(word_file),
    "a.htm": "<!DOCTYPE html><title>Care of gout | Site</title><nav>Menu</nav><h1>Care of gout</h1>"
    "<p>Urate is lowered<h2>References</h2><ol>"
    f"<li><a href='https://pubmed.ncbi.nlm.nih.gov/1234567/'>Rest</a><li>{OTHER}</ol>",
    "a.txt": f"Care of gout\n\nUrate is lowered.\n\nREFERENCES\n{CITED}\n{OTHER}\n",
    "a.nxml": "<article><front><article-meta><title-group><article-title>Care of <italic>gout</italic>"
    "</article-title></title-group></article-meta></front><body><sec><title>Advice</title>"
    "<p>Urate is lowered</p></sec></body><back><ref><c><pub-id pub-id-type='pmid'>1234567</pub-id></c>"
    f"</ref><ref>{OTHER}</ref></back></article>",
}


@pytest.mark.parametrize("name", FILES)
def test_a_full_text_has_its_real_title_its_text_and_its_references(name):
    [record] = read(FILES[name], name)
    assert record.text.title == "Care of gout"
    assert "Urate is lowered" in record.text.body
    assert "Trial of" not in record.text.body and "Menu" not in record.text.body
    assert record.references == ("1234567", "10.1000/ice")


def test_a_word_document_keeps_its_lists_and_tables():
    [record] = read(FILES["a.docx"])
    assert record.sections[0][:2] == (
        "Advice",
        "<ul><li>Urate is lowered</li></ul><table><tr><td></td><td>Ice</td></tr></table>",
    )


def test_a_scan_and_a_broken_pdf_say_so():
    assert "scan" in read(pdf([[], []]))[0].message
    assert "damaged" in read(b"%PDF-1.4 and no more")[0].message


def test_what_unpacks_past_the_limit_is_refused(monkeypatch):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 20_000)
    monkeypatch.setattr(sources, "MAX_BYTES", 10_000)
    assert "limit" in read(stream.getvalue())[0].message
