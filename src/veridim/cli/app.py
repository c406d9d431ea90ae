"""The commands, and what they all do on bad input."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from veridim import __version__
from veridim.cli.clusters import clusters
from veridim.cli.compare import compare
from veridim.cli.embed import embed
from veridim.cli.evaluate import evaluate
from veridim.cli.features import features
from veridim.cli.immersive import cave, serve
from veridim.cli.listing import list_catalogue
from veridim.cli.mend import mend
from veridim.cli.report import report
from veridim.cli.terminal import complain
from veridim.cli.tune import tune
from veridim.errors import InputError


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            complain(str(error))
            raise typer.Exit(2) from None


app = typer.Typer(
    cls=Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"veridim {__version__}")
        raise typer.Exit


@app.callback()
def veridim(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version.", metavar=""
        ),
    ] = False,
) -> None:
    """Which low-dimensional picture of your data to trust, for what purpose, and where it lies."""


app.command()(compare)
app.command()(evaluate)
app.command()(clusters)
app.command()(embed)
app.command()(mend)
app.command()(tune)
app.command()(features)
app.command()(report)
app.command()(serve)
app.command()(cave)
app.command("list")(list_catalogue)
