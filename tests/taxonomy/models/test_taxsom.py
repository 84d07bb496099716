import numpy as np
import pytest

from taxonomy.concepts import ROOT, Concept, build_hierarchy
from taxonomy.guidelines import Text
from taxonomy.models.snapshot import Document, Snapshot
from taxonomy.models.taxsom import Baseline, TaxSom
from taxonomy.progress import silent

# The words are heart, valve, lung, murmur.
TREE = build_hierarchy(
    "t", [Concept(c, c) for c in ("heart", "valve", "lung")], [(ROOT, "heart"), ("heart", "valve")]
)[0]
TEXTS = {"one": "heart valve murmur", "two": "lung"}
SNAPSHOT = Snapshot(TREE, [Document(key, key, Text(text)) for key, text in TEXTS.items()])


def scores_of(model):
    return {s.concept: s.score for s in model.rank(SNAPSHOT, 3, silent).for_guideline("one")}


def cosine(*codebook):
    return np.dot([1, 1, 0, 1], codebook) / np.sqrt(3) / np.linalg.norm(codebook)


def test_the_baseline_worked_by_hand():
    expected = {"heart": cosine(1, 0, 0, 0), "valve": cosine(1, 1, 0, 0), "lung": 0}
    assert scores_of(Baseline()) == pytest.approx(expected, abs=1e-5)


def test_one_pass_of_taxsom_worked_by_hand():
    # "one" is won by valve and "two" by lung. Heart is 1 step from valve and 2 from lung, through
    # the root; valve and lung are 3 apart. At steepness 1 a step count d pulls with 1 / (1 + d).
    expected = {
        "heart": cosine(1, 0.6, 0.4, 0.6),  # 1/2 and 1/3; its own word is raised to 1
        "valve": cosine(0.8, 1, 0.2, 0.8),  # 1 and 1/4
        "lung": cosine(0.2, 0.2, 1, 0.2),
    }
    assert scores_of(TaxSom(passes=1, steepness=(1, 1))) == pytest.approx(expected, abs=1e-5)
