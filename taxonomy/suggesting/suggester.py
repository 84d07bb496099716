"""From a project to suggestions: snapshot, model, cache."""

from pathlib import Path
from typing import NamedTuple

from taxonomy.cache import cache_folder, fingerprint, load_arrays, save_arrays, trim_cache
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS, Model
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Snapshot
from taxonomy.progress import Progress, silent
from taxonomy.store.database.project import Project
from taxonomy.suggesting.snapshots import SnapshotReader

DEPTH = 100
"""How many concepts are kept for each guideline, unless more are asked for."""


class Saved(NamedTuple):
    scores: Scores
    stamp: str


def stamp_of(snapshot: Snapshot, model: str, depth: int, progress: Progress) -> str:
    """It changes with anything that could change a score."""
    parts = [snapshot.fingerprint(progress), str(depth), MODELS[model].revision]
    if model == DEFAULT_MODEL:
        from taxonomy.models.assistant.starter import load_starter

        parts.append(load_starter().stamp)
    return fingerprint(parts)


class Suggester:
    def __init__(self, project: Project) -> None:
        self._project, self.snapshots = project, SnapshotReader(project)
        self._models: dict[str, Model] = {}

    def model(self, name: str) -> Model:
        """Always the same one, since it keeps what it has learned."""
        if name not in self._models:
            self._models[name] = MODELS[name].create()
            trim_cache()
        return self._models[name]

    def _path(self, hierarchy: str, model: str) -> Path:
        return cache_folder("scores") / f"{fingerprint([self._project.id, hierarchy, model])}.npz"

    def saved(self, hierarchy: str, model: str) -> Saved | None:
        """What was last computed. The project may have changed since."""
        arrays = load_arrays(self._path(hierarchy, model))
        return Saved(Scores.unpack(arrays), str(arrays["stamp"])) if arrays else None

    def save(self, hierarchy: str, model: str, saved: Saved) -> None:
        save_arrays(self._path(hierarchy, model), {"stamp": saved.stamp, **saved.scores.pack()})

    def snapshot(self, hierarchy: str, model: str, progress: Progress = silent) -> Snapshot:
        return self.snapshots.read(hierarchy, labels=MODELS[model].learns, progress=progress)

    def rank(
        self, snapshot: Snapshot, model: str, depth: int = DEPTH, progress: Progress = silent
    ) -> Scores:
        """Score all, unless nothing that the model reads has changed since they were saved."""
        name, depth = snapshot.hierarchy.name, max(depth, DEPTH)
        stamp = stamp_of(snapshot, model, depth, progress)
        progress("Ranking", 0)
        last = load_arrays(self._path(name, model), only="stamp")
        if last and last["stamp"] == stamp and (saved := self.saved(name, model)):
            return saved.scores
        scores = self.model(model).rank(snapshot, depth, progress)
        progress("Ranking", 1)
        self.save(name, model, Saved(scores, stamp))
        return scores

    def scores(
        self, hierarchy: str, model: str, depth: int = DEPTH, progress: Progress = silent
    ) -> Scores:
        return self.rank(self.snapshot(hierarchy, model, progress), model, depth, progress)
