"""What speaks for a concept that is no MeSH heading."""

from functools import cached_property

import numpy as np
from scipy import sparse

from taxonomy.concepts import Hierarchy
from taxonomy.mesh.links import namesake
from taxonomy.models.assistant.encoder import unit
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.links import link_concepts
from taxonomy.models.assistant.network import Features, logit, sigmoid
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import (
    gather,
    numbered,
    parent_matrix,
    reweighted,
    row_numbers,
    weighted_rows,
)
from taxonomy.models.ordering import concepts_by_name
from taxonomy.models.scores import top_columns
from taxonomy.text.mentions import Kind, TermIndex
from taxonomy.text.passages import Part

_CANDIDATES, _RIVALS, _MOST_KIN = 32, 4, 200
_SAME_NAME = 0.9
"""The cosine between a name and a known category's."""


class OwnConcepts:
    """A hierarchy's own concepts as arrays, and then the headings that they compete with."""

    def __init__(self, hierarchy: Hierarchy, starter: Starter) -> None:
        own = hierarchy.concepts.keys() - starter.headings.keys()
        parents = {parent for concept in own for parent in hierarchy.parents[concept]}
        kin = {child for concept in own | parents for child in hierarchy.below(concept)} - own
        ordered = concepts_by_name(hierarchy, own | kin)
        ids = [c for c in ordered if c in own] + [c for c in ordered if c in kin][:_MOST_KIN]
        self.own = ids[: len(own)]
        links = link_concepts(hierarchy, ids, starter)
        self.ids, self.width, self.links, self.starter = ids, len(ids), links, starter
        self.parents = parent_matrix(hierarchy, numbered(ids))
        self.children = self.parents.T.tocsr()
        self.terms = TermIndex.of(
            (number, term, Kind.SYNONYM)
            for number, concept in enumerate(ids)
            for term in hierarchy.concepts[concept].terms
        )
        under = starter.sparse("falls_under")
        self.direct = (links.named + links.usual + links.near).T.tocsr().minimum(1)
        self.covers = {
            name: (under @ getattr(links, name).T).tocsr().minimum(1)
            for name in ("named", "usual", "near")
        }
        """Headings × concepts."""
        self.all_covers = sparse.hstack([*self.covers.values(), self.direct], "csr")
        self.namesakes = (links.named == 1).T.tocsr().astype(np.float32)
        self.senses = unit((links.usual + 0.3 * links.near) @ starter.dense("heading_vectors"))
        self.meanings = np.hstack([links.vectors, self.senses]) / np.float32(2**0.5)
        kinds, traits = starter.arrays["kinds"], starter.dense("traits")
        totals = self.direct.sum(axis=0).clip(1e-6)
        is_field = traits[-3:].max(axis=0) * (kinds == 0) @ self.direct / totals
        common = (
            starter.dense("key_counts")[0] + starter.dense("heading_counts")[0].clip(0, 100) / 100
        )
        self.is_term = self._terms(hierarchy, common)
        """Whether it has the very name of a condition or an intervention, and means no more."""
        conditions, reach = common * (kinds == 1), self.covers["usual"].max(axis=1).toarray()
        self.traits = {
            "has children": np.array([bool(hierarchy.below(concept)) for concept in ids]),
            "is on top": np.array([not hierarchy.above(concept) for concept in ids]),
            "concepts": np.full(self.width, np.log(np.clip(len(hierarchy.concepts), 10, 200))),
            "completeness": np.full(self.width, reach @ conditions / conditions.sum()),
            "of conditions": (kinds == 1) @ self.direct / totals,
            "of interventions": (kinds == 2) @ self.direct / totals,
            "of a field or people": is_field,
            "fields in the hierarchy": np.full(self.width, is_field.mean()),
            "terms in the hierarchy": np.full(self.width, self.is_term.mean()),
            "spells out a heading": links.named.max(axis=1).toarray(),
            **{f"breadth, {n}": np.log1p(common @ cover) for n, cover in self.covers.items()},
            **{f"link {n}": trait for n, trait in enumerate(links.traits.T)},
        }

    def _terms(self, hierarchy: Hierarchy, common: np.ndarray) -> np.ndarray:
        """A term can also name a category that takes far more than its heading does.

        "Blood cancers" is a term for Hematologic Neoplasms, and MeSH has no lymphoma under that.
        The category is meant, unless the name is the heading's own and stands in a list of terms.
        """
        is_named = self.namesakes.T @ (self.starter.arrays["kinds"] > 0) > 0
        usual = self.covers["usual"] * (self.covers["usual"] > 0.5)
        is_wider = 2 * common @ (usual * (self.covers["named"] > 0)) < common @ usual
        is_plain = is_named & ~(is_wider & (self.links.traits[:, 0] > _SAME_NAME))
        has_own_name = [
            (namesake(concept) or concept).name.casefold() == concept.name.casefold()
            for concept in map(hierarchy.concept, self.ids)
        ]
        return np.asarray(is_plain | (is_named & has_own_name & (is_plain.mean() > 0.5)))


