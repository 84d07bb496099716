"""The score and the reason that a row shows."""

from app.review.decision_list import Item
from app.workspace import Workspace
from taxonomy.filing import Filing
from taxonomy.models.catalogue import MODELS


def score_text(item: Item) -> str:
    model, _, score = item.shown
    if model is None or score is None:
        return ""
    # Rounding must not promise certainty.
    return f"{min(score, 0.99):.0%}" if MODELS[model].probabilities else f"{score:.2f}"


def reason_text(workspace: Workspace, filing: Filing, item: Item) -> str:
    concept = filing.hierarchy.concepts[item.concept]
    reason = workspace.evidence(item.guideline).reason(concept)
    if source := filing.indexed(item.guideline).get(item.concept):
        return " · ".join(filter(None, (f"Indexed: {source}", reason)))
    return reason or (MODELS[item.shown.model].basis if item.shown.model else "")
