from PySide6.QtCore import Qt

from taxonomy.exchange.importing import import_files
from tests.samples import write_records


def test_a_row_shows_what_tells_its_title_apart_and_says_all_of_it(window, empty, tmp_path):
    titles = [f"XYZ Appropriateness Criteria® {topic}" for topic in ("cough", "gout", "acne")]
    import_files(empty, [write_records(tmp_path / "a.jsonl", [{"title": t} for t in titles])])
    window.open_project(empty.path)
    model = window.page.current.queue.list.model()
    first = model.index(0)
    assert model.line(first).telling_part == "… cough"
    for role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
        assert titles[0] in first.data(role)


def test_leaving_the_search_lists_its_words_before_the_next_key(screen, press, type_text):
    press("Ctrl+F")
    type_text("severe whee")
    press("Esc")
    assert screen.queue.list.ids == ["g5"]


def test_a_row_names_a_pmid_as_such_and_shows_no_hash(screen, read, write):
    for table, details in (("Gout,2001,123", "2001 · PMID 123"), ("Croup,2002,", "2002")):
        read(write("a.csv", f"Title,Year,PMID\n{table}"))
        assert screen.queue._describe(screen.guideline).details == details
