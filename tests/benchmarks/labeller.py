"""How many keys and clicks an ideal labeller needs for a guideline, on both of NGC's trees.

    python -m tests.benchmarks.labeller [ANSWERS.jsonl [COUNT]]

She knows the answers and their names, and otherwise only what a 1366×768 window shows. Every
key, typed letter and click counts, and so do Shift, Ctrl and scrolling. Needs a display.
"""

import json
import sys
import zipfile
from collections import Counter
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.panes.reader.marks import Style
from app.review.checklist.lines import Kind, Target, targets
from app.session.jobs import Lane
from taxonomy.decisions import Verdict
from taxonomy.library.assignments import Assignments
from taxonomy.library.library import Library
from taxonomy.mesh.edition import mesh
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import guidemap, scratch
from tests.samples import SHARED

TREES = {"Disease/Condition": "conditions", "Treatment/Intervention": "interventions"}
TARGET = 20
Held = Qt.KeyboardModifier


def in_view(view):
    """The rows that can be read without scrolling, and where each is."""
    rects = (view.visualRect(view.model().index(n, 0)) for n in range(view.model().rowCount()))
    return {
        n: rect for n, rect in enumerate(rects) if view.viewport().rect().contains(rect.center())
    }


class Hands:
    """They count what they do, by its purpose."""

    def __init__(self, driver):
        self.driver, self.spent = driver, Counter()

    def press(self, key, purpose):
        self.spent[purpose] += len(key.split("+"))
        self.driver.press(key, after=0)

    def type(self, letter):
        self.spent["typed letters"] += 1
        self.driver.act(QTest.keyClicks, QApplication.focusWidget(), letter, after=0)

    def click(self, view, point, purpose, held=Held.NoModifier):
        self.spent[purpose] += 1 + (held != Held.NoModifier)
        window = self.driver.window
        place = view.viewport().mapTo(window, point)
        button = Qt.MouseButton.LeftButton
        self.driver.act(QTest.mouseClick, window.windowHandle(), button, held, place, after=0)


class Labeller:
    def __init__(self, driver):
        self.driver, self.hands, self.screen = driver, Hands(driver), driver.page.current
        self.list = self.screen.panels.list

    def label(self, answers):
        """`answers` has the names of the right concepts, by tree and id."""
        wanted = {concept for names in answers.values() for concept in names}
        training, guideline = self.driver.training, self.screen.guideline
        # She reads for longer than the assistant takes to learn from the last guideline.
        self.driver.until(lambda: not any(training.is_behind(tree, guideline) for tree in TREES))
        self.driver.pause(0.02)
        self.ticked = set()
        likely = [line.concept in wanted for line in self.seen().values() if line.is_likely]
        if sum(likely) > 1 + likely.count(False):
            self.hands.press("L", "all likely")
        self.go_through(wanted)
        for tree, names in answers.items():
            if len(names.keys() - self.ticked) > 1 and self.ask_for_more(tree):
                self.correct(wanted)
        missing = {
            c: n for each in answers.values() for c, n in each.items() if c not in self.ticked
        }
        self.file_from_text(missing)
        self.find(missing)
        self.hands.press("Return", "done")

    def seen(self):
        return {row: self.list.lines[row] for row in in_view(self.list)}

    def click(self, row, target, purpose, held=Held.NoModifier):
        boxes = targets(self.list.lines[row], in_view(self.list)[row], self.list.font())
        self.hands.click(self.list, boxes[target].center(), purpose, held)

    def go_through(self, wanted):
        """To the end, since she must see all that one key has accepted."""
        self.correct(wanted)
        while len(self.list.lines) - 1 not in self.seen():
            self.hands.press("PgDown", "scrolling")
            self.correct(wanted)

    def tick_runs(self, wanted):
        """Shift and a click, in a section whose heading she sees, if that saves keys."""
        for tree in TREES:
            lines = {row: line for row, line in self.seen().items() if line.hierarchy == tree}
            saved, savings = -2, {}
            for row, line in lines.items():
                if line.concept and not (line.verdict or line.is_folded):
                    savings[row] = saved = saved + (1 if line.concept in wanted else -1)
            has_heading = any(line.kind is Kind.HEADING for line in lines.values())
            if has_heading and max(savings.values(), default=0) > 0:
                self.click(max(savings, key=savings.get), Target.ACCEPT, "runs", Held.ShiftModifier)

    def correct(self, wanted):
        """The least sure first: ticking a narrower concept would fold a broader one away."""
        self.tick_runs(wanted)
        while True:
            rows = {n: line for n, line in self.seen().items() if line.kind is Kind.CONCEPT}
            ticked = {line.concept for line in rows.values() if line.verdict is Verdict.ACCEPTED}
            self.ticked |= ticked & wanted
            wrong = [n for n, r in rows.items() if (r.concept in wanted) != (r.concept in ticked)]
            if not wrong:
                return
            line = rows[wrong[-1]]
            purpose = "ticks" if line.concept in wanted else "unticks"
            if line.key.isdigit():
                self.hands.press(line.key, purpose)
            else:  # A letter with Shift would be two keys.
                self.click(wrong[-1], Target.ACCEPT, purpose)

    def ask_for_more(self, tree):
        if self.list.line.hierarchy == tree:
            self.hands.press("V", "more")
            return True
        for row, line in self.seen().items():
            if (line.kind, line.hierarchy) == (Kind.HEADING, tree) and line.key:
                self.click(row, Target.MORE, "more")
                return True
        return False

    def marked(self, style):
        """The marks that can be seen in the text, which she never scrolls."""
        view = self.screen.reader.view
        for sheet in view.visible:
            for mark, rects in view.marks(sheet):
                point = rects[0].center().toPoint() if rects else None
                if mark.style is style and point and view.viewport().rect().contains(point):
                    yield sheet, mark.span, point

    def file_from_text(self, missing):
        """She clicks an underlined phrase, or the sign by an item, that means what is missing."""
        filing, view, jobs = self.screen.filing, self.screen.reader.view, self.driver.workspace.jobs
        if not missing:
            return
        self.driver.until(
            lambda: filing.linked and all(j.lane is not Lane.QUOTES for j in jobs.active)
        )
        for sheet, span, point in list(self.marked(Style.LINK)):
            link = next(link for link in filing.linked[sheet].links if link.span == span)
            if (meant := {target.concept for target in link.targets}) <= missing.keys():
                self.hands.click(view, point, "phrases in the text")
                for concept in meant:
                    del missing[concept]
        for sheet, item in filing.uncovered():
            points = [p for *at, p in self.marked(Style.UNCOVERED) if at == [sheet, item.span]]
            if points and (meant := sorted(item.concepts & missing.keys())):
                self.hands.click(view, points[0], "finder")
                self.choose(missing, missing[meant[0]])

    def find(self, missing):
        if missing:
            self.hands.press("/", "finder")
            while missing:
                self.choose(missing, next(iter(missing.values())))
            self.hands.press("Esc", "finder")

    def choose(self, missing, name):
        """She types the name until she sees it, or another that she is looking for."""
        picker, letters = self.screen.picker, iter(name.lower())
        while not (
            hits := [n for n in in_view(picker.list) if picker.options[n].concept in missing]
        ):
            self.hands.type(next(letters))
        option = picker.options[hits[0]]
        del missing[option.concept]
        # With Ctrl, a heading that the tree lacks is added to it.
        lacks = option.hierarchy.name not in TREES
        if hits[0] == picker.list.row:
            self.hands.press("Ctrl+Return" if lacks else "Return", "finder")
        else:
            point = in_view(picker.list)[hits[0]].center()
            held = Held.ControlModifier if lacks else Held.NoModifier
            self.hands.click(picker.list, point, "finder", held)


