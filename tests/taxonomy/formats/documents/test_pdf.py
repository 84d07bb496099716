"""PDFs as journals, agencies and word processors set them."""

import threading

import pytest

from taxonomy.exchange.importing import import_files
from taxonomy.formats.documents import pdf as pdf_reader
from taxonomy.formats.documents.pdfium import using_pdfium
from taxonomy.store.guidelines import listings
from tests.fake_pubmed import article
from tests.samples import SHARED, needs_shared, pdf, read

TITLE = "Managing gout in older adults"
ADVICE = "Offer urate lowering treatment after a second flare."
JOINTS = ["toe", "knee", "wrist", "ankle", "elbow", "thumb"]


def at(x, y, text, size=10):
    """A line for `pdf` that stands at a place of its own, from the page's top left."""
    return size, f") Tj 1 0 0 1 {x} {800 - y} Tm ({text}"


def column(x, y, *lines, size=10):
    return [at(x, y + 1.3 * size * number, line, size) for number, line in enumerate(lines)]


def guideline(*lines, title=""):
    page = [at(50, 100, TITLE, 20), at(50, 130, ADVICE), *column(50, 170, *lines)]
    return read(pdf([page], title))[0]


def journal_pages():
    return [
        [
            *column(
                50, 100, f"and rest the {joint}.", f"Examine the {joint} at each visit, cool it"
            ),
            at(200, 400, "Draft for comment", 40),
            at(50, 40, f"The {joint} {number + 11}", 8),
            *column(
                50, 720, "Gout in adults", "Reuse needs consent.", f"Page {number + 1} of", "6"
            ),
        ]
        for number, joint in enumerate(JOINTS)
    ]


def test_running_heads_feet_and_watermarks_go_and_a_sentence_runs_over_the_page():
    lines = read(pdf(journal_pages(), TITLE))[0].text.body.splitlines()
    assert "Examine the toe at each visit, cool it and rest the knee." in lines
    assert all(line.startswith(("Examine", "and rest")) for line in lines)


def test_what_only_happens_to_recur_at_a_pages_edge_stays():
    pages = [
        [
            at(50, 100, f"Examine the {joint} for {sign}."),
            at(50, 700, "Grade A" if joint == "toe" else sign + joint),
        ]
        for sign in ("heat", "pain", "tophi")
        for joint in JOINTS
    ]
    assert read(pdf(pages, TITLE))[0].text.body.count("Grade A") == 3


def two_columns():
    return [
        at(50, 100, TITLE, 20),
        *column(50, 175, "Long-term use of allopurinol is safe in most", "adults who are seen in the clinics of the", "NHS. It is started at a low dose."),
        *column(50, 225, "Colchicine helps in a flare, and its long-", "term use is wise while the dose of allo-"),
        at(50, 700, "* Unless the kidneys fail.", 7),
        *column(320, 100, "purinol is still being raised."),
        at(320, 140, "Recommendations", 14),
        *column(320, 165, "\\267 Rest the joint until the swelling has", "gone down", "\\267 Apply ice"),
        at(50, 150, "Background", 14),
    ]  # fmt: skip


FILES = {
    "columns.pdf": pdf(
        [[*two_columns(), at(50, 740, "Invent Med. 2021;12:1. doi:10.5555/im.1", 7)]]
    ),
    "pages.pdf": pdf(journal_pages()[:4]),
}
"""For the fuzzer."""


def test_lines_become_paragraphs_under_their_headings():
    [record] = read(pdf([two_columns()]))
    assert [section.heading for section in record.sections] == ["Background", "Recommendations"]
    assert record.text.body.splitlines() == [
        "Background",
        "Long-term use of allopurinol is safe in most adults who are seen in the clinics of the NHS. It is started at a low dose.",
        "Colchicine helps in a flare, and its long-term use is wise while the dose of allopurinol is still being raised.",
        "* Unless the kidneys fail.",
        "Recommendations",
        "• Rest the joint until the swelling has gone down",
        "• Apply ice",
    ]


def test_a_drafts_line_numbers_go_but_a_tables_doses_stay():
    prose = [f"the {joint} is rested until its swelling has gone down, and" for joint in JOINTS]
    numbers = column(20, 100, *map(str, range(41, 47)))
    for order in (
        zip(numbers, column(72, 100, *prose), strict=True),
        zip(column(72, 100, *prose), numbers, strict=True),
    ):
        page = [part for pair in order for part in pair]
        assert read(pdf([page], TITLE))[0].text.body == " ".join(prose)
    doses = [f"{weight} kg: {weight * 2} mg" for weight in range(41, 53)]
    assert guideline(*doses).text.body.splitlines()[1:] == doses


def test_a_sentence_ends_after_the_works_that_it_cites():
    body = guideline("Rest helps most adults.22,24 Ice helps too.").text.body
    assert "Rest helps most adults [22,24]. Ice helps too." in body


