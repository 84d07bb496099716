"""Find guidelines by words, concepts and details together."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from taxonomy.concept_search import ids_by_term
from taxonomy.concepts import MESH
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Listing
from taxonomy.store.guidelines import search
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.project import Project
from taxonomy.words import fold


class Term(NamedTuple):
    """A concept, standing for itself and all its descendants."""

    hierarchy: str
    concept: str
    name: str


@dataclass(frozen=True)
class Query:
    words: str = ""
    all_of: tuple[Term, ...] = ()
    any_of: tuple[Term, ...] = ()
    none_of: tuple[Term, ...] = ()
    first_year: int | None = None
    last_year: int | None = None
    developer: str = ""
    among: tuple[str, frozenset[str]] | None = None
    """Some guidelines that were picked elsewhere, and what to call them."""

    def conditions(self) -> str:
        """All but the words, as a person would say it."""
        either = " OR ".join(term.name for term in self.any_of)
        parts = [term.name for term in self.all_of]
        parts += [f"({either})" if len(self.any_of) > 1 else either]
        parts += [f"NOT {term.name}" for term in self.none_of]
        years = (
            f"{self.first_year or ''}–{self.last_year or ''}"
            if self.first_year or self.last_year
            else ""
        )
        return " · ".join(
            filter(
                None,
                (
                    self.among[0] if self.among else "",
                    " AND ".join(filter(None, parts)),
                    years,
                    self.developer,
                ),
            )
        )


def find(
    project: Project,
    listings: Mapping[str, Listing],
    query: Query,
    under: Callable[[Term], Collection[str]],
    *,
    unfinished: bool = False,
) -> list[str]:
    """Best first where there are words. `under` gives the guidelines under a concept."""
    ids: Iterable[str] = listings
    if query.words.strip():
        ids = [g for g in search(project, query.words, unfinished=unfinished) if g in listings]
    if query.among:
        ids = filter(query.among[1].__contains__, ids)
    for term in query.all_of:
        ids = filter(under(term).__contains__, ids)
    if query.any_of:
        ids = filter(set().union(*map(under, query.any_of)).__contains__, ids)
    if query.none_of:
        excluded = set().union(*map(under, query.none_of))
        ids = [guideline for guideline in ids if guideline not in excluded]
    if query.first_year or query.last_year:
        years = range(query.first_year or 1, (query.last_year or 9999) + 1)
        ids = [guideline for guideline in ids if (listings[guideline].year or 0) in years]
    if developer := fold(query.developer).strip():
        ids = [guideline for guideline in ids if developer in fold(listings[guideline].developer)]
    return list(ids)


def resolve_term(project: Project, given: str, hierarchy: str = "") -> Term:
    """A concept by id, name or synonym: in the hierarchy or any of the user's, then in MeSH."""
    own = [hierarchy] if hierarchy else list(hierarchy_keys(project))[1:]
    for names in (own, [MESH]):
        trees = [load_hierarchy(project, name) for name in names]
        meant = {
            Term(tree.name, concept, tree.name_of(concept))
            for tree in trees
            for concept in ids_by_term(tree).get(" ".join(given.split()).casefold(), ())
        }
        if len(meant) == 1:
            return meant.pop()
        if meant:
            options = "; ".join(f"{term.concept} in {term.hierarchy}" for term in sorted(meant))
            raise GuidemapError(f"“{given}” could mean: {options}. Give the id and --hierarchy")
    raise GuidemapError(f"no concept is named “{given}”")
