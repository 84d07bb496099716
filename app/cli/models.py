"""Commands that run and set up the models."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from taxonomy.concepts import Hierarchy
    from taxonomy.guidelines import Listing
    from taxonomy.models.scores import Scores


def _suggestions(
    guidelines: Sequence["Listing"], tree: "Hierarchy", scores: "Scores", k: int
) -> Iterator[list[dict[str, object]]]:
    """For each guideline. They come straight from the arrays, since there may be millions."""
    ids, names = scores.concepts, list(map(tree.name_of, scores.concepts))
    values, likely = scores.values[:, :k].astype(float).round(6), scores.likely.tolist()
    for listing in guidelines:
        if (row := scores.rows.get(listing.id)) is None:
            yield []
            continue
        pairs = zip(scores.columns[row, :k].tolist(), values[row].tolist(), strict=True)
        yield [
            {"id": ids[column], "name": names[column], "score": value, "likely": n < likely[row]}
            for n, (column, value) in enumerate(pairs)
            if value >= 0
        ]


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
        scores = Suggester(project).scores(hierarchy, model, k, progress)
    if guidelines and not scores.concepts and MODELS[model].learns:
        click.echo(f"{model} has no labelled records to learn from yet.", err=True)
    for listing, found in zip(guidelines, _suggestions(guidelines, tree, scores, k), strict=True):
        if as_json:
            print_json({"id": listing.id, "title": listing.title, "suggestions": found})
        else:
            print(f"{listing.id}\t{listing.title}")
            for each in found:
                print(f"  {each['score']:.2f}{' *' if each['likely'] else '  '} {each['name']}")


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
