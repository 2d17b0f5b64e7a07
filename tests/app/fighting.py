"""Fights and the shelf, as the page drives them."""

from crobarium.app import playback
from crobarium.brain.text import write_brain
from crobarium.wild.rules.policies import shipped_brain
from crobarium.world.sections import Page


def variant(number):
    """The text of a brain that differs from the shipped one in a single weight."""
    brain = shipped_brain()
    weights = brain.weights.copy()
    weights[number] += 1
    return write_brain(type(brain)(brain.shape, weights))


def learn(bridge):
    """Runs the world until its brain has changed."""
    before = bridge.brain()
    while bridge.brain() == before:
        bridge.advance(20)


def finish(bridge):
    """Runs the show to its end, and gives the last reply."""
    session = bridge.session
    while True:
        reply = playback.work(session, session.performance, 50)
        if session.performance.show.over:
            return reply


def standings(bridge):
    return {entry.name: entry.standing for entry in bridge.session.shelf.entries.values()}


def key_of(bridge, name):
    (key,) = (key for key, entry in bridge.session.shelf.entries.items() if entry.name == name)
    return key


def rename(bridge, name, new_name):
    bridge.press("rename", 1, key_of(bridge, name))
    return bridge.press("rename_to", 1, new_name)


def report(bridge):
    return bridge.readings(Page.BRAINS)["show on Brains"]
