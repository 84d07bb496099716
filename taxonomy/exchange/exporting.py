"""Export the labelled set, or a hierarchy. The file's ending chooses the format."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from taxonomy.atomic_write import atomic_write
from taxonomy.cache import fingerprint
from taxonomy.codes import read_codes
from taxonomy.decisions import Verdict
from taxonomy.errors import GuidemapError
from taxonomy.exchange.hierarchy_export import HIERARCHY_WRITERS, export_hierarchy
from taxonomy.exchange.label_rows import label_rows
from taxonomy.exchange.left_out import left_out
from taxonomy.formats.hierarchies.rdf.skos_writing import write_skos
from taxonomy.formats.hierarchies.rdf.uris import concept_uri
from taxonomy.formats.tables.export_tables import WRITERS, XLSX_CELL
from taxonomy.formats.tables.label_table import (
    COLUMNS,
    DETAILS,
    FLAGS,
    INDEXED,
    UNSETTLED,
    LabelRow,
)
from taxonomy.library.opinions import Opinions
from taxonomy.plurals import counted
from taxonomy.progress import Progress, silent, tracked
from taxonomy.store.database.project import Project
from taxonomy.store.guidelines import load_record
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.text.markup import one_line

ANNIF = ".tsv"
_BY_GUIDELINE = (
    "guideline_id", "title", "hierarchy", "accepted_ids", "accepted", "rejected_ids", "rejected",
    "indexed_ids", "indexed", "done", "labeller", "time", "unsure", "note",
)  # fmt: skip
_Shaped = tuple[tuple[Any, ...], tuple[str, ...]]
"""A row's cells, and the ids of the concepts that it files its guideline under."""


@dataclass(frozen=True)
class ExportOptions:
    hierarchy: str = ""
    only: Collection[str] | None = None
    """The guidelines to export, if not all."""
    indexed: bool = False
    by_guideline: bool = False
    ancestors: bool = False
    text: bool = False
    test_share: float = 0
    seed: int = 0
    settled: bool = False
    """One answer for the whole team, not each labeller's."""
    accepted: bool = False
    """Of that answer, only the concepts that each guideline is filed under."""

    @property
    def is_team_answer(self) -> bool:
        return self.settled or self.accepted

    def split_of(self, guideline: str) -> str:
        """It depends on the seed and the id alone, so a guideline never changes sides."""
        draw = int(fingerprint([str(self.seed), guideline])[:8], 16) / 16**8
        return "test" if draw < self.test_share else "train"


def export(
    project: Project, path: Path, options: ExportOptions, progress: Progress = silent
) -> str:
    """Returns a sentence on what was written, and one on any labels that were not."""
    ending = path.suffix.lower()
    if ending not in (endings := [*WRITERS, ANNIF, *HIERARCHY_WRITERS]):
        raise GuidemapError(f"{path}: the name must end in {', '.join(endings)}")
    if ending not in WRITERS and not options.hierarchy:
        raise GuidemapError(f"{path}: this format needs one hierarchy; say which")
    if ending in HIERARCHY_WRITERS:
        return export_hierarchy(project, options.hierarchy, path)
    settled = options.is_team_answer or ending == ANNIF
    rows = label_rows(
        project, options.hierarchy, indexed=options.indexed, settled=settled, progress=progress
    )
    if options.accepted:
        rows = [row for row in rows if row.is_filed]
    if options.only is not None:
        wanted = set(options.only)
        rows = [row for row in rows if row.guideline_id in wanted]
    write = _write_annif if ending == ANNIF else _write_table
    said, written = write(project, rows, path, options, progress)
    doubt = "rejected" if options.accepted and ending != ANNIF else "unfinished"
    scope = options.hierarchy, options.only, options.indexed
    return said + left_out(project, written, *scope, doubt)


def _text(project: Project, guideline: str) -> str:
    return load_record(project, guideline).text.without_title()


def _by_guideline(
    rows: Sequence[LabelRow], settled: bool, columns: Sequence[str]
) -> Iterator[_Shaped]:
    """A row for each guideline, hierarchy and labeller."""
    groups: dict[tuple[str, ...], list[LabelRow]] = {}
    for row in rows:
        groups.setdefault(
            (row.guideline_id, row.hierarchy, "" if settled else row.labeller), []
        ).append(row)
    for group in groups.values():
        cells: dict[str, Any] = group[0]._asdict() | {"time": max(row.time for row in group)}
        if settled:
            names = {name for row in group for name in row.labeller.split("; ")}
            cells["labeller"] = "; ".join(sorted(names))
        lists = {
            **{k: [r for r in group if r.decision == k] for k in (*Verdict, INDEXED, UNSETTLED)},
            **{flag: [row for row in group if getattr(row, flag)] for flag in FLAGS},
        }
        for name, listed in lists.items():
            cells[f"{name}_ids"] = tuple(row.concept_id for row in listed)
            cells[name] = tuple(row.concept for row in listed)
        codes = (read_codes(row.codes) for row in group if row.codes and row.is_filed)
        cells["codes"] = tuple(map(str, dict.fromkeys(chain.from_iterable(codes))))
        yield tuple(map(cells.get, columns)), cells["accepted_ids"] + cells["indexed_ids"]


