"""Commands for a team's lead."""

from pathlib import Path
from typing import Any

import click

from app.cli.finding import chosen_guidelines, filter_options
from app.cli.shared import (
    PATH,
    changing,
    json_option,
    print_json,
    progress_bar,
    project_argument,
    show_tables,
)
from taxonomy.errors import GuidemapError
from taxonomy.plurals import counted


@click.command()
@project_argument
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option(
    "--overlap", default=0.2, type=click.FloatRange(0, 1), help="The share that two people get."
)
@click.option("--seed", default=0, help="For who gets what.")
@click.option("-o", "--output", type=PATH, help="A folder. By default, the project's.")
@click.option("--words", default="", help="Only guidelines that have these words.")
@filter_options
def share(
    path: Path,
    names: tuple[str, ...],
    overlap: float,
    seed: int,
    output: Path | None,
    words: str,
    **filters: Any,
) -> None:
    """Hand out the guidelines as project files, one for each name.

    They open on --hierarchy: by default, the one in which a guideline was last finished.
    """
    from taxonomy.store.database.project import Project
    from taxonomy.store.hierarchies import working_hierarchy
    from taxonomy.team.shares import deal, hand_out

    with Project(path) as project, progress_bar() as progress:
        hierarchy = filters["hierarchy"] or working_hierarchy(project)
        guidelines = [
            listing.id for listing in chosen_guidelines(project, words, filters, hierarchy)
        ]
        hands = deal(guidelines, names, overlap, seed)
        files = hand_out(project, hands, output or path.parent, progress, hierarchy)
    for file, hand in zip(files, hands.values(), strict=True):
        print(f"{file}\t{counted(len(hand), 'guideline')}")


@click.command()
@project_argument
@click.argument("files", nargs=-1, required=True, type=PATH)
@json_option
def merge(path: Path, files: tuple[Path, ...], as_json: bool) -> None:
    """Take in the work in shares that have come back, or in any other project."""
    from taxonomy.team.merging import merge_files

    with changing(path) as (project, progress):
        merged, failures = merge_files(project, files, progress)
    for each in merged:
        if as_json:
            print_json({key: value for key, value in each._asdict().items() if key != "change"})
        else:
            print(each.summary())
    if failures:
        raise GuidemapError("\n".join(failures))


@click.command()
@project_argument
@click.option("--hierarchy", default="", help="By default the project's first, or else MeSH.")
@click.option("-o", "--output", type=PATH, help="A folder for the tables, as CSV.")
@json_option
def agreement(path: Path, hierarchy: str, output: Path | None, as_json: bool) -> None:
    """Show how far labellers agree, and what is left to settle."""
    from taxonomy.evaluation.tables import TooFewLabelsError
    from taxonomy.library.opinions import Opinions
    from taxonomy.store.database.project import Project
    from taxonomy.store.hierarchies import hierarchy_keys, load_hierarchy
    from taxonomy.team import agreement as measures

    with Project(path) as project, progress_bar() as progress:
        names = list(hierarchy_keys(project))
        tree = load_hierarchy(project, hierarchy or [*names[1:], *names][0])
        opinions = Opinions(project, tree, progress)
        tables = [measures.labellers(opinions)]
    click.echo(f"In {tree.name}:", err=True)
    try:
        tables += measures.agreement(opinions)
    except TooFewLabelsError as error:
        click.echo(str(error), err=True)
    show_tables([*tables, measures.to_settle(opinions)], as_json, output)
