from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxonomy.decisions import Note, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.exchange.importing import import_files
from taxonomy.exchange.label_rows import label_rows
from taxonomy.library.labelling import Labeller
from taxonomy.store.guidelines import guideline_ids
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import cited_records
from taxonomy.team.shares import deal, hand_out
from tests.samples import ASTHMA, pick, search, write_records


@given(st.integers(6, 90), st.integers(2, 6), st.floats(0, 1))
def test_all_are_dealt_evenly_with_the_chosen_overlap(count, people, overlap):
    hands = deal([f"g{n}" for n in range(count)], list("ABCDEF"[:people]), overlap)
    times = Counter(guideline for hand in hands.values() for guideline in set(hand))
    assert len(times) == count and set(times.values()) <= {1, 2}
    assert list(times.values()).count(2) == round(overlap * count)
    sizes = list(map(len, hands.values()))
    assert max(sizes) - min(sizes) <= 2


def test_every_pair_shares_some():
    hands = deal([f"g{n}" for n in range(60)], list("ABCD"), 0.2)
    assert all(set(one) & set(other) for one, other in combinations(hands.values(), 2))


@pytest.mark.parametrize("names", [["Ana", " ana "], ["Ana", ""], list("ABCDEF"), ["A (settled)"]])
def test_names_that_will_not_do_are_refused(names):
    with pytest.raises(GuidemapError):
        deal(["g1", "g2"], names, 0)


def test_a_share_has_its_guidelines_and_no_trace_of_others(project, topics, ana, share, tmp_path):
    cited = [{"pmid": "7", "title": "Inhalers", "mesh": [ASTHMA]}]
    import_files(project, [write_records(tmp_path / "cited.jsonl", cited)], "cited")
    other = Labeller(project, "Quentin")
    other.decide(topics, [pick("g1", "af")], Verdict.ACCEPTED)
    other.annotate(Note("g1", "", "Zygomatic remark"))
    other.settle(topics, "g1", "mi", Verdict.REJECTED)
    ana.decide(topics, [pick("g1", "mi"), pick("g4", "af")], Verdict.ACCEPTED)
    hers = share("Ana", ["g1", "g2"]).project
    assert guideline_ids(hers) == {"g1", "g2"} and search(hers, "asthma") == ["g2"]
    assert load_hierarchy(hers, "Topics").digest == topics.digest
    assert cited_records(hers, ["7"])["7"].headings == (ASTHMA,)
    assert [(row.guideline_id, row.labeller) for row in label_rows(hers)] == [("g1", "Ana")]
    assert hers.id != project.id and not hers.next_step(redo=False)
    for trace in (b"Quentin", b"Zygomatic", b"Warfarin"):
        assert trace in project.path.read_bytes() and trace not in hers.path.read_bytes()


def test_a_share_never_replaces_a_file_or_leaves_its_folder(project, tmp_path):
    first, second = (hand_out(project, {"../A/b": ["g1"]}, tmp_path / "out")[0] for _ in range(2))
    assert sorted((tmp_path / "out").iterdir()) == sorted([first, second]) and first != second
