"""The player or the brain that an argument means, for the commands that start no mint."""

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain
from crobarium.cli.given import BLANK, SEABED, GivenBrain, no_shipped_hand
from crobarium.core.errors import InputError, quoted
from crobarium.lab.contests import schools_by_world
from crobarium.school.curriculum import Curriculum
from crobarium.seabed.hands.cast import Cast, brain_named
from crobarium.wild.rules.policies import Player

WHERE_HANDS_COMPETE = f"Hands compete on a mat: crobarium run HASH --set world={SEABED} --brain A --versus B --ticks N"


def curriculum_of(world: str, others: tuple[str, ...] = ()) -> Curriculum:
    """The school's curriculum for the world that --world names. `others` are what else the command would take."""
    schools = schools_by_world()
    if world not in schools:
        raise InputError(f"--world takes {' or '.join([*schools, *others])}, not {quoted(world)}.")
    return schools[world].load()


def player_of(argument: str, curriculum: Curriculum, advice: str = WHERE_HANDS_COMPETE) -> Player:
    """The player of this name, or the brain in this file, which must suit the curriculum. A hand gets the advice."""
    given = GivenBrain.read(argument, curriculum.players)
    if given.text is None:
        named: Player = curriculum.players[argument]
        return named
    given.refuse_if_the_seabeds(advice)
    with given.blamed():
        return read_brain(given.text).fitted_to(*curriculum.shapes)


def network_of(player: Player, argument: str) -> Network:
    """The player that an argument gave, unless it is a rule."""
    if not isinstance(player, Network):
        raise InputError(f"{argument} is a rule, not a network, so it has no text or weights.")
    return player


def any_brain(argument: str, world: str) -> Network:
    """A world's brain of this name, a hand, or the brain in this file, whatever its shape."""
    players = None if world == SEABED else curriculum_of(world, (SEABED,)).players
    given = GivenBrain.read(argument, players) if players else GivenBrain.read(argument)
    if given.text is None:
        return network_of(players[argument], argument) if players else hand_of(given)
    if given.names_hands:
        return hand_of(given)
    with given.blamed():
        return read_brain(given.text)


def hand_of(given: GivenBrain) -> Network:
    """The one brain for the seabed that an argument stands for."""
    if given.text is None and given.argument != BLANK:
        raise no_shipped_hand()
    with given.blamed():
        cast = Cast.read(BLANK if given.text is None else given.text)
        hand, *others = {hand for side in cast.sides for hand in side}
        if others:
            raise InputError("That is a cast of several hands, and this takes one.")
        return brain_named(hand)
