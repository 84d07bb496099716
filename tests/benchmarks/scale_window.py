"""The window's part of `scale`, on the project that it is given."""

import resource
import sys
from dataclasses import replace
from pathlib import Path

from app.launch import start_application  # isort: skip

from PySide6.QtWidgets import QApplication

from app.review.queue import FILTERS, ORDERS
from app.session.jobs import Lane
from taxonomy.concepts import MESH, ROOT
from taxonomy.editing import reshape
from taxonomy.library.query import Query, Term
from tests.benchmarks.driver import Driver
from tests.benchmarks.review import TREE, label, launch_time
from tests.benchmarks.timing import report

WORDS = ("patients", "breast cancer screening", "the", "renal", '"quality of life"', "pro", "g77")


def lists(driver):
    pane, times = driver.page.current.library, []
    for words in WORDS:
        for end in range(1, len(words) + 1):
            pane.search.setText(words[:end])
            times.append(driver.act(pane.refill, after=0))
    report("search, as each letter is typed", times, 0.2)
    pane.search.clear()
    times = []
    for box, options in ((pane.queue.status, FILTERS), (pane.queue.order, ORDERS[::-1])):
        for option in options:
            box.setCurrentText(option)
            times.append(driver.act(pane.refill))
    report("a status or an order, the slowest", max(times), 0.2)
    tops = driver.workspace.hierarchy.below(ROOT)
    times = [driver.act(pane.tree.go_to, concept) for concept in (*tops[:20], ROOT)]
    terms = [Term(MESH, heading, "") for heading in ("D009369", "D006801", "D013812", "D000818")]
    query = Query(all_of=terms[:1], any_of=terms[1:3], none_of=terms[3:])
    for each in (query, replace(query, first_year=2005, developer="Society 1"), Query()):
        times.append(driver.act(pane._apply, each, True))
    report("a concept or a filter", times, 0.2)
    pane.queue.status.setCurrentText("To do")
    pane.refill()


def screens(driver):
    page, workspace = driver.page, driver.workspace
    common = ("D009369", "D003920", "D000544", "D001943", "D006973")
    report("open By concept", driver.press("Ctrl+2"))
    report("a concept's candidates", [driver.act(page.current.tree.go_to, c) for c in common], 0.2)
    report("a key there", [driver.press("A") for _ in range(20)], 0.05)
    report("open Team", driver.press("Ctrl+5") + driver.until(lambda: page.current.worklists), 0.7)
    report("then its agreement", driver.until(lambda: page.current.agreement.labellers.table.rows))
    keys = ["A", "Return"] * 10 if page.current.settling.isVisible() else ["Down"]
    report("a ruling", list(map(driver.press, keys)), 0.05)
    report("open Hierarchy", driver.press("Ctrl+3"))
    screen = page.current
    report("its map", driver.act(screen.tabs.setCurrentIndex, 1))
    screen.tabs.setCurrentIndex(0)
    renamed = [workspace.hierarchy.concepts[c]._replace(name=f"Renamed {c}") for c in common]
    edits = (lambda tree, new=new: reshape.updated(tree, new) for new in renamed)
    report("rename a concept", [driver.act(workspace.reshape, "Rename", edit) for edit in edits])
    report("undo a rename", [driver.press("Ctrl+Z") for _ in common], 0.1)
    driver.press("Ctrl+1")
    report("until all are ranked again", driver.until(lambda: driver.training.is_ranked(TREE)))
    report("preview a bulk accept", driver.press("Ctrl+Shift+A"))
    report("accept it", driver.act(QApplication.activeModalWidget().confirm.click))
    driver.window.activateWindow()  # No window manager hands the keys back.
    report("undo that", driver.press("Ctrl+Z", after=1))
    report("open Insights", shown := driver.press("Ctrl+4"))
    shown += driver.act(page.current.tabs.setCurrentIndex, 1)
    report("Insights' results", shown + driver.until(lambda: page.current.summary.table.rows), 6.5)


def main(path):
    report("launch to a usable window", [launch_time(path) for _ in range(3)], 2)
    driver = Driver(path)
    review, assignments = driver.page.current, driver.workspace.assignments
    assert assignments.hierarchy.name == TREE
    report("then until the tree has its counts", driver.until(lambda: assignments.is_counted))
    report("a key, just after launch", label(driver, 25), 0.05)
    lists(driver)
    driver.training.retrain()
    driver.until(lambda: any(job.lane is Lane.SCORING for job in driver.workspace.jobs.active))
    report("a key, while the whole library is ranked", label(driver, 50), 0.05)
    report("until that is done", driver.settle())
    report("a key", label(driver, 25), 0.05)
    times = []
    for _ in range(5):
        driver.press("A", after=2)
        driver.press("Return", after=2)
        times.append(driver.until(lambda: not driver.training.is_behind(TREE, review.guideline)))
    report("from a decision to the next guideline's new suggestions", times)
    screens(driver)
    report("close", driver.act(driver.window.close, after=0))
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB")


if __name__ == "__main__":
    start_application()
    main(Path(sys.argv[1]))
