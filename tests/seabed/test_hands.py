"""Hands: the shipped ones, breeding them by eye, setting them against each other, and sending them."""

from itertools import combinations

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.breeding import DISHES, GROWTH, Dishes
from crobarium.seabed.hands.cast import hand_kind
from crobarium.seabed.rules.habitat import Calendar
from tests.app.paging import opened, spelled
from tests.samples import HASH, hashes
from tools.hands.handwriting import handwriting_of

SMALL = {"world": "seabed", "cells": 30}
NAMES = list(shipped.descriptions())


def seabed(hand="", token=HASH):
    session = Session(token, SMALL.items())
    if hand:
        session.press("load_brain", given=hand)
    return session


def curls_of(dishes, ticks=80):
    while dishes.simulation.tick < ticks:
        dishes.step()
    return [handwriting_of(dishes.simulation, dish).curl for dish in range(DISHES)]


def test_the_shipped_hands_are_at_two_decimals_and_write_differently():
    assert len(NAMES) >= 8
    measures = {}
    for name in NAMES:
        assert np.array_equal(shipped.hand(name).compacted().weights, shipped.hand(name).weights)
        session = Session(HASH, [("world", "seabed")])
        session.press("load_brain", given=name)
        session.advance(200)
        writing = handwriting_of(session.world.simulation, 0)
        measures[name] = np.array(
            [np.log(writing.curl + 1), 3 * writing.veer, 2 * writing.flow, np.log(writing.length)]
        )
    for one, other in combinations(NAMES, 2):
        assert np.abs(measures[one] - measures[other]).max() > 0.2, (one, other)


@pytest.mark.parametrize(("hand", "choose", "change"), [("comb", np.argmax, 4), ("coil", np.argmin, 1 / 4)])
def test_five_taps_make_a_hand_curlier_or_straighter(hand, choose, change):
    dishes = dishes_of([hand], "a seed")
    before = np.median(curls_of(dishes))
    for _ in range(5):
        curls = curls_of(dishes)
        dishes.select(int(choose(curls)))
        dishes.breed()
    assert np.log(curls[choose(curls)] / before) / np.log(change) > 1


def test_the_dishes_show_strokes_at_once_and_are_grown_in_a_third_of_the_time():
    dishes = dishes_of(["comb"], "a seed")
    for _ in range(10):
        dishes.step()
    assert dishes.simulation.state.ground.min() > 0
    assert Calendar().growth >= 3 * GROWTH


def test_a_tap_selects_a_double_press_breeds_once_and_back_returns_to_the_same_six():
    session = seabed()
    session.press("breed")
    dishes = session.on_screen
    first = dishes.simulation.state.heirs.copy()
    with pytest.raises(InputError, match="Tap the dish"):
        session.press("keep_hand")
    dishes.tap(0.9 + 0.5j)
    assert np.array_equal(read_brain(dishes.chosen).weights, first[5])
    for _ in range(2):
        session.press("breed_on")
    session.press("breed_back")
    assert np.array_equal(dishes.simulation.state.heirs, first)
    assert session.press("breed_back").message == "These are the first dishes"


def test_a_bred_hand_draws_the_mint_and_is_shelved_and_that_can_be_undone():
    session = seabed()
    session.advance(20)
    before = session.census()
    session.press("breed")
    session.press("pick_dish", given="2")
    chosen = session.on_screen.chosen
    session.press("keep_hand")
    assert (session.on_screen, session.brains.text()) == (None, chosen)
    assert [entry.text for entry in session.shelf.entries.values()] == [chosen]
    assert session.instance.own_side[1:] == session.mint.cast.sides[0][1:]
    session.press("undo")
    assert session.census() == before


def test_crosses_of_a_straight_hand_and_a_curly_one_lie_between_them():
    ends = [np.median(curls_of(dishes_of([hand, hand], "a seed"))) for hand in ("ruler", "coil")]
    crosses = curls_of(dishes_of(["ruler", "coil"], "a seed"))
    assert ends[0] < np.median(crosses) < ends[1]


def test_each_family_can_be_given_its_own_hand():
    session = seabed("comb")
    session.set("family", "third")
    session.press("take_hand", given="thorn")
    assert hand_kind().write(session.instance.spec.cast) == "hands:comb,comb,thorn"
    assert np.array_equal(session.world.simulation.state.heirs[2], shipped.hand("thorn").weights)


@pytest.mark.parametrize("text", ["hands:", "hands:comb,coil", "hands:comb;coil;rib", "hands:comb,,coil", "combs"])
def test_a_bad_cast_is_refused(text):
    with pytest.raises(InputError):
        hand_kind().read(text)


@pytest.mark.parametrize("sides", [("comb", "blank"), ("blank", "comb")])
def test_a_better_hand_wins_ground_from_either_side(sides):
    session = seabed(f"hands:{';'.join(sides)}")
    session.advance(500)
    assert session.census()["ground"][sides.index("comb")] > 0.65
    assert session.world.look.score.verdict == "Ahead in ground: comb"


def test_the_hand_that_was_given_fits_a_message_and_draws_for_a_friend():
    sender = opened(**SMALL)
    sender.press("take_hand", given=max(NAMES, key=lambda name: len(write_brain(shipped.hand(name)))))
    sent = sender.session.brains.shown()
    sender.advance(400)
    (effect,) = sender.press("send_hand")["effects"]
    link = spelled(effect)
    assert len(link) < 2000

    friend = opened(link)
    assert friend.session.instance.spec.hash == HASH
    assert np.array_equal(friend.session.brains.shown().weights, sent.weights)
    friend.press("hand_on", given=hashes(1)[0])
    assert friend.session.instance.spec.hash == hashes(1)[0]
    assert np.array_equal(friend.session.brains.shown().weights, sent.weights)
    friend.press("contest")
    assert len(friend.census()["ground"]) == 2


def dishes_of(parents, seed):
    session = seabed()
    mint, look = session.mint, session.world.look
    networks = [read_brain(hand_kind().brain(parent).text).compacted() for parent in parents]
    return Dishes(mint.token, mint.beds, look.style, look.inks, networks, seed)


def test_every_familys_hand_is_sent():
    sender = opened(**SMALL, brain="hands:ruler,blank,coil")
    (effect,) = sender.press("send_hand")["effects"]
    assert opened(spelled(effect)).census() == sender.census()
