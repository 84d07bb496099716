"""Arguments and output that the commands have in common."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from taxonomy.errors import GuidemapError
from taxonomy.progress import Progress, silent

if TYPE_CHECKING:
    from taxonomy.evaluation.tables import Table
    from taxonomy.exchange.importing import Report
    from taxonomy.store.database.project import Project

PATH = click.Path(path_type=Path)
project_argument = click.argument("path", metavar="PROJECT", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    columns = TextColumn("{task.description}", markup=False), BarColumn()
    with Bar(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda activity, share: bar.update(
            task, description=activity or None, completed=share
        )


@contextmanager
def changing(path: Path, *, create: bool = False) -> Iterator[tuple["Project", Progress]]:
    """A project that the command will write to, after a backup if one is due."""
    from taxonomy.store.database.project import Project

    is_new = not path.exists()
    with Project(path, create=create) as project, progress_bar() as progress:
        try:
            if not is_new:
                project.back_up_if_due(progress)
        except GuidemapError as error:
            click.echo(str(error), err=True)
        yield project, progress


def print_json(value: object) -> None:
    print(json.dumps(value))


def show_report(report: "Report", as_json: bool) -> None:
    for message in (*(version.summary() for version in report.versions), *report.problems):
        click.echo(str(message), err=True)
    if as_json:
        counts = {"read": report.read, "added": report.added, "duplicates": report.duplicates}
        counts["changed"] = len(report.changed)
        print_json({**counts, "problems": [problem._asdict() for problem in report.problems]})
    elif report.read or not report.problems:
        click.echo(report.summary())
    if report.problems and not report.read:
        raise GuidemapError("nothing could be read")


def show_tables(tables: Sequence["Table"], as_json: bool, folder: Path | None) -> None:
    for table in tables:
        if folder:
            table.save(folder / f"{'-'.join(re.findall('[a-z][a-z1]*', table.title.lower()))}.csv")
        if as_json:
            print_json(table._asdict())
        elif table.rows and table.columns[0] != "k":  # A curve is too long to read.
            lines = [list(table.columns), *table.texts()]
            widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
            print(table.title)
            for first, *rest in lines:
                print(" ", first.ljust(widths[0]), *map(str.rjust, rest, widths[1:]), sep="  ")
            print()
