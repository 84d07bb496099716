"""Turn the rows of a labels table into decisions or imported labels."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from taxonomy.codes import read_codes
from taxonomy.concepts import (
    MESH,
    PATH_SEPARATOR,
    ROOT,
    Concept,
    Hierarchy,
    build_hierarchy,
)
from taxonomy.decisions import Decision, Done, Marks, Note, Shown, Verdict, joined
from taxonomy.formats.hierarchies.assembly import id_from_name
from taxonomy.formats.tables.label_table import INDEXED, NOTHING_FITS, LabelRow
from taxonomy.guidelines import FROM_TABLE, PUBLISHERS, LabelSet, Record, Text, link_of
from taxonomy.labellers import Spellings
from taxonomy.store.decisions import Edit

_SEVERAL = re.compile(r"[;|\n#,\[]")


def _readings(cell: str) -> Iterator[tuple[list[str], Callable[[Iterable[bool]], bool]]]:
    """The ways to split a cell, and whether any or all of the parts must be known concepts."""
    if cell.startswith("["):  # As pandas writes a list.
        yield [a or b for a, b in re.findall(r"'([^']+)'|\"([^\"]+)\"", cell)], any
    for signs, suffice in ((r"[;|\n]", any), ("#", any), (",", all)):  # doccano writes A#B.
        if len(parts := re.split(signs, cell)) > 1:
            yield [*dict.fromkeys(filter(None, map(str.strip, parts)))], suffice


def _identity(d: Decision) -> tuple[str, ...]:
    return d.guideline, d.scope, d.concept, d.labeller


class LabelResolver:
    """A row that says who decided or whether it is done is a decision, as is any rejection.

    Other rows are imported labels, kept under the table's name.
    """

    def __init__(
        self,
        find_guideline: Callable[[str], str | None],
        names: Collection[str],
        hierarchy: Callable[[str], Hierarchy],
        time: str,
        spellings: Spellings,
        made: Iterable[Decision] = (),
    ) -> None:
        """`made` has the project's decisions, which no row overwrites."""
        self._made = {_identity(decision): decision for decision in made}
        self._find_guideline, self._load, self._time = cache(find_guideline), hierarchy, time
        self._spellings = spellings
        self._names = {name.casefold(): name for name in names}
        self._meanings: dict[str, dict[str, set[str]]] = {}
        self._sets: dict[tuple[str, str, str], list[tuple[str, Marks]]] = defaultdict(list)
        self._decisions: dict[tuple[str, ...], Decision] = {}
        self._done: dict[str, dict[tuple[str, str, str], Done]] = defaultdict(dict)
        """By table."""
        self._worked_in: set[tuple[str, str, str]] = set()
        self._notes: dict[tuple[str, str], Note] = {}

    def concept_ids(self, hierarchy: str, term: str) -> set[str]:
        from taxonomy.mesh.concept_search import heading_ids, ids_by_term

        if term in self._load(hierarchy).concepts:
            return {term}
        if hierarchy not in self._meanings:
            self._meanings[hierarchy] = ids_by_term(self._load(hierarchy))
        if hierarchy == MESH:
            return heading_ids(self._meanings[hierarchy], term)
        return self._meanings[hierarchy].get(" ".join(term.split()).casefold(), set())

    def _place(self, row: LabelRow, chosen: str) -> tuple[str, str]:
        """The row's hierarchy and its concept's id, if it names a concept."""
        term, named = row.concept_id or row.concept, chosen or row.hierarchy
        if named and named.casefold() not in self._names:
            raise ValueError(f"the project has no hierarchy “{named}”")
        names = [self._names[named.casefold()]] if named else list(self._names.values())
        if term:
            names = [name for name in names if self.concept_ids(name, term)]
            if not names:
                raise ValueError(f"{named or 'the project'} has no concept “{term}”")
        names = names[1:] if len(names) > 1 and names[0] == MESH else names
        if len(names) > 1:
            raise ValueError(f"could belong to {' or '.join(names)}; name the hierarchy")
        ids = sorted(self.concept_ids(names[0], term)) if term else [""]
        if len(ids) > 1:
            raise ValueError(f"“{term}” could mean {' or '.join(ids)}; give the id")
        return names[0], ids[0]

    def each_label(self, row: LabelRow, chosen_hierarchy: str) -> list[LabelRow]:
        """A row for each concept in its cell, unless the whole cell is a name."""
        cell, named = row.concept_id or row.concept, (chosen_hierarchy or row.hierarchy).casefold()
        if not _SEVERAL.search(cell):
            return [row]
        names = [name for key, name in self._names.items() if named in ("", key)]

        def is_known(term: str) -> bool:
            return any(self.concept_ids(name, term) for name in names)

        # MeSH alone would take "Gout/therapy; Croup" for one heading with a qualifier.
        is_whole = any(self.concept_ids(n, cell) for n in names if n != MESH or "/" not in cell)
        for terms, suffice in () if is_whole else _readings(cell):
            if terms and suffice(map(is_known, terms)):
                return [row._replace(concept_id="", concept=term) for term in terms]
        return [row]

    def add(self, row: LabelRow, source: str, chosen_hierarchy: str) -> None:
        """Raises ValueError with the reason if the row cannot be used."""
        guideline = self._find_guideline(row.guideline_id)
        if guideline is None:
            raise ValueError(f"the project has no guideline “{row.guideline_id}”")
        hierarchy, concept = self._place(row, chosen_hierarchy)
        labeller, time = row.labeller or source, row.time or self._time
        if row.note or row.unsure:
            note = Note(guideline, self._spellings[labeller], row.note, row.unsure)
            self._notes[note[:2]] = joined(self._notes.get(note[:2], note), note)
        is_plain = row.decision == Verdict.ACCEPTED and not row.labeller and row.done is None
        if concept and (is_plain or row.decision == INDEXED):
            self._sets[guideline, hierarchy, labeller].append((concept, row.marks))
            return
        labeller = self._spellings[labeller]
        if concept and row.decision != NOTHING_FITS:
            verdict, shown = Verdict(row.decision), Shown(row.model, row.rank, row.score)
            how = shown, row.manner, *row.marks
            new = Decision(guideline, hierarchy, concept, verdict, labeller, time, *how)
            kept = self._made.get(_identity(new), new)
            if kept.verdict is not verdict:
                raise ValueError(f"the project has this concept as {kept.verdict}; that is kept")
            if kept.with_marks_of([new]) != kept:
                raise ValueError("the project has this label without that mark; that is kept")
            first = self._decisions.setdefault(_identity(new), new)
            if first.verdict is not verdict:
                raise ValueError(
                    f"an earlier row has this concept as {first.verdict}; that is kept"
                )
            self._decisions[_identity(new)] = first.with_marks_of([new])
            self._worked_in.add((guideline, hierarchy, labeller))
        # A row that was sent to another of the project's hierarchies was not finished there.
        is_at_home = self._names.get(row.hierarchy.casefold(), hierarchy) == hierarchy
        if is_at_home and (row.done or row.decision == NOTHING_FITS):
            done = Done(guideline, hierarchy, labeller, time, row.decision == NOTHING_FITS)
            marks = self._done[source]
            marks[done[:3]] = max(done, marks.get(done[:3], done))

    def label_sets(self) -> list[tuple[str, LabelSet]]:
        return [
            (
                guideline,
                LabelSet(
                    hierarchy,
                    source,
                    tuple(concept for concept, _ in labels),
                    tuple(concept for concept, marks in labels if marks.main),
                    FROM_TABLE * (source not in PUBLISHERS),
                    tuple(concept for concept, marks in labels if marks.against),
                ),
            )
            for (guideline, hierarchy, source), labels in self._sets.items()
        ]

    def side_effects(self) -> set[Done]:
        """Version 0.2.0 marked MeSH done whenever another hierarchy was, and exported that."""
        found: set[Done] = set()
        for marks in self._done.values():
            elsewhere = {(m.guideline, m.labeller) for m in marks.values() if m.hierarchy != MESH}
            found.update(
                mark
                for key, mark in marks.items()
                if mark.hierarchy == MESH
                and not (mark.nothing_fits or key in self._worked_in)
                and (mark.guideline, mark.labeller) in elsewhere
            )
        return found

    def edit(self) -> Edit:
        marks = {mark for table in self._done.values() for mark in table.values()}
        latest = {mark[:3]: mark for mark in sorted(marks - self.side_effects())}
        return Edit([*self._decisions.values()], [*latest.values()], [*self._notes.values()])


