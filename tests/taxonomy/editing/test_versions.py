import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxonomy.decisions import Verdict
from taxonomy.editing import reshape
from taxonomy.editing.editor import Editor
from taxonomy.editing.matching import with_known_ids
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.formats.hierarchies.assembly import in_outline_order
from taxonomy.formats.hierarchies.outline import read_outline
from taxonomy.store.hierarchies import load_hierarchy
from tests.samples import pick

FIRST = "Heart\n  Stroke\n  Other\nLungs\n  Asthma\n  COPD\n  Other\nKidneys"


@pytest.fixture
def version(project, write):
    def take(content, name="own.txt"):
        report = import_files(project, [write(name, content)], "hierarchy", "Own")
        assert not report.problems
        assert all(report.added == len(each.added) for each in report.versions)
        return {k: v for each in report.versions for k, v in each.groups().items() if v}

    take(FIRST)
    return take


def paths(project):
    tree = load_hierarchy(project, "Own")
    return {" / ".join(tree.path(key)): key for key in tree.concepts}


def edit(project, path, **changes):
    tree = load_hierarchy(project, "Own")
    changed = tree.concepts[paths(project)[path]]._replace(**changes)
    Editor(project, tree).save("Edit", reshape.updated(tree, changed))


def test_the_same_tree_in_another_format_changes_nothing(version):
    rows = "Heart,Stroke\n,Other\nLungs,Asthma\n,COPD\n,Other\nKidneys,"
    assert version(f"Level 1,Level 2\n{rows}", "own.csv") == {}


def test_labels_follow_a_concept_that_moves_or_whose_parent_is_renamed(project, ana, version):
    before = paths(project)
    picks = [pick("g1", before[path]) for path in ("Heart / Stroke", "Lungs / Other")]
    ana.decide(load_hierarchy(project, "Own"), picks, Verdict.ACCEPTED)
    assert version(
        "Heart\n  Other\nChest\n  Asthma\n  COPD\n  Other\nKidneys\nBrain\n  Stroke"
    ) == {
        "added": ["Brain"],
        "renamed": ["Lungs → Chest"],
        "moved": ["Stroke: from Heart to Brain"],
    }
    assert {row.path for row in label_rows(project)} == {"Brain › Stroke", "Chest › Other"}


def test_a_concept_renamed_in_the_editor_is_known_by_either_name(project, version):
    kidneys = paths(project)["Kidneys"]
    edit(project, "Kidneys", name="Renal")
    assert version(FIRST) == {"renamed": ["Renal → Kidneys"]}
    edit(project, "Kidneys", name="Renal")
    assert version(FIRST + "\nRenal") == {"added": ["Kidneys"]}
    assert paths(project)["Renal"] == kidneys != paths(project)["Kidneys"]


def test_a_concept_is_not_taken_for_another_in_its_place(version):
    assert version(FIRST.replace("COPD", "Cough")) == {"added": ["Cough"], "removed": ["COPD"]}


def test_a_file_of_names_leaves_keywords_and_one_with_keywords_replaces_them(project, version):
    edit(project, "Kidneys", keywords=("renal",), description="And the bladder")
    assert version(FIRST) == {}
    version("Name,Parent,Keywords\nKidneys,,\nHeart,,cardiac", "own.csv")
    kidneys = load_hierarchy(project, "Own").concepts[paths(project)["Kidneys"]]
    assert (kidneys.keywords, kidneys.description) == ((), "And the bladder")


def test_one_of_two_namesakes_is_named_with_its_parent(version):
    assert version(FIRST.replace("  Other\nKidneys", "Kidneys")) == {"removed": ["Other (Lungs)"]}


OUTLINES = st.lists(
    st.tuples(st.sampled_from(["", " ", "  ", "- ", "a. "]), st.sampled_from("PQRST")), min_size=1
).map(lambda lines: read_outline("\n".join(map("".join, lines)), "Own"))


@given(OUTLINES, OUTLINES, OUTLINES)
def test_matching_changes_only_ids_and_is_stable(first, second, third):
    def shape(tree):
        return [(depth, concept.name) for depth, concept, _ in in_outline_order(tree)]

    matched = with_known_ids(with_known_ids(first, second), third)
    assert shape(matched) == shape(third) and len(matched.concepts) == len(third.concepts)
    assert with_known_ids(matched, third).digest == matched.digest
