"""Undo reads again only what it changed, and ends with what a fresh reading gives."""

from taxonomy.concepts import ROOT, Concept, build_hierarchy
from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.exchange.importing import add_hierarchy
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from tests.samples import pick


def rename(project, concept, name):
    tree = load_hierarchy(project, "Topics")
    new = reshape.updated(tree, tree.concepts[concept]._replace(name=name))
    Editor(project, tree).save("Rename", new)


def test_undoing_a_rename_keeps_the_shape_and_the_other_hierarchies(project):
    add_hierarchy(project, build_hierarchy("Other", [Concept("x", "X")], [])[0])
    rename(project, "mi", "Heart attack")
    renamed, other = (load_hierarchy(project, name) for name in ("Topics", "Other"))
    project.undo()
    undone = load_hierarchy(project, "Topics")
    assert undone.name_of("mi") == "Myocardial infarction"
    assert undone.children is renamed.children and load_hierarchy(project, "Other") is other


def test_a_move_writes_only_the_places_that_change(project):
    flat = build_hierarchy("Flat", [Concept(f"c{n}", f"C {n}") for n in range(50)], [])[0]
    add_hierarchy(project, flat)

    def move(*where):
        tree = load_hierarchy(project, "Flat")
        Editor(project, tree).save("Move", new := reshape.moved(tree, *where))
        with Project(project.path, read_only=True) as fresh:
            assert load_hierarchy(fresh, "Flat").children == new.children

    move("c3", ROOT, ROOT, "c5")
    assert project.value("SELECT count(*) FROM changes WHERE tbl = 'edges'") == 4
    move("c40", ROOT, ROOT, "c0")
    move("c7", ROOT, "c2")
    move("c49", ROOT, "c2", "c7")
    move("c7", "c2", ROOT, "c1")


def test_any_run_of_undos_and_redos_gives_what_the_file_holds(project, ana, topics):
    ana.decide(topics, [pick("g3", "pn")], Verdict.ACCEPTED)
    rename(project, "mi", "Heart attack")
    rename(project, "af", "AF")
    tree = load_hierarchy(project, "Topics")
    Editor(project, tree).save("Delete", reshape.removed(tree, "pn"))
    rename(project, "lung", "Lungs")
    undo, redo = project.undo, project.redo
    for steps in ([undo], [undo], [undo, undo], [redo], [redo, redo]):
        for step in steps:
            step()
        with Project(project.path, read_only=True) as fresh:
            held, read = (load_hierarchy(each, "Topics") for each in (project, fresh))
        for part in ("concepts", "children", "retired"):
            assert getattr(held, part) == getattr(read, part)
