"""Stage three: weigh what the text says against the headings of the cited records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.network import Signals, sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.record_stage import rescore
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix, numbered
from taxonomy.models.snapshot import Document
from taxonomy.progress import blocks


class Citations(NamedTuple):
    """For the guidelines with at least one reference whose headings are known."""

    rows: np.ndarray
    known: np.ndarray
    carrying: sparse.csr_array
    """How many references carry each concept."""
    has_text: np.ndarray


def citations(
    documents: Sequence[Document], cited: Mapping[str, Sequence[str]], profile: Profile
) -> Citations:
    numbers = numbered(cited)
    cites = count_matrix((set(document.references) for document in documents), numbers)
    rows = np.flatnonzero(np.diff(cites.indptr))
    lengths = np.array([sum(map(len, documents[row].text)) for row in rows.tolist()])
    carrying = cites[rows] @ profile.covered(cited.values())
    return Citations(rows, cites[rows].sum(axis=1), carrying, np.minimum(lengths / 400, 1))


def reference_signals(
    scored: Candidates, found: Citations, profile: Profile
) -> Iterator[tuple[Candidates, Signals]]:
    """`scored` has a row for each of `found.rows`, and holds the concepts that they cite most."""
    for block in blocks(len(found.rows), 100):
        candidates, known = scored.rows(block), found.known[block, None]
        columns, odds = candidates
        count, has_text = gather(found.carrying[block], columns), found.has_text[block, None]
        below = gather(found.carrying[block] @ profile.parents, columns)
        yield (
            candidates,
            {
                "text: odds": odds * has_text,
                "text: chance": sigmoid(odds) * has_text,
                "text: present": has_text,
                "references: known": np.log(known),
                "references: share": count / known,
                "references: log share": np.log((count + 0.1) / (known + 1)),
                "references: any": count > 0,
                "references: children": np.sqrt(below / known),
                "starter: indexed": profile.indexed[columns],
            },
        )


def cited_candidates(scored: Candidates, found: Citations) -> Candidates:
    """Room for the concepts that the references carry most, in every guideline's row."""
    spread = count_matrix(([row] for row in found.rows.tolist()), numbered(range(len(scored.odds))))
    return scored.widened(spread.T.tocsr() @ found.carrying, 60)


def with_references(
    scored: Candidates,
    documents: Sequence[Document],
    cited: Mapping[str, Sequence[str]],
    profile: Profile,
    starter: Starter,
) -> Candidates:
    if not cited or not len((found := citations(documents, cited, profile)).rows):
        return scored
    columns, odds = scored = cited_candidates(scored, found)
    parts = reference_signals(scored.rows(found.rows), found, profile)
    # References say nothing against a concept that covers no heading.
    is_covering = profile.covers.sum(axis=0)[columns[found.rows]] > 0
    odds = odds.copy()
    odds[found.rows] = np.where(
        is_covering, rescore(parts, starter, "references").odds, odds[found.rows]
    )
    return Candidates(columns, odds)
