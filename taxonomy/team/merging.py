"""Take the decisions, done marks and notes of another project file into this one.

Each is its labeller's own, so it can only replace an earlier one of theirs. The project remembers
how far it has merged each item: a file that comes twice, or an older copy of it, changes nothing.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from taxonomy.concepts import MESH, is_mesh_id
from taxonomy.decisions import Decision, Done, Note, Verdict
from taxonomy.editing.merge_plan import is_needed_elsewhere, rejects_all
from taxonomy.errors import GuidemapError
from taxonomy.guidelines import Role
from taxonomy.progress import CancelledError, Progress, silent, tracked
from taxonomy.store import corrections, hierarchies
from taxonomy.store import decisions as store
from taxonomy.store.database.project import Project
from taxonomy.store.guidelines import guideline_ids, load_record
from taxonomy.store.indexed import indexed_sets, relabel_indexed
from taxonomy.store.originals import original_of
from taxonomy.store.record_intake import RecordIntake
from taxonomy.store.shares import (
    Item,
    Versions,
    handed_out,
    other_steps,
    share_of,
    versions,
    write_merged,
)
from taxonomy.store.staging import Staging
from taxonomy.team.details import Details
from taxonomy.team.merged import Merged
from taxonomy.team.offers import Offer, Work, item_of, version_of, work_in
from taxonomy.team.placing import Placing


class _Merge:
    def __init__(self, staging: Staging, source: Project) -> None:
        self._staging, project = staging, staging.project
        self._project, self._source, self._progress = project, source, staging.progress
        self._intake = RecordIntake(self._staging, Role.GUIDELINE)
        share = share_of(source)
        is_ours = share is not None and share.origin == project.id
        self._handed, keys = handed_out(source, share) if share and is_ours else (set(), {})
        self._placing = Placing(project, source, keys, share)
        self._is_share, self._details = share is not None, Details(project, source)
        self._touched = versions(source, "touched")
        self._theirs = self._as_decided(work_in(source))
        self._decided: dict[tuple[str, str], list[Decision]] = defaultdict(list)
        for work in self._theirs.values():
            if isinstance(work, Decision):
                self._decided[work.guideline, work.labeller].append(work)
        self._asides: dict[Item, Item] = {}
        """For a place on a retired concept, that on the merged one."""
        self._struck: set[Item] = set()
        """The places of rejections that are set aside, and undo an imported label."""
        self._ids: dict[str, str] = {}
        self._new_guidelines = 0
        self._taken: dict[Item, Versions] = {}
        self._offers: dict[Item, Offer] = defaultdict(Offer)

    def _as_decided(self, theirs: dict[Item, Work]) -> dict[Item, Work]:
        """A merge of concepts in the other file does not come along, so neither do its moves."""
        unmerged = cache(lambda name: self._placing.unmerged(self._placing.names[name]))
        for item, work in list(theirs.items()):
            if isinstance(work, Decision):
                for concept in unmerged(work.hierarchy).get(work.concept, ()):
                    before = work._replace(concept=concept)
                    if work.time in self._touched.get(origin := item_of(before), ()):
                        del theirs[item]
                        theirs.setdefault(origin, before)
                        break
        return theirs

    def _id(self, guideline: str) -> str:
        """One that was not handed out is identified, or added, as an import would."""
        if guideline not in self._ids:
            is_same = guideline in self._handed or self._details.is_corrected_twin(guideline)
            if is_same and self._intake.is_known(guideline):
                self._ids[guideline] = guideline
            else:
                self._ids[guideline], is_new = self._intake.add(
                    load_record(self._source, guideline), original_of(self._source, guideline)
                )
                self._new_guidelines += is_new
        return self._ids[guideline]

    def _placed(self, item: Item, work: Work | None) -> list[tuple[Item, Work | None]]:
        """What it becomes here. No work means that its labeller took it back."""
        if isinstance(work, Note):
            return [(item, work._replace(guideline=item.guideline))]
        name = self._placing.names[work.hierarchy] if work else item.hierarchy
        if isinstance(work, Done):
            limit = self._placing.seen_until(name)
            seen = limit if "" < limit < work.as_of else work.seen
            return [(item, work._replace(guideline=item.guideline, hierarchy=name, seen=seen))]
        if not item.concept:
            return [(item, None)]
        placed: list[tuple[Item, Work | None]] = []
        for origin, concept in self._placing.places(name, item.concept):
            place = item._replace(
                hierarchy=MESH if is_mesh_id(concept) else origin, concept=concept
            )
            given = {"guideline": item.guideline, "hierarchy": origin, "concept": concept}
            if parts := self._placing.parts(origin, concept):
                placed += self._kept_narrow(item.concept, work, place, origin, parts)
            else:
                placed.append((place, work and work._replace(**given)))  # type: ignore[arg-type]
        return placed

    def _kept_narrow(
        self, part: str, work: Decision | None, place: Item, name: str, parts: set[str]
    ) -> list[tuple[Item, Work | None]]:
        """Place a decision on one part of a merged concept, as the editor's merge would have."""
        concept = self._placing.aside(name, part)
        aside = place._replace(hierarchy=name, concept=concept)
        # A rejection of a MeSH heading has its own place, in MeSH.
        places = [place] if is_mesh_id(concept) else [place, aside]
        self._asides[aside] = chosen = place
        if work is None:
            return [(each, None) for each in places]
        if work.verdict is Verdict.REJECTED:
            said = self._decided[work.guideline, work.labeller]
            is_needed = part == place.concept and is_needed_elsewhere(
                self._source, work.hierarchy, work
            )
            if not (rejects_all(self._placing.theirs[name], said, parts) or is_needed):
                chosen, sets = aside, indexed_sets(self._source, [work.guideline])
                if parts & {c for found in sets for c in found.labels.concepts} == {part}:
                    self._struck.add(aside)
        moved = work._replace(guideline=place.guideline, hierarchy=name, concept=chosen.concept)
        return [(each, moved if each == chosen else None) for each in places]

    def _gather(self, ours: dict[Item, Work]) -> None:
        theirs, touched = self._theirs, self._touched
        merged, listed = versions(self._project, "merged"), guideline_ids(self._source)
        listed |= self._handed
        self._details.compare(lambda given: self._id(given) if given in listed else "", merged)
        heirs = corrections.joined_to(self._project)
        gone_here, is_copy = versions(self._project, "touched"), self._source.id == self._project.id
        for given in tracked({**theirs, **touched}, "Comparing decisions", self._progress):
            if given.guideline not in listed or given.hierarchy not in self._placing.names:
                continue
            name, work = self._placing.names[given.hierarchy], theirs.get(given)
            item = Item(self._id(given.guideline), given.labeller, name, given.concept)
            times = ({version_of(work): ""} if work else {}) | touched.get(given, {})
            here = {version_of(ours[item]): ""} if item in ours else {}
            joined = item._replace(guideline=heirs.get(item.guideline, item.guideline))
            for place, placed in self._placed(joined, work):
                # What has gone from here returns only if the other file did something to it since.
                gone = gone_here.get(place, {}) | gone_here.get(item, {})
                known = here | (gone if is_copy else dict.fromkeys(gone, ""))
                known |= merged.get(item, {})
                news = {v: time for v, time in times.items() if v not in known or time > known[v]}
                offer = self._offers[place]
                if placed:
                    offer.work.insert(0 if news else len(offer.work), placed)
                offer.held.update(times)
                offer.is_moved |= place.concept != item.concept
                if news and (given in touched or placed != ours.get(place)):
                    self._taken.setdefault(item, {}).update(news)
                    offer.has_news = True
        for aside, place in self._asides.items():  # Whether one is set aside depends on the rest.
            if aside in self._offers:
                self._offers[aside].has_news |= self._offers[place].has_news

    def plan(self) -> tuple[dict[Item, tuple[Work | None, Work | None]], int]:
        """What is here and what takes its place, for each change; and how many rulings go."""
        self._gather(ours := work_in(self._project))
        plan: dict[Item, tuple[Work | None, Work | None]] = {}
        for place, offer in self._offers.items():
            if offer.has_news and (new := offer.outcome(old := ours.get(place))) != old:
                plan[place] = old, new
        said = {
            (place._replace(labeller=""), new.verdict)
            for place, (_, new) in plan.items()
            if isinstance(new, Decision) and not new.is_ruling
        }
        challenged = {
            place: (ruling, None)
            for place, ruling in ours.items()
            if isinstance(ruling, Decision)
            and ruling.is_ruling
            and place not in plan
            and any(
                (place._replace(labeller=""), v) in said for v in set(Verdict) - {ruling.verdict}
            )
        }
        return plan | challenged, len(challenged)

    def run(self) -> Merged:
        (plan, reopened), placing, project = self.plan(), self._placing, self._project
        details = self._details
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
        # What a labeller waved through in her share is still for the lead to see.
        dealt = [
            matter._replace(guideline=guideline, hierarchy=placing.names[matter.hierarchy])
            for matter in (() if self._is_share else store.dealt_with(self._source))
            if (guideline := self._ids.get(matter.guideline))
        ]
        notes = [work for work in new if isinstance(work, Note)]
        edit = store.Edit(
            made,
            [work for work in new if isinstance(work, Done)],
            notes
            + [Note(work.guideline, work.labeller) for work in gone if isinstance(work, Note)],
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
            for aside in self._struck & plan.keys():
                merged, only = self._asides[aside].concept, aside.guideline.__eq__
                relabel_indexed(project, connection, aside.hierarchy, merged, aside.concept, only)
            for guideline, changed in details.changes.items():
                corrections.write_details(project, connection, guideline, changed)
            store.write_dealt(project, connection, dealt)
            keys = hierarchies.hierarchy_keys(project)
            write_merged(connection, keys, self._taken | details.taken)

        time, file = self._staging.time, self._source.path.name
        change = self._staging.publish(f"Merge {file}", write)
        grown = (len(h.concepts) - len(placing.ours[n].concepts) for n, h in placing.grown.items())
        aside = {decision for decision in made if item_of(decision) in self._asides}
        return Merged(
            file,
            sorted({item.labeller for item in plan if item in self._offers}),
            len(made),
            len({(done.guideline, done.labeller) for done in edit.done}),
            len(notes),
            len(gone) - reopened,
            reopened,
            sum(self._offers[item_of(decision)].is_moved for decision in set(made) - aside),
            self._new_guidelines,
            sum(grown) + sum(len(hierarchy.concepts) for hierarchy in strangers),
            len({item.guideline for item in plan} - guideline_ids(project)),
            len(aside),
            len(details.changes),
            tuple(details.refused),
            tuple(other_steps(self._source, placing.arrived()) if self._is_share else ()),
            change,
        )


def merge(project: Project, path: Path, progress: Progress = silent) -> Merged:
    """One undo step. The other file is left as it is."""
    if path.exists() and path.samefile(project.path):
        raise GuidemapError(f"{path}: is this project itself")
    with Project(path, read_only=True) as source, Staging(project, progress) as staging:
        source.spellings = project.spellings  # A name is as this project has it.
        return _Merge(staging, source).run()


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
