"""A document's text must mean what its reader sees."""

import io
import zipfile

import pytest

from tests.samples import SHARED, needs_shared, pdf, read

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*content, properties=""):
    runs = (each if each.startswith("<") else run(each) for each in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def tag(name, content):
    return f"<{name}>{content}</{name}>"


def table(*cells, properties=""):
    row = tag("w:trPr", properties) + "".join(tag("w:tc", cell) for cell in cells)
    return tag("w:tbl", tag("w:tr", row))


def field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def term(name, text):
    return tag(f"m:{name}", tag("m:r", tag("m:t", text)))


def word(body, namespace=TRANSITIONAL, files=(), **parts):
    names = (
        f'xmlns:w="{namespace}" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
        'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    )
    title = p("Gout care", properties='<w:pStyle w:val="Title"/>')
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in {"document": tag("w:body", title + body), **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {names}>{content}</w:{name}>")
        for file in files:
            archive.writestr(*file)
    [item] = read(stream.getvalue())
    return item


RAISED = '<w:vertAlign w:val="superscript"/>'
BOX = tag("w:txbxContent", p("Boxed"))
CODE = field("begin") + "<w:r><w:instrText>IF</w:instrText></w:r>"
WORD_CASES = {
    "insertion in a table": (table(p("Do ", tag("w:ins", run("not ")), "offer")), "Do not offer"),
    "deletion": (p("Do ", tag("w:del", "<w:r><w:delText>not</w:delText><w:noBreakHyphen/></w:r>"), "offer"), "Do offer"),
    "move": (p(tag("w:moveFrom", run("Rest. ")), "Ice. ", tag("w:moveTo", run("Rest."))), "Ice. Rest."),
    "deleted row": (table(p("Old"), properties="<w:del/>") + p("New"), "New"),
    "deleted paragraph mark": (p("Do not ", properties="<w:rPr><w:del/></w:rPr>") + p("offer"), "Do not offer"),
    "hyphens": (p("5", "<w:r><w:noBreakHyphen/></w:r>", "10 mg pred", "<w:r><w:softHyphen/></w:r>", "ni\xadsone"), "5-10 mg prednisone"),
    "symbol": (p('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>', "65"), "≥65"),
    "symbol font": (p("50 ", run("m", '<w:rFonts w:ascii="Symbol"/>'), "g"), "50 μg"),
    "tick": (p('<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>', " Safe"), "✓ Safe"),
    "content control": (tag("w:sdt", tag("w:sdtContent", p("In clinics"))), "In clinics"),
    "nested table": (table(p("Doses") + table(p("5"), p("10"))), "Doses\n5\n10"),
    "text box": (p("Host", tag("w:r", tag("mc:AlternateContent", tag("mc:Choice", BOX) + tag("mc:Fallback", BOX)))), "Host\nBoxed"),
    "nested fields": (p(CODE, CODE, field("separate"), "inner", field("end"), field("separate"), "Table 2", field("end")), "Table 2"),
    "hidden and struck": (p("Do ", run("not ", "<w:vanish/>"), run("ever ", "<w:strike/>"), run("offer", '<w:vanish w:val="0"/>')), "Do offer"),
    "power": (p("10", run("-", RAISED), run("12", RAISED), "/m", run("2", RAISED), " on the 1", run("st", RAISED)), "10^-12/m2 on the 1st"),
    "equation": (p(tag("m:oMath", tag("m:f", term("num", "140-age") + tag("m:den", tag("m:sSup", term("e", "10") + term("sup", "3")))))), "(140-age)/(10^3)"),
    "markup stays text": (p("Age &lt;b&gt; 5 &amp;lt;"), "Age <b> 5 &lt;"),
}  # fmt: skip


@pytest.mark.parametrize("case", WORD_CASES)
@pytest.mark.parametrize("namespace", [TRANSITIONAL, STRICT])
def test_a_word_file_reads_as_word_shows_it(case, namespace):
    body, expected = WORD_CASES[case]
    text = word(body, namespace).text
    assert (text.title, text.body) == ("Gout care", expected)


def test_a_footnote_follows_its_paragraph():
    body = p("Give 5", '<w:r><w:footnoteReference w:id="7"/></w:r>') + p("Review")
    notes = f'<w:footnote w:id="7">{p("Not in pregnancy")}</w:footnote>'
    assert word(body, footnotes=notes).text.body == "Give 5[1]\n[1] Not in pregnancy\nReview"


def test_smart_art_follows_its_paragraph_in_the_order_of_its_text_pane():
    points = "".join(
        f'<pt modelId="{key}"><t><p><r><t>{start}</t></r><r><t>{end}</t></r></p></t></pt>'
        for key, start, end in (("b", "Re", "fer"), ("c", "Urate ", "&lt;6"), ("a", "Test", ""))
    )
    links = (
        '<cxn srcId="0" destId="b" srcOrd="1"/><cxn srcId="0" destId="a" srcOrd="0"/>'
        '<cxn srcId="a" destId="c" srcOrd="0"/><cxn type="presOf" srcId="0" destId="c" srcOrd="0"/>'
    )
    files = {
        "word/diagrams/data1.xml": '<dataModel><ptLst><pt modelId="0" type="doc"/>'
        f"{points}</ptLst><cxnLst>{links}</cxnLst></dataModel>",
        "word/_rels/document.xml.rels": "<Relationships>"
        '<Relationship Id="rId7" Type="x/diagramData" Target="diagrams/data1.xml"/></Relationships>',
    }
    drawing = '<w:r><w:drawing><relIds xmlns:r="urn:r" r:dm="rId7"/></w:drawing></w:r>'
    record = word(p("Steps:", drawing) + p("Then rest."), files=files.items())
    assert record.text.body == "Steps:\n• Test\n• Urate <6\n• Refer\nThen rest."


def test_styles_are_followed_to_those_that_they_are_based_on():
    styles = (
        '<w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>'
        '<w:style w:styleId="Own"><w:basedOn w:val="Kop1"/></w:style>'
        '<w:style w:styleId="Rec"><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Hint"><w:basedOn w:val="Hint"/><w:rPr><w:vanish/></w:rPr></w:style>'
    )
    used = {"Own": "Advice", "Hint": "Fill this in", "Rec": "Rest"}
    body = "".join(p(text, properties=f'<w:pStyle w:val="{key}"/>') for key, text in used.items())
    [section] = word(body, styles=styles).sections
    assert section[:2] == ("Advice", "<ul><li>Rest</li></ul>")


def test_a_word_file_with_unconverted_text_is_not_read_in_part():
    assert "save it again" in word("<w:altChunk/>").message


@needs_shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("nobreakhyphen.docx", "Give 5-10 mg for COVID-19 in non-Hodgkin lymphoma if age ≥65."),
        ("nested-table.docx", "Outer.\nInner recommendation.\nDose: 200 micrograms"),
        ("by-eye/moved.docx", "Stays.\nMoved sentence."),
    ],
)
def test_the_awkward_word_files(name, expected):
    [record] = read((SHARED / "awkward" / name).read_bytes())
    assert record.text.body == expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p>Under <b>10</b><sup>9</sup>/L of B<sub>12</sub>", "Under 10^9/L of B12"),
        ("<p>Give 5.<sup>12</sup>", "Give 5.^12"),
        ("<p>Do <del>not</del> <s>ever</s> <ins>now</ins> offer", "Do now offer"),
        ("<p>Do <span style='text-decoration: line-through'>not</span> <span hidden>ever</span> offer", "Do offer"),
        ("<p>Age <span style='font-family:Symbol'>³</span>65, 5 <font face=Symbol>m</font>g", "Age ≥65, 5 μg"),
        ("<aside>Menu</aside><article><aside>Never with warfarin</aside></article>", "Never with warfarin"),
        ("<div><span>5</span></div><div><span>10</span></div>", "5 10"),
        ("<p><math><mfrac><mn>1</mn><msup><mn>10</mn><mn>3</mn></msup></mfrac><annotation>tex</annotation></math>", "1/(10^3)"),
    ],
)  # fmt: skip
def test_a_web_page_reads_as_it_is_shown(markup, expected):
    [record] = read(f"<html><title>Gout care</title><body>{markup}")
    assert record.text.body == expected