def _mentions(indexed: Indexed, concepts: OwnConcepts) -> list[sparse.csr_array]:
    """In the headline, in the summary, which says whom it is for, and in the rest."""
    stream = indexed.words()
    places = concepts.terms.worth_a_look(stream & ~np.uint64(1))
    capitals = stream[places] & 1
    clauses = np.cumsum(np.diff(places, prepend=0) > 1)
    found = concepts.terms.find(stream[places] - capitals, capitals > 0, clauses)
    owners, parts = indexed.parts_at(places[found.starts])
    weights, shape = (
        indexed.heads["emphasis"][owners, parts].astype(np.float32),
        (len(indexed.heads), concepts.width),
    )
    in_headline, in_summary = parts <= Part.CONDITION, parts == Part.SUMMARY
    return [
        sparse.csr_array((weights * chosen, (owners, found.concepts)), shape)
        for chosen in (in_headline, in_summary, ~in_headline & ~in_summary)
    ]


class Subjects:
    """What some guidelines are about, as headings and as vectors."""

    def __init__(self, indexed: Indexed, starter: Starter) -> None:
        self.chances = chances = indexed.chances(len(starter.headings), 0.03)
        vectors, headline = starter.dense("heading_vectors"), indexed.vectors("headline")
        kinds = starter.arrays["kinds"][chances.indices]
        # How far a heading is the subject, and not just one thing that the guideline covers.
        focus = np.einsum("ij,ij->i", vectors[chances.indices], headline[row_numbers(chances)])
        weights = {"conditions": kinds == 1, "interventions": kinds == 2, "others": kinds == 0}
        self.headings = found = {
            name: reweighted(chances, w)
            for name, w in (*weights.items(), ("subject", focus.clip(0) ** 2))
        }
        self.vectors = {
            "headline": headline,
            "text": indexed.vectors("text"),
            "ancestors": unit(found["subject"] @ starter.sparse("falls_under") @ vectors),
            **{n: unit(found[n] @ vectors) for n in ("conditions", "interventions", "subject")},
        }
        self.joined = np.hstack(list(self.vectors.values())[:4]) / 2


