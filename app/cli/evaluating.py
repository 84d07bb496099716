"""The command that shows how far to trust each model."""

from pathlib import Path

import click

from app.cli.shared import (
    PATH,
    json_option,
    progress_bar,
    project_argument,
    show_tables,
)


@click.command()
@project_argument
@click.option("--hierarchy", default="MeSH", help="MeSH by default.")
@click.option(
    "--coverage",
    "percent",
    default=90.0,
    type=click.FloatRange(1, 100),
    help="Find the k that reaches it.",
)
@click.option("--strategies", is_flag=True, help="Compare the six strategies instead.")
@click.option(
    "--heading", "headings", multiple=True, help="For --strategies. By default, twelve are chosen."
)
@click.option("--repeats", default=100, type=click.IntRange(1), help="For --strategies.")
@click.option("-o", "--output", type=PATH, help="A folder for the tables, as CSV.")
@json_option
def evaluate(
    path: Path,
    hierarchy: str,
    percent: float,
    strategies: bool,
    headings: tuple[str, ...],
    repeats: int,
    output: Path | None,
    as_json: bool,
) -> None:
    """Score the models on the done and indexed guidelines, out of sample."""
    from taxonomy.evaluation.coverage import measure_coverage
    from taxonomy.evaluation.effort import acceptance, done_by_day
    from taxonomy.evaluation.tables import MOST_GUIDELINES
    from taxonomy.library.query import resolve_term
    from taxonomy.store.database.project import Project
    from taxonomy.suggesting.snapshots import SnapshotReader

    with Project(path) as project, progress_bar() as progress:
        snapshot, curves = SnapshotReader(project).sample(hierarchy, MOST_GUIDELINES, progress), []
        if strategies or headings:
            from taxonomy.evaluation.protocol import run_protocol

            chosen = [resolve_term(project, heading, hierarchy).concept for heading in headings]
            tables = run_protocol(snapshot, chosen, repeats, progress)
        else:
            found, tree = measure_coverage(snapshot, progress), snapshot.hierarchy
            tables = [
                found.summary(percent),
                found.mistaken_concepts(),
                done_by_day(project, tree),
                acceptance(project, tree),
            ]
            curves = [found.curves()]
    show_tables(tables + curves, as_json, output)