def guideline_of(row: LabelRow) -> Record:
    """What an exported row says of its guideline. Importing the real one later fills it in."""
    is_pmid = re.fullmatch(r"[1-9][0-9]{5,8}", row.guideline_id) is not None
    is_global = is_pmid or row.guideline_id.startswith("ngc-")
    text, pmid = Text(row.title, body=row.text), row.pmid or row.guideline_id * is_pmid
    record = Record(text, row.guideline_id, is_global, pmid, row.doi, row.year, row.developer)
    # A link that follows from the DOI or PMID must not keep the publisher's own out later.
    return record if link_of(record) == row.link else replace(record, url=row.link)


def hierarchies_of(rows: Sequence[LabelRow]) -> Iterator[Hierarchy]:
    """As much of each hierarchy as the exported paths show."""
    for name in dict.fromkeys(row.hierarchy for row in rows):
        own = [row for row in rows if row.hierarchy == name and row.concept_id]
        keys = {
            tuple((row.path or row.concept).split(PATH_SEPARATOR)): row.concept_id for row in own
        }
        concepts = {
            key: Concept(key, row.concept or key, codes=read_codes(row.codes))
            for key, row in {row.concept_id: row for row in own}.items()
        }
        edges = []
        for path in list(keys):
            parent = ROOT
            for depth, step in enumerate(path, 1):
                key = keys.setdefault(path[:depth], id_from_name(step, parent))
                concepts.setdefault(key, Concept(key, step))
                edges.append((parent, key))
                parent = key
        yield build_hierarchy(name, concepts.values(), edges)[0]
