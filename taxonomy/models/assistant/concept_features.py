"""What speaks for a concept that is no MeSH heading."""

from functools import cached_property

import numpy as np
from scipy import sparse

from taxonomy.concepts import Hierarchy
from taxonomy.models.assistant.encoder import unit
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.links import link_concepts
from taxonomy.models.assistant.network import Features, sigmoid
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.matrices import gather, numbered, parent_matrix, row_numbers, weighted_rows
from taxonomy.models.ordering import concepts_by_name
from taxonomy.text.mentions import Kind, TermIndex
from taxonomy.text.passages import Part

_CANDIDATES, _MOST_KIN = 48, 200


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
        self.senses = unit((links.usual + 0.3 * links.near) @ starter.dense("heading_vectors"))
        kinds, traits = starter.arrays["kinds"], starter.dense("traits")
        totals = self.direct.sum(axis=0).clip(1e-6)
        is_field = traits[-3:].max(axis=0) * (kinds == 0) @ self.direct / totals
        common = starter.dense("key_counts")[0] + 0.01 * starter.dense("heading_counts")[0].clip(
            max=100
        )
        has_children = np.array([bool(hierarchy.below(concept)) for concept in ids])
        self.traits = {
            "has children": has_children,
            "is on top": np.array([not hierarchy.above(concept) for concept in ids]),
            "concepts": np.full(self.width, np.log(np.clip(len(hierarchy.concepts), 10, 200))),
            "of conditions": (kinds == 1) @ self.direct / totals,
            "of interventions": (kinds == 2) @ self.direct / totals,
            "of a field or people": is_field,
            "fields in the hierarchy": np.full(self.width, is_field.mean()),
            "spells out a heading": links.named.max(axis=1).toarray(),
            "near any guideline": links.vectors @ starter.dense("mean_vector"),
            **{f"breadth, {n}": np.log1p(common @ cover) for n, cover in self.covers.items()},
            **{f"link {n}": trait for n, trait in enumerate(links.traits.T)},
        }


def _mentions(indexed: Indexed, concepts: OwnConcepts) -> list[sparse.csr_array]:
    """In the headline, and in the rest."""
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
    return [
        sparse.csr_array((weights * chosen, (owners, found.concepts)), shape)
        for chosen in (parts <= Part.CONDITION, parts > Part.CONDITION)
    ]


class ConceptCandidates:
    def __init__(self, indexed: Indexed, concepts: OwnConcepts) -> None:
        self._indexed, self._concepts, starter = indexed, concepts, concepts.starter
        chances, vectors = (
            indexed.chances(len(starter.headings), 0.03),
            starter.dense("heading_vectors"),
        )
        kinds, headline = starter.arrays["kinds"][chances.indices], indexed.vectors("headline")
        # How far a heading is the subject, and not just one thing that the guideline covers.
        focus = np.einsum("ij,ij->i", vectors[chances.indices], headline[row_numbers(chances)])

        def weighed(weights: np.ndarray) -> sparse.csr_array:
            return sparse.csr_array(
                (chances.data * weights, chances.indices, chances.indptr), chances.shape
            )

        self._subjects = {
            "conditions": weighed(kinds == 1),
            "interventions": weighed(kinds == 2),
            "others": weighed(kinds == 0),
            "subject": weighed(focus.clip(0) ** 2),
        }
        self._queries = {
            "headline": headline,
            "text": indexed.vectors("text"),
            **{
                name: unit(self._subjects[name] @ vectors)
                for name in ("conditions", "interventions", "subject")
            },
            "ancestors": unit(self._subjects["subject"] @ starter.sparse("falls_under") @ vectors),
        }
        self._named = _mentions(indexed, concepts)
        rough = (
            headline + self._queries["text"] + self._queries["ancestors"]
        ) @ concepts.links.vectors.T
        rough += (
            (chances @ concepts.direct + chances @ concepts.covers["usual"] + sum(self._named))
            .minimum(1)
            .toarray()
        )
        width = min(_CANDIDATES, concepts.width)
        self.columns = np.argpartition(rough, -width, axis=1)[:, -width:]

    @cached_property
    def features(self) -> Features:
        concepts, columns, found = self._concepts, self.columns, {}
        for subject, chances in self._subjects.items():
            total = chances.sum(axis=1)[:, None]
            found[f"{subject}: expected"] = np.log1p(total)
            for name, cover in {**concepts.covers, "direct": concepts.direct}.items():
                covered = gather(chances @ cover, columns)
                best = covered.max(axis=1, keepdims=True)
                found[f"{subject}, {name}"] = np.sqrt(covered.clip(max=3))
                found[f"{subject}, {name}: share"] = covered / (total + 0.2)
                found[f"{subject}, {name}: against the best"] = covered / (best + 0.1)
        for query, vectors in self._queries.items():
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
        return {
            "logit": logits,
            "chance": chances,
            "behind the best": logits.max(axis=1, keepdims=True).clip(-2) - logits,
            "rank": np.log1p(np.argsort(np.argsort(-logits, axis=1), axis=1).clip(max=12)),
            "the others": np.log1p(chances.sum(axis=1, keepdims=True) - chances),
            "children": np.log1p(gather(below + below @ concepts.parents, self.columns)),
            "parents": gather(likely @ concepts.children, self.columns).clip(max=1),
            "siblings": np.log1p(kin.clip(0)),
        }
