"""The MeSH edition that ships with the program, and the trees cut from it."""

import gzip
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from resources import FOLDER
from taxonomy.cache import mesh_checksum
from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy, build_hierarchy, is_mesh_id

CREDIT = (
    "MeSH 2024, courtesy of the U.S. National Library of Medicine. It may not be current, "
    "and NLM does not endorse Guidemap."
)

CHECK_TAGS = frozenset({
    "D006801", "D000818", "D008297", "D005260", "D011247",  # Humans, Animals, sexes, Pregnancy
    "D007231", "D007223", "D002675", "D002648", "D000293",  # Newborn to Adolescent
    "D055815", "D000328", "D008875", "D000368", "D000369",  # Young Adult to 80 and over
    "D051379", "D051381", "D004285", "D011817", "D002415",  # Mice, Rats, Dogs, Rabbits, Cats
    "D002417", "D013552", "D006168", "D006224", "D012756",  # Cattle to Sheep
})  # fmt: skip

# The branches that NGC used, then headings from elsewhere that real guidelines need.
NGC_TREES = {
    "Disease/Condition": (
        "C",
        "F03",
        "G08.686.784.769",  # Pregnancy
        "G08.686.702",  # Postpartum Period
        "G08.686.157.500",  # Menopause
        "N06.850.135.122",  # Accidental Falls
        "F01.145.126.980",  # Self-Injurious Behavior
        "F01.145.317.269",  # Alcohol Drinking
        "F01.145.958",  # Tobacco Use
        "I01.198.240.856",  # Violence
    ),
    "Treatment/Intervention": (
        "D",
        "E",
        "F04",
        "G11.427.410.698.277",  # Exercise
        "G07.203.650.240",  # Diet
        "G07.203.650.195",  # Breast Feeding
        "F01.145.488.732",  # Smoking Cessation
        "N02.421.726.407",  # Health Education, with Patient Education
    ),
}
FURTHER_BRANCHES = {
    "Disease/Condition": ("G12.875.545.328",),  # Graft Rejection
    "Treatment/Intervention": (
        "N04.761.559.590.900",  # Watchful Waiting
        "N02.421.308.400",  # Genetic Counseling
        "N06.850.780.200.450",  # Infection Control, with Disinfection
        "G07.203.300.456",  # Dietary Supplements, with Probiotics
        "N02.421.726.758.655",  # Pre-Exposure Prophylaxis
        "N02.421.297.900",  # Triage
        "N04.590.374.800",  # Telemedicine
        "N02.421.784.760",  # Self-Management
        "N04.590.731",  # Patient Selection
    ),
}
"""Also in the trees, but not in the answer key that the assistant was fitted on."""

# MeSH has outcomes, study designs and academic fields among its techniques.
_NO_INTERVENTIONS = (
    "E01.789.600", "E01.789.700", "E01.789.800", "E05.017", "E05.318.370", "E05.318.372",
    "E05.318.308.985", "E05.318.740", "E05.337", "E05.445", "E05.481", "E05.581", "E05.598",
    "E05.599", "F04.096", "F04.824",
)  # fmt: skip
_RISK_ASSESSMENT = "E05.318.740.600.800.715"


def is_method_or_outcome(tree_number: str) -> bool:
    return tree_number.startswith(_NO_INTERVENTIONS) and not tree_number.startswith(
        _RISK_ASSESSMENT
    )


def is_mesh_edition(hierarchy: Hierarchy) -> bool:
    """Whether it is all of some year's MeSH. An excerpt must not take MeSH's place."""
    return len(hierarchy.concepts) >= 20_000 and all(map(is_mesh_id, hierarchy.concepts))


def from_tree_numbers(name: str, numbered: Iterable[tuple[Concept, Iterable[str]]]) -> Hierarchy:
    """A parent's tree number is its child's without the last part."""
    entries = list(numbered)
    owners = {number: concept.id for concept, numbers in entries for number in numbers}
    edges = [(owners.get(n.rpartition(".")[0], ROOT), owners[n]) for n in sorted(owners)]
    return build_hierarchy(name, (concept for concept, _ in entries), edges)[0]


@cache
def _table() -> list[str]:
    """The cells of the shipped table, row after row: id, name, terms and tree numbers."""
    text = gzip.decompress((FOLDER / "mesh/descriptors-2024.tsv.gz").read_bytes()).decode()
    return text.removesuffix("\n").replace("\n", "\t").split("\t")[4:]


def _listed(cells: list[str]) -> list[tuple[str, ...]]:
    return [tuple(cell.split("|")) if cell else () for cell in cells]


class _Shipped(Hierarchy):
    """Each part is built when it is first needed: a project opens without either."""

    def __init__(self) -> None:
        vars(self).update(name=MESH, retired={}, known_parents=None)

    @cached_property
    def concepts(self) -> Mapping[str, Concept]:
        ids, names, terms = (_table()[column::4] for column in range(3))
        return dict(zip(ids, map(Concept, ids, names, _listed(terms)), strict=True))

    @cached_property
    def children(self) -> Mapping[str, tuple[str, ...]]:
        return from_tree_numbers(MESH, _descriptors()).children

    @cached_property
    def digest(self) -> str:
        return f"shipped {mesh_checksum()}"


@cache
def mesh() -> Hierarchy:
    return _Shipped()


@cache
def tree_numbers() -> dict[str, tuple[str, ...]]:
    return dict(zip(_table()[::4], _listed(_table()[3::4]), strict=True))


def _descriptors() -> Iterable[tuple[Concept, tuple[str, ...]]]:
    return zip(mesh().concepts.values(), tree_numbers().values(), strict=True)


@cache
def ngc_tree(name: str) -> Hierarchy:
    """Our approximation of one of the National Guideline Clearinghouse's two trees."""
    branches = NGC_TREES[name] + FURTHER_BRANCHES[name]
    kept = (
        (concept, [n for n in numbers if n.startswith(branches) and not is_method_or_outcome(n)])
        for concept, numbers in _descriptors()
    )
    return from_tree_numbers(name, ((concept, numbers) for concept, numbers in kept if numbers))