def test_jats_keeps_its_signs_and_what_lies_outside_its_body():
    [record] = read(
        '<!DOCTYPE article SYSTEM "jats.dtd"><article xmlns:mml="http://www.w3.org/1998/Math/MathML">'
        "<front><article-meta><title-group><article-title>Sj&ouml;gren at 10<sup>9</sup></article-title>"
        "</title-group><abstract abstract-type='graphical'><p>Picture</p></abstract>"
        "<abstract><p>Gist</p></abstract></article-meta></front>"
        "<body><sec><title>Advice</title><p>Do <strike>not</strike> give 5<xref ref-type='bibr'>12</xref> at &ge;"
        "<alternatives><tex-math>10^3</tex-math><mml:math><mml:msup><mml:mn>10</mml:mn><mml:mn>3</mml:mn>"
        "</mml:msup></mml:math></alternatives></p></sec></body><back><app-group><app><p>Doses</p></app></app-group></back>"
        "<floats-group><table-wrap><table><tr><td>5<break/>10</td></tr></table></table-wrap></floats-group></article>"
    )
    assert (record.text.title, record.text.summary) == ("Sjögren at 10^9", "Gist\nPicture")
    assert record.text.body.splitlines() == [
        "Advice", "Do give 5^12 at ≥10^3", "Tables and figures", "5", "10", "Appendices", "Doses",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "content",
    [
        "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article>"
        "<ArticleTitle>Under 10<sup>9</sup>/L</ArticleTitle></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>",
        "title,year\nUnder 10<sup>9</sup>/L,2020",
    ],
)
def test_a_citation_keeps_its_powers(content):
    assert read(content, "a.csv")[0].text.title == "Under 10^9/L"


def test_a_pdf_keeps_its_powers_and_the_hyphen_before_a_number():
    lines = [
        (10, "Platelets of 150 x 10) Tj /F 7 Tf 4 Ts (9) Tj /F 10 Tf 0 Ts (/L are usual in COVID-"),
        (10, "19 and need no treatment before 2020."),
    ]
    [record] = read(pdf([lines], "Care of gout"))
    assert "150 x 10^9" in record.text.body
    assert "COVID-19 and need no treatment before 2020." in record.text.body


def test_a_stray_quote_swallows_no_rows():
    records = read(
        'title,abstract\n"Otitis,Wait\nGout,Rest\nCroup,"Calm, steroid"\nAcne,"One\ntwo, three"\n',
        "a.csv",
    )
    assert [r.text.summary for r in records] == ["Wait", "Rest", "Calm, steroid", "One\ntwo, three"]
