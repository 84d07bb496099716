"""From a project to suggestions: snapshot, model, cache."""

from pathlib import Path

from taxonomy.cache import cache_folder, fingerprint, load_arrays, save_arrays
from taxonomy.models.catalogue import MODELS
from taxonomy.models.scores import Scores
from taxonomy.progress import Progress, silent
from taxonomy.store.project import Project
from taxonomy.store.snapshots import SnapshotReader

DEPTH = 100
"""How many concepts are kept for each guideline, unless more are asked for."""


class Suggester:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._snapshots = SnapshotReader(project)

    def _path(self, hierarchy: str, model: str) -> Path:
        return cache_folder("scores") / f"{fingerprint([self._project.id, hierarchy, model])}.npz"

    def last_scores(self, hierarchy: str, model: str) -> Scores | None:
        """What was last computed, at once. The project may have changed since."""
        arrays = load_arrays(self._path(hierarchy, model))
        return Scores.unpack(arrays) if arrays else None

    def scores(
        self, hierarchy: str, model: str, depth: int = DEPTH, progress: Progress = silent
    ) -> Scores:
        """Up-to-date scores, training only if something that the model reads has changed."""
        entry, depth = MODELS[model], max(depth, DEPTH)
        snapshot = self._snapshots.read(hierarchy, labels=entry.learns, progress=progress)
        path = self._path(snapshot.hierarchy.name, model)
        stamp = fingerprint([snapshot.fingerprint(), str(depth), str(entry.revision)])
        if (arrays := load_arrays(path)) and arrays["stamp"] == stamp:
            return Scores.unpack(arrays)
        scores = entry.create().rank(snapshot, depth, progress)
        save_arrays(path, {"stamp": stamp, **scores.pack()})
        return scores
