"""Import files into a project, as one undo step."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy, build_hierarchy, is_mesh_id
from taxonomy.decisions import Note, joined
from taxonomy.editing.versions import Differences, differences
from taxonomy.errors import Problem
from taxonomy.exchange.label_import import LabelResolver, guideline_of, hierarchies_of
from taxonomy.formats.hierarchies.assembly import id_from_name
from taxonomy.formats.parsing.citations import doi_of, pmid_if_any
from taxonomy.formats.parsing.sources import Source, sources
from taxonomy.formats.reading import Item, Wishes, read_source
from taxonomy.formats.records.record_table import ReferenceRow
from taxonomy.formats.tables.columns import Kind, column_key
from taxonomy.formats.tables.label_table import LabelRow
from taxonomy.formats.tables.table import Header
from taxonomy.guidelines import MAX_ORIGINAL_MB, WITH_RECORD, LabelSet, Original, Record, Role
from taxonomy.mesh.edition import is_mesh_edition
from taxonomy.plurals import counted
from taxonomy.progress import Progress, silent
from taxonomy.store.database.history import Change
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import Edit, decisions, done_marks, notes, write_edit
from taxonomy.store.editions.intake import RevisionIntake
from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
from taxonomy.store.staging import Staging

_HOLDS = {
    Record: "guidelines",
    Hierarchy: "a hierarchy",
    LabelRow: "labels",
    ReferenceRow: "references",
}


@dataclass
class Report:
    read: int = 0
    added: int = 0
    problems: list[Problem] = field(default_factory=list)
    hierarchies: list[str] = field(default_factory=list)
    """Those that came in as such, not NGC's categories."""
    versions: list[Differences] = field(default_factory=list)
    change: Change | None = None
    changed: list[str] = field(default_factory=list)
    """The ids of records that the project holds with another text, once for each time read."""
    added_with_changes: int = 0
    """Those that are both, as a training record that comes again as a guideline may be."""

    @property
    def duplicates(self) -> int:
        return self.read - self.added - len(self.changed) + self.added_with_changes

    def summary(self) -> str:
        parts = [f"{self.read:,} read", f"{self.added:,} added"]
        if self.changed:
            parts.append(f"{len(self.changed):,} changed")
        if self.duplicates:
            parts.append(f"{self.duplicates:,} already there")
        if self.problems:
            parts.append(counted(len(self.problems), "problem"))
        return ", ".join(parts)


def wishes_for(kind: str, columns: Mapping[str, str] | None) -> Wishes:
    table = Kind.GUIDELINES if kind in tuple(Role) else Kind(kind) if kind else None
    return Wishes(table, {column_key(heading): field for heading, field in (columns or {}).items()})


def import_files(
    project: Project,
    paths: Sequence[Path],
    kind: str = "",
    hierarchy: str = "",
    progress: Progress = silent,
    columns: Mapping[str, str] | None = None,
) -> Report:
    """`kind` is a `Role` or a `Kind`. Without it, each file is taken for what it holds.

    `hierarchy` names an imported hierarchy, or the one that labels belong to. `columns` says, for
    a table's headings, which field each holds.
    """
    what = paths[0].name if len(paths) == 1 else f"{len(paths):,} files"
    return import_sources(
        project, f"Import {what}", list(sources(paths)), kind, hierarchy, progress, columns
    )


def import_sources(
    project: Project,
    name: str,
    found: Sequence[Source | Problem],
    kind: str = "",
    hierarchy: str = "",
    progress: Progress = silent,
    columns: Mapping[str, str] | None = None,
    references: Sequence[ReferenceRow] = (),
) -> Report:
    """The same for what is no file on disk. `name` is that of the undo step."""
    wishes = wishes_for(kind, columns)
    with Staging(project, progress) as staging:
        work = _Import(staging, kind, hierarchy)
        for number, source in enumerate(found):
            if isinstance(source, Problem):
                work.report.problems.append(source)
                continue
            for item in read_source(source, wishes):
                progress(f"Importing ({work.report.read:,} read)", number / len(found))
                if not work.take(item, source):
                    break
        for row in references:
            work.take_reference(row, name)
        return work.finish(name)


def add_hierarchy(project: Project, hierarchy: Hierarchy, progress: Progress = silent) -> Report:
    """Add a hierarchy that comes from no file, such as one of NGC's trees."""
    from taxonomy.editing.editor import free_name

    with Staging(project, progress) as staging:
        hierarchy = replace(hierarchy, name=free_name(project, hierarchy.name))
        staging.add_hierarchy(hierarchy)
        change = staging.publish(f"Add {hierarchy.name}")
    count = len(hierarchy.concepts)
    return Report(count, count, hierarchies=[hierarchy.name], change=change)


