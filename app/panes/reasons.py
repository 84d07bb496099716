"""The score and the reasons that a row shows. They claim only what can be pointed at."""

from collections.abc import Mapping
from typing import NamedTuple

from app.session.workspace import Workspace
from app.widgets.decision_list import Item
from taxonomy.concepts import Concept, is_mesh_id
from taxonomy.guidelines import Cited
from taxonomy.library.assignments import Assignments
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.links import linked_heading
from taxonomy.models.catalogue import MODELS
from taxonomy.plurals import counted
from taxonomy.suggesting.ranking import Ranking
from taxonomy.text.quotes import Quote

AGAINST, DISPUTED, MAY_BE_AGAINST = "Against", "Disputed", "Against?"
_MOST_LISTED, _LONGEST_QUOTE = 12, 900


class Reasons(NamedTuple):
    passage: Quote | str
    """Or that there is none; empty while it is being looked for."""
    details: str
    labels: str
    """What indexers, labelled guidelines and references say."""


def score_text(item: Item) -> str:
    model, _, score = item.shown
    if model is None or score is None:
        return ""
    if not MODELS[model].probabilities:
        return f"{score:.2f}"
    # Rounding must not promise certainty.
    return "<1%" if score < 0.005 else f"{min(score, 0.99):.0%}"


def marks(filing: Assignments, item: Item) -> tuple[str, ...]:
    main, against = filing.marks(item.guideline, item.concept)
    vote = filing.votes(item.guideline).get(item.concept)
    is_disputed = vote is not None and vote.is_disputed
    return (DISPUTED,) * is_disputed + ("Main topic",) * main + (AGAINST,) * against


def toggle_mark(workspace: Workspace, filing: Assignments, item: Item, which: str) -> None:
    """`which` is a field of `Marks`."""
    guideline, concept, shown = item.choice
    wanted = {which: not getattr(filing.marks(guideline, concept), which)}
    workspace.label(lambda me: me.mark(filing.hierarchy, guideline, concept, shown=shown, **wanted))


def _carrying(cited: Mapping[str, Cited], concept: Concept) -> list[str]:
    """A concept of the user's own also takes what falls under its heading."""
    if (heading := linked_heading(concept)) is None:
        return []
    wanted = {concept.id} if heading.id == concept.id else mesh().with_descendants([heading.id])
    return [key for key, record in cited.items() if not wanted.isdisjoint(record.headings)]


def _passage(
    workspace: Workspace, filing: Assignments, item: Item
) -> tuple[Quote | str, list[str]]:
    """Also its lines of the tooltip."""
    subject = item.guideline, filing.hierarchy, item.concept
    if quote := workspace.quoting.quote(*subject):
        whole = "".join(quote.cut(lambda shown: len(shown) <= _LONGEST_QUOTE))
        through = f"It covers the MeSH heading “{quote.heading}”." if quote.heading else ""
        return quote, [f"{quote.where.capitalize()}: {whole}", through]
    if not workspace.quoting.has_looked(*subject):
        return "", []
    basis = f" {MODELS[item.shown.model].basis}." if item.shown.model else ""
    return "No supporting passage found", [f"No supporting passage found.{basis}"]


def reasons(
    workspace: Workspace, filing: Assignments, ranking: Ranking | None, item: Item
) -> Reasons:
    concept = filing.hierarchy.concept(item.concept)
    passage, details = _passage(workspace, filing, item)
    source = filing.indexed(item.guideline).get(item.concept)
    parts = [f"Indexed: {source}"] if source else []
    if vote := filing.votes(item.guideline).get(item.concept):
        parts.append(vote.account())
    if ranking and item.shown.model:
        alike = [g for g in ranking.scores.resembling(item.guideline) if g in workspace.guidelines]
        if alike := [other for other in alike if item.concept in filing.filed(other)]:
            parts.append(f"Resembles {counted(len(alike), 'guideline')} filed here")
            details += ["Resembles:", *(f"• {workspace.guidelines[g].title}" for g in alike)]
        cited = workspace.references(item.guideline) if MODELS[ranking.model].cites else {}
        if cited and (carrying := _carrying(cited, concept)):
            parts.append(f"{len(carrying)} of {counted(len(cited), 'reference')}")
            narrower = "" if is_mesh_id(concept.id) else ", or a narrower one"
            details.append(f"References that carry this heading{narrower}:")
            details += [f"• {cited[each].title} ({each})" for each in carrying[:_MOST_LISTED]]
    return Reasons(passage, "\n".join(details), " · ".join(parts))