def test_words_that_are_set_tight_stay_apart():
    tight = ") Tj [(Screening) -110 (lowers) -110 (cancer) -110 (mortality)] TJ ("
    line = f"We find that{' '}{tight.replace('Screening', 'screening')}"
    assert "screening lowers cancer mortality" in guideline(line).text.body


@pytest.mark.parametrize(
    ("named", "title"),
    [
        ("", TITLE),
        ("Guideline template for authors", TITLE),
        ("Managing gout", TITLE),
        (f"{TITLE}: XG1", f"{TITLE}: XG1"),
    ],
)
def test_the_printed_title_outranks_properties_that_are_not_printed(named, title):
    assert guideline(title=named).text.title == title


def test_a_journals_name_is_no_title_and_a_title_may_be_the_running_head():
    first = [
        at(50, 80, "The Invented Journal of Medicine", 26),
        at(50, 120, TITLE, 18),
        at(50, 150, ADVICE),
    ]
    rest = [
        [at(50, 40, TITLE, 8), at(50, 100, f"Examine the {joint} at each visit.")]
        for joint in JOINTS
    ]
    assert read(pdf([first, *rest]))[0].text.title == TITLE


@pytest.mark.parametrize(
    ("lines", "year"),
    [
        (["Published: 14 September 1998", "Last updated: 2 May 2004"], 1998),
        (
            ["Received 3 May 2017; published online 9 December 2018", "Invent Med. 2019;12:1-9"],
            2019,
        ),
        (["Next review:", "March 2025", "Issue date: 03/2021"], 2021),
        (["Review date:", "March 2025", "AUGUST 2004"], 2004),
        (
            [
                "Issued: May 2014",
                "",
                "",
                "It replaces the guideline that appeared in",
                "Gut. 2006;3:1.",
            ],
            2014,
        ),
        (["Copyright 2011-2016 Invented Institute"], 2016),
        (["A trial published in 1987 showed this.", "Ito K, Li B. On ice. Gut. 2001;48:10."], None),
    ],
)
def test_the_year_is_that_of_its_own_publication(lines, year):
    assert guideline(*lines).year == year


@pytest.mark.parametrize(
    "lines",
    [
        ["Invent Med. 2021;12:100-110. doi:10.5555/im.2021.1"],
        ["https://doi.org/10.5555/im.", "2021.1"],
        [
            "DOI: 10.5555/IM.2021.1",
            "",
            "",
            "This replaces the guideline of 2012, doi:10.5555/im.old",
        ],
        [
            "Cite this article as: Ito K, Li B. Managing gout: an update.",
            "Invent Med 2021. doi:10.5555/im.2021.1",
        ],
    ],
)
def test_its_own_doi_is_taken(lines):
    assert guideline(*lines).doi == "10.5555/im.2021.1"


@pytest.mark.parametrize(
    "lines",
    [
        [
            "This guideline replaces the one that the society issued before.",
            "Invent Med. 2012;3:1-9. doi:10.5555/im.old",
        ],
        ["It replaces doi:10.5555/im.old and doi:10.5555/im.older"],
        ["Previous version:", "doi:10.5555/im.old"],
        ["See also:", "https://doi.org/10.5555/im.old"],
        ["Rest was shown to help in a large trial \\(doi:10.5555/im.old\\)."],
        ["1. Gout Group. Rest. Invent Med. 2012;3:1. doi:10.5555/im.old"],
        ["Ito K, Li B. Managing Gout. Invent Med. 2012;3:1.", "doi:10.5555/im.old"],
        ["References", "doi:10.5555/im.old"],
        ["doi:10.5555/im.one", "", "", "doi:10.5555/im.other"],
        ["Data: doi:10.5281/zenodo.1"],
    ],
)
def test_another_works_doi_is_not(lines):
    assert guideline(*lines).doi == ""


def test_a_pdf_joins_its_pubmed_record_and_not_the_edition_before(empty, write):
    records = article(1, TITLE, "10.5555/im.old") + article(2, TITLE, "10.5555/im.new")
    page = [
        at(50, 100, TITLE, 20),
        at(50, 130, "This updates doi:10.5555/im.old."),
        at(50, 760, "doi:10.5555/im.new", 8),
    ]
    import_files(empty, [write("a.xml", f"<PubmedArticleSet>{records}</PubmedArticleSet>")])
    report = import_files(empty, [write("a.pdf", pdf([page]))])
    assert (report.added, [each.id for each in listings(empty)]) == (0, ["1", "2"])
    assert read(pdf([page]))[0].doi == "10.5555/im.new"


