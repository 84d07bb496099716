"""Commands that bring things into a project."""

from pathlib import Path

import click

from app.cli.shared import (
    PATH,
    changing,
    json_option,
    project_argument,
    show_report,
)
from taxonomy.errors import GuidemapError
from taxonomy.plurals import counted


@click.command("import")
@project_argument
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option(
    "--as",
    "kind",
    type=click.Choice(["guidelines", "hierarchy", "labels", "references", "training", "cited"]),
    help="What the files hold. By default their content decides.",
)
@click.option("--hierarchy", default="", help="A hierarchy's name, or the one that labels are in.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=FIELD",
    help="What a table's column holds.",
)
@click.option("--preview", is_flag=True, help="Say what would be read, and change nothing.")
@click.option("--replace", is_flag=True, help="Take the changed texts of known records.")
@json_option
def import_(
    path: Path,
    files: tuple[Path, ...],
    kind: str | None,
    hierarchy: str,
    columns: tuple[str, ...],
    preview: bool,
    replace: bool,
    as_json: bool,
) -> None:
    """Import files, folders and archives. Creates the project if need be."""
    from taxonomy.exchange.importing import import_files
    from taxonomy.formats.tables.columns import FIELDS
    from taxonomy.store.editions import revisions

    chosen = {heading: field for heading, _, field in (each.rpartition("=") for each in columns)}
    known = {field for fields in FIELDS.values() for field in fields}
    if unknown := set(chosen.values()) - known - {""}:
        raise GuidemapError(f"“{min(unknown)}” is no field. There are: {', '.join(sorted(known))}")
    is_new = not path.exists()
    with changing(path, create=True) as (project, progress):
        arguments = project, files, kind or "", hierarchy, progress, chosen
        seen = report = None
        if preview:
            from taxonomy.exchange.import_preview import preview_import

            seen = preview_import(*arguments)
        else:
            report = import_files(*arguments)
            if replace and (changed := set(report.changed)):
                offered = revisions.offered_revisions(project)
                chosen_texts = [each for each in offered if each.guideline in changed]
                revisions.take_revisions(project, chosen_texts, progress)
    if is_new and not (report and report.read):
        path.unlink()
    if seen:
        print(seen.summary(), *seen.describe(), sep="\n")
    if report:
        show_report(report, as_json)
        if report.changed:
            waiting = "No text was replaced: `guidemap editions changed` shows what differs."
            click.echo("The changed texts were taken." if replace else waiting, err=True)


@click.command("add-tree")
@project_argument
@click.argument("tree", type=click.Choice(["Disease/Condition", "Treatment/Intervention"], False))
def add_tree(path: Path, tree: str) -> None:
    """Add one of NGC's two trees, cut from MeSH."""
    from taxonomy.exchange.importing import add_hierarchy
    from taxonomy.mesh.edition import ngc_tree

    with changing(path, create=True) as (project, _):
        report = add_hierarchy(project, ngc_tree(tree))
    click.echo(f"Added {tree}: {counted(report.added, 'concept')}")
