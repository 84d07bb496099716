from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from taxonomy.codes import Code
from taxonomy.concepts import ROOT, Concept, Link, LinkKind, build_hierarchy, tidy_links
from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.editing.versions import differences
from taxonomy.errors import GuidemapError
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.formats.hierarchies.hierarchy_xml import write_hierarchy_xml
from taxonomy.formats.hierarchies.outline import read_outline
from taxonomy.formats.hierarchies.rdf.skos_writing import write_skos
from taxonomy.formats.hierarchies.sheets.hierarchy_sheet import (
    write_hierarchy_csv,
    write_hierarchy_xlsx,
)
from taxonomy.library.assignments import Assignments
from taxonomy.library.labelling import Labeller
from taxonomy.library.library import Library
from taxonomy.mesh.edition import mesh
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import indexed_sets
from tests.samples import ASTHMA, STROKE, contents, pick, read, under

ACCEPTED, REJECTED = Verdict.ACCEPTED, Verdict.REJECTED


def current(project):
    return load_hierarchy(project, "Topics")


def second_look(project, guideline, *strong):
    return Assignments(Library(project), current(project), "Ana").second_look(guideline, strong)


def test_a_move_that_would_make_a_loop_is_refused(topics):
    with pytest.raises(GuidemapError, match="loop"):
        reshape.moved(topics, "heart", ROOT, "mi")


def test_rename_and_move_keep_decisions(project, topics, ana):
    ana.decide(topics, [pick("g1", "mi")], ACCEPTED)
    edited = reshape.updated(reshape.moved(topics, "mi", "heart", "lung"), Concept("mi", "MI"))
    Editor(project, topics).save("Edit", edited)
    assert [row.path for row in label_rows(project)] == ["Lung disease › MI"]


def test_merge_carries_decisions_keywords_and_labels_and_shows_conflicts(
    project, topics, ana, write
):
    ana.decide(topics, [pick("g1", "mi"), pick("g4", "mi")], ACCEPTED)
    ana.decide(topics, [pick("g1", "af")], REJECTED)
    import_files(project, [write("l.csv", "guideline_id,concept_id\ng3,mi")])
    editor = Editor(project, topics)
    [conflict] = editor.plan_merge("mi", "af").conflicts
    assert (conflict.accepted.concept, conflict.rejected.concept) == ("mi", "af")
    editor.merge("mi", "af")
    assert under(Assignments(Library(project), current(project), "Ana"), "af") == {"g1", "g3", "g4"}
    assert current(project).concepts["af"].keywords == ("Myocardial infarction", "heart attack")
    assert current(project).retired["mi"].successor == "af"


def test_merging_a_heading_leaves_its_decisions_in_mesh(project, topics, ana):
    ana.decide(topics, [pick("g2", ASTHMA)], ACCEPTED)
    Editor(project, topics).merge(ASTHMA, "lung")
    assert Assignments(Library(project), mesh(), "Ana").filed("g2") == [ASTHMA]
    assert list(Assignments(Library(project), current(project), "Ana").decisions("g2")) == ["lung"]


def test_split_delete_and_a_new_concept_send_done_guidelines_back(project, topics, ana):
    for guideline, concept in (("g1", "mi"), ("g3", "pn"), ("g4", "af")):
        ana.decide(topics, [pick(guideline, concept)], ACCEPTED)
        ana.finish(topics, guideline)
    Editor(project, topics).split("mi", [Concept("stemi", "STEMI")])
    Editor(project, current(project)).save("Delete", reshape.removed(current(project), "pn"))
    assert second_look(project, "g1") == "Myocardial infarction was split"
    assert second_look(project, "g3") == "Pneumonia was retired"
    assert (second_look(project, "g4"), second_look(project, "g4", "stemi")) == ("", "STEMI is new")
    assert "Pneumonia" in [row.concept for row in label_rows(project)]
    ana.finish(current(project), "g1")
    assert second_look(project, "g1") == ""


