"""Tune a table of word-piece vectors so that texts and terms lie near their headings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy import sparse

from taxonomy.mesh.edition import mesh, tree_numbers
from taxonomy.mesh.terms import heading_terms
from taxonomy.models.assistant.encoder import DIMENSIONS, Encoder, damped
from taxonomy.models.assistant.fitting.optimising import minimise, parameter, product
from taxonomy.models.assistant.reading import Reading
from taxonomy.models.assistant.starter import Arrays, Starter, joined, quantised
from taxonomy.models.matrices import count_matrix, idf
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.text.mentions import Kind

_SHARPNESS = 20


class _Queries(NamedTuple):
    pieces: sparse.csr_array
    headings: sparse.csr_array
    appeal: np.ndarray
    """How often each is drawn."""

    def draw(self, count: int, random: np.random.Generator) -> np.ndarray:
        return random.choice(len(self.appeal), count, p=self.appeal / self.appeal.sum())


def contrast(queries: torch.Tensor, answers: torch.Tensor, right: sparse.csr_array) -> torch.Tensor:
    """A softmax in which each right answer competes only with the wrong ones, by its weight."""
    found = right.tocoo()
    rows, columns = (torch.from_numpy(places).long() for places in found.coords)
    logits = _SHARPNESS * queries @ answers.T
    wrong = logits.index_put((rows, columns), torch.tensor(-50.0)).logsumexp(dim=1)
    losses = torch.nn.functional.softplus(wrong[rows] - logits[rows, columns])
    weights = torch.from_numpy(found.data / right.sum(axis=1)[found.coords[0]]).float()
    return (losses * weights).sum() / len(queries)


def _terms(encoder: Encoder, starter: Starter) -> _Queries:
    """Clinical terms are drawn more often than those of proteins and species."""
    appeal = {Kind.NAME: 0.5, Kind.SYNONYM: 1, Kind.WORDING: 6, Kind.MEMBER: 0.5}
    meanings: dict[str, dict[str, float]] = {}
    for heading, term, kind in heading_terms():
        if heading in starter.headings and len(term) < 80:
            meanings.setdefault(term.lower(), {})[heading] = appeal[kind]
    headings = count_matrix(meanings.values(), starter.headings)
    is_known = np.arange(len(starter.headings)) < starter.arrays["learned"]
    is_chemical = np.array(
        [min(tree_numbers()[h], default="")[:1] == "D" for h in starter.headings]
    )
    clinical = np.where((starter.arrays["kinds"] > 0) & ~is_chemical, 1, 0.15 + 0.35 * is_known)
    weights = np.array([max(each.values()) for each in meanings.values()])
    weights *= headings @ clinical / headings.sum(axis=1)
    return _Queries(damped(encoder.pieces_of(list(meanings))), headings, weights)


def _records(
    records: Sequence[Example], encoder: Encoder, starter: Starter, progress: Progress
) -> tuple[_Queries, sparse.csr_array]:
    """Also their titles. Rare headings count for more, and so do the records that have them."""
    texts, titles = [], []
    for block in tracked(blocks(len(records), 1000), "Reading records", progress):
        reading = Reading([record.document.text for record in records[block]], encoder)
        texts.append(damped(reading.pooled(reading.weights)))
        titles.append(damped(reading.pieces[reading.bounds[:-1]]))
    headings = count_matrix((set(record.headings) for record in records), starter.headings)
    appeal = headings @ np.maximum(headings.sum(axis=0), 3) ** -0.7
    headings.data = idf(headings)[headings.indices] + np.float32(0.1)
    queries = _Queries(sparse.vstack(texts, "csr"), headings, np.sqrt(appeal))
    return queries, sparse.vstack(titles, "csr")


def fit_encoder(
    records: Sequence[Example], start: Encoder, starter: Starter, progress: Progress
) -> Arrays:
    """A heading's vector is its name's, with a row of its own added."""
    random, size = np.random.default_rng(0), min(256, len(records) // 4)
    centred = start.table - start.table.mean(axis=0)
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -DIMENSIONS:]
    table = parameter(centred @ axes)
    own = parameter(np.zeros((len(starter.headings), table.shape[1])))
    names = damped(start.pieces_of([mesh().name_of(heading) for heading in starter.headings]))
    phrases = damped(start.pieces_of(starter.words("phrases")))
    terms, (texts, titles) = _terms(start, starter), _records(records, start, starter, progress)
    parents = starter.sparse("parents")
    relatives = (parents + parents.T + (parents @ parents.T).sign()).tocsr()
    covers = (starter.sparse("ancestors") @ starter.sparse("phrase_headings").T).sign()
    covers.data /= np.sqrt(covers.sum(axis=0))[covers.indices]  # Narrow phrases count for more.

    def with_relatives(headings: np.ndarray) -> np.ndarray:
        counts = np.diff(relatives.indptr)[headings]
        places = relatives.indptr[headings] + (random.random(len(headings)) * counts).astype(int)
        return np.union1d(headings, relatives.indices[places[counts > 0]])

    def loss() -> torch.Tensor:
        read, said = texts.draw(size, random), terms.draw(4 * size, random)
        indexed, meant = texts.headings[read], terms.headings[said]
        children = meant.indices[:size]
        in_texts = np.union1d(indexed.indices, with_relatives(random.choice(indexed.indices, size)))
        in_terms = np.union1d(with_relatives(meant.indices), parents[children].indices)
        topics = np.sort(random.choice(phrases.shape[0], 4 * size, replace=False))
        groups = (
            *(texts.pieces[read], titles[read], terms.pieces[said], phrases[topics]),
            *(names[in_texts], names[in_terms], names[children]),
        )
        sums = list(
            torch.split(product(sparse.vstack(groups, "csr"), table), [g.shape[0] for g in groups])
        )
        # Half go without their own row, or the names that people type would not be learned.
        both = np.concatenate([in_texts, in_terms])
        rows = torch.nn.functional.embedding(torch.from_numpy(both), own)
        rows = rows * (torch.rand(len(both), 1) < 0.7)
        sums[4], sums[5] = sums[4] + rows[: len(in_texts)], sums[5] + rows[len(in_texts) :]
        text, title, term, phrase, of_texts, of_terms, child = map(
            torch.nn.functional.normalize, sums
        )
        covered, under = (indexed @ covers)[:, topics], covers[children][:, topics]
        queries = torch.cat([text, title])
        return (
            contrast(queries, of_texts, sparse.vstack([indexed[:, in_texts]] * 2, "csr"))
            + 0.9 * contrast(term, of_terms, meant[:, in_terms])
            + 0.1 * contrast(child, of_terms, parents[children][:, in_terms])
            + 0.4
            * contrast(
                torch.cat([queries, child]), phrase, sparse.vstack([covered, covered, under], "csr")
            )
            + 0.25
            * contrast(phrase, of_terms, starter.sparse("phrase_headings")[topics][:, in_terms])
            + 0.2 * contrast(phrase, child, under.T.tocsr())
        )

    steps = 2 + len(records) // 22
    minimise(loss, [table, own], steps, 0.007, 0.01, "Tuning the encoder", progress)
    with torch.no_grad():
        headings = torch.nn.functional.normalize(product(names, table) + own)
    return {
        "pieces": joined(start.vocabulary),
        **quantised("piece_vectors", table.detach().numpy()),
        **quantised("heading_vectors", headings.numpy()),
    }
