"""Count the labels that an export does not hold."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from taxonomy.concepts import MESH, is_mesh_id
from taxonomy.formats.tables.label_table import LabelRow
from taxonomy.guidelines import FROM_TABLE
from taxonomy.plurals import counted
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.store.indexed import indexed_sets


def _label(guideline: str, hierarchy: str, concept: str) -> tuple[str, str, str]:
    return guideline, MESH if is_mesh_id(concept) else hierarchy, concept


def _labels(project: Project) -> Iterator[tuple[str, str, str, bool]]:
    """Each with its guideline and hierarchy, and whether it came with the record."""
    for decision in decisions(project):
        yield decision.guideline, decision.hierarchy, decision.concept, False
    for guideline, labels, _ in indexed_sets(project, guidelines_only=True):
        for concept in labels.concepts:
            yield guideline, labels.hierarchy, concept, labels.method != FROM_TABLE


def left_out(
    project: Project,
    written: Iterable[LabelRow],
    hierarchy: str,
    only: Collection[str] | None,
    indexed: bool,
) -> str:
    """A sentence to append, if any were. A concept on a guideline counts once, whoever gave it."""
    seen = {_label(row.guideline_id, row.hierarchy, row.concept_id) for row in written}
    chosen = load_hierarchy(project, hierarchy) if hierarchy else None
    wanted = None if only is None else set(only)
    causes: Counter[str] = Counter()
    for guideline, origin, concept, came_with_record in _labels(project):
        if (label := _label(guideline, origin, concept)) in seen:
            continue
        seen.add(label)
        if wanted is not None and guideline not in wanted:
            causes["on guidelines that were not chosen"] += 1
        elif chosen and origin != chosen.name and not chosen.holding(origin, [concept]):
            causes["in other hierarchies"] += 1
        elif came_with_record and not indexed:
            causes["that came with the records (add them in the dialog, or with --indexed)"] += 1
        else:
            causes["unfinished, in dispute or on retired concepts"] += 1
    parts = "; ".join(f"{count:,} {cause}" for cause, count in causes.items())
    return f" Left out {counted(causes.total(), 'label')}: {parts}." if causes else ""
