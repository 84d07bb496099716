"""Stage three: weigh what the text says against the headings of the cited records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from taxonomy.guidelines import Cited
from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.citation_network import ERAS, cited_odds, recency
from taxonomy.models.assistant.network import Signals, log_odds, sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.reading import word_counts
from taxonomy.models.assistant.record_stage import rescore
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import count_matrix, numbered, row_numbers
from taxonomy.models.snapshot import Document
from taxonomy.progress import blocks, silent

_USUAL_AGE, _MORE = 5, 60


class Citations(NamedTuple):
    """For the guidelines with at least one reference whose headings are known."""

    rows: np.ndarray
    known: np.ndarray
    carrying: sparse.csr_array
    """How many references carry each concept."""
    recent: sparse.csr_array
    """The same as a share, in which recent references count for more."""
    expected: sparse.csr_array
    """Each concept's chance by the citation network."""
    has_text: np.ndarray


def _readable(documents: Sequence[Document], starter: Starter) -> np.ndarray:
    """From 0 for no text, or one in another language, to 1 for some lines of English."""
    lengths = np.array([len(" ".join(document.text)[:500].split()) for document in documents])
    words = word_counts(documents, silent, plain=True)
    familiar = words[:, starter.arrays["feature_words"]].sum(axis=1) / words.sum(axis=1).clip(1)
    return np.asarray(np.clip((lengths - 3) / 30, 0, 1) * np.clip((familiar - 0.3) / 0.3, 0, 1))


def _weighted(
    cites: sparse.csr_array, own: np.ndarray, theirs: np.ndarray
) -> tuple[sparse.csr_array, np.ndarray]:
    """Each reference's share, and each guideline's year. An unknown year comes as zero."""
    rows, theirs = row_numbers(cites), theirs[cites.indices]
    newest = np.maximum.reduceat(theirs, cites.indptr[:-1])
    years = np.where(own, own, np.where(newest, newest + 1, ERAS[-1]))
    weights = recency(years[rows], np.where(theirs, theirs, years[rows] - _USUAL_AGE))
    weights /= np.bincount(rows, weights)[rows]
    return sparse.csr_array((weights, cites.indices, cites.indptr), cites.shape), years


def citations(
    documents: Sequence[Document], cited: Mapping[str, Cited], profile: Profile, starter: Starter
) -> Citations | None:
    rows = [n for n, d in enumerate(documents) if not cited.keys().isdisjoint(d.references)]
    if not rows:
        return None
    documents = [documents[row] for row in rows]
    numbers = numbered(sorted({r for d in documents for r in d.references if r in cited}))
    records = [cited[reference] for reference in numbers]
    cites = count_matrix((set(document.references) for document in documents), numbers)
    weights, years = _weighted(
        cites, *(np.array([each.year or 0 for each in some]) for some in (documents, records))
    )
    headings = count_matrix((set(record.headings) for record in records), starter.headings)
    covered = (headings @ profile.covers).sign()
    chances = sigmoid(cited_odds(weights @ headings, years, starter))
    surprise = sparse.csr_array(-np.log1p(-chances.clip(0, 0.999)) * (chances > 0.001))
    expected = -(-surprise @ profile.covers[starter.arrays["citation_headings"]]).expm1()
    return Citations(
        np.array(rows),
        cites.sum(axis=1),
        cites @ covered,
        weights @ covered,
        expected,
        _readable(documents, starter),
    )


def reference_signals(
    scored: Candidates, found: Citations, profile: Profile
) -> Iterator[tuple[Candidates, Signals]]:
    """`scored` has a row for each of `found.rows`, and holds the concepts that they cite most."""
    for block in blocks(len(found.rows), 100):
        candidates, known = scored.rows(block), found.known[block, None]
        columns, odds = candidates
        count, recent, expected = (gather(matrix[block], columns) for matrix in found[2:5])
        below = gather(found.carrying[block] @ profile.parents, columns)
        share, has_text = count / known, found.has_text[block, None]
        cited = {
            "known": np.log(known),
            "share": share,
            "root of the share": np.sqrt(share),
            "log of the share": np.log((count + 0.1) / (known + 1)),
            "any": count > 0,
            "recent share": recent,
            "root of the recent share": np.sqrt(recent),
            "expected": expected,
            "expected, as odds": log_odds(expected, 0.001),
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
    """Room for the concepts that the references speak for most, in every guideline's row."""
    spread = count_matrix(([row] for row in found.rows.tolist()), numbered(range(len(scored.odds))))
    return scored.widened(spread.T.tocsr() @ (found.recent + found.expected), _MORE)


def with_references(
    scored: Candidates,
    documents: Sequence[Document],
    cited: Mapping[str, Cited],
    profile: Profile,
    starter: Starter,
) -> Candidates:
    if (found := citations(documents, cited, profile, starter)) is None:
        return scored.widened(sparse.csr_array((len(documents), profile.width)), _MORE)
    columns, odds = scored = cited_candidates(scored, found)
    parts = reference_signals(scored.rows(found.rows), found, profile)
    # References say nothing against a concept that covers no heading.
    is_covering = profile.covers.sum(axis=0)[columns[found.rows]] > 0
    odds = odds.copy()
    odds[found.rows] = np.where(
        is_covering, rescore(parts, starter, "citing").odds, odds[found.rows]
    )
    return Candidates(columns, odds)