class _Import:
    def __init__(self, staging: Staging, kind: str, hierarchy: str) -> None:
        self.report, self._staging = Report(), staging
        self._project, self._kind, self._chosen = staging.project, kind, " ".join(hierarchy.split())
        self._expected = next(
            (item for item, holds in _HOLDS.items() if holds.removeprefix("a ") == kind), Record
        )
        role = Role(kind) if kind and self._expected is Record else Role.GUIDELINE
        self._records = RevisionIntake(self._staging, role)
        self._incoming: dict[str, Hierarchy] = {}
        self._existing: dict[str, Hierarchy] = {}
        self._carried: list[tuple[str, LabelSet, Source]] = []
        self._references: dict[str, list[tuple[ReferenceRow, str]]] = {}
        self._rows: list[tuple[LabelRow, Source]] = []
        self._restored: dict[str, str] = {}
        """For an export's guideline, its id here, which differs if its PMID or DOI was known."""

    def _problem(self, source: Source, where: str, message: str) -> None:
        self.report.problems.append(source.problem(where, message))

    def _names(self) -> list[str]:
        return list(dict.fromkeys([*hierarchy_keys(self._project), *self._incoming]))

    def _spelled(self, name: str) -> str:
        """A hierarchy's name in the letter case that the project knows it by."""
        return next((n for n in self._names() if n.casefold() == name.casefold()), name)

    def _hierarchy(self, name: str) -> Hierarchy:
        if name not in self._incoming and name not in self._existing:
            known = name in hierarchy_keys(self._project)
            self._existing[name] = load_hierarchy(self._project, name) if known else Hierarchy(name)
        return self._incoming.get(name) or self._existing[name]

    def take(self, item: Item, source: Source) -> bool:
        """Returns whether the rest of the file is worth reading."""
        if isinstance(item, Problem):
            self.report.problems.append(item)
        elif isinstance(item, Header):
            pass
        elif self._kind and not isinstance(item, self._expected):
            self._problem(source, "", f"holds {_HOLDS[type(item)]}, not {_HOLDS[self._expected]}")
            return False
        elif isinstance(item, Record):
            self._take_record(item, source)
        elif isinstance(item, Hierarchy):
            self._take_hierarchy(item, source)
        elif isinstance(item, ReferenceRow):
            self.take_reference(item, source.name)
        else:
            self._rows.append((item, source))
        return True

    def take_reference(self, row: ReferenceRow, file: str) -> None:
        self._references.setdefault(row.guideline, []).append((row, file))

    def _take_record(self, record: Record, source: Source) -> None:
        original = Original(source.file_name, record.document, record.document is not None)
        if len(record.document or b"") > MAX_ORIGINAL_MB * 2**20:
            original = original._replace(content=None)
            message = f"is larger than {MAX_ORIGINAL_MB} MB, so the project keeps only its text"
            self._problem(source, "", message)
        record_id, is_new, is_changed = self._records.take(record, original)
        if is_changed:
            self.report.changed.append(record_id)
            self.report.added_with_changes += is_new
        self.report.read += 1
        self.report.added += is_new
        for hierarchy, terms in {MESH: record.headings, **record.categories}.items():
            if terms:
                labels = LabelSet(
                    hierarchy,
                    record.source or source.stem,
                    terms,
                    record.major,
                    record.method or WITH_RECORD,
                )
                self._carried.append((record_id, labels, source))

    def _take_hierarchy(self, hierarchy: Hierarchy, source: Source) -> None:
        name = self._spelled(self._chosen or hierarchy.name)
        if name in self._incoming or (name == MESH and not is_mesh_edition(hierarchy)):
            self._problem(source, "", f"the name “{name}” is taken; import it under another")
            return
        self.report.read += len(hierarchy.concepts)
        known = self._hierarchy(name).concepts
        self.report.hierarchies.append(name)
        self._incoming[name] = replace(hierarchy, name=name)
        if name in hierarchy_keys(self._project):
            self.report.versions.append(differences(self._project, self._incoming[name]))
            self._incoming[name] = self.report.versions[-1].new
        self.report.added += len(self._incoming[name].concepts.keys() - known.keys())

    def _resolver(self) -> LabelResolver:
        return LabelResolver(
            self._find_guideline,
            self._names(),
            self._hierarchy,
            self._staging.time,
            self._project.spellings,
            decisions(self._project) if self._rows else (),
        )

    def _find_guideline(self, given: str) -> str | None:
        """By its id, PMID or DOI, also as a spreadsheet writes them."""
        pmid, records = pmid_if_any(given), self._records
        for found in (self._restored.get(given, given), given.removesuffix(".0"), given.lower()):
            if records.is_guideline(found):
                return found
        other = records.find("pmid", pmid) or records.find("doi", doi_of(given))
        return other if other and records.is_guideline(other) else None

    def _restore_exported(self) -> None:
        """An export names its guidelines and concepts, so it loads in a project that lacks them."""
        exported = [row for row, _ in self._rows if row.labeller and row.title and row.hierarchy]
        for row in {row.guideline_id: row for row in exported}.values():
            if not self._find_guideline(row.guideline_id):
                self._restored[row.guideline_id], _ = self._records.add(guideline_of(row))
        for hierarchy in () if self._chosen else hierarchies_of(exported):
            if self._spelled(hierarchy.name) not in self._names():
                self._incoming[hierarchy.name] = hierarchy
                self.report.hierarchies.append(hierarchy.name)

    def _take_references(self) -> None:
        for given, rows in self._references.items():
            if guideline := self._find_guideline(given):
                self.report.read += len(rows)
                self.report.added += self._records.add_references(
                    guideline, (r.reference for r, _ in rows)
                )
            else:
                row, file = rows[0]
                message = (
                    f"the project has no guideline “{given}”, for {counted(len(rows), 'reference')}"
                )
                self.report.problems.append(Problem(file, row.where, message))

    def _grow_categories(self) -> None:
        """Give each category that records carry a concept, making its hierarchy if need be."""
        wanted: dict[str, set[str]] = {}
        for _, labels, _ in self._carried:
            if labels.hierarchy != MESH:
                wanted.setdefault(labels.hierarchy, set()).update(labels.concepts)
        resolver = self._resolver()
        for given, terms in wanted.items():
            name = self._spelled(given)
            old = self._hierarchy(name)
            missing = sorted(term for term in terms if not resolver.concept_ids(name, term))
            if new := [Concept(id_from_name(term), term) for term in missing]:
                edges = [*old.edges(), *((ROOT, concept.id) for concept in new)]
                self._incoming[name] = build_hierarchy(name, [*old.concepts.values(), *new], edges)[
                    0
                ]

    def _carried_sets(self, resolver: LabelResolver) -> Iterator[tuple[str, LabelSet]]:
        names = {given: self._spelled(given) for given in {c[1].hierarchy for c in self._carried}}
        for record, labels, source in self._carried:
            name, ids = names[labels.hierarchy], []
            for term in labels.concepts:
                if name == MESH and is_mesh_id(term):
                    ids.append(term)
                    continue
                meant = resolver.concept_ids(name, term)
                if len(meant) == 1:
                    ids.extend(meant)
                else:
                    cause = "several concepts" if meant else "no concept"
                    message = f"“{term}” names {cause} in {name}; that label is left out"
                    self._problem(source, f"record {record}", message)
            major = (
                min(meant) for term in labels.major if (meant := resolver.concept_ids(name, term))
            )
            yield record, labels._replace(hierarchy=name, concepts=tuple(ids), major=tuple(major))

    def _count_new(self, edit: Edit, sets: list[tuple[str, LabelSet]]) -> int:
        """Rows of decisions, and rows of a done mark or note alone, that the project lacks."""
        made = {(d.guideline, d.concept, d.labeller) for d in decisions(self._project)}
        carried = {(d.guideline, d.hierarchy, d.labeller) for d in edit.decisions}
        carried.update(mark[:3] for mark in done_marks(self._project))
        new = [(d.guideline, d.concept, d.labeller) not in made for d in edit.decisions]
        noted = {note[:2] for note in self._changed_notes(edit)}
        noted -= {(d.guideline, d.labeller) for d in edit.decisions}
        noted -= {(mark.guideline, mark.labeller) for mark in edit.done}
        noted -= {(guideline, labels.source) for guideline, labels in sets}
        return sum(new) + sum(mark[:3] not in carried for mark in edit.done) + len(noted)

    def _changed_notes(self, edit: Edit) -> list[Note]:
        old = {note[:2]: note for note in notes(self._project, {n.guideline for n in edit.notes})}
        whole = (joined(old.get(note[:2], note), note) for note in edit.notes)
        return [note for note in whole if note != old.get(note[:2])]

    def finish(self, name: str) -> Report:
        self._restore_exported()
        self._take_references()
        self._records.finish()
        self._grow_categories()
        for hierarchy in self._incoming.values():
            self._staging.add_hierarchy(hierarchy)
        resolver = self._resolver()
        self._staging.add_labels(list(self._carried_sets(resolver)))
        for row, source in self._rows:
            for label in resolver.each_label(row, self._chosen):
                try:
                    resolver.add(label, source.stem, self._chosen)
                    self.report.read += 1
                except ValueError as error:
                    self._problem(source, row.where, str(error))
        self.report.read -= len(resolver.side_effects())
        sets, edit = resolver.label_sets(), resolver.edit()
        self.report.added += self._staging.add_labels(sets)
        if self._rows:
            self.report.added += self._count_new(edit, sets)

        def write(connection: sqlite3.Connection) -> None:
            write_edit(self._project, connection, edit._replace(notes=()), overwrite=False)
            write_edit(self._project, connection, Edit(notes=self._changed_notes(edit)))

        self.report.change = self._staging.publish(name, write)
        return self.report
