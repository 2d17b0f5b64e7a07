"""Released commands keep their flags. More may be added."""

import pytest
import typer.main

from crobarium.cli.main import app
from tests.golden.test_names import COMMAND_LINE


@pytest.mark.parametrize(("name", "released"), COMMAND_LINE, ids=[name for name, _ in COMMAND_LINE])
def test_a_command_keeps_its_flags(name, released):
    options = typer.main.get_command(app).commands[name].params
    assert {*released} <= {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
