"""Making Typer's `--help` speak to users. Left alone, it shows Python's types and cuts each summary short."""

import typer
from typer.core import TyperArgument, TyperGroup


def with_plain_help(app: typer.Typer) -> TyperGroup:
    """The app's commands, with each argument described in a sentence."""
    group = typer.main.get_group(app)
    for command in group.commands.values():
        about = command.help or ""
        arguments = [each for each in command.params if isinstance(each, TyperArgument)]
        command.short_help = about.partition(". ")[0].removesuffix(".") + "."
        command.help = "\n\n".join([about, *dict.fromkeys(f"{each.metavar}: {each.help}" for each in arguments)])
        for each in arguments:
            each.hidden = True
    return group
