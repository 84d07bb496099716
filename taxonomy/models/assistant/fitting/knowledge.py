"""What indexed records teach about each MeSH heading."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse

from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.encoder import Encoder
from taxonomy.models.assistant.fitting.topics import learn_topics
from taxonomy.models.assistant.profile import name_word_matrix
from taxonomy.models.assistant.shelf import SHELF_SIZE, Matches, Shelf
from taxonomy.models.assistant.starter import Starter, quantised
from taxonomy.models.assistant.vectors import (
    encode,
    missing,
    name_vector,
    text_vector,
    vectors_of,
)
from taxonomy.models.matrices import count_matrix, parent_matrix, rarity
from taxonomy.models.scores import top_columns
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress, blocks, silent, tracked
from taxonomy.text.mentions import TermIndex, terms

_WORDS, _MENTIONS = 10_000, 2_500
_WEIGHTS_KEPT = 250
_LEAST_RECORDS = 3
"""Nothing is kept about a word or heading in fewer records, so that none can be told from it."""


def describe_headings(encoder: Encoder, progress: Progress) -> dict[str, np.ndarray]:
    """MeSH's own terms and names, ready for use. No record goes into these."""
    ids = sorted(mesh().concepts)
    concepts = [mesh().concepts[heading] for heading in ids]
    index = TermIndex.of(terms(c.terms) for c in tracked(concepts, "Reading MeSH", progress))
    words = name_word_matrix(concepts)
    # "Carcinoma, Squamous Cell" is read as people say it.
    wanted = [
        name_vector(c._replace(name=" ".join(reversed(c.name.split(", "))), keywords=()))
        for c in concepts
    ]
    encode(missing(wanted), encoder, progress)
    return {
        "headings": np.array(ids, bytes),
        **{f"term_{field}": values for field, values in index._asdict().items()},
        "name_words": words.indices,
        "name_ends": words.indptr,
        **quantised("name_vectors", vectors_of(wanted)),
    }


class Corpus(NamedTuple):
    examples: Sequence[Example]
    words: sparse.csr_array
    matches: Matches
    vectors: np.ndarray
    labels: sparse.csr_array

    @classmethod
    def read(cls, examples: Sequence[Example], starter: Starter, progress: Progress) -> "Corpus":
        documents, words, matches = [example.document for example in examples], [], []
        for block in tracked(blocks(len(documents), SHELF_SIZE), "Reading records", progress):
            shelf = Shelf(documents[block], starter.terms, len(starter.headings), silent)
            words.append(shelf.words)
            matches.append(shelf.heading_matches)
        return cls(
            examples,
            sparse.vstack(words, "csr"),
            Matches(*(sparse.vstack(parts, "csr") for parts in zip(*matches, strict=True))),
            vectors_of(map(text_vector, documents)),
            count_matrix((set(example.headings) for example in examples), starter.headings),
        )

    def rows(self, which: np.ndarray) -> "Corpus":
        matches = Matches(*(matrix[which] for matrix in self.matches))
        examples = [self.examples[row] for row in which]
        return Corpus(examples, self.words[which], matches, self.vectors[which], self.labels[which])


def _commonest(matrix: sparse.csr_array, most: int) -> np.ndarray:
    holders = np.bincount(matrix.indices[matrix.data > 0], minlength=matrix.shape[1])
    best = np.argsort(-holders, kind="stable")[:most]
    return np.sort(best[holders[best] >= _LEAST_RECORDS]).astype(np.int32)


def learn(corpus: Corpus, headings: Starter, progress: Progress) -> dict[str, np.ndarray]:
    labels, matches = corpus.labels, corpus.matches
    named, titled = matches.count_.sign(), matches.headline.sign()
    indexed = labels.sum(axis=0)
    counts = [indexed]
    for mentions in (named, titled):
        counts += [mentions.sum(axis=0), (mentions * labels).sum(axis=0)]
    counts.append(indexed @ parent_matrix(mesh(), headings.headings))
    learned = np.flatnonzero(indexed >= _LEAST_RECORDS)
    rows = np.full(len(indexed), -1, np.int32)
    rows[learned] = np.arange(len(learned))
    idf, common = rarity(corpus.words), _commonest(corpus.words, 200_000)
    mentioned = _commonest(matches.alone, _MENTIONS)
    arrays = {
        "heading_counts": np.array(counts, np.int32).T,
        "learned_rows": rows,
        "idf_words": common,
        "idf": idf[common].astype(np.float16),
        "rare_idf": np.array(np.log((labels.shape[0] + 2) / _LEAST_RECORDS)),
        "feature_words": _commonest(corpus.words, _WORDS),
        "feature_headings": mentioned,
        "feature_heading_idf": rarity(matches.alone)[mentioned],
    }
    features = Starter(arrays).features(corpus.words, matches)
    targets = labels[:, learned].T.tocsr()
    arrays |= _word_weights(features, targets, progress) | _vector_weights(corpus, targets)
    centred = corpus.vectors - arrays["mean_vector"]
    return arrays | learn_topics(features, centred, labels[:, learned], progress)


def _word_weights(
    features: sparse.csr_array, targets: sparse.csr_array, progress: Progress
) -> dict[str, np.ndarray]:
    """Ridge regression for all headings from one inverse, then only the weights that matter."""
    count, width = features.shape
    means, by_feature = features.mean(axis=0).astype(np.float32), features.T.tocsr()
    gram = np.empty((width, width), np.float32, order="F")
    for block in tracked(blocks(width, 1000), "Relating words", progress):
        gram[:, block] = (by_feature[block] @ features).toarray().T
        gram[:, block] -= count * np.outer(means, means[block])
    spread = np.sqrt(np.maximum(gram.diagonal(), 0))
    gram[np.diag_indices(width)] += 1
    inverse = linalg.inv(gram, overwrite_a=True, check_finite=False, assume_a="pos")
    kept, values, biases = [], [], []
    for block in tracked(blocks(targets.shape[0], 500), "Weighing words", progress):
        carriers = targets[block].sum(axis=1)
        weights = ((targets[block] @ features).toarray() - np.outer(carriers, means)) @ inverse
        best = np.sort(top_columns(np.abs(weights) * np.sqrt(spread), _WEIGHTS_KEPT), axis=1)
        weights = np.take_along_axis(weights, best, axis=1)
        kept.append(np.diff(best, axis=1, prepend=0).astype(np.uint16))
        values.append(weights)
        biases.append(carriers / count - (weights * means[best]).sum(axis=1))
    return {
        "word_features": np.concatenate(kept),
        "biases": np.concatenate(biases).astype(np.float32),
        **quantised("word_weights", np.concatenate(values)),
    }


def _vector_weights(corpus: Corpus, targets: sparse.csr_array) -> dict[str, np.ndarray]:
    mean = corpus.vectors.mean(axis=0)
    centred = corpus.vectors - mean
    sums = targets @ centred
    weights = np.linalg.solve(centred.T @ centred + np.eye(len(mean), dtype=np.float32), sums.T).T
    return {
        "mean_vector": mean,
        "base_rates": targets.mean(axis=1).astype(np.float32),
        **quantised("vector_weights", weights),
        **quantised("centres", sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-9)),
    }
