"""Two corrections for what abstracts cannot teach. Their weights were tuned on NGC summaries."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from taxonomy.mesh.edition import CHECK_TAGS, tree_numbers
from taxonomy.models.assistant.candidates import Candidates, gather
from taxonomy.models.assistant.network import sigmoid
from taxonomy.models.assistant.profile import Profile
from taxonomy.models.assistant.starter import Starter
from taxonomy.models.assistant.text_stage import Meanings
from taxonomy.models.snapshot import Document
from taxonomy.progress import blocks

_LONG = 5000
_SUBJECT_WEIGHT, _LEAST_USUAL = 12, 0.3
_FIELD_BRANCHES = ("H", "M", "N")
"""Disciplines, groups of people, and health care."""
_FIELD_WEIGHTS = np.array([0.5, 2.7, 1.5, 4.4, 12.6, -15.5, -2.3], np.float32)


def _unit(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9))


def toward_subject(
    scored: Candidates,
    documents: Sequence[Document],
    meanings: Meanings,
    profile: Profile,
    starter: Starter,
) -> Candidates:
    """A long guideline mentions much that it is not about, so its title counts for more."""
    is_long = np.array([bool(d.text.conditions) or len(d.text.body) > _LONG for d in documents])
    is_long &= meanings.titles.any(axis=1)
    if not (is_long.any() and meanings.own_names.any(axis=1).all()):
        return scored
    names = meanings.names(profile, starter)
    is_topic = np.array([concept not in CHECK_TAGS for concept in profile.ids])[scored.columns]
    parts = blocks(len(documents), 200)
    near = np.vstack([gather(meanings.titles[b] @ names.T, scored.columns[b]) for b in parts])
    # Measured from the likely concepts' own mean, so that it moves probability and adds little;
    # but in a small hierarchy the least distant concept is not thereby the subject.
    weights = sigmoid(scored.odds) * is_topic
    usual = (weights * near).sum(axis=1, keepdims=True) / weights.sum(axis=1, keepdims=True).clip(
        1e-9
    )
    usual = np.maximum(usual, _LEAST_USUAL)
    shift = _SUBJECT_WEIGHT * (near - usual) * is_topic * is_long[:, None]
    return scored._replace(odds=scored.odds + shift)


def are_fields(meanings: Meanings, profile: Profile, starter: Starter) -> bool:
    """Whether the concepts are mostly specialties, audiences or the like, rather than subjects."""
    if 2 * len(profile.own) <= profile.width or not meanings.own_names.any(axis=1).all():
        return False
    sample, headings = meanings.own_names[:: len(profile.own) // 60 + 1], list(starter.headings)
    nearest = (starter.name_vectors @ sample.T).argmax(axis=0).tolist()
    places = (tree_numbers().get(headings[number], ()) for number in nearest)
    return 2 * sum(any(n.startswith(_FIELD_BRANCHES) for n in numbers) for numbers in places) > len(
        sample
    )


def field_signals(
    scored: Candidates,
    headings: sparse.csr_array,
    meanings: Meanings,
    profile: Profile,
    starter: Starter,
) -> np.ndarray:
    """`headings` has each guideline's probabilities for the starter's headings."""
    arrays, names = starter.arrays, meanings.names(profile, starter)
    is_topic = np.array([heading not in CHECK_TAGS for heading in starter.headings], np.float32)
    predicted = _unit((headings * is_topic).tocsr() @ starter.name_vectors)
    learned = np.flatnonzero(arrays["learned_rows"] >= 0)
    kinship = np.exp(20 * names @ starter.name_vectors[learned].T)
    kinship *= np.sqrt(arrays["heading_counts"][learned, 0], dtype=np.float32)
    typical = _unit(kinship @ starter.centres(np.arange(len(learned))))
    cosine, columns = meanings.texts @ names.T, scored.columns
    usual, weight = names @ arrays["mean_vector"], len(cosine) / (len(cosine) + 10)
    signals = (
        scored.odds,
        gather(cosine, columns),
        gather(predicted @ names.T, columns),
        gather((meanings.texts - arrays["mean_vector"]) @ typical.T, columns),
        # A field that is fairly near every guideline, such as family practice, takes many.
        (usual + weight * (cosine.mean(axis=0) - usual))[columns],
        (0.07 + weight * (cosine.std(axis=0) - 0.07))[columns],
        np.ones_like(scored.odds),
    )
    return np.stack(signals, axis=-1)


def as_fields(
    scored: Candidates,
    headings: sparse.csr_array,
    meanings: Meanings,
    profile: Profile,
    starter: Starter,
) -> Candidates:
    """A guideline seldom names its specialty, so meaning counts for more than words."""
    odds = field_signals(scored, headings, meanings, profile, starter) @ _FIELD_WEIGHTS
    return scored._replace(
        odds=np.where(meanings.texts.any(axis=1, keepdims=True), odds, scored.odds)
    )
