"""How soon the assistant answers in the window, on the 1,000 NGC summaries. Needs a display."""

from tests.benchmarks.driver import Driver
from tests.benchmarks.review import TREE, label
from tests.benchmarks.timing import guidemap, report, scratch
from tests.samples import SHARED


def main():
    with scratch() as folder:
        path = folder / "ngc.guidemap"
        guidemap("add-tree", path, TREE)
        guidemap("import", path, SHARED / "ngc-2018.zip")
        driver = Driver(path)
        rankings = driver.training.rankings
        report(
            "first suggestions, from words, with an empty cache",
            driver.until(lambda: TREE in rankings),
        )
        report("key to saved and painted, while the encoder reads", label(driver, 25), 0.05)
        report("then, until the encoder has caught up", driver.settle())
        report("key to saved and painted, while the assistant learns", label(driver, 75), 0.05)
        driver.settle()
        own, both = [], []
        for key in ("A", "Return") * 10:
            before = dict(rankings)
            pressed = driver.press(key)
            own.append(pressed + driver.until(lambda: rankings[TREE] is not before[TREE]))  # noqa: B023
            both.append(own[-1] + driver.until(lambda: rankings["MeSH"] is not before["MeSH"]))  # noqa: B023
            driver.settle()
        report("decision to new suggestions for all 1,000, with 100 done", own, 1)
        report("the same, and for MeSH too", both, 5)
        driver.window.close()


if __name__ == "__main__":
    main()