def _write_table(
    project: Project,
    rows: Sequence[LabelRow],
    path: Path,
    options: ExportOptions,
    progress: Progress,
) -> tuple[str, Sequence[LabelRow]]:
    load, text_of = cache(partial(load_hierarchy, project)), lru_cache(1)(partial(_text, project))
    shaped: Iterable[_Shaped]
    if options.by_guideline:
        first = [*_BY_GUIDELINE, *["unsettled_ids", "unsettled"] * options.settled]
        last = [*(name for flag in FLAGS for name in (f"{flag}_ids", flag)), *DETAILS]
        shaped = list(_by_guideline(rows, options.is_team_answer, first + last))
        count = len(shaped)
    else:
        first, last, count = list(COLUMNS), [*FLAGS, *DETAILS], len(rows)
        shaped = ((row[: len(first) + len(last)], (row.concept_id,)) for row in rows)
    optional = ["ancestor_ids", "ancestors"] * options.ancestors
    optional += ["split"] * bool(options.test_share) + ["text"] * options.text
    columns, long_ones = first + optional + last, set()

    def optional_cells(guideline: str, name: str, concepts: Sequence[str]) -> Iterator[object]:
        if options.ancestors:
            above = tuple(sorted(load(name).with_ancestors(concepts) - set(concepts)))
            yield from (above, tuple(map(load(name).name_of, above)))
        if options.test_share:
            yield options.split_of(guideline)
        if options.text:
            if len(text := text_of(guideline)) > XLSX_CELL:
                long_ones.add(guideline)
            yield text

    def completed() -> Iterator[Sequence[object]]:
        for number, (cells, concepts) in enumerate(shaped):
            progress("Exporting", number / count)
            if optional:
                guideline, _, hierarchy = cells[:3]
                more = optional_cells(guideline, hierarchy, concepts)
                cells = (*cells[: len(first)], *more, *cells[len(first) :])
            yield cells

    with atomic_write(path) as draft:
        WRITERS[path.suffix.lower()](columns, completed(), draft)
    said = f"Wrote {counted(count, 'row')} to {path}."
    if unsettled := sum(row.decision == UNSETTLED for row in rows):
        said += f" Marked as unsettled: {counted(unsettled, 'label')}."
    if long_ones and path.suffix.lower() == ".xlsx":
        said += (
            f" Cut to Excel's {XLSX_CELL:,} characters a cell: {counted(len(long_ones), 'text')}."
        )
    return said, rows


def _write_annif(
    project: Project,
    rows: Sequence[LabelRow],
    path: Path,
    options: ExportOptions,
    progress: Progress,
) -> tuple[str, Sequence[LabelRow]]:
    """Annif takes every concept that is not listed for wrong, so only finished guidelines go in."""
    hierarchy = load_hierarchy(project, options.hierarchy)
    opinions = Opinions(project, hierarchy, progress)
    groups = [list(group) for _, group in groupby(rows, attrgetter("guideline_id"))]
    paths = {"train": path}
    if options.test_share:
        paths = {side: path.with_stem(f"{path.stem}-{side}") for side in ("train", "test")}
    vocabulary, written = path.with_name(f"{path.stem}-vocabulary.ttl"), 0
    covered: list[LabelRow] = []
    with ExitStack() as stack:
        drafts = {side: stack.enter_context(atomic_write(each)) for side, each in paths.items()}
        plain = replace(hierarchy.edited(), statements="")  # With the URIs that the corpus has.
        write_skos(plain, stack.enter_context(atomic_write(vocabulary)))
        files = {
            s: stack.enter_context(d.open("w", encoding="utf-8", newline="\n"))
            for s, d in drafts.items()
        }
        for group in tracked(groups, "Exporting", progress):
            guideline, title = group[0][:2]
            indexed = [row.concept_id for row in group if row.decision == INDEXED]
            if concepts := opinions.whole_set(guideline, indexed):
                concepts = hierarchy.with_ancestors(concepts) if options.ancestors else concepts
                uris = " ".join(f"<{concept_uri(concept)}>" for concept in sorted(concepts))
                text = one_line(f"{title} {_text(project, guideline)}" if options.text else title)
                files[options.split_of(guideline)].write(f"{text}\t{uris}\n")
                written += 1
                covered += [row for row in group if row.concept_id in hierarchy.concepts]
    corpus = " and ".join(map(str, paths.values()))
    said = f"Wrote {counted(written, 'guideline')} to {corpus}, with {vocabulary.name}."
    if unfit := len(groups) - written:
        said += f" Unfinished, without a concept, or in dispute: {counted(unfit, 'guideline')}."
    return said, covered
