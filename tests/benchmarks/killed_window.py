"""Label 20 NGC summaries with xdotool's key presses, kill -9, and check the export."""

import csv
import subprocess
import sys
import time

from app.session.preferences import Preferences
from taxonomy.store.database.project import Project
from tests.benchmarks.timing import guidemap, scratch
from tests.samples import SHARED

TREE = "Disease/Condition"


def main():
    with scratch() as folder:
        path, table = folder / "ngc.guidemap", folder / "labels.csv"
        guidemap("add-tree", path, TREE)
        guidemap("import", path, SHARED / "ngc-2018.zip")
        guidemap("suggest", path, "--hierarchy", TREE)
        preferences = Preferences()
        preferences.set("labeller", "Benchmark")
        preferences.flush()
        for keys in (["a", "r", "Return"] * 20, []):
            window = subprocess.Popen([sys.executable, "-m", "app", path])
            try:
                found = [
                    "xdotool",
                    "search",
                    "--sync",
                    "--all",
                    "--onlyvisible",
                    "--pid",
                    str(window.pid),
                    ".",
                ]
                subprocess.run([*found, "windowfocus", "--sync"], check=True, timeout=30)
                time.sleep(1)
                subprocess.run(["xdotool", "key", "--delay", "150", *keys, "Shift"], check=True)
            finally:
                window.kill()
                window.wait()
        with Project(path) as project:
            assert project.value("PRAGMA integrity_check") == "ok"
        guidemap("export", path, "--hierarchy", TREE, "-o", table)
        with table.open(encoding="utf-8-sig", newline="") as lines:
            rows = [row for row in csv.DictReader(lines) if row["done"] == "true"]
        assert [row["decision"] for row in rows].count("accepted") == 20 and len(rows) == 40
        print(
            f"{len({row['guideline_id'] for row in rows})} guidelines done, {len(rows)} decisions"
        )


if __name__ == "__main__":
    main()
