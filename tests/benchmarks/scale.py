"""Every feature at a given size, through the command line and the window. Needs a display.

    python -m tests.benchmarks.scale 100000

Half of the guidelines come indexed. Two labellers finish a tenth of them, with their real
headings less a few, in shares that are then merged. The targets are for 100,000.
"""

import os
import random
import subprocess
import sys
import time

from taxonomy.decisions import Decision, Done, Verdict, timestamp
from taxonomy.mesh.edition import ngc_tree
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import Edit, save
from taxonomy.store.guidelines import guideline_ids
from tests.benchmarks.large_library import write_library
from tests.benchmarks.timing import guidemap, report, scratch

TREE = "Disease/Condition"


def command(name, *words, target=None):
    start = time.perf_counter()
    given = [sys.executable, "-m", "app", *map(str, words)]
    _, status, usage = os.wait4(subprocess.Popen(given, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    # A child's peak is never less than the size of this script, which holds the whole library.
    peak = f" ({usage.ru_maxrss / 1e6:.1f} GB)" * (usage.ru_maxrss > 5e5)
    report(name + peak, time.perf_counter() - start, target)


def finish_share(path, name, headings):
    draw, tree, edit = random.Random(name), ngc_tree(TREE), Edit([], [])
    with Project(path) as share:
        for guideline in sorted(guideline_ids(share)):
            for heading in headings[guideline]:
                if heading in tree.concepts and draw.random() < 0.9:
                    made = guideline, TREE, heading, Verdict.ACCEPTED, name, timestamp()
                    edit.decisions.append(Decision(*made))
            edit.done.append(Done(guideline, TREE, name, timestamp()))
        save(share, "Label", edit)


def command_line(path, count):
    folder, names = path.parent, ("Benchmark", "Other")
    headings = write_library(folder / "library.jsonl", count)
    command("help", "--help", target=0.2)
    command("import", "import", path, folder / "library.jsonl", target=18)
    guidemap("add-tree", path, TREE)
    command("hand out a tenth", "share", path, *names, "--developer", "0 Society")
    shares = [folder / f"{path.stem} for {name}.guidemap" for name in names]
    for share, name in zip(shares, names, strict=True):
        finish_share(share, name, headings)
    command("merge both shares", "merge", path, *shares)
    command("agreement", "agreement", path, "--hierarchy", TREE)
    command("search for words", "search", path, "kidney", "transplant")
    command("search by concept", "search", path, "--any-of", "D009369", "--year", "2010-")
    command("export decisions", "export", path, "-o", folder / "labels.csv")
    command("export the settled set", "export", path, "--settled", "-o", folder / "labels.xlsx")
    for ending in ("jsonl", "csv"):
        words = "export", path, "--indexed", "-o", folder / f"indexed.{ending}"
        command(
            f"export indexed labels, .{ending}", *words, target=9 if ending == "jsonl" else None
        )
    command("suggest, TaxSOM", "suggest", path, "--hierarchy", TREE, "--model", "taxsom")
    command("suggest, MeSH", "suggest", path, "--hierarchy", "MeSH")
    command("suggest, the tree", "suggest", path, "--hierarchy", TREE)
    command("suggest again", "suggest", path, "--hierarchy", TREE)
    command("evaluate", "evaluate", path, "--hierarchy", TREE)


def main(count):
    with scratch() as folder:
        path = folder / "large.guidemap"
        command_line(path, count)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.scale_window", path], check=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
