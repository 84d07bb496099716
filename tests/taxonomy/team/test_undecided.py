"""Training, votes, agreement and second looks agree on what a done mark calls wrong."""

import pytest

from taxonomy.concepts import Concept
from taxonomy.editing import reshape
from taxonomy.library.assignments import Assignments
from taxonomy.library.labelling import Labeller
from taxonomy.library.library import Library
from taxonomy.library.opinions import Opinions
from taxonomy.suggesting.snapshots import SnapshotReader
from taxonomy.team.agreement import tallies
from taxonomy.team.merging import merge
from tests.taxonomy.team.test_merging import NO, decide, editor, queued, tree


def add_stemi(project):
    editor(project).save("Add", reshape.added(tree(project), Concept("stemi", "STEMI"), "mi"))


def is_wrong_in_training(project):
    [example] = SnapshotReader(project).read("Topics").examples
    return example.verdict_on(tree(project).concept("stemi")) is False


def second_look(project, labeller):
    return Assignments(Library(project), tree(project), labeller).second_look("g1", ["stemi"])


@pytest.mark.parametrize("away", ["Abe", "Zoe"])
def test_a_merged_mark_is_silent_on_a_new_concept_until_someone_finishes_with_it(
    project, ana, share, away
):
    other = share(away)
    add_stemi(project)
    other.finish(tree(other.project), "g1")
    merge(project, other.project.path)
    assert not is_wrong_in_training(project) and second_look(project, None) == "STEMI is new"
    ana.finish(tree(project), "g1")
    assert is_wrong_in_training(project) and second_look(project, None) == ""
    assert second_look(project, away) == "STEMI is new"
    decide(Labeller(project, "Cy"), "g1", "stemi")
    [vote] = Opinions(project, tree(project)).votes["g1"]
    assert vote.left_out == ("Ana",)


@pytest.mark.parametrize("rejects", [True, False])
def test_agreement_is_divided_where_the_votes_are_after_a_merge(project, ana, share, rejects):
    ben = share("Ben")
    add_stemi(ben.project)
    decide(ben, "g2", "stemi")
    if rejects:
        decide(ben, "g1", "stemi", NO)
    ben.finish(tree(ben.project), "g1")
    merge(project, ben.project.path)
    decide(ana, "g1", "stemi")
    ana.finish(tree(project), "g1")
    assert queued(project) == [("g1", "stemi", "")] * rejects
    found = tallies(Opinions(project, tree(project)))
    assert sum(tally.divided for tally in found.values()) == rejects
