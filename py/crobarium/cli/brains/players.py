"""The player or the brain that an argument means, for the commands that start no mint."""

from contextlib import suppress

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain
from crobarium.cli.given import blaming, given_brain
from crobarium.core.errors import InputError, quoted
from crobarium.lab.brain import brain_of, network_of
from crobarium.lab.contests import schools_by_world
from crobarium.school.curriculum import Curriculum
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.cast import hand_kind
from crobarium.spec.worlds import SEABED
from crobarium.wild.rules.policies import Player
from crobarium.world.brains import SHIPPED, NamedBrain

WHERE_HANDS_COMPETE = f"Hands compete on a mat: crobarium run HASH --set world={SEABED} --brain A --versus B --ticks N"


def curriculum_of(world: str, others: tuple[str, ...] = ()) -> Curriculum:
    """The school's curriculum for the world that --world names. `others` are what else the command would take."""
    schools = schools_by_world()
    if world not in schools:
        raise InputError(f"--world takes {' or '.join([*schools, *others])}, not {quoted(world)}.")
    return schools[world].load()()


def player_of(argument: str, curriculum: Curriculum, advice: str = WHERE_HANDS_COMPETE) -> Player:
    """The player of this name, or the brain in this file, which must suit the curriculum. A hand gets the advice."""
    if argument in curriculum.players:
        named: Player = curriculum.players[argument]
        return named
    given = given_brain(argument)
    if _is_a_hand(given):
        raise InputError(f"{given.name or argument} belongs to the seabed. {advice}")
    with blaming(given.name):
        return network_of(brain_of(given.text)).fitted_to(*curriculum.shapes)


def not_a_rule(player: Player, argument: str) -> Network:
    if not isinstance(player, Network):
        raise InputError(f"{argument} is a rule, not a network, so it has no text or weights.")
    return player


def any_brain(argument: str, world: str) -> Network:
    """A world's brain of this name, a hand, or the brain in this file, whatever its shape."""
    players = {} if world == SEABED else curriculum_of(world, (SEABED,)).players
    if argument in players:
        return not_a_rule(players[argument], argument)
    given = given_brain(argument)
    if _is_a_hand(given):
        return hand_of(given)
    with blaming(given.name):
        return network_of(brain_of(given.text))


def hand_of(given: NamedBrain) -> Network:
    """The one brain for the seabed that an argument stands for."""
    if given.text == SHIPPED:
        raise InputError(f"Each seabed ships with hands of its own. Name one: {', '.join(shipped.descriptions())}.")
    with blaming(given.name):
        hand, *others = {hand for side in hand_kind().read(given.text).sides for hand in side}
        if others:
            raise InputError("That is a cast of several hands, and this takes one.")
    return read_brain(hand.text)


def _is_a_hand(given: NamedBrain) -> bool:
    with suppress(InputError):
        return bool(hand_kind().read(given.text))
    return False
