"""The command line. Commands import what they need, so that help is quick and Qt optional."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from taxonomy.errors import GuidemapError
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS
from taxonomy.phrases import counted
from taxonomy.progress import Progress, silent

_PATH = click.Path(path_type=Path)
_project = click.argument("path", metavar="PROJECT", type=_PATH)
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, open the window."""
        if not args or not (args[0] in self.commands or args[0].startswith("-")):
            if args and not Path(args[0]).exists():
                names = ", ".join(self.commands)
                ctx.fail(f"{args[0]}: there is no such project, nor is it one of: {names}")
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().invoke(ctx)
        except GuidemapError as error:
            raise click.ClickException(str(error)) from error


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    columns = TextColumn("{task.description}", markup=False), BarColumn()
    with Bar(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda activity, share: bar.update(task, description=activity, completed=share)


def _print_json(value: object) -> None:
    print(json.dumps(value))


@click.group(cls=_Commands)
@click.version_option(package_name="guidemap")
def main() -> None:
    """File clinical practice guidelines under the concepts of a hierarchy.

    With no command, or with only a project, it opens the window.
    """


@main.command("open")
@click.argument("path", metavar="[PROJECT]", type=_PATH, required=False)
def open_window(path: Path | None) -> None:
    """Open the window."""
    from app.launch import launch

    sys.exit(launch(path))


@main.command()
def example() -> None:
    """Open the window on the example."""
    from app.launch import launch
    from taxonomy.example import example_project

    sys.exit(launch(example_project()))


@main.command("import")
@_project
@click.argument("files", nargs=-1, required=True, type=_PATH)
@click.option(
    "--as",
    "kind",
    type=click.Choice(["guidelines", "hierarchy", "labels", "training", "cited"]),
    help="What the files hold. By default their content decides.",
)
@click.option("--hierarchy", default="", help="A hierarchy's name, or the one that labels are in.")
@_json
def import_(
    path: Path, files: tuple[Path, ...], kind: str | None, hierarchy: str, as_json: bool
) -> None:
    """Import files, folders and archives. Creates the project if need be."""
    from taxonomy.importing import import_files
    from taxonomy.store.project import Project

    is_new = not path.exists()
    with Project(path, create=True) as project, _progress_bar() as progress:
        report = import_files(project, files, kind or "", hierarchy, progress)
    for problem in report.problems:
        click.echo(str(problem), err=True)
    if as_json:
        counts = {"read": report.read, "added": report.added, "duplicates": report.duplicates}
        _print_json({**counts, "problems": [problem._asdict() for problem in report.problems]})
    elif report.read:
        click.echo(report.summary())
    if not report.read:
        if is_new:
            path.unlink()
        raise GuidemapError("nothing could be read")


@main.command("add-tree")
@_project
@click.argument("tree", type=click.Choice(["Disease/Condition", "Treatment/Intervention"], False))
def add_tree(path: Path, tree: str) -> None:
    """Add one of NGC's two trees, cut from MeSH."""
    from taxonomy.importing import add_hierarchy
    from taxonomy.mesh import ngc_tree
    from taxonomy.store.project import Project

    with Project(path, create=True) as project:
        report = add_hierarchy(project, ngc_tree(tree))
    click.echo(f"Added {tree}: {counted(report.added, 'concept')}")


@main.command()
@_project
@click.argument("words", nargs=-1)
@_json
def search(path: Path, words: tuple[str, ...], as_json: bool) -> None:
    """List the guidelines that have all the words; with none, every guideline."""
    from taxonomy.store import guidelines
    from taxonomy.store.project import Project

    with Project(path) as project:
        listings = {listing.id: listing for listing in guidelines.listings(project)}
        query = " ".join(words).strip()
        found = guidelines.search(project, query) if query else list(listings)
    for listing in map(listings.__getitem__, found):
        if as_json:
            _print_json(listing._asdict())
        else:
            print(f"{listing.id}\t{listing.title}")


@main.command()
@_project
@click.option("--hierarchy", required=True, help="The hierarchy's name, or MeSH.")
@click.option(
    "--model", type=click.Choice(list(MODELS), case_sensitive=False), default=DEFAULT_MODEL
)
@click.option("-k", default=10, type=click.IntRange(1), help="Suggestions for each guideline.")
@_json
def suggest(path: Path, hierarchy: str, model: str, k: int, as_json: bool) -> None:
    """Suggest concepts for every guideline, training if need be."""
    from taxonomy.models.assistant.encoder import NoEncoderError
    from taxonomy.store.guidelines import listings
    from taxonomy.store.hierarchies import load_hierarchy
    from taxonomy.store.project import Project
    from taxonomy.suggesting import Suggester

    with Project(path) as project, _progress_bar() as progress:
        tree, guidelines = load_hierarchy(project, hierarchy), listings(project)
        suggester = Suggester(project)
        snapshot = suggester.snapshot(hierarchy, model, progress)
        try:
            if MODELS[model].encodes:
                suggester.encode(snapshot, progress)
        except NoEncoderError as error:
            click.echo(f"Working from words alone: {error}.", err=True)
        scores = suggester.rank(snapshot, model, k, progress)
    if guidelines and not scores.concepts and MODELS[model].learns:
        click.echo(f"{model} has no labelled records to learn from yet.", err=True)
    for listing in guidelines:
        found = [
            {"id": s.concept, "name": tree.name_of(s.concept), "score": s.score, "likely": s.likely}
            for s in scores.for_guideline(listing.id, k)
        ]
        if as_json:
            _print_json({"id": listing.id, "title": listing.title, "suggestions": found})
        else:
            print(f"{listing.id}\t{listing.title}")
            for row in found:
                print(f"  {row['score']:.2f}{' *' if row['likely'] else '  '} {row['name']}")


@main.command()
@_project
@click.option("--hierarchy", default="", help="Only the labels that hold in this hierarchy.")
@click.option("--indexed", is_flag=True, help="Add the labels that came with the records.")
@click.option("-o", "--output", required=True, type=_PATH, help="A .csv or .jsonl file.")
def export(path: Path, hierarchy: str, indexed: bool, output: Path) -> None:
    """Export the labelled set."""
    from taxonomy import exporting
    from taxonomy.store.project import Project

    with Project(path) as project, _progress_bar() as progress:
        rows = exporting.export(project, output, hierarchy, indexed=indexed, progress=progress)
    click.echo(f"Wrote {counted(rows, 'row')} to {output}", err=True)


@main.command()
@click.argument("choice", metavar="download|off|FOLDER")
def encoder(choice: str) -> None:
    """Choose where the sentence encoder comes from."""
    from taxonomy.models.assistant.encoder import OFF, choose_encoder, fetch_encoder

    choose_encoder("" if choice == "download" else choice)
    if choice != OFF:
        with _progress_bar() as progress:
            click.echo(fetch_encoder(progress))


@main.command("fit-starter")
@click.argument("files", nargs=-1, required=True, type=_PATH)
@click.option("--cited", multiple=True, type=_PATH, help="Records that those in FILES cite.")
@click.option("--skip", default=0, type=click.IntRange(0), help="Leave out the first records.")
@click.option("-o", "--output", type=_PATH, help="A folder. By default, where the assistant looks.")
def fit_starter(
    files: tuple[Path, ...], cited: tuple[Path, ...], skip: int, output: Path | None
) -> None:
    """Fit the assistant's starter weights on records indexed with MeSH."""
    from taxonomy.models.assistant.fitting import fit
    from taxonomy.models.assistant.starter import own_folder

    (records, problems), (references, more) = map(fit.indexed_records, (files, cited))
    for problem in problems + more:
        click.echo(str(problem), err=True)
    with _progress_bar() as progress:
        fit.fit_starter(records[skip:], references, output or own_folder(), progress)
    click.echo(f"Wrote the starter weights to {output or own_folder()}", err=True)
