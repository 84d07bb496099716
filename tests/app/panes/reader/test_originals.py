import sqlite3
from contextlib import closing
from pathlib import Path

import docx
import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QColor, QDesktopServices

from app.panes.reader import source
from app.widgets.theme import LIGHT
from taxonomy.text.outline import Place
from tests.app.reading import HIGHLIGHTS, marked, marks, point_of, text_of
from tests.samples import office_file, pdf, write_records

ADVICE = "Children with asthma should carry a reliever inhaler at all times"
PAGES = [[(18, "Notes for teachers"), (12, ADVICE + ".")]]
LOCKED = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/ID[(a)(a)]/Root" % (
    b"o" * 32,
    b"u" * 32,
)


class Catcher(QObject):
    def __init__(self):
        super().__init__()
        self.addresses = []

    @Slot(QUrl)
    def catch(self, address):
        self.addresses.append(address)


@pytest.fixture(autouse=True)
def opened(qapp):
    """What would have been opened."""
    catcher, schemes = Catcher(), ("http", "https", "file")
    for scheme in schemes:
        QDesktopServices.setUrlHandler(scheme, catcher, "catch")
    yield catcher.addresses
    for scheme in schemes:
        QDesktopServices.unsetUrlHandler(scheme)


@pytest.fixture
def tamper(window, project):
    def tamper(*statements):
        with closing(sqlite3.connect(project.path)) as connection, connection:
            for statement, *values in statements:
                connection.execute(statement, values)
        window.page.workspace.notice_other_programs()

    return tamper


@pytest.mark.parametrize("turn", [b"", b"/Rotate 90/CropBox[20 300 590 790]"])
def test_the_evidence_is_highlighted_on_the_letters_of_the_page(read, write, qtbot, turn):
    content = pdf(PAGES).replace(b"/Type/Page/", b"/Type/Page" + turn + b"/")
    reader = read(write("notes.pdf", content))
    qtbot.waitUntil(lambda: {ADVICE, "asthma"} <= set(marked(reader)), timeout=30_000)
    area = dict(marks(reader, *HIGHLIGHTS))["asthma"].toRect().adjusted(1, 1, -1, -1)
    image = reader.view.viewport().grab(area).toImage()
    pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
    assert QColor(LIGHT.highlight) in pixels and min(p.lightness() for p in pixels) < 150


def test_a_page_is_drawn_in_the_pixels_of_the_screen(read, write, qtbot, monkeypatch):
    view = read(write("notes.pdf", pdf(PAGES))).view
    qtbot.waitUntil(lambda: view.sheets.is_ready(0))
    usual = view.sheets.picture(0).width()
    monkeypatch.setattr(view, "devicePixelRatioF", lambda: 2.0)
    view.viewport().update()
    qtbot.waitUntil(lambda: view.sheets.picture(0).width() == 2 * usual)


def test_a_key_switches_to_the_text_and_back(read, write, press, qtbot):
    reader = read(write("notes.pdf", pdf(PAGES)))
    press("Ctrl+T")
    assert not reader.shows_pages and point_of(reader, "reliever")
    reader.toolbar.switch.click()
    assert reader.shows_pages
    qtbot.waitUntil(lambda: reader.toolbar.page.text() == "Page 1 of 1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.4 and no more", "is a damaged PDF"),
        (pdf(PAGES).replace(b"/Root", LOCKED), "is protected by a password"),
    ],
    ids=["damaged", "encrypted"],
)
def test_an_unreadable_original_falls_to_the_text(read, write, tamper, qtbot, content, cause):
    reader = read(write("notes.pdf", pdf(PAGES)))
    tamper(
        ("UPDATE original_parts SET content = ?", content),
        ("UPDATE originals SET size = ? WHERE is_pdf", len(content)),
    )
    qtbot.waitUntil(lambda: f"“notes.pdf”, {cause}" in reader.toolbar.notice.text())
    assert point_of(reader, "reliever") and not reader.toolbar.switch.isVisible()


