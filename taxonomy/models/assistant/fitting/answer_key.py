"""What a key of guidelines' conditions and interventions teaches about each heading."""

import numpy as np
from scipy import sparse

from taxonomy.models.assistant.fitting.lexicon import LEAST_RECORDS
from taxonomy.models.assistant.starter import Arrays, quantised


def fit_key(
    right: sparse.csr_array, listed: sparse.csr_array, named: sparse.csr_array, vectors: np.ndarray
) -> Arrays:
    """Each has a row for a guideline. `listed` has the headings that its title or lists name."""
    matrices = right, listed, listed * right, named, named * right
    counts = np.array([matrix.sum(axis=0) for matrix in matrices], np.uint16)
    common = np.flatnonzero(counts[0] >= LEAST_RECORDS)
    rows = np.full(right.shape[1], len(common), np.int16)  # The rest point to a row of zeros.
    rows[common] = np.arange(len(common))
    centred = vectors - vectors.mean(axis=0)
    gram = centred.T @ centred + 0.7 * np.eye(vectors.shape[1])
    weights = np.linalg.solve(gram, (right[:, common].T @ centred).T).T
    return {
        "key_counts": counts,
        "key_rows": rows,
        **quantised("key_weights", np.pad(weights, ((0, 1), (0, 0))).astype(np.float32)),
    }
