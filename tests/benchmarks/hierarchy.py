"""The Hierarchy screen on the 1,000 NGC summaries. Needs a display."""

from functools import partial

from taxonomy.concepts import MESH, ROOT, Hierarchy
from taxonomy.editing import reshape
from taxonomy.editing.drafting import draft
from taxonomy.exchange.importing import add_hierarchy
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

        def effect_of(edit):
            edited = driver.act(workspace.reshape, "Edit", edit)
            waited = driver.until(lambda: training.is_ranked(workspace.hierarchy.name))
            driver.settle()
            return edited + waited

        driver.settle()
        driver.press("Ctrl+3")
        screen = driver.page.current
        use(draft(training.rankings[MESH].scores, "Draft", 150, "Disease/Condition"))
        show_draft(driver, workspace.hierarchy)
        times = []
        for word, concept in zip(
            KEYWORDS, list(workspace.hierarchy.concepts.values())[::9], strict=False
        ):
            screen.tree.go_to(concept.id)
            times.append(
                effect_of(partial(reshape.updated, concept=concept._replace(keywords=(word,))))
            )
            times.append(
                effect_of(
                    partial(
                        reshape.added, concept=reshape.new_concept(f"Other {word}"), parent=ROOT
                    )
                )
            )
        report("edit to gained and lost, 150 concepts", times, 0.3)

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
