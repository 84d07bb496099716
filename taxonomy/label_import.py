"""Turn the rows of a labels table into decisions or imported labels."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

from taxonomy.concept_search import heading_ids, ids_by_term
from taxonomy.concepts import MESH, PATH_SEPARATOR, ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.decisions import Decision, Done, Note, Shown, Verdict
from taxonomy.formats.hierarchy_xml import id_from_name
from taxonomy.formats.label_table import INDEXED, NOTHING_FITS, LabelRow
from taxonomy.guidelines import LabelSet, Record, Text
from taxonomy.store.decisions import Edit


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
    ) -> None:
        self._find_guideline, self._load, self._time = cache(find_guideline), hierarchy, time
        self._names = {name.casefold(): name for name in names}
        self._meanings: dict[str, dict[str, set[str]]] = {}
        self._sets: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self._decisions: dict[tuple[str, ...], Decision] = {}
        self._done: dict[tuple[str, str, str], Done] = {}
        self._notes: dict[tuple[str, str], Note] = {}

    def concept_ids(self, hierarchy: str, term: str) -> set[str]:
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

    def add(self, row: LabelRow, source: str, chosen_hierarchy: str) -> None:
        """Raises ValueError with the reason if the row cannot be used."""
        guideline = self._find_guideline(row.guideline_id)
        if guideline is None:
            raise ValueError(f"the project has no guideline “{row.guideline_id}”")
        hierarchy, concept = self._place(row, chosen_hierarchy)
        labeller, time = row.labeller or source, row.time or self._time
        is_plain = row.decision == Verdict.ACCEPTED and not row.labeller and row.done is None
        if concept and (is_plain or row.decision == INDEXED):
            self._sets[guideline, hierarchy, labeller].append(concept)
            return
        if concept and row.decision != NOTHING_FITS:
            verdict, shown = Verdict(row.decision), Shown(row.model, row.rank, row.score)
            new = Decision(guideline, hierarchy, concept, verdict, labeller, time, shown, row.bulk)
            first = self._decisions.setdefault((guideline, hierarchy, concept, labeller), new)
            if first.verdict is not verdict:
                raise ValueError(
                    f"an earlier row has this concept as {first.verdict}; that is kept"
                )
        if row.done or row.decision == NOTHING_FITS:
            done = Done(guideline, hierarchy, labeller, time, row.decision == NOTHING_FITS)
            self._done[done[:3]] = max(done, self._done.get(done[:3], done))
        if row.note or row.unsure:
            self._notes[guideline, labeller] = Note(guideline, labeller, row.note, row.unsure)

    def label_sets(self) -> list[tuple[str, LabelSet]]:
        return [
            (guideline, LabelSet(hierarchy, source, tuple(concepts)))
            for (guideline, hierarchy, source), concepts in self._sets.items()
        ]

    def edit(self) -> Edit:
        return Edit([*self._decisions.values()], [*self._done.values()], [*self._notes.values()])


def guideline_of(row: LabelRow) -> Record:
    """What an exported row says of its guideline. Importing the real one later fills it in."""
    is_pmid = re.fullmatch(r"[1-9][0-9]{5,8}", row.guideline_id) is not None
    is_global = is_pmid or row.guideline_id.startswith("ngc-")
    return Record(
        Text(row.title, body=row.text), row.guideline_id, is_global, row.guideline_id * is_pmid
    )


def hierarchies_of(rows: Sequence[LabelRow]) -> Iterator[Hierarchy]:
    """As much of each hierarchy as the exported paths show."""
    for name in dict.fromkeys(row.hierarchy for row in rows):
        own = [row for row in rows if row.hierarchy == name and row.concept_id]
        keys = {
            tuple((row.path or row.concept).split(PATH_SEPARATOR)): row.concept_id for row in own
        }
        concepts = {
            row.concept_id: Concept(row.concept_id, row.concept or row.concept_id) for row in own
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
