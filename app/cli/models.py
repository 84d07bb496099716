"""Commands that run and set up the models."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import click

from app.cli.shared import (
    PATH,
    json_option,
    print_json,
    progress_bar,
    project_argument,
)
from taxonomy.errors import GuidemapError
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
    name_of = cache(tree.name_of)
    for listing in guidelines:
        found = scores.for_guideline(listing.id, k)
        if as_json:
            listed = [
                {"id": s.concept, "name": name_of(s.concept), "score": s.score, "likely": s.likely}
                for s in found
            ]
            print_json({"id": listing.id, "title": listing.title, "suggestions": listed})
        else:
            print(f"{listing.id}\t{listing.title}")
            for s in found:
                print(f"  {s.score:.2f}{' *' if s.likely else '  '} {name_of(s.concept)}")


@click.command("fit-starter")
@click.argument("data", type=PATH)
@click.option(
    "--start", type=PATH, help="A folder with all-MiniLM-L6-v2. By default it is downloaded."
)
@click.option("--skip", default=0, type=click.IntRange(0), help="Leave out the first records.")
@click.option("-o", "--output", type=PATH, help="A folder. By default, where the assistant looks.")
def fit_starter(data: Path, start: Path | None, skip: int, output: Path | None) -> None:
    """Fit all of the assistant's starter weights on a folder of records and guidelines."""
    if not all(map(find_spec, ("torch", "safetensors", "huggingface_hub"))):
        raise GuidemapError(
            "Fitting needs PyTorch. In Guidemap's source folder: pip install '.[fit]'"
        )
    from taxonomy.models.assistant.fitting import fit
    from taxonomy.models.assistant.fitting.material import corpus
    from taxonomy.models.assistant.starter import own_folder

    material = corpus.read_material(data, start, skip)
    with progress_bar() as progress:
        fit.fit_starter(material, output or own_folder(), progress)
    click.echo(f"Wrote the starter weights to {output or own_folder()}", err=True)