def test_only_an_unused_hierarchy_can_be_deleted(project, topics, ana):
    ana.decide(topics, [pick("g1", "mi")], ACCEPTED)
    with pytest.raises(GuidemapError, match="has labels"):
        Editor(project, topics).delete()
    project.undo()
    Editor(project, topics).delete()
    project.undo()
    assert current(project).digest == topics.digest


def test_a_new_version_is_compared_by_id(project, topics, ana):
    ana.decide(topics, [pick("g4", "af")], ACCEPTED)
    new = reshape.removed(reshape.moved(topics, "pn", "lung", ROOT), "af")
    new = reshape.added(
        reshape.updated(new, Concept("mi", "MI")), Concept("x", "X", ("y",)), "lung"
    )
    assert differences(project, new)[2:] == (["x"], ["mi"], ["pn"], ["af"], 1, ["mi"])


def test_a_newer_mesh_takes_the_place_of_the_shipped_one_until_undone(project, ana, write):
    ana.decide(mesh(), [pick("g1", STROKE)], ACCEPTED)
    ana.finish(mesh(), "g1")
    records = "".join(
        f"<DescriptorRecord><DescriptorUI>{c}</DescriptorUI><DescriptorName><String>H {c}</String>"
        "</DescriptorName></DescriptorRecord>"
        for c in mesh().concepts.keys() - {STROKE}
    )
    import_files(project, [write("d.xml", f"<DescriptorRecordSet>{records}</DescriptorRecordSet>")])
    newer = load_hierarchy(project, "MeSH")
    assert newer.name_of(ASTHMA) == f"H {ASTHMA}"
    assert Assignments(Library(project), newer, "Ana").second_look("g1", ()) == "Stroke was retired"
    project.undo()
    assert load_hierarchy(project, "MeSH") is mesh()


@pytest.mark.parametrize(
    "text",
    [
        "A\n\tB\n\t\tC\n\tD\nE",
        "- A\r\n  * B\r\n     • C\r\n\r\n  * D\r\n- E\r\n",
        "1. A\n1.1 B\n1.1.1 C\n1.2. D\n2. E",
        "# A\n## B\n- C\n## D\n# E",
    ],
)
def test_an_outline_in_any_style(text):
    outline = read_outline(text, "")
    assert ["".join(outline.path(c)) for c in outline.concepts] == ["A", "AB", "ABC", "AD", "E"]


words = st.text(min_size=1, max_size=8).filter(lambda text: text.strip() and text.isprintable())
keys = st.sampled_from(["a", "b c", "é/#%", ASTHMA, "http://example.org/x#1", "urn:guidemap:x"])


links = st.lists(st.builds(Link, st.sampled_from([ASTHMA, STROKE]), st.sampled_from(LinkKind)))
codes = st.builds(
    Code,
    st.sampled_from(["ICD-10", "Our shelf"]),
    st.sampled_from(["I21.0", "i2", "=1", "a, b; c"]),
)
any_concept = st.builds(
    Concept,
    keys,
    words,
    st.lists(words | st.sampled_from(["a; b", '"a"', "=A1"]), max_size=3).map(tuple),
    st.text(),
    **dict.fromkeys(("created", "reshaped", "successor"), st.just("")),
    links=links.map(tidy_links),
    codes=st.lists(codes, max_size=3, unique=True).map(tuple),
)


@pytest.mark.parametrize(
    "write_format", [write_hierarchy_xml, write_skos, write_hierarchy_xlsx, write_hierarchy_csv]
)
@settings(max_examples=40)
@given(st.lists(any_concept, min_size=1), st.lists(st.tuples(keys | st.just(ROOT), keys)))
def test_an_exported_hierarchy_reads_back_whole(tmp_path, write_format, concepts, edges):
    hierarchy = build_hierarchy("Ours & theirs", concepts, edges)[0]
    for concept in list(hierarchy.concepts.values()):
        hierarchy = reshape.updated(hierarchy, concept)
    write_format(hierarchy, tmp_path / "out")
    [again] = read((tmp_path / "out").read_bytes(), "out")
    assert (again.name, again.concepts, again.children) == (
        hierarchy.name,
        hierarchy.concepts,
        hierarchy.children,
    )