def test_a_missing_original_is_named_with_the_way_to_get_it_back(read, write, tamper, screen):
    reader = read(write("notes.pdf", pdf(PAGES)))
    tamper(("DELETE FROM original_parts",), ("UPDATE originals SET size = NULL",))
    notice = reader.toolbar.notice
    assert notice.isVisible() and "“notes.pdf”, is missing" in notice.text()
    assert "Import that file again" in notice.text() and "reliever" in text_of(reader)
    screen.open_guideline("g1")
    assert not notice.isVisible() and reader.toolbar.source.name.text() == "small.jsonl"


@pytest.fixture
def word_file(write):
    document = docx.Document()
    document.add_paragraph(ADVICE)
    return write("notes.docx", office_file(document.save))


def test_a_word_file_can_be_saved_or_opened(read, word_file, opened, tmp_path, monkeypatch, qtbot):
    links, copy = read(word_file).toolbar.source, tmp_path / "copy.docx"
    assert links.file.isVisible() and links.file.text() == "notes.docx"
    monkeypatch.setattr(source, "ask_path", lambda *_: copy)
    links.save.trigger()
    links.open.trigger()
    qtbot.waitUntil(lambda: bool(opened))
    shown = Path(opened[0].toLocalFile())
    assert shown.name == "notes.docx"
    assert shown.read_bytes() == copy.read_bytes() == word_file.read_bytes()


def test_a_name_from_someone_elses_project_is_neither_a_path_nor_a_program(
    read, word_file, tamper, opened, qtbot
):
    links = read(word_file).toolbar.source
    tamper(("UPDATE originals SET name = 'notes.exe'",))
    assert not links.open.isVisible()
    tamper(("UPDATE originals SET name = '../notes.docx'",))
    links.open.trigger()
    qtbot.waitUntil(lambda: bool(opened))
    assert Path(opened[0].toLocalFile()).name == "---notes.docx"


def test_a_link_opens_only_on_a_click_and_only_on_the_web(read, tmp_path, tamper, opened):
    record = {"id": "g9", "title": "Gout", "url": "https://www.example.org/gout?a=1"}
    link = read(write_records(tmp_path / "a.jsonl", [record])).toolbar.source.link
    assert link.text() == "example.org" and opened == []
    link.click()
    assert opened == [QUrl(record["url"])]
    tamper(("UPDATE records SET url = 'file://example.org/gout'",))
    assert not link.isVisible()


def test_a_switch_stays_at_the_same_passage(read, write, press, qtbot):
    pages = [
        [(12, f"Rule {page}x{line} says that pupils rest after games.") for line in range(40)]
        for page in range(6)
    ]
    reader = read(write("rules.pdf", pdf(pages, "School rules")))
    reader.view.go_to(Place(4))
    qtbot.waitUntil(lambda: reader.view.sheets.is_ready(4))
    words = reader.view.words_in_view()[:9]
    for _ in range(2):
        press("Ctrl+T")
        qtbot.waitUntil(lambda: bool(point_of(reader, words)))


def test_a_bare_title_says_where_to_get_its_abstract(read, write):
    notice = read(write("a.csv", "Title,PMID\nGout,123")).toolbar.notice
    assert notice.isVisible() and "only a title" in notice.text()


def test_the_file_and_the_link_share_the_room_that_there_is(read, tmp_path, qtbot):
    record = {"id": "g9", "title": "Gout", "url": "https://guidelines.example.org/gout"}
    reader = read(write_records(tmp_path / "spring-update.jsonl", [record]))
    links = reader.toolbar.source
    reader.setFixedWidth(600)
    qtbot.waitUntil(lambda: links.name.text() == "spring-update.jsonl")
    assert links.link.text() == "guidelines.example.org"
    reader.setFixedWidth(300)
    qtbot.waitUntil(lambda: links.name.text() == "" and links.link.text().startswith("…"))
    qtbot.waitUntil(lambda: links.link.sizeHint().width() <= links.link.width() <= links.width())
