"""The Hierarchy screen on the 1,000 NGC summaries. Needs a display."""

from functools import partial

from resources import FOLDER
from taxonomy.concepts import MESH, ROOT, Hierarchy
from taxonomy.editing import reshape
from taxonomy.editing.drafting import draft
from taxonomy.exchange.importing import add_hierarchy
from taxonomy.formats.hierarchies.outline import read_outline
from taxonomy.mesh.edition import mesh
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import guidemap, report, scratch
from tests.samples import SHARED

KEYWORDS = ("screening", "pregnancy", "imaging", "children", "surgery", "pain", "vaccine", "diet")


def show_draft(driver, drafted):
    likely = driver.training.rankings[drafted.name].scores.likely_concepts()
    share = sum(any(map(drafted.above, concepts)) for concepts in likely.values()) / len(likely)
    print(f"a draft of {len(drafted.concepts)}: {share:.1%} have a likely concept below the top")
    for top in drafted.below(ROOT):
        print(f"  {drafted.name_of(top)}: {'; '.join(map(drafted.name_of, drafted.below(top)))}")


def time_edits(driver, what):
    """Each concept gets a keyword, and then a new one is typed."""
    workspace, training, screen = driver.workspace, driver.training, driver.page.current
    shown, whole, early, final = [], [], 0, 0
    for word, concept in zip(
        KEYWORDS, list(workspace.hierarchy.concepts.values())[::9], strict=False
    ):
        new = reshape.new_concept(f"Other {word}")
        for edited, edit in (
            (concept, partial(reshape.updated, concept=concept._replace(keywords=(word,)))),
            (new, partial(reshape.added, concept=new, parent=ROOT)),
        ):
            screen.tree.go_to(concept.id)
            driver.pause(0.2)
            driver.settle()

            def make(edited=edited, edit=edit):
                workspace.reshape("Edit", edit)
                screen.tree.go_to(edited.id)

            attraction, made = screen.attraction, driver.act(make)
            shown.append(made + driver.until(lambda a=attraction: "gained" in a.effect.text()))
            changed = attraction.gained | attraction.lost
            ranked = driver.until(lambda: training.is_ranked(workspace.hierarchy.name))
            whole.append(shown[-1] + ranked)
            early += len(changed & (attraction.gained | attraction.lost))
            final += len(attraction.gained | attraction.lost)
    report(f"edit to gained and lost, {what}", shown, 0.3)
    report(f"  those were {early} of {final}; to the last of them", whole)
    driver.settle()


def main():
    with scratch() as folder:
        path = folder / "ngc.guidemap"
        guidemap("import", path, SHARED / "ngc-2018.zip")
        guidemap("suggest", path, "--hierarchy", MESH)
        driver = Driver(path)
        workspace, training = driver.workspace, driver.training

        def use(hierarchy):
            workspace.absorb_report(add_hierarchy(workspace.project, hierarchy))
            driver.settle()

        driver.settle()
        driver.press("Ctrl+3")
        screen = driver.page.current
        use(draft(training.rankings[MESH].scores, "Draft", 150, "Disease/Condition"))
        show_draft(driver, workspace.hierarchy)
        time_edits(driver, "150 headings")
        use(read_outline((FOLDER / "practice/subjects.txt").read_text(encoding="utf-8"), "Own"))
        time_edits(driver, f"{len(workspace.hierarchy.concepts)} concepts in own words")

        use(Hierarchy("All", mesh().concepts, mesh().children))
        expand, search, move, rename = [], [], [], []
        for number, concept in enumerate(sorted(mesh().concepts)[::2000]):
            screen.tree.go_to(mesh().lineage(concept)[0])
            expand.append(driver.press("Right"))
            driver.press("/")
            search += driver.type(mesh().name_of(concept)[:6])
            driver.press("Esc")
            screen.tree.go_to(concept)
            move.append(driver.press("Alt+Left"))
            rename.append(driver.act(screen.tree.renamed.emit, concept, f"Renamed {number}"))
            driver.pause(0.5)
        for name, times in (
            ("expand", expand),
            ("search", search),
            ("move", move),
            ("rename", rename),
        ):
            report(f"{name}, in a copy of all of MeSH", times, 0.1)
        driver.window.close()


if __name__ == "__main__":
    main()
