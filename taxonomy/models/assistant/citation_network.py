"""From the headings of what a record cites, and its year, to the headings that it has itself.

It knows which headings go together, and which ones NLM's indexers gave at the time.
"""

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import row_numbers, unit_rows

ERAS = np.array([1990, 1995, 2000, 2005, 2010, 2015, 2018, 2020, 2022, 2024])


def recency(citing: np.ndarray, cited: np.ndarray) -> np.ndarray:
    """How much a reference counts, by the years of the two records."""
    return np.asarray(np.exp(-np.abs(citing - cited).clip(0, 15) / 8), np.float32)


def inputs(shares: sparse.csr_array, years: np.ndarray, rarity: np.ndarray) -> sparse.csr_array:
    eras = 0.3 * (1 - np.abs(years.clip(ERAS[0], ERAS[-1])[:, None] - ERAS) / 4).clip(0)
    parts = unit_rows(shares.power(0.75), rarity**0.5), sparse.csr_array(eras)
    return sparse.hstack(parts, "csr", np.float32)


def head_start(shares: sparse.csr_array) -> sparse.csr_array:
    """A few topics cannot pass each cited heading on as it is, so that is added."""
    return 1.9 * shares.sqrt()


def cited_odds(shares: sparse.csr_array, years: np.ndarray, starter: Starter) -> np.ndarray:
    """From shares of all the starter's headings, log-odds for its `citation_headings`."""
    shares = shares[:, starter.arrays["citation_headings"]]
    first, second = starter.citation_layers
    topics = np.maximum(inputs(shares, years, starter.arrays["citation_rarity"]) @ first, 0)
    odds: np.ndarray = topics @ second.T + starter.arrays["citation_biases"]
    odds[row_numbers(shares), shares.indices] += head_start(shares).data
    return odds
