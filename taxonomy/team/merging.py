"""Take the decisions, done marks and notes of another project file into this one.

Each is its labeller's own, so it can only replace an earlier one of theirs. The project remembers
how far it has merged each item: a file that comes twice, or an older copy of it, changes nothing.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from taxonomy.concepts import MESH, is_mesh_id
from taxonomy.decisions import Decision, Done, Note, Verdict
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Role
from taxonomy.phrases import counted
from taxonomy.progress import CancelledError, Progress, silent, tracked
from taxonomy.store import decisions as store
from taxonomy.store import hierarchies
from taxonomy.store.guidelines import guideline_ids, load_record
from taxonomy.store.history import Change
from taxonomy.store.project import Project
from taxonomy.store.record_intake import RecordIntake
from taxonomy.store.shares import Item, handed_out, item_times, share_of, write_merged
from taxonomy.store.staging import Staging, importing
from taxonomy.team.placing import Placing

Work = Decision | Done | Note


class Merged(NamedTuple):
    file: str
    labellers: list[str]
    decisions: int = 0
    done: int = 0
    notes: int = 0
    withdrawn: int = 0
    followed: int = 0
    """Decisions that went to the concept that theirs was merged into."""
    guidelines: int = 0
    concepts: int = 0
    unlisted: int = 0
    """Guidelines that have been removed from the project since they were handed out."""
    change: Change | None = None

    def summary(self) -> str:
        parts = {
            counted(self.decisions, "decision"): self.decisions,
            counted(self.done, "done mark"): self.done,
            counted(self.notes, "note"): self.notes,
            f"{self.withdrawn:,} taken back": self.withdrawn,
            f"{self.followed:,} moved to merged concepts": self.followed,
            counted(self.guidelines, "new guideline"): self.guidelines,
            counted(self.concepts, "new concept"): self.concepts,
        }
        if not (said := ", ".join(text for text, number in parts.items() if number)):
            return f"{self.file}: nothing new."
        said = f"{self.file}, from {', '.join(self.labellers)}: {said}."
        if self.unlisted:
            removed = counted(self.unlisted, "removed guideline")
            said += f" Work on {removed} is kept, and shows if you import that again."
        return said


def _item(work: Work) -> Item:
    if isinstance(work, Note):
        return Item(work.guideline, work.labeller)
    if isinstance(work, Done):
        return Item(work.guideline, work.labeller, work.hierarchy)
    scope = MESH if is_mesh_id(work.concept) else work.hierarchy
    return Item(work.guideline, work.labeller, scope, work.concept)


def _work_in(project: Project, among: str = "guidelines") -> dict[Item, Work]:
    readers = store.decisions, store.done_marks, store.notes
    return {_item(work): work for read in readers for work in read(project, among=among)}


def _time_of(work: Work | None) -> str:
    return work.time if isinstance(work, Decision | Done) else ""


def _both(ours: Note, theirs: Note) -> Note:
    """A note has no time, so where neither is known to come from the other, both are kept."""
    texts = sorted((ours.text, theirs.text), key=len)
    text = texts[1] if texts[0] in texts[1] else f"{ours.text} {theirs.text}"
    return ours._replace(text=text, unsure=ours.unsure or theirs.unsure)


class _Merge:
    def __init__(self, project: Project, source: Project, progress: Progress) -> None:
        self._project, self._source, self._progress = project, source, progress
        self._staging = Staging(project, progress)
        self._intake = RecordIntake(self._staging, Role.GUIDELINE)
        share = share_of(source)
        self._since = share.time if share else ""
        self._is_ours = share is not None and share.origin == project.id
        self._handed, keys = handed_out(source, share) if share and self._is_ours else (set(), {})
        self._placing = Placing(project, source, keys, self._since)
        self._ids: dict[str, str] = {}
        self._new_guidelines = 0
        self._marks: dict[Item, str] = {}
        self._followed: set[Item] = set()

    def _id(self, guideline: str) -> str:
        """One that was not handed out is identified, or added, as an import would."""
        if guideline not in self._ids:
            if guideline in self._handed and self._intake.is_known(guideline):
                self._ids[guideline] = guideline
            else:
                self._ids[guideline], is_new = self._intake.add(
                    load_record(self._source, guideline)
                )
                self._new_guidelines += is_new
        return self._ids[guideline]

    def _placed(self, item: Item, work: Work | None) -> list[tuple[Item, Work | None]]:
        """What it becomes here. No work means that its labeller took it back."""
        if isinstance(work, Note):
            return [(item, work._replace(guideline=item.guideline))]
        name = self._placing.names[work.hierarchy] if work else item.hierarchy
        if isinstance(work, Done):
            seen = self._since if "" < self._since < work.as_of else work.seen
            return [(item, work._replace(guideline=item.guideline, hierarchy=name, seen=seen))]
        if not item.concept:
            return [(item, None)]
        placed: list[tuple[Item, Work | None]] = []
        for origin, concept in self._placing.places(name, item.concept):
            place = item._replace(
                hierarchy=MESH if is_mesh_id(concept) else origin, concept=concept
            )
            given = {"guideline": item.guideline, "hierarchy": origin, "concept": concept}
            placed.append((place, work and work._replace(**given)))  # type: ignore[arg-type]
            if concept != item.concept:
                self._followed.add(place)
        return placed

    def plan(self) -> dict[Item, tuple[Work | None, Work | None]]:
        """What is here and what takes its place, for each item that changes."""
        theirs, touched = _work_in(self._source), item_times(self._source, "touched")
        ours, merged = _work_in(self._project, "live_records"), item_times(self._project, "merged")
        listed = guideline_ids(self._source)
        offered: dict[Item, list[Work]] = defaultdict(list)
        changed: dict[Item, str] = {}
        for given in tracked({**theirs, **touched}, "Comparing decisions", self._progress):
            if given.guideline not in listed or given.hierarchy not in self._placing.names:
                continue
            name, work = self._placing.names[given.hierarchy], theirs.get(given)
            item = Item(self._id(given.guideline), given.labeller, name, given.concept)
            time = touched.get(given) or _time_of(work)
            # What a share has never touched came with it from here.
            is_news = (given in touched or not self._is_ours) and (
                time > merged.get(item, "") or not time
            )
            for place, placed in self._placed(item, work):
                offered[place] += filter(None, [placed])
                if is_news and (given in touched or placed != ours.get(place)):
                    self._marks[item] = time
                    changed[place] = max(time, changed.get(place, ""))
        plan = {}
        for place, time in changed.items():
            # As in the editor's merge, an acceptance of either concept holds.
            old, rivals = ours.get(place), offered[place]
            accepted = (
                w for w in rivals if isinstance(w, Decision) and w.verdict is Verdict.ACCEPTED
            )
            new = next(accepted, rivals[0] if rivals else None)
            if isinstance(old, Note) and not (time and merged.get(place)):
                new = _both(old, new) if isinstance(new, Note) else old
            if new != old and _time_of(old) <= time:
                plan[place] = old, new
        self._marks = {item: time for item, time in self._marks.items() if time}
        return plan

    def run(self) -> Merged:
        plan, placing, project = self.plan(), self._placing, self._project
        self._intake.finish()
        new = [work for _, work in plan.values() if work]
        gone = [old for old, work in plan.values() if old and not work]
        made = [work for work in new if isinstance(work, Decision)]
        for name, concept in dict.fromkeys((d.hierarchy, d.concept) for d in made):
            placing.make_room(name, concept)
        used = {work.hierarchy for work in new if not isinstance(work, Note)}
        strangers = [replace(placing.theirs[n], name=n) for n in sorted(used - placing.ours.keys())]
        for hierarchy in strangers:
            self._staging.add_hierarchy(hierarchy)
        notes = [work for work in new if isinstance(work, Note)]
        edit = store.Edit(
            made,
            [work for work in new if isinstance(work, Done)],
            notes + [Note(*work[:2]) for work in gone if isinstance(work, Note)],
            [work for work in gone if isinstance(work, Decision)],
            [work for work in gone if isinstance(work, Done)],
        )

        def write(connection: sqlite3.Connection) -> None:
            for name, tree in placing.ours.items():
                hierarchies.check_unchanged(project, tree, "Merge the file again.")
                if name in placing.grown:
                    hierarchies.write_version(project, connection, placing.grown[name], time)
                if name in placing.revived:
                    revived = (c._replace(reshaped=time) for c in placing.revived[name].values())
                    hierarchies.add_retired(project, connection, name, revived)
            store.write_edit(project, connection, edit)
            keys = hierarchies.hierarchy_keys(project)
            marks = (
                (i, t) for i, t in self._marks.items() if i.hierarchy in keys or not i.hierarchy
            )
            write_merged(connection, keys, marks)

        time, file = self._staging.time, self._source.path.name
        change = self._staging.publish(f"Merge {file}", write)
        grown = (len(h.concepts) - len(placing.ours[n].concepts) for n, h in placing.grown.items())
        return Merged(
            file,
            sorted({item.labeller for item in plan}),
            len(made),
            len({(done.guideline, done.labeller) for done in edit.done}),
            len(notes),
            len(gone),
            sum(_item(decision) in self._followed for decision in made),
            self._new_guidelines,
            sum(grown) + sum(len(hierarchy.concepts) for hierarchy in strangers),
            len({item.guideline for item in plan} - guideline_ids(project)),
            change,
        )


def merge(project: Project, path: Path, progress: Progress = silent) -> Merged:
    """One undo step. The other file is left as it is."""
    if path.exists() and path.samefile(project.path):
        raise GuidemapError(f"{path}: is this project itself")
    with Project(path, read_only=True) as source, importing(project):
        return _Merge(project, source, progress).run()


def merge_files(
    project: Project, paths: Iterable[Path], progress: Progress = silent
) -> tuple[list[Merged], list[str]]:
    """Also why each other file was not merged. What went in before a cancel stays, and is told."""
    merged, failures = [], []
    for path in paths:
        try:
            merged.append(merge(project, path, progress))
        except GuidemapError as error:
            failures.append(str(error))
        except CancelledError:
            failures.append(f"Cancelled at {path.name}")
            break
    return merged, failures
