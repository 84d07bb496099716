"""What MeSH's scores add to those of a hierarchy whose concepts cover its headings."""

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.network import log_odds
from taxonomy.models.assistant.profile import Profile
from taxonomy.progress import blocks

_FAINT = 0.15


def with_inherited(
    scored: Candidates, named: np.ndarray, headings: sparse.csr_array, profile: Profile
) -> Candidates:
    """A concept is at least as likely as that any of the headings that it covers applies."""
    # For a concept that is linked by name, MeSH knows better unless its own words are there.
    is_linked = (profile.headings < 0) & (profile.inherits.sum(axis=0) > 0)
    unnamed = ~np.pad(named, ((0, 0), (0, scored.columns.shape[1] - named.shape[1])))
    scored = scored._replace(
        odds=scored.odds - np.float32(2.5) * (is_linked[scored.columns] & unnamed)
    )
    # Faint headings are many, and would add up to false confidence.
    headings.data = -np.log1p(-headings.data.clip(0, 0.999) * (headings.data >= _FAINT))
    inherited = headings @ profile.inherits
    scored = scored.widened(inherited, 10)
    chance = -np.expm1(
        -np.vstack([gather(inherited[b], scored.columns[b]) for b in blocks(len(scored.odds), 200)])
    )
    return scored._replace(odds=np.maximum(scored.odds, log_odds(chance, 1e-7)))
