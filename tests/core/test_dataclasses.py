"""Dataclasses behave as Python says. `tests/test_runtime.py` runs these in the page's trimmed runtime too."""

from dataclasses import FrozenInstanceError

import pytest

from crobarium.core.packs import Pack


def test_a_frozen_class_is_frozen():
    pack = Pack("meadow", ("crobarium.meadow",))
    with pytest.raises(FrozenInstanceError):
        pack.name = "seabed"
    with pytest.raises(FrozenInstanceError):
        del pack.name
    assert pack.name == "meadow"


def test_a_dataclass_shows_its_fields():
    assert repr(Pack("meadow", ())) == "Pack(name='meadow', modules=(), within=None)"
