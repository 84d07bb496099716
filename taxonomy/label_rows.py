"""The labelled set as rows, each saying who decided what."""

from collections.abc import Iterator
from functools import cache, partial

from taxonomy.concepts import MESH, PATH_SEPARATOR
from taxonomy.decisions import Note, Verdict
from taxonomy.formats.label_table import (
    INDEXED,
    NOTHING_FITS,
    UNSETTLED,
    LabelRow,
)
from taxonomy.store import decisions as store
from taxonomy.store.guidelines import listings
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.project import Project
from taxonomy.team.opinions import Opinions


def label_rows(
    project: Project, hierarchy: str = "", *, indexed: bool = False, settled: bool = False
) -> list[LabelRow]:
    """Decisions that hold in one hierarchy or, with none named, each once, where it was made.

    With `settled`, there is one row for each concept of a guideline, whoever decided it.
    """
    load = cache(partial(load_hierarchy, project))
    only = load(hierarchy).name if hierarchy else ""
    titles = {listing.id: listing.title for listing in listings(project)}
    done = {mark[:3]: mark for mark in store.done_marks(project)}
    notes = {note[:2]: note for note in store.notes(project) if note.text or note.unsure}

    @cache
    def described(name: str, concept: str) -> tuple[str, str]:
        return load(name).name_of(concept), PATH_SEPARATOR.join(load(name).path(concept))

    def row(guideline: str, origin: str, concept: str, labeller: str) -> LabelRow:
        name = only or origin
        note = notes.get((guideline, labeller), Note(guideline, labeller))
        return LabelRow(
            guideline,
            titles[guideline],
            name,
            concept,
            *(described(name, concept) if concept else ("", "")),
            done=(guideline, name, labeller) in done,
            labeller=labeller,
            unsure=bool(note.unsure),
            note=note.text,
        )

    def wanted(origin: str, concept: str) -> bool:
        return only in ("", origin) or bool(load(only).holding(origin, [concept]))

    def imported() -> Iterator[LabelRow]:
        for record, labels, time in store.indexed_sets(project, guidelines_only=True):
            for concept in labels.concepts:
                if wanted(labels.hierarchy, concept):
                    label = row(record, labels.hierarchy, concept, labels.source)
                    yield label._replace(decision=INDEXED, time=time)

    def everyones() -> list[LabelRow]:
        rows = [
            row(d.guideline, d.hierarchy, d.concept, d.labeller)._replace(
                decision=d.verdict.value, time=d.time, bulk=d.bulk, **d.shown._asdict()
            )
            for d in store.decisions(project)
            if d.guideline in titles and wanted(d.hierarchy, d.concept)
        ]
        # A done mark or a note that no decision carries gets a row with no concept.
        carried = {(r.guideline_id, r.hierarchy, r.labeller) for r in rows}
        rows += [
            row(mark.guideline, mark.hierarchy, "", mark.labeller)._replace(
                decision=NOTHING_FITS if mark.nothing_fits else "", time=mark.time
            )
            for key, mark in done.items()
            if mark.guideline in titles
            and only in ("", mark.hierarchy)
            and (mark.nothing_fits or key not in carried)
        ]
        noted = {(r.guideline_id, r.labeller) for r in rows}
        return rows + [
            row(guideline, MESH, "", labeller)
            for guideline, labeller in notes
            if guideline in titles and (guideline, labeller) not in noted
        ]

    def agreed(name: str) -> Iterator[LabelRow]:
        opinions = Opinions(project, load(name))
        for guideline in opinions.votes.keys() & titles.keys():
            votes, marks = opinions.votes[guideline], opinions.done.get(guideline, [])
            for vote in votes:
                if only or any(d.hierarchy == name for d in vote.basis):
                    names = "; ".join(sorted(d.labeller for d in vote.basis))
                    doubt = (*vote.sides(), vote.outdated and f"The concept was {vote.outdated}")
                    yield row(guideline, name, vote.concept, names)._replace(
                        decision=UNSETTLED if vote.is_open else str(vote.verdict),
                        done=bool(marks),
                        time=max(d.time for d in vote.basis),
                        bulk=all(d.bulk for d in vote.basis),
                        unsure=False,
                        note=". ".join(filter(None, doubt)) if vote.is_open else "",
                    )
            if marks and all(vote.verdict is Verdict.REJECTED for vote in votes):
                names = "; ".join(sorted(mark.labeller for mark in marks))
                yield row(guideline, name, "", names)._replace(
                    decision=NOTHING_FITS * all(mark.nothing_fits for mark in marks),
                    done=True,
                    time=max(mark.time for mark in marks),
                )

    if settled:
        rows = [
            each for name in ([only] if only else hierarchy_keys(project)) for each in agreed(name)
        ]
        decided = {(r.guideline_id, r.hierarchy, r.concept_id) for r in rows}
        rows += [
            r
            for r in (imported() if indexed else ())
            if (r.guideline_id, r.hierarchy, r.concept_id) not in decided
        ]
    else:
        rows = everyones() + list(imported() if indexed else ())
    order = {guideline: place for place, guideline in enumerate(titles)}
    return sorted(rows, key=lambda r: order[r.guideline_id])