def act(project, folder, kind, first, second, number):
    tree = current(project)
    ids = sorted(tree.concepts)
    one, other = (ids[n % len(ids)] if ids else ROOT for n in (first, second))
    editor, me, guideline = (
        Editor(project, tree),
        Labeller(project, "AB"[first % 2]),
        f"g{second % 5 + 1}",
    )
    new = Concept(f"n{number}", f"New {number}")

    def import_version():
        write_hierarchy_xml(reshape.added(reshape.removed(tree, one), new, ROOT), folder / "v.xml")
        import_files(project, [folder / "v.xml"])

    def import_labels():
        (folder / "l.csv").write_text(f"guideline_id,concept_id\n{guideline},{one}")
        import_files(project, [folder / "l.csv"], "labels", "Topics")

    def import_skos():
        write_skos(reshape.added(tree, new, one), folder / "v.ttl")
        import_files(project, [folder / "v.ttl"])

    def steer():
        linked = tree.concepts[one].linked(
            [ASTHMA, STROKE][number % 2], [*LinkKind, None][second % 4]
        )
        coded = linked._replace(codes=(Code("ICD-10", f"I{second}"),) * (first % 2))
        editor.save("steer", reshape.updated(tree, coded))

    parent = tree.parents[one][0] if ids else ROOT
    [
        lambda: editor.save("add", reshape.added(tree, new, one)),
        lambda: editor.save("parent", reshape.added(tree, tree.concepts[one], other)),
        lambda: editor.save("move", reshape.moved(tree, one, parent, other)),
        lambda: editor.save("detach", reshape.detached(tree, one, parent)),
        lambda: editor.save("delete", reshape.removed(tree, one, with_branch=second % 2)),
        lambda: editor.save("copy", reshape.grafted(tree, reshape.branch_of(mesh(), ASTHMA), one)),
        lambda: editor.merge(one, other),
        lambda: editor.merge(one, other),
        lambda: editor.split(one, [new]),
        lambda: me.decide(tree, [pick(guideline, one)], ACCEPTED),
        lambda: me.decide(tree, [pick(guideline, one), pick("g1", other)], REJECTED),
        lambda: me.finish(tree, guideline),
        import_version,
        import_labels,
        import_skos,
        steer,
        steer,
    ][kind if ids else 0]()


@settings(max_examples=60)
@given(st.lists(st.tuples(*map(st.integers, (0, 0, 0), (16, 20, 20))), min_size=8, max_size=25))
def test_random_work_keeps_the_hierarchy_sound_and_undoes_exactly(project, tmp_path, steps):
    project.forget_history()
    before = contents(project)
    for number, step in enumerate(steps):
        with suppress(GuidemapError):
            act(project, tmp_path, *step, number)
        tree = current(project)
        stored = project.rows("SELECT parent, child FROM edges")
        assert sorted(stored) == sorted(tree.edges())
        assert not build_hierarchy("", tree.concepts.values(), stored)[1]
        assert tree.with_descendants([ROOT]) == {ROOT, *tree.concepts}
        used = {d.concept for d in decisions(project) if d.hierarchy == "Topics"}
        used.update(*(found.labels.concepts for found in indexed_sets(project)))
        assert used <= tree.concepts.keys() | tree.retired.keys()
    with Project(project.path) as reopened:
        for part in ("concepts", "children", "retired", "statements"):
            assert getattr(current(reopened), part) == getattr(tree, part)
        while reopened.undo():
            pass
    project.changed_elsewhere()
    assert contents(project) == before
