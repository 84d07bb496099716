"""Fit the faint chances of the headings that stage one did not keep."""

from collections.abc import Sequence

import numpy as np

from taxonomy.concepts import build_hierarchy
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.indexing import Indexed
from taxonomy.models.assistant.learning import regress
from taxonomy.models.assistant.placing import Placing
from taxonomy.models.assistant.starter import Arrays, Starter
from taxonomy.models.matrices import count_matrix
from taxonomy.models.snapshot import Example
from taxonomy.progress import Progress


def fit_next_best(unseen: Sequence[Example], starter: Starter, progress: Progress) -> Arrays:
    """Among the headings that the records use, as a user's hierarchy has those that hers do."""
    used = sorted({heading for record in unseen for heading in record.headings})
    placing = Placing(build_hierarchy("", map(mesh().concept, used), [])[0], starter)
    indexed = Indexed.of([record.document.text for record in unseen], starter, progress)
    kept = indexed.chances(len(starter.headings), 0)[:, [starter.headings[h] for h in placing.ids]]
    is_left = kept.toarray() == 0
    right = count_matrix((set(record.headings) for record in unseen), placing.columns).toarray()
    # The logits are linear in the weights, so each weight alone gives its feature.
    features = [placing.faint_logits(indexed, alone, progress)[is_left] for alone in np.eye(6)]
    weights = regress(np.transpose(features), 0, right[is_left], np.zeros(6), np.full(6, 0.01))
    return {"next_best": weights.astype(np.float32)}
