"""MeSH's terms and tree as arrays. No record goes into these but for the headings' order."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import accumulate

import numpy as np
from scipy import sparse

from taxonomy.mesh.edition import (
    FURTHER_BRANCHES,
    NGC_TREES,
    is_method_or_outcome,
    mesh,
    tree_numbers,
)
from taxonomy.mesh.terms import drug_classes, heading_terms, topic_names
from taxonomy.models.assistant.reading import buckets
from taxonomy.models.assistant.starter import Arrays, joined, packed
from taxonomy.models.matrices import count_matrix, numbered, parent_matrix
from taxonomy.models.snapshot import Example
from taxonomy.text.mentions import TermIndex, word_keys

LEAST_RECORDS = 3
"""The knowledge has no weight for a word or heading in fewer records."""

_NAME_WORDS = 5
_BRANCHES = (
    "C", "C01", "C04", "C23", "C26", "F03", "D", "D12", "D27", "D20.215", "E01", "E01.370.350",
    "E02", "E03", "E04", "E05", "E05.318", "E06", "E07", "F04", "G", ("A", "B"), "H", "M", "N",
)  # fmt: skip


def within(headings: Iterable[str], branches: tuple[str, ...]) -> np.ndarray:
    return np.array([any(n.startswith(branches) for n in tree_numbers()[h]) for h in headings])


def _traits(heading: str) -> list[float]:
    numbers = tree_numbers()[heading]
    depth = min((number.count(".") for number in numbers), default=0)
    return [
        depth,
        np.log1p(len(mesh().below(heading))),
        np.log1p(len(mesh().with_descendants([heading]))),
        min(len(word_keys(mesh().name_of(heading))), _NAME_WORDS),
        any(map(is_method_or_outcome, numbers)),
        *(any(number.startswith(branch) for number in numbers) for branch in _BRANCHES),
    ]


def _falls_under(numbers: Mapping[str, int]) -> sparse.csr_array:
    """By the share of a heading's tree numbers that start with one of the other's.

    Not by way of parents: Pain is under Sensation in one place, but Chest Pain is in none of those.
    """
    owners = {number: heading for heading in numbers for number in tree_numbers()[heading]}
    found: Counter[tuple[int, int]] = Counter()
    for number, heading in owners.items():
        above = {owners.get(start) for start in accumulate(number.split("."), "{}.{}".format)}
        found.update((numbers[heading], numbers[each]) for each in above if each)
    counts = np.array([len(tree_numbers()[heading]) for heading in numbers])
    rows, columns = np.array(list(found)).T
    shares = (np.array(list(found.values())) / counts[rows]) ** 0.8
    return sparse.csr_array((shares, (rows, columns)), (len(numbers), len(numbers))).maximum(
        sparse.eye_array(len(numbers), format="csr")
    )


def describe_mesh(records: Sequence[Example]) -> Arrays:
    counts = Counter(heading for record in records for heading in record.headings)
    common = {heading: count for heading, count in counts.items() if count >= LEAST_RECORDS}
    ids = sorted(mesh().concepts, key=lambda heading: (-common.get(heading, 0), heading))
    numbers = numbered(ids)
    terms = TermIndex.of(
        (numbers[h], term, kind) for h, term, kind in heading_terms() if h in numbers
    )
    names = np.zeros((len(ids), _NAME_WORDS), np.uint64)
    for row, heading in zip(names, ids, strict=True):
        keys = word_keys(mesh().name_of(heading))[:_NAME_WORDS]
        row[: len(keys)] = keys
    classes: dict[str, list[str]] = {heading: [] for heading in ids}
    for drug, _, heading in drug_classes():
        classes.get(drug, []).append(heading)
    conditions, interventions = (within(ids, NGC_TREES[n] + FURTHER_BRANCHES[n]) for n in NGC_TREES)
    phrases = topic_names()
    return {
        "headings": joined(ids),
        "learned": np.array(len(common)),
        "kinds": np.where(conditions, 1, 2 * interventions).astype(np.int8),
        "traits": np.array(list(map(_traits, ids)), np.float16).T,
        "name_words": buckets(names),
        **{f"term_{field}": values for field, values in asdict(terms).items()},
        **packed("parents", parent_matrix(mesh(), numbers)),
        **packed("classes", count_matrix(classes.values(), numbers)),
        **packed("ancestors", count_matrix((mesh().with_ancestors([h]) for h in ids), numbers)),
        **packed("falls_under", _falls_under(numbers)),
        "phrases": joined(list(phrases)),
        **packed("phrase_headings", count_matrix(phrases.values(), numbers)),
    }
