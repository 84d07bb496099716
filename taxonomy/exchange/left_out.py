"""Count the labels that an export does not hold."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from taxonomy.concepts import MESH, is_mesh_id
from taxonomy.formats.tables.label_table import LabelRow
from taxonomy.guidelines import FROM_TABLE
from taxonomy.plurals import counted
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import indexed_sets


def _labels(project: Project) -> Iterator[tuple[str, str, tuple[str, ...], bool]]:
    """Concepts with their guideline and hierarchy, and whether they came with the record."""
    for decision in decisions(project):
        yield decision.guideline, decision.hierarchy, (decision.concept,), False
    for guideline, labels, _ in indexed_sets(project, guidelines_only=True):
        yield guideline, labels.hierarchy, labels.concepts, labels.method != FROM_TABLE


def left_out(
    project: Project,
    written: Iterable[LabelRow],
    hierarchy: str,
    only: Collection[str] | None,
    indexed: bool,
    doubt: str,
) -> str:
    """A sentence to append, if any were. A concept on a guideline counts once, whoever gave it.

    `doubt` is a word for the labels that this kind of export does not take.
    """

    @cache
    def scoped(origin: str, concept: str) -> tuple[str, str]:
        return MESH if is_mesh_id(concept) else origin, concept

    seen: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for row in written:
        seen[row.guideline_id].add(scoped(row.hierarchy, row.concept_id))
    chosen = load_hierarchy(project, hierarchy) if hierarchy else None
    wanted = None if only is None else set(only)
    causes: Counter[str] = Counter()
    for guideline, origin, concepts, came_with_record in _labels(project):
        for concept in concepts:
            if (label := scoped(origin, concept)) in seen[guideline]:
                continue
            seen[guideline].add(label)
            if wanted is not None and guideline not in wanted:
                cause = "on guidelines that were not chosen"
            elif chosen and origin != chosen.name and not chosen.holding(origin, [concept]):
                cause = "in other hierarchies"
            elif came_with_record and not indexed:
                cause = "that came with the records (ask for indexed labels to have them)"
            else:
                cause = f"{doubt}, in dispute or on retired concepts"
            causes[cause] += 1
    if len(causes) == 1:
        return f" Left out {counted(causes.total(), 'label')} {min(causes)}."
    parts = "; ".join(f"{count:,} {cause}" for cause, count in causes.items())
    return f" Left out {counted(causes.total(), 'label')}: {parts}." if causes else ""
