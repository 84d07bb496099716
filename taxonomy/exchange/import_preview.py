"""What an import would understand of some files, from their first records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from taxonomy.concepts import ROOT, Hierarchy
from taxonomy.editing.versions import Differences, differences
from taxonomy.errors import Problem
from taxonomy.exchange.importing import wishes_for
from taxonomy.formats.parsing.sources import sources
from taxonomy.formats.reading import Item, read_source
from taxonomy.formats.tables.label_table import LabelRow
from taxonomy.formats.tables.table import Header
from taxonomy.guidelines import BULLET, Record
from taxonomy.plurals import counted
from taxonomy.progress import Progress, silent
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import find_hierarchy

_FILES, _ITEMS, _LINES = 30, 200, 60


@dataclass
class Preview:
    files: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    is_partial: bool = False
    lines: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    header: Header | None = None
    """Of the first table."""
    header_file: str = ""
    ignored: dict[str, dict[str, None]] = field(default_factory=dict)
    """By the name of a file, the columns that nothing is read from."""
    hierarchy: str = ""
    versions: list[Differences] = field(default_factory=list)

    def summary(self) -> str:
        found = ", ".join(counted(number, noun) for noun, number in self.counts.items())
        text = f"{counted(self.files, 'file')}: {found or 'nothing that can be imported'}"
        text += " in the part that was previewed." if self.is_partial else "."
        if self.problems and self.counts:
            text += f" {counted(len(self.problems), 'problem')}."
        if ignored := sum(map(len, self.ignored.values())):
            text += f" {counted(ignored, 'column')} ignored."
        return text

    def describe(self) -> list[str]:
        """A line each: problems, then what would come in, then the ignored columns."""
        lines = [f"⚠ {p._replace(file=Path(p.file).name)}" for p in self.problems]
        for version in self.versions:
            lines.append(version.summary())
            lines += [
                f"  {kind}: {line}" for kind, group in version.groups().items() for line in group
            ]
        ignored = (f"Ignored in {name}: {'; '.join(each)}" for name, each in self.ignored.items())
        return [*lines, *self.lines[:_LINES], *ignored]


def _record_line(record: Record) -> str:
    details = [f"PMID {record.pmid}" if record.pmid else record.id, str(record.year or "")]
    details += ["DOI" * bool(record.doi), "abstract" * bool(record.text.summary)]
    details += [
        counted(len(things), noun)
        for things, noun in ((record.headings, "heading"), (record.references, "reference"))
        if things
    ]
    return (
        f"{BULLET}{record.text.title or 'No title'}  ({', '.join(filter(None, details)) or 'text'})"
    )


def preview_import(
    project: Project,
    paths: Sequence[Path],
    kind: str = "",
    hierarchy: str = "",
    progress: Progress = silent,
    columns: Mapping[str, str] | None = None,
) -> Preview:
    """Takes the arguments of `import_files`, and changes nothing."""
    found = list(sources(paths))
    preview = Preview(len(found), is_partial=len(found) > _FILES)

    def note(item: Item, file_name: str) -> None:
        if isinstance(item, Problem):
            preview.problems.append(item)
        elif isinstance(item, Header):
            if preview.header is None:
                preview.header, preview.header_file = item, file_name
            if item.kind and (columns := item.ignored()):
                preview.ignored.setdefault(file_name, {}).update(dict.fromkeys(columns))
        elif isinstance(item, Record):
            preview.counts["record"] += 1
            preview.lines.append(_record_line(item))
        elif isinstance(item, Hierarchy):
            item = replace(item, name=hierarchy or item.name)
            preview.counts["concept"] += len(item.concepts)
            preview.hierarchy = preview.hierarchy or item.name
            if find_hierarchy(project, item.name):
                preview.versions.append(differences(project, item))
            else:
                for top in item.below(ROOT)[:_LINES]:
                    preview.lines += [
                        item.name_of(top),
                        *(f"    {item.name_of(c)}" for c in item.below(top)[:4]),
                    ]
                    if (more := len(item.below(top)) - 4) > 0:
                        preview.lines.append(f"    and {more:,} more")
        elif isinstance(item, LabelRow):
            preview.counts["label"] += 1
            preview.lines.append(
                f"{item.guideline_id}: {item.concept or item.concept_id} {item.decision}"
            )
        else:
            preview.counts["reference"] += 1
            preview.lines.append(f"{item.guideline} cites {item.reference}")

    wishes = wishes_for(kind, columns)
    for number, source in enumerate(found[:_FILES]):
        items = iter([source]) if isinstance(source, Problem) else read_source(source, wishes)
        for item in islice(items, _ITEMS):
            progress("Reading", number / min(len(found), _FILES))
            note(item, "" if isinstance(source, Problem) else source.file_name)
        preview.is_partial |= next(items, None) is not None
    return preview
