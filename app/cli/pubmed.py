"""Commands that ask PubMed or NLM."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.shared import changing, json_option, progress_bar, project_argument, show_report

if TYPE_CHECKING:
    from taxonomy.exchange.importing import Report
    from taxonomy.exchange.pubmed.client import Settings

_most = click.option("--most", type=click.IntRange(1), help="Stop at this many records.")


@click.group()
@click.option(
    "--api-key",
    default="",
    envvar="NCBI_API_KEY",
    show_envvar=True,
    help="Allows 10 requests a second, not 3.",
)
@click.option(
    "--email", default="", envvar="NCBI_EMAIL", show_envvar=True, help="Lets NCBI reach you."
)
@click.option(
    "--base", envvar="GUIDEMAP_PUBMED", show_envvar=True, help="The address of the E-utilities."
)
@click.option("--mesh-base", help="The address of the folder with descYYYY.gz.")
@click.pass_context
def pubmed(context: click.Context, /, **given: str | None) -> None:
    """Fetch records, references and MeSH. Only queries, ids and citations are sent."""
    from taxonomy.exchange.pubmed.client import NOTICE, Settings

    context.obj = Settings.given(given)
    click.echo(NOTICE, err=True)


def _run(path: Path, as_json: bool, task: Callable[..., "Report"], *arguments: object) -> None:

    settings: Settings = click.get_current_context().obj
    with changing(path, create=True) as (project, progress):
        show_report(task(project, *arguments, settings, progress), as_json)


@pubmed.command("import")
@project_argument
@click.argument("query", nargs=-1, required=True)
@_most
@json_option
def import_(path: Path, query: tuple[str, ...], most: int | None, as_json: bool) -> None:
    """Import guidelines by a search, or by their PMIDs."""
    from taxonomy.exchange.pubmed.tasks import import_found
    from taxonomy.guidelines import Role

    _run(path, as_json, import_found, " ".join(query), Role.GUIDELINE, most)


@pubmed.command()
@project_argument
@_most
@json_option
def train(path: Path, most: int | None, as_json: bool) -> None:
    """Import PubMed's own guidelines as records to learn from."""
    from taxonomy.exchange.pubmed.tasks import GUIDELINES, import_found
    from taxonomy.guidelines import Role

    _run(path, as_json, import_found, GUIDELINES, Role.TRAINING, most)


@pubmed.command()
@project_argument
@json_option
def complete(path: Path, as_json: bool) -> None:
    """Fill in the guidelines' abstracts, headings and references."""
    from taxonomy.exchange.pubmed.tasks import complete_guidelines

    _run(path, as_json, complete_guidelines)


@pubmed.command()
@project_argument
@json_option
def references(path: Path, as_json: bool) -> None:
    """Fetch the headings of what the guidelines cite."""
    from taxonomy.exchange.pubmed.tasks import fetch_references

    _run(path, as_json, fetch_references)


@pubmed.command()
@click.pass_obj
def mesh(settings: "Settings") -> None:
    """Download the current MeSH, and print the path of the file to import."""
    from taxonomy.exchange.pubmed.mesh_download import download_mesh

    with progress_bar() as progress:
        print(download_mesh(settings, progress))