def make_project(folder, records):
    with zipfile.ZipFile(SHARED / "ngc-2018.zip") as summaries:
        summaries.extractall(folder / "summaries", [f"{key}.xml" for key in records])
    path = folder / "labelled.guidemap"
    guidemap("import", path, folder / "summaries")
    for tree in TREES:
        guidemap("add-tree", path, tree)
    return path


def answers_in(record):
    return {name: {c: mesh().name_of(c) for c in record[field]} for name, field in TREES.items()}


def differences(path, records):
    """Between the answers and what the project file holds."""
    with Project(path) as project:
        for name, field in TREES.items():
            filing = Assignments(Library(project), load_hierarchy(project, name), "Benchmark")
            for key, record in records.items():
                if key not in filing.done:
                    yield f"{key}: not done in {name}"
                for concept in sorted(set(record[field]) ^ set(filing.filed(key))):
                    fault = "is wrongly filed or unfiled in"
                    fault = fault if concept in filing.hierarchy.concepts else "is not in"
                    yield f"{key}: {concept} {fault} {name}"


def play(driver, records):
    """What each guideline cost."""
    labeller, costs = Labeller(driver), {}
    for _ in records:
        key = labeller.screen.guideline
        costs[key] = labeller.hands.spent = Counter()
        labeller.label(answers_in(records[key]))
    return costs


def main(answers=SHARED / "guidelines/ngc-scored.jsonl", count=None):
    lines = Path(answers).read_text(encoding="utf-8").splitlines()[: count and int(count)]
    records = {record["id"]: record for record in map(json.loads, lines)}
    with scratch() as folder:
        path = make_project(folder, records)
        driver = Driver(path)
        costs = play(driver, records)
        driver.window.close()
        faults = list(differences(path, records))
    totals = [spent.total() for spent in costs.values()]
    for purpose, spent in sum(costs.values(), Counter()).most_common():
        print(f"{purpose:20}{spent / len(costs):6.2f}")
    for key, spent in costs.items():
        if spent.total() > TARGET:
            print(f"{key}, with {sum(len(records[key][f]) for f in TREES.values())}: {dict(spent)}")
    print(
        f"keys and clicks a guideline: mean {np.mean(totals):.1f}, median {np.median(totals):.0f}, "
        f"worst {max(totals)}, {sum(n > TARGET for n in totals)} of {len(totals)} over {TARGET}"
        f"  target {TARGET}{'' if np.mean(totals) <= TARGET else '  SHORT'}"
    )
    print(*faults or ["The project holds exactly the answers."], sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
