"""From a project to suggestions: snapshot, model, cache."""

from collections.abc import Collection
from pathlib import Path

from taxonomy.cache import cache_folder, fingerprint, load_arrays, save_arrays, trim_cache
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS, Model
from taxonomy.models.scores import Scores
from taxonomy.models.snapshot import Snapshot
from taxonomy.progress import Progress, silent
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import latest_labelled
from taxonomy.suggesting.snapshots import SnapshotReader

DEPTH = 100
"""How many concepts are kept for each guideline, unless more are asked for."""
_NEARBY_LABELLED = 600


class Suggester:
    def __init__(self, project: Project, nearby: Collection[str] | None = None) -> None:
        """With `nearby`, it sees only those guidelines and the latest labelled ones."""
        self._project, self._nearby = project, nearby
        self._only: tuple[object, set[str]] | None = None
        self._snapshots = SnapshotReader(project)
        self._stamps: dict[Path, str] = {}
        self._models: dict[str, Model] = {}

    def look_at(self, nearby: Collection[str]) -> None:
        self._nearby = nearby

    def _path(self, hierarchy: str, model: str) -> Path:
        parts = [self._project.id, hierarchy, model, *["nearby"] * (self._nearby is not None)]
        return cache_folder("scores") / f"{fingerprint(parts)}.npz"

    def last_scores(self, hierarchy: str, model: str) -> Scores | None:
        """What was last computed, at once. The project may have changed since."""
        arrays = load_arrays(self._path(hierarchy, model))
        return Scores.unpack(arrays) if arrays else None

    def snapshot(self, hierarchy: str, model: str, progress: Progress = silent) -> Snapshot:
        nearby, learns = self._nearby, MODELS[model].learns
        # They stay the same until the next move, since any other set would have to be read anew.
        if nearby is not None and not (self._only and self._only[0] is nearby):
            self._only = nearby, {*nearby, *latest_labelled(self._project, _NEARBY_LABELLED)}
        only = self._only[1] if self._only else None
        return self._snapshots.read(hierarchy, labels=learns, only=only, progress=progress)

    def rank(
        self, snapshot: Snapshot, model: str, depth: int = DEPTH, progress: Progress = silent
    ) -> Scores:
        """Train, unless nothing that the model reads has changed since the scores were cached."""
        entry, depth = MODELS[model], max(depth, DEPTH)
        parts = [snapshot.fingerprint(progress), str(depth), str(entry.revision)]
        if model == DEFAULT_MODEL:
            from taxonomy.models.assistant.starter import load_starter

            parts.append(load_starter().stamp)
        path, stamp = self._path(snapshot.hierarchy.name, model), fingerprint(parts)
        progress("Ranking", 0)
        if (
            self._stamps.get(path, stamp) == stamp
            and (arrays := load_arrays(path))
            and arrays["stamp"] == stamp
        ):
            return Scores.unpack(arrays)
        if model not in self._models:
            self._models[model] = entry.create()
            trim_cache()
        scores = self._models[model].rank(snapshot, depth, progress)
        progress("Ranking", 1)
        self._stamps[path] = stamp
        save_arrays(path, {"stamp": stamp, **scores.pack()})
        return scores

    def scores(self, hierarchy: str, model: str, progress: Progress = silent) -> Scores:
        return self.rank(self.snapshot(hierarchy, model, progress), model, progress=progress)
