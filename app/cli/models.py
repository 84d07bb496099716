"""Commands that run and set up the models."""

from pathlib import Path

import click

from app.cli.shared import (
    PATH,
    json_option,
    print_json,
    progress_bar,
    project_argument,
)
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS


@click.command()
@project_argument
@click.option("--hierarchy", required=True, help="The hierarchy's name, or MeSH.")
@click.option(
    "--model", type=click.Choice(list(MODELS), case_sensitive=False), default=DEFAULT_MODEL
)
@click.option("-k", default=10, type=click.IntRange(1), help="Suggestions for each guideline.")
@json_option
def suggest(path: Path, hierarchy: str, model: str, k: int, as_json: bool) -> None:
    """Suggest concepts for every guideline, training if need be."""
    from taxonomy.store.database.project import Project
    from taxonomy.store.guidelines import listings
    from taxonomy.store.hierarchies import load_hierarchy
    from taxonomy.suggesting.suggester import Suggester

    with Project(path) as project, progress_bar() as progress:
        tree, guidelines = load_hierarchy(project, hierarchy), listings(project)
        suggester = Suggester(project)
        snapshot = suggester.snapshot(hierarchy, model, progress)
        scores = suggester.rank(snapshot, model, k, progress)
    if guidelines and not scores.concepts and MODELS[model].learns:
        click.echo(f"{model} has no labelled records to learn from yet.", err=True)
    for listing in guidelines:
        found = [
            {"id": s.concept, "name": tree.name_of(s.concept), "score": s.score, "likely": s.likely}
            for s in scores.for_guideline(listing.id, k)
        ]
        if as_json:
            print_json({"id": listing.id, "title": listing.title, "suggestions": found})
        else:
            print(f"{listing.id}\t{listing.title}")
            for row in found:
                print(f"  {row['score']:.2f}{' *' if row['likely'] else '  '} {row['name']}")


@click.command("fit-starter")
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option("--cited", multiple=True, type=PATH, help="Records that those in FILES cite.")
@click.option("--skip", default=0, type=click.IntRange(0), help="Leave out the first records.")
@click.option("-o", "--output", type=PATH, help="A folder. By default, where the assistant looks.")
def fit_starter(
    files: tuple[Path, ...], cited: tuple[Path, ...], skip: int, output: Path | None
) -> None:
    """Fit the assistant's starter weights on records indexed with MeSH."""
    from taxonomy.models.assistant.fitting import fit
    from taxonomy.models.assistant.starter import own_folder

    (records, problems), (references, more) = map(fit.indexed_records, (files, cited))
    for problem in problems + more:
        click.echo(str(problem), err=True)
    with progress_bar() as progress:
        fit.fit_starter(records[skip:], references, output or own_folder(), progress)
    click.echo(f"Wrote the starter weights to {output or own_folder()}", err=True)
