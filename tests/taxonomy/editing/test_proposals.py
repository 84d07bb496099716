import pytest

from taxonomy.concepts import ROOT, Concept
from taxonomy.editing.drafting import draft, group_misfits
from taxonomy.editing.keywords import offer_keywords
from taxonomy.editing.overview import flags
from taxonomy.editing.reshape import branch_of
from taxonomy.exchange.example import example_project
from taxonomy.guidelines import Text
from taxonomy.mesh.edition import mesh
from taxonomy.store.database.project import Project
from taxonomy.suggesting.suggester import Suggester
from tests.samples import ASTHMA


@pytest.fixture
def predicted():
    with Project(example_project()) as project:
        return Suggester(project).scores("MeSH", "assistant")


def test_a_draft_has_the_chosen_size_and_one_parent_each(predicted):
    drafted = draft(predicted, "Draft", 30, "Disease/Condition")
    assert len(drafted.concepts) == 30
    assert all(len(parents) == 1 for parents in drafted.parents.values())
    assert {"Neoplasms", "Mental Disorders"} <= set(map(drafted.name_of, drafted.below(ROOT)))


def test_misfits_are_grouped_under_a_proposed_name_and_parent(predicted):
    lungs = branch_of(mesh(), "D012140", only=[])
    groups = group_misfits(predicted, predicted.guidelines, lungs)
    assert sorted(g for group in groups for g in group.guidelines) == sorted(predicted.guidelines)
    [asthma] = [group for group in groups if "example-03" in group.guidelines]
    assert ASTHMA in mesh().with_descendants([asthma.concept.id]) and asthma.parent == "D012140"


def test_flags(topics):
    placed = {f"a{n}": {"mi", "af"} for n in range(5)} | {f"b{n}": {"heart"} for n in range(30)}
    assert [(flag.kind, flag.concept) for flag in flags(topics, placed)] == [
        ("Overfull", "heart"),
        ("Hard to tell apart", "af"),
        ("Empty", "lung"),
    ]


def test_offered_keywords_are_particular_to_the_concept_and_new():
    titles = [f"{w} of peptic ulcer in children" for w in ("Management", "Surgery", "Stomach pain")]
    library = (*titles, *(f"{n} in children" for n in ("Asthma", "Gout", "Fever", "Rash")))
    assert offer_keywords(Concept("c", "Stomach"), list(map(Text, titles)), library) == [
        "peptic ulcer"
    ]
