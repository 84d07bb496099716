"""The score and the reasons that a row shows. They claim only what can be pointed at."""

from collections.abc import Mapping

from app.session.workspace import Workspace
from app.widgets.decision_list import Item
from taxonomy.concepts import Concept, is_mesh_id
from taxonomy.guidelines import Cited
from taxonomy.library.assignments import Assignments
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import linked_heading, with_synonyms
from taxonomy.models.catalogue import MODELS
from taxonomy.plurals import counted
from taxonomy.suggesting.ranking import Ranking

_MOST_LISTED = 12


def score_text(item: Item) -> str:
    model, _, score = item.shown
    if model is None or score is None:
        return ""
    if not MODELS[model].probabilities:
        return f"{score:.2f}"
    # Rounding must not promise certainty.
    return "<1%" if score < 0.005 else f"{min(score, 0.99):.0%}"


def _carrying(cited: Mapping[str, Cited], concept: Concept) -> list[str]:
    """A concept of the user's own also takes what falls under its heading."""
    if (heading := linked_heading(concept)) is None:
        return []
    wanted = {concept.id} if heading.id == concept.id else mesh().with_descendants([heading.id])
    return [key for key, record in cited.items() if not wanted.isdisjoint(record.headings)]


def reasons(
    workspace: Workspace, filing: Assignments, ranking: Ranking | None, item: Item
) -> tuple[str, str]:
    """A line for the row, and the details for its tooltip."""
    concept, details = filing.hierarchy.concept(item.concept), []
    source = filing.indexed(item.guideline).get(item.concept)
    parts = [source and f"Indexed: {source}"]
    parts.append(workspace.evidence(item.guideline).reason(with_synonyms(concept)))
    if ranking and item.shown.model:
        alike = [g for g in ranking.scores.resembling(item.guideline) if g in workspace.guidelines]
        if alike := [other for other in alike if item.concept in filing.filed(other)]:
            parts.append(f"Like {len(alike)} filed here")
            details += ["Resembles:", *(f"• {workspace.guidelines[g].title}" for g in alike)]
        cited = workspace.references(item.guideline) if MODELS[ranking.model].cites else {}
        if cited and (carrying := _carrying(cited, concept)):
            parts.append(f"{len(carrying)} of {counted(len(cited), 'reference')}")
            narrower = "" if is_mesh_id(concept.id) else ", or a narrower one"
            details.append(f"References that carry this heading{narrower}:")
            details += [f"• {cited[each].title} ({each})" for each in carrying[:_MOST_LISTED]]
    if (heading := linked_heading(concept)) and heading.id != concept.id:
        details.append(f"Uses the synonyms of the MeSH heading “{heading.name}”.")
    basis = MODELS[item.shown.model].basis if item.shown.model else ""
    return " · ".join(filter(None, parts)) or basis, "\n".join(details)
