"""Stage three: weigh what the text says against the headings of the cited records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.network import Signals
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
    lengths = np.array([len(" ".join(documents[row].text)[:500].split()) for row in rows.tolist()])
    carrying = cites[rows] @ profile.covered(cited.values())
    return Citations(rows, cites[rows].sum(axis=1), carrying, np.clip((lengths - 3) / 30, 0, 1))


def reference_signals(
    scored: Candidates, found: Citations, profile: Profile
) -> Iterator[tuple[Candidates, Signals]]:
    """`scored` has a row for each of `found.rows`, and holds the concepts that they cite most."""
    for block in blocks(len(found.rows), 100):
        candidates, known = scored.rows(block), found.known[block, None]
        columns, odds = candidates
        count, has_text = gather(found.carrying[block], columns), found.has_text[block, None]
        below = gather(found.carrying[block] @ profile.parents, columns)
        share = count / known
        cited = {
            "known": np.log(known),
            "share": share,
            "root of the share": np.sqrt(share),
            "log of the share": np.log((count + 0.1) / (known + 1)),
            "any": count > 0,
            "children": np.sqrt(below / known),
            "how common": profile.indexed[columns],
            "share, if common": share * profile.indexed[columns],
            "constant": np.ones(1),
        }
        # A logistic regression, with other weights where there is little or no text.
        yield (
            candidates,
            {
                "text": odds * has_text,
                "short text": odds * np.sqrt(has_text * (1 - has_text)),
                **{f"{name}, with text": values * has_text for name, values in cited.items()},
                **{f"{name}, without": values * (1 - has_text) for name, values in cited.items()},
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
