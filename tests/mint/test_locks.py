"""The picker and its locks, on a table that is no artwork's."""

import re
from dataclasses import FrozenInstanceError, dataclass, replace
from enum import StrEnum

import pytest

from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.locks import Draft, checked_locks
from crobarium.mint.picker import Span, TraitTable, features, parameter, pick


class Weather(StrEnum):
    FAIR = "fair"
    STORMY = "stormy"


@dataclass(frozen=True)
class Sky(TraitTable):
    weather: Weather = parameter({Weather.FAIR: 1}, "What the sky does.", "Weather")
    clouds: int = parameter(Span(2, 5), "How many.", limits=Span(0, 9))
    moons: int = parameter((1, 3), "How many.")
    windy: bool = parameter(False, "Whether they move.", "Wind")
    names: tuple[str, ...] = parameter("", "What they are called.")


def draft_with(**locks):
    return Draft(Sky, pick(Sky, Dice.of("sky"), {}), checked_locks(Sky, locks))


def test_traits_are_frozen_and_hold_members_but_features_are_plain_text():
    sky = draft_with(weather="stormy").finished()
    assert sky.weather is Weather.STORMY
    assert replace(sky, weather="fair").weather is Weather.FAIR
    assert repr(features(sky)) == "{'Weather': 'stormy', 'Wind': 'off'}"
    with pytest.raises(FrozenInstanceError):
        sky.clouds = 3


@pytest.mark.parametrize(
    ("locks", "message"),
    [
        ({"wether": "fair"}, "no trait called “wether”. Did you mean “weather”?"),
        ({"Clouds": 3}, "Did you mean “clouds”?"),
        ({"weather": "stromy"}, "takes one of fair, stormy, not “stromy”. Did you mean “stormy”?"),
        ({"weather": ["fair"]}, "takes one of fair, stormy"),
        ({"clouds": 10}, "a whole number from 0 to 9, not 10."),
        ({"clouds": "3"}, "not “3”."),
        ({"clouds": 3.0}, "not 3.0."),
        ({"moons": 2}, "takes one of 1, 3, not 2."),
        ({"moons": True}, "not True."),
        ({"windy": 1}, "takes False or True, not 1."),
        ({"names": "a"}, "names can't be locked"),
    ],
)
def test_a_bad_lock_is_refused_with_what_would_do(locks, message):
    with pytest.raises(InputError, match=re.escape(message)):
        checked_locks(Sky, locks)


def test_a_preference_yields_to_a_lock():
    draft = draft_with(clouds=9)
    draft.prefer(clouds=0, windy=True)
    assert (draft.finished().clouds, draft.finished().windy) == (9, True)


def test_a_requirement_refuses_only_a_lock_that_differs():
    draft_with(windy=True).require("storms blow", windy=True)
    with pytest.raises(InputError, match="windy can't be False here: storms blow"):
        draft_with(windy=False).require("storms blow", windy=True)
