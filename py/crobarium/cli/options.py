"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from crobarium.core.errors import InputError
from crobarium.lab.arguments import require_extra
from crobarium.scene.scene import LARGEST_IMAGE

LIST_HELP = "A list of hashes: lines, CSV, TSV, JSON or links."
_BRAIN_HELP = "Every founder gets it: a file, - for standard input, blank, shipped, a rung, or a hand's name."
_VERSUS_HELP = "Half the founders get this one, to fight --brain or the mint's own. The wild's rules are then free."
_PHOTO_HELP = "A photo for the seabed to draw: JPEG, PNG, WebP or HEIC. The hash may be left out."
_LOCK_HELP = "Hold a feature, whatever the hash. It may be repeated."

Hashes = Annotated[list[str] | None, typer.Argument(metavar="HASH", help="Token hashes, or links.")]
Source = Annotated[Path | None, typer.Option("--from", metavar="FILE", help=LIST_HELP)]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting.")]
Locks = Annotated[list[str] | None, typer.Option("--lock", metavar="FEATURE=VALUE", help=_LOCK_HELP)]
ProjectFile = Annotated[
    Path | None, typer.Option("--project", metavar="FILE", help="A project file, as `init` writes.")
]
Founders = Annotated[str | None, typer.Option("--brain", metavar="BRAIN", help=_BRAIN_HELP)]
Rival = Annotated[str | None, typer.Option("--versus", metavar="BRAIN", help=_VERSUS_HELP)]
Photo = Annotated[Path | None, typer.Option("--picture", metavar="FILE", help=_PHOTO_HELP)]
Size = Annotated[int, typer.Option(min=16, max=LARGEST_IMAGE, metavar="PX", help="A picture's longer side.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=1024, metavar="N", help="How many processes. By default, one a core.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Do the work on this Dask cluster.")]


def require_render() -> None:
    """Raises InputError unless the libraries that draw are installed."""
    require_extra("render", "Drawing", InputError)
