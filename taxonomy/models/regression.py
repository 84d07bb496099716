"""One logistic regression a heading, on the title and abstract (strategy A3).

Eklund, Gunnarsson Lorentzen and Nelhans, "MeSH classification of clinical guidelines using
conceptual embeddings of references" (ISSI 2019).
"""

import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression

from taxonomy.guidelines import Text
from taxonomy.models.matrices import count_matrix, numbered
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Snapshot
from taxonomy.progress import Progress, blocks, tracked
from taxonomy.words import STOP_WORDS, fold

_LETTERS = re.compile(r"[^\W\d_]+")


def _words(text: Text) -> list[str]:
    """An NGC summary's scope stands in for the abstract that it lacks."""
    abstract = "\n".join((text.conditions, text.summary, text.interventions)).strip() or text.body
    return [w for w in _LETTERS.findall(fold(f"{text.title}\n{abstract}")) if w not in STOP_WORDS]


@dataclass(frozen=True)
class TextRegression:
    seed: int = 0
    most_headings: int = 1000
    """Only the most frequent headings get a regression."""

    def rank(self, snapshot: Snapshot, depth: int, progress: Progress) -> Scores:
        examples = snapshot.examples
        carriers: dict[str, set[int]] = defaultdict(set)
        for row, example in enumerate(examples):
            for heading in example.accepted:
                carriers[heading].add(row)
        known = [_words(e.document.text) for e in tracked(examples, "Reading words", progress)]
        vocabulary = numbered(sorted(set().union(*known)))
        if not (carriers and vocabulary and snapshot.guidelines):
            return Scores.empty()
        tf_idf = TfidfTransformer(norm=None)
        features = tf_idf.fit_transform(count_matrix(known, vocabulary)).astype(float)
        unknown = (_words(d.text) for d in tracked(snapshot.guidelines, "Reading words", progress))
        guidelines = tf_idf.transform(count_matrix(unknown, vocabulary))

        frequent = sorted(carriers, key=lambda c: (-len(carriers[c]), c))[: self.most_headings]
        scores = np.full((guidelines.shape[0], len(frequent)), -1, np.float32)
        for column, heading in enumerate(tracked(frequent, "Fitting headings", progress)):
            concept = snapshot.hierarchy.concepts[heading]
            rows = [
                row
                for row, e in enumerate(examples)
                if row in carriers[heading] or heading in e.rejected or e.is_complete_for(concept)
            ]
            if len(rows) > len(carriers[heading]):
                regression = LogisticRegression(solver="liblinear", random_state=self.seed)
                regression.fit(features[rows], [row in carriers[heading] for row in rows])
                scores[:, column] = regression.predict_proba(guidelines)[:, 1]
        ids = [document.id for document in snapshot.guidelines]
        found = (scores[block] for block in blocks(len(ids), 1000))
        return Scores.from_blocks(ids, frequent, found, depth, threshold=0.5)
