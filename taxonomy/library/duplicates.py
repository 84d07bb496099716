"""Guidelines that may be the same one. Editions share titles, so only a person can tell."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from taxonomy.guidelines import Listing
from taxonomy.text.words import words


def possible_duplicates(listings: Iterable[Listing]) -> list[tuple[Listing, Listing]]:
    """Those with the same title or DOI, the earlier import first. No two NGC summaries pair up."""
    groups: dict[str, list[Listing]] = defaultdict(list)
    for listing in listings:
        for key in filter(None, ("".join(words(listing.title)), listing.doi)):
            groups[key].append(listing)
    pairs = dict.fromkeys(pair for group in groups.values() for pair in pairwise(group))
    return [pair for pair in pairs if not all(each.id.startswith("ngc-") for each in pair)]