def test_a_file_that_an_earlier_version_read_otherwise_comes_in_only_once(
    empty, write, monkeypatch
):
    path = write("a.pdf", pdf(journal_pages(), TITLE))
    with monkeypatch.context() as earlier:
        earlier.setattr(pdf_reader.pdf_layout, "without_running_lines", lambda pages, _: pages)
        import_files(empty, [path])
    report = import_files(empty, [path])
    assert (report.added, len(report.changed), len(listings(empty))) == (0, 1, 1)


@pytest.mark.parametrize(
    ("end", "start", "doi"),
    [
        ("10.5555/im.", "0000123", "10.5555/im.0000123"),
        ("10", ".5555/im.1", "10.5555/im.1"),
        ("10.", "5555/im.1", "10.5555/im.1"),
        ("10.5555", "/IM1", "10.5555/im1"),
        ("10.5555/", "imaa", "10.5555/imaa"),
        ("10.5555/im.2016", ".0634", "10.5555/im.2016.0634"),
        ("10.5555/j.", "im.2018.11.004. Epub 2018", "10.5555/j.im.2018.11.004"),
        ("10.5555/s0140-", "6736\\(09\\)6-1", "10.5555/s0140-6736(09)6-1"),
        ("10.5555/im-", "abc.1", "10.5555/im-abc.1"),
        ("10.5555/im.1.", "Epub 2019 May 3.", "10.5555/im.1"),
        ("10.5555/im.1", "\\(2019\\).", "10.5555/im.1"),
        ("10.5555/im.1.", "2. Li B. On ice. 2019.", "10.5555/im.1"),
        ("10.5555/im.1.", "2 Li B. On ice. 2019.", "10.5555/im.1"),
        ("10.5555/im.1/full", "Li B. On ice. 2019.", "10.5555/im.1"),
    ],
)
def test_a_doi_that_wraps_is_whole_and_takes_nothing_more(end, start, doi):
    lines = ["References", f"1. Ito K. On rest. Invent Med. 2019;1:1-9. doi:{end}", start]
    assert guideline(*lines).references == (doi,)
    assert read("\n".join([TITLE, *lines]).replace("\\", ""), "a.txt")[0].references == (doi,)


def test_an_appendix_after_the_references_is_read_and_a_tables_reference_starts_none():
    cited = [f"{n}. Ito K. On the {joint}. Gut. 2019;{n}:1." for n, joint in enumerate(JOINTS, 1)]
    pages = [
        [at(50, 100, TITLE, 20), *column(50, 140, "Odds ratio", "Reference", "1.4", "2.0", ADVICE)],
        [
            at(50, 100, "References", 14),
            *column(50, 130, *cited),
            at(50, 300, "Appendix", 14),
            at(50, 330, "Give ice."),
        ],
    ]
    body = read(pdf(pages))[0].text.body
    assert ADVICE in body and "Give ice." in body and "Ito" not in body


def test_a_scan_with_only_a_stamp_on_each_page_is_a_scan():
    assert (
        "scan" in read(pdf([[at(50, 780, "Downloaded from the library on 3 May")]] * 4))[0].message
    )


def test_others_can_use_pdfium_between_an_imports_pages(monkeypatch):
    events, page_text = [], pdf_reader.PageText

    def draw():
        with using_pdfium():
            events.append("drawn")

    def reading(page):
        if not events:
            other.start()
            other.join(0.05)  # By then it waits for the lock.
        events.append("read")
        return page_text(page)

    other = threading.Thread(target=draw)
    monkeypatch.setattr(pdf_reader, "PageText", reading)
    read(pdf(journal_pages()))
    other.join()
    assert events[:2] == ["read", "drawn"]


@needs_shared
@pytest.mark.parametrize(
    ("name", "start", "year", "doi", "running"),
    [
        ("2018-Ch*", "2018 Cholesterol Clinical", 2019, "10.7326/m19-0365", "Downloaded from"),
        ("colorectal*", "Screening for Colorectal", 2021, "10.1001/jama.2021.6238", "All rights"),
        ("nice*", "Suspected cancer: recognition", 2015, "", "Notice of rights"),
        (
            "obesity*",
            "CLINICAL GUIDELINES ON THE IDENTIFICATION,",
            1998,
            "",
            "Historical Reference",
        ),
    ],
)
def test_real_guidelines(name, start, year, doi, running):
    [record] = read(next((SHARED / "awkward/real").glob(f"{name}.pdf")).read_bytes())
    assert record.text.title.startswith(start) and (record.year, record.doi) == (year, doi)
    assert running not in record.text.body


def test_pages_that_are_scans_are_named_and_blank_ones_are_not():
    scan = [(1, ") Tj ET q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q BT (")]
    first = [at(50, 100, TITLE, 20), *column(50, 130, *(f"{ADVICE} Cool the {j}." for j in JOINTS))]
    content = pdf([first, scan, scan, scan, [], scan])
    record, problem = read(content)
    assert record.text.title == TITLE and record.document == content
    assert problem.where == "pages 2–4, 6" and "OCR" in problem.message