class ConceptCandidates:
    def __init__(self, indexed: Indexed, concepts: OwnConcepts, filing: np.ndarray) -> None:
        """`filing` maps a guideline's subjects to the meanings that editors file it under."""
        self._indexed, self._concepts = indexed, concepts
        self._subjects = subjects = Subjects(indexed, concepts.starter)
        self._named = _mentions(indexed, concepts)
        self.filed = subjects.joined @ filing
        near = sum(subjects.vectors[name] for name in ("headline", "text", "ancestors"))
        covered = subjects.chances @ concepts.direct + subjects.chances @ concepts.covers["usual"]
        rough = near @ concepts.links.vectors.T + (covered + sum(self._named)).minimum(1).toarray()
        self._filed_under = self.filed @ concepts.meanings.T
        rough += 4 * self._filed_under
        width = min(_CANDIDATES, concepts.width)
        self.columns = np.argpartition(rough, -width, axis=1)[:, -width:]
        is_term = concepts.is_term[self.columns]
        self.rankers = {"concept": ~is_term, "term": is_term}

    @cached_property
    def features(self) -> Features:
        concepts, columns = self._concepts, self.columns
        filed = gather(self._filed_under, columns)
        found = {
            "filed": filed,
            "filed, stretched": np.arcsinh(10 * filed),
            "filed: lead": filed - filed.max(axis=1, keepdims=True).clip(0.1),
        }
        itself = gather(self._subjects.chances @ concepts.namesakes, columns)
        found |= {"namesake": itself, "namesake, as a logit": logit(itself, 0.02)}
        for subject, chances in self._subjects.headings.items():
            total = chances.sum(axis=1)[:, None]
            found[f"{subject}: expected"] = np.log1p(total)
            sums = np.hsplit((chances @ concepts.all_covers).toarray(), 4)
            for name, covered in zip((*concepts.covers, "direct"), sums, strict=True):
                covered = gather(covered, columns)
                best = covered.max(axis=1, keepdims=True)
                found[f"{subject}, {name}"] = np.sqrt(covered.clip(max=3))
                found[f"{subject}, {name}: share"] = covered / (total + 0.2)
                found[f"{subject}, {name}: against the best"] = covered / (best + 0.1)
        for query, vectors in self._subjects.vectors.items():
            for name, others in (("name", concepts.links.vectors), ("sense", concepts.senses)):
                cosines = gather(vectors @ others.T, columns)
                found[f"{query}, {name}"] = cosines
                found[f"{query}, {name}: lead"] = cosines - cosines.max(axis=1, keepdims=True).clip(
                    0.25
                )
        for place, counts in enumerate(gather(matrix, columns) for matrix in self._named):
            found[f"mentions {place}"], found[f"mentioned {place}"] = (
                np.log1p(counts),
                counts.clip(max=1),
            )
        found["has lists"] = np.diff(self._indexed.heads["ends"][:, : Part.SUMMARY]).any(
            axis=1, keepdims=True
        )
        return found | {name: trait[columns] for name, trait in concepts.traits.items()}

    def context(self, logits: np.ndarray) -> Features:
        concepts, chances = self._concepts, sigmoid(logits)
        likely = weighted_rows(self.columns, chances, concepts.width)
        below = likely @ concepts.parents
        kin = gather(below @ concepts.children, self.columns) - chances
        best = top_columns(logits, _RIVALS)
        rivals, places = np.unique(gather(self.columns, best), return_inverse=True)
        alike = (concepts.meanings @ concepts.meanings[rivals].T).clip(0) ** 2
        alike[(concepts.parents + concepts.children)[:, rivals].nonzero()] = 0
        alike[rivals, np.arange(len(rivals))] = 0
        theirs = gather(chances, best)[:, None]
        claims = alike[self.columns[:, :, None], places[:, None]] * theirs
        return {
            "alike": claims.sum(axis=2),
            "alike and ahead": (claims * (theirs > chances[:, :, None])).max(axis=2),
            "logit": logits,
            "chance": chances,
            "behind the best": logits.max(axis=1, keepdims=True).clip(-2) - logits,
            "rank": np.log1p(np.argsort(np.argsort(-logits, axis=1), axis=1).clip(max=12)),
            "the others": np.log1p(chances.sum(axis=1, keepdims=True) - chances),
            "children": np.log1p(gather(below + below @ concepts.parents, self.columns)),
            "parents": gather(likely @ concepts.children, self.columns).clip(max=1),
            "siblings": np.log1p(kin.clip(0)),
        }
