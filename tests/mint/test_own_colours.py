import pytest

import crobarium
from crobarium.spec.worlds import WORLDS
from tests.samples import HASH

OWN = "#12343b,#c8553d,#ffcc00"


@pytest.mark.parametrize(
    "pasted",
    [
        "12343B, C8553D, FC0",
        "#12343b #c8553d\r\n#fc0\n",
        "['#12343b', '#c8553d', '#ffcc00']",
        "#12343b#c8553d#ffcc00",
        "https://colours.example/12343b-c8553d-ffcc00",
    ],
)
def test_colours_are_read_as_people_paste_them(pasted):
    assert crobarium.open(HASH, cells=20, palette=pasted).settings["palette"] == OWN


@pytest.mark.parametrize("pasted", ["", "#12343", "#12343b, red", "Iron Ran", "#fff," * 13])
def test_what_is_not_a_palette_is_refused(pasted):
    with pytest.raises(crobarium.InputError, match="a palette's name"):
        crobarium.open(HASH, cells=20, palette=pasted)


@pytest.mark.parametrize("world", WORLDS)
def test_any_palette_colours_any_world_and_goes_in_its_link(world):
    pictures = set()
    for palette in ("Iron Rain", "Hot Gossip", OWN, "#808080"):
        mine = crobarium.open(HASH, world=world, cells=20, palette=palette)
        mine.step(5)
        pictures.add(mine.svg().partition("<rect")[2])
        assert crobarium.open(mine.link()).svg() == mine.svg()
    assert len(pictures) == 4
