"""A catalogue as pages: one that searches, and plain ones that need no JavaScript."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from resources import FOLDER
from taxonomy.cache import fingerprint
from taxonomy.concepts import ROOT, Hierarchy
from taxonomy.errors import GuidemapError
from taxonomy.exchange.publishing.catalogue import Catalogue, Entry, Tree
from taxonomy.exchange.publishing.folder import write_site
from taxonomy.guidelines import Standing
from taxonomy.plurals import counted
from taxonomy.progress import Progress, silent, tracked
from taxonomy.text.markup import one_line, printable

START = "index.html"
DEFAULT_TITLE = "Clinical guidelines"
_SOURCE = FOLDER / "site"
_ASSETS = ("site.css", "icon.svg", "library.js", "query.js", "elements.js", "filters.js",
           "results.js", "site.js")  # fmt: skip


class _Outline(NamedTuple):
    """A tree's plain page."""

    tree: Tree
    page: str
    hierarchy: Hierarchy
    """Of the subjects' keys."""
    filed: dict[str, list[int]]
    """The places of the entries."""
    counts: Counter[str]
    """Current guidelines, with those under narrower concepts."""


def _outline(tree: Tree, newest_first: list[tuple[int, Entry]]) -> _Outline:
    children = {key: subject.narrower for key, subject in tree.subjects.items()}
    hierarchy = Hierarchy(tree.name, children=children | {ROOT: tree.top})
    filed, counts = defaultdict(list), Counter[str]()
    for place, entry in newest_first:
        keys = [key for key in entry.labels if key in tree.subjects]
        for key in keys:
            filed[key].append(place)
        if entry.standing is Standing.CURRENT:
            counts.update(hierarchy.with_ancestors(keys))
    words = re.findall("[a-z0-9]+", tree.name.lower()[:40])
    page = "-".join(["by", *words, fingerprint([tree.name])[:6]]) + ".html"
    return _Outline(tree, page, hierarchy, filed, counts)


def _data(catalogue: Catalogue) -> dict[str, object]:
    """What `library.js` reads. Concepts and guidelines refer to each other by their places."""
    subjects = [subject for tree in catalogue.trees for subject in tree.subjects.values()]
    place = {subject.key: number for number, subject in enumerate(subjects)}
    return {
        "trees": [(tree.name, [place[key] for key in tree.top]) for tree in catalogue.trees],
        "concepts": [
            (s.key, s.name, s.keywords, s.codes, [place[key] for key in s.narrower])
            for s in subjects
        ],
        "guidelines": [
            (
                *(e.title, e.year, e.developers, e.link, e.standing, e.successor, e.inherits),
                sorted(place[key] for key in e.labels),
                [place[key] for key, marks in e.labels.items() if marks.main],
                [place[key] for key, marks in e.labels.items() if marks.against],
            )
            for e in catalogue.entries
        ],
    }


def _files(
    catalogue: Catalogue, title: str, introduction: str, progress: Progress
) -> Iterator[tuple[str, str]]:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(_SOURCE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    assets = {name: (_SOURCE / name).read_text(encoding="utf-8") for name in _ASSETS}
    newest_first = sorted(
        enumerate(catalogue.entries),
        key=lambda pair: (pair[1].standing is not Standing.CURRENT, -(pair[1].year or 0)),
    )
    outlines = [
        _outline(tree, newest_first) for tree in tracked(catalogue.trees, "Counting", progress)
    ]
    names = {key: each.name for tree in catalogue.trees for key, each in tree.subjects.items()}
    templates.filters["name"] = names.get
    templates.globals.update(
        catalogue=catalogue,
        outlines=outlines,
        title=one_line(printable(title)) or DEFAULT_TITLE,
        introduction=[line for line in printable(introduction).splitlines() if line.strip()],
        today=date.today(),
        counted=counted,
        scripts=[name for name in assets if name.endswith(".js")],
        version=fingerprint(assets.values())[:8],  # So that no browser keeps an older script.
    )

    def render(template: str, **values: object) -> str:
        parts = []
        for part in templates.get_template(template).generate(values):
            parts.append(part)
            if len(parts) % 1000 == 0:
                progress("Making the pages", 0.5)
        return "".join(parts)

    current = [entry for entry in catalogue.entries if entry.standing is Standing.CURRENT]
    developers = {name for entry in current for name in entry.developers}
    yield START, render(START, data=_data(catalogue), current=current, developers=developers)
    entries = tracked(catalogue.entries, "Describing guidelines", progress)
    card = templates.get_template("card.html")
    cards = [card.render(entry=entry) for entry in entries]  # Escaped, and used many times.
    yield "a-z.html", render("a-z.html", cards=cards)
    for outline in outlines:
        yield outline.page, render("outline.html", outline=outline, cards=cards)
    yield from assets.items()


def publish(
    catalogue: Catalogue,
    folder: Path,
    title: str = "",
    introduction: str = "",
    progress: Progress = silent,
) -> str:
    """Returns a sentence on what was written."""
    if not catalogue.trees:
        where = f" in {', '.join(catalogue.empty)}" if catalogue.empty else ""
        advice = "Accept some labels, or settle those in dispute"
        if not catalogue.selection.indexed:
            advice += ". Add those that came with the records in the dialog, or with --indexed"
        raise GuidemapError(f"There is no label to publish{where}. {advice}")
    write_site(folder, dict(_files(catalogue, title, introduction, progress)), progress)
    return f"Published {counted(len(catalogue.entries), 'guideline')} to {folder / START}."
