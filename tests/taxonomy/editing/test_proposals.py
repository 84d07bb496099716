import numpy as np
import pytest

from taxonomy.concepts import ROOT, Concept, LinkKind, build_hierarchy
from taxonomy.decisions import Verdict
from taxonomy.editing.drafting import draft
from taxonomy.editing.keywords import offer_keywords
from taxonomy.editing.misfits import group_misfits
from taxonomy.editing.overview import flags
from taxonomy.editing.reshape import added, branch_of
from taxonomy.editing.splitting import propose_parts
from taxonomy.exchange.example import example_project
from taxonomy.exchange.importing import add_hierarchy
from taxonomy.formats.hierarchies.outline import read_outline
from taxonomy.guidelines import Text
from taxonomy.library.assignments import Assignments
from taxonomy.library.labelling import Labeller
from taxonomy.library.library import Library
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.starter import load_starter
from taxonomy.models.scores import Scores
from taxonomy.store.database.project import Project
from taxonomy.suggesting.suggester import Suggester
from tests.samples import pick


@pytest.fixture
def example():
    with Project(example_project()) as project:
        yield project


@pytest.fixture
def predicted(example):
    return Suggester(example).scores("MeSH", "assistant")


def test_a_draft_has_the_chosen_size_and_one_parent_each(predicted):
    drafted = draft(predicted, "Draft", 30, "Disease/Condition")
    assert len(drafted.concepts) == 30
    assert all(len(parents) == 1 for parents in drafted.parents.values())
    assert {"Neoplasms", "Mental Disorders"} <= set(map(drafted.name_of, drafted.below(ROOT)))


def grouped(project, predicted, *names):
    """All of the example's guidelines, as if none fitted a hierarchy of these concepts."""
    mine = build_hierarchy("Mine", [Concept(name, name) for name in names], [])[0]
    add_hierarchy(project, mine)
    own = Suggester(project).scores("Mine", "assistant")

    def group():
        assignments = Assignments(Library(project), mine, "Ana")
        groups = group_misfits(assignments, predicted.guidelines, own, predicted)
        assert sorted(g for each in groups for g in each.guidelines) == sorted(predicted.guidelines)
        return groups

    return mine, group


def test_misfits_are_offered_her_own_concept_before_a_new_one(example, predicted):
    mine, group = grouped(example, predicted, "Lungs and breathing", "Brain and nerves")
    first, second, *new = group()
    assert {first.home, second.home} == set(mine.concepts) and not any(g.home for g in new)
    topics = {each.topic.name for each in new if each.topic}
    assert topics and not topics & {"Nervous System Diseases", "Respiratory Tract Diseases"}
    [asthma] = [each for each in (first, second) if "example-03" in each.guidelines]
    assert asthma.home == "Lungs and breathing"

    Labeller(example, "Ana").decide(mine, [pick("example-03", asthma.home)], Verdict.REJECTED)
    assert not any(each.home for each in group() if "example-03" in each.guidelines)


def test_the_parts_of_a_split_are_narrower_new_and_share_no_guideline(predicted):
    heart = "D002318"
    tree = branch_of(mesh(), heart, only=[])
    under = mesh().with_descendants([heart])
    filed = [g for g, likely in predicted.likely_concepts().items() if under.intersection(likely)]
    parts = propose_parts(tree, heart, filed, predicted)
    taken = [guideline for part in parts for guideline in part.guidelines]
    assert len(parts) > 1 and len(taken) == len(set(taken))
    assert {part.heading.id for part in parts} <= under - {heart}
    grown = added(tree, parts[0].heading, heart)
    again = propose_parts(grown, heart, filed, predicted)
    assert parts[0].heading not in [part.heading for part in again]


def test_no_part_is_proposed_that_would_mostly_draw_other_guidelines():
    tree = read_outline("Children", "Own")
    about = ["D003924"] * 4 + ["D010033"] * 4 + ["D003924"] * 9  # Type 2 diabetes, otitis media
    ids = [f"g{number}" for number in range(len(about))]
    headings = sorted(set(about))
    chances = np.equal.outer(about, headings).astype(float)
    scores = Scores.from_blocks(ids, headings, [chances], 2, 0.5)
    [part] = propose_parts(tree, *tree.concepts, ids[:8], scores)
    assert (part.heading.name, part.guidelines) == ("Otitis Media", ids[4:8])


def test_flags(topics):
    placed = {f"a{n}": {"mi", "af"} for n in range(5)} | {f"b{n}": {"heart"} for n in range(30)}
    assert [(flag.kind, flag.concept) for flag in flags(topics, placed)] == [
        ("Overfull", "heart"),
        ("Hard to tell apart", "af"),
        ("Empty", "lung"),
    ]


def test_offered_keywords_are_new_subjects_particular_to_the_concept():
    titles = [
        f"Canadian Gastric Society: {w} of peptic ulcer disease in children"
        for w in ("Management", "Prevention", "Diagnosis")
    ]
    library = (*titles, *(f"{n} in children" for n in ("Asthma", "Gout", "Fever", "Rash")))
    texts, stomach = list(map(Text, titles)), Concept("c", "Stomach")
    assert offer_keywords(stomach, texts, library, load_starter()) == ["Peptic ulcer"]
    for known in (
        stomach._replace(keywords=("peptic ulcers",)),
        stomach.linked("D010437", LinkKind.EXCLUDED),
    ):
        assert offer_keywords(known, texts, library, load_starter()) == []
