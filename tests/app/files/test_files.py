import pytest
from PySide6.QtWidgets import QApplication

from app.panes.editions.offers_dialog import OffersDialog
from taxonomy.exchange.exporting import ExportOptions
from tests.app.dropping import drop
from tests.app.reading import text_of


def test_a_new_project_takes_dropped_files_and_exports(
    window, project, tmp_path, press, settle, confirm
):
    window.open_project(tmp_path / "new.guidemap", create=True)
    drop(window, tmp_path / "small.jsonl", tmp_path / "topics.xml")
    settle()
    assert confirm() == "2 files: 5 records, 6 concepts."
    settle()
    assert window.page.hierarchies.currentText() == "Topics"
    press("A")
    window.page.transfers.export_to(tmp_path / "out.csv", ExportOptions())
    settle()
    assert "Myocardial infarction" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    press("Ctrl+Z", "Ctrl+Z")
    assert not window.page.workspace.guidelines


def test_bad_files_get_a_message(screen, window, write, settle):
    dialog = drop(window, write("cut.xml", "<ConceptHierarchy>"))
    settle()
    assert "cut.xml, line 1" in dialog.found.toPlainText() and not dialog.confirm.isEnabled()
    dialog.reject()
    drop(window, write("letter.guidemap", "Dear colleague, " * 20))
    assert "not a Guidemap project" in window.banner.message.text()
    assert window.page.current is screen


def test_columns_are_corrected_in_the_preview(screen, window, write, settle, confirm):
    dialog = drop(window, write("t.csv", "Rubrik;Jahr\nAsthma in children;2001"))
    settle()
    assert not dialog.confirm.isEnabled()
    for line, field in enumerate(("title", "year")):
        box = dialog.columns.cellWidget(line, 1)
        box.setCurrentText(field)
        box.activated.emit(box.currentIndex())
        settle()
    assert dialog.found.toPlainText().startswith("• Asthma in children  (2001)")
    confirm()
    settle()
    assert "1 pair may be editions or duplicates" in window.banner.message.text()
    window.commands.run("duplicates")
    settle()
    assert not window.banner.isVisible()
    window.findChild(OffersDialog).join.click()
    assert len(window.page.workspace.guidelines) == 5


def test_the_filter_narrows_the_list_and_the_export(
    screen, window, press, type_text, confirm, qtbot
):
    press("Ctrl+Shift+F")
    dialog = QApplication.activeModalWidget()
    qtbot.waitUntil(dialog.isActiveWindow)
    dialog.add(0)
    type_text("lung disease")
    press("Return")
    dialog.years[0].setValue(2021)
    confirm()
    assert screen.queue.list.ids == ["g2", "g3"]
    press("Ctrl+E")
    dialog = QApplication.activeModalWidget()
    dialog.scope.setCurrentIndex(1)
    dialog.whose.setCurrentText("Only the accepted labels of the settled set")
    assert dialog.options().only == ["g2", "g3"] and dialog.options().accepted
    dialog.reject()


def test_a_title_is_corrected_and_a_guideline_removed(
    screen, window, press, type_text, confirm, qtbot
):
    press("E")
    qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    press("Home")
    type_text("Good ")
    confirm()
    assert text_of(screen.reader).startswith("Good Care after")
    window.commands.run("remove")
    confirm()
    assert (screen.guideline, len(screen.queue.list.ids)) == ("g2", 4)


def test_a_new_project_never_takes_the_place_of_a_file(window, project, write, monkeypatch):
    for path in (project.path, write("letter.guidemap", "Dear colleague")):
        before = path.read_bytes()
        monkeypatch.setattr("app.window.ask_new_project", lambda *_, path=path: path)
        window.commands.run("new")
        assert f"{path}: exists already" in window.banner.message.text()
        assert window.page is None and path.read_bytes() == before


@pytest.mark.parametrize(
    "table, field",
    [
        ("Level,Term,Owner\n1,Joints,x\n2,Gout,y", "depth"),
        ("Path,Term,Owner\nJoints,Joints,x\nJoints > Gout,Gout,y", "path"),
    ],
)
def test_the_column_that_shows_the_tree_is_not_called_ignored(
    screen, window, write, settle, table, field
):
    dialog = drop(window, write("t.csv", table))
    settle()
    assert dialog.found.toPlainText() == "Joints\n    Gout\nIgnored in t.csv: Owner"
    box = dialog.columns.cellWidget(0, 1)
    assert box.currentText() == field
    box.setCurrentText("Ignored")
    box.activated.emit(box.currentIndex())
    settle()
    assert dialog.found.toPlainText().startswith("Joints\nGout\n")
    dialog.reject()


def test_a_column_of_depths_may_have_any_heading(screen, window, write, settle):
    dialog = drop(window, write("t.csv", "Name,Ebene\nJoints,1\nGout,2"))
    dialog.kind.setCurrentText("A hierarchy")
    dialog.kind.activated.emit(dialog.kind.currentIndex())
    settle()
    box = dialog.columns.cellWidget(1, 1)
    box.setCurrentText("depth")
    box.activated.emit(box.currentIndex())
    settle()
    assert dialog.found.toPlainText() == "Joints\n    Gout"
    dialog.reject()


def test_the_preview_says_whose_columns_it_shows(screen, window, write, settle):
    dialog = drop(window, write("a.jsonl", ""), write("t.csv", "Title,Year\nGout care,2001"))
    settle()
    assert dialog.columns.horizontalHeaderItem(0).text() == "Column of t.csv"
    dialog.reject()


@pytest.mark.parametrize("key", ["Return", "Ctrl+2", "Ctrl+Z"])
def test_news_of_an_import_goes_once_she_moves_on(
    screen, window, write, settle, confirm, press, key
):
    drop(window, write("Joints.csv", "Level,Term\n1,Joints\n2,Gout"))
    settle()
    confirm()
    settle()
    assert window.banner.message.text() == "Added the hierarchy “Joints”, with 2 concepts."
    press("Down")
    assert window.banner.isVisible()
    press(key)
    assert not window.banner.isVisible()


def test_an_imports_problems_outlast_its_offer_to_compare(
    screen, window, write, settle, confirm, press
):
    drop(
        window, write("t.csv", "Title\nAsthma in children"), write("cut.xml", "<ConceptHierarchy>")
    )
    settle()
    confirm()
    settle()
    press("Return")
    assert window.banner.remedy.isVisible()
    window.commands.run("duplicates")
    assert window.banner.message.text() == "Import finished: 1 read, 1 added, 1 problem."
    assert window.banner.isVisible() and not window.banner.remedy.isVisible()
