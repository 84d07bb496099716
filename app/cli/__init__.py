"""The command line. Commands import what they need, so that help is quick and Qt optional."""

import atexit
import gc
import io
import sys
from pathlib import Path

import click

from app.cli import (
    editions,
    evaluating,
    finding,
    importing,
    models,
    publishing,
    pubmed,
    showing,
    team,
)
from app.cli.shared import PATH
from taxonomy.errors import GuidemapError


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
        gc.set_threshold(200_000)  # Concepts and labels are many objects, and none of them garbage.
        atexit.register(gc.freeze)  # Or Python would take a tenth of a second to free them.
        try:
            return super().invoke(ctx)
        except GuidemapError as error:
            raise click.ClickException(str(error)) from error
        except (
            click.ClickException,
            click.Abort,
            click.exceptions.Exit,
            BrokenPipeError,
            EOFError,
        ):
            raise
        except Exception as error:
            from app.session.error_log import log_unexpected

            raise click.ClickException(log_unexpected(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="guidemap")
def main() -> None:
    """File clinical practice guidelines under the concepts of a hierarchy.

    With no command, or with only a project, it opens the window.
    """


@main.command("open")
@click.argument("path", metavar="[PROJECT]", type=PATH, required=False)
def open_window(path: Path | None) -> None:
    """Open the window."""
    from app.launch import launch

    sys.exit(launch(path))


@main.command()
def example() -> None:
    """Open the window on the example."""
    from app.launch import launch

    sys.exit(launch(None, example=True))


for command in (
    importing.import_,
    importing.add_tree,
    editions.editions,
    finding.search,
    finding.concepts,
    showing.show,
    finding.export,
    publishing.publish,
    models.suggest,
    evaluating.evaluate,
    team.share,
    team.merge,
    team.agreement,
    pubmed.pubmed,
    models.fit_starter,
):
    main.add_command(command)
