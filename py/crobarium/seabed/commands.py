"""The seabed's own commands: choosing a hand, breeding one by eye, setting two against each other, and sending one."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast
from urllib.parse import urlencode

from crobarium.app.session import Session
from crobarium.app.shelved import Origin
from crobarium.app.stage import Performance
from crobarium.brain.text import read_brain
from crobarium.commands.shelving import shelf_rows
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.mint.reading import hash_in
from crobarium.scene.blocks import Block, options, small, swatches
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.breeding import Dishes
from crobarium.spec.carrying import from_the_start
from crobarium.spec.links import HAND, Query, link_to
from crobarium.spec.worlds import SEABED
from crobarium.world.brains import Cast, NamedBrain, Side
from crobarium.world.controls import Command, Control, Given, Input, Scope, Setting
from crobarium.world.names import fingerprint
from crobarium.world.replies import Effect, Reply, in_browser, reveal, sentences, share, show_qr
from crobarium.world.sections import Page, Section

if TYPE_CHECKING:
    from crobarium.seabed.world import Seabed, SeabedMint

FAMILIES = ("all", "main", "second", "third")


@dataclass(frozen=True)
class _Crossing:
    first_parent: str = ""
    """The key on the shelf of a hand that is waiting to be crossed with another."""


def _seabed(session: Session) -> "Seabed":
    return cast("Seabed", session.world)


def _hand(session: Session, given: Given) -> NamedBrain:
    """The hand that a button stands for: a shipped one by name, or one on the shelf by its key."""
    kind = session.instance.brain_kind
    if (word := text_of(given)) in shipped.descriptions():
        return kind.brain(word)
    entry = session.shelf.entry(word)
    return kind.read(entry.text, entry.name).lead


def _own_side(session: Session) -> Side:
    """The user's hands, as they are now called on the shelf."""
    kind = session.instance.brain_kind

    def named(hand: NamedBrain) -> NamedBrain:
        entry = None if hand.name in kind.names else session.shelf.holding(hand.text, hand.name)
        return entry.brain if entry else hand

    return tuple(map(named, session.instance.own_side))


def _called(hand: NamedBrain) -> str:
    return hand.name if hand.name in shipped.descriptions() else f"“{hand.name}”"


def _draw(session: Session, sides: Sequence[Side], message: str, token: str = "") -> Reply:
    """Starts a picture from its first stroke with these hands, in this mint or another."""
    hands = session.instance.brain_kind.checked(Cast(tuple(sides)))
    if not session.still:
        session.change({"paused": False})
    return Reply(sentences(message, session.restart(token=token, cast=hands)))


def _draw_with(session: Session, hand: NamedBrain, name: str, chosen: str) -> Reply:
    side = zip(FAMILIES[1:], _own_side(session), strict=True)
    hands = tuple(hand if chosen in ("all", family) else old for family, old in side)
    return _draw(
        session, [hands], f"Drawing with {name}" if chosen == "all" else f"The {chosen} family draws with {name}"
    )


def _take_hand(session: Session, given: Given) -> Reply:
    hand = _hand(session, given)
    return _draw_with(session, hand, _called(hand), str(session.values["family"]))


def _listing(session: Session) -> list[Block]:
    theme = session.world.look.theme()
    names = list(map(session.instance.brain_kind.title, _own_side(session)))
    inks = zip(FAMILIES[1:], names, (theme["first"], theme["second"], theme["third"]), strict=True)
    chosen = names[max(0, FAMILIES.index(str(session.values["family"])) - 1)]
    draws = shipped.descriptions()
    score = session.world.look.score
    key = score.blocks() if score else [swatches({f"{family}: {name}": ink for family, name, ink in inks})]
    blocks = [*key, options("", "take_hand", draws, chosen)]
    if chosen in draws:
        blocks.append(small(f"{chosen.capitalize()}: {draws[chosen].lower()}"))
    return [*blocks, *shelf_rows(session, {"take_hand": "Draw", "cross": "Cross", "contest_with": "Vie"})]


def hands_strip(session: Session) -> Block:
    """The shipped hands as thumbnails, after any on the shelf."""
    chosen = session.instance.own_side[max(0, FAMILIES.index(str(session.values["family"])) - 1)]
    shelved = [
        (key, each.name, each.text == chosen.text)
        for key, each in session.shelf.of_world(SEABED)
        if each.origin is not Origin.AUTOSAVE
    ]
    return {"kind": "hands", "shelved": shelved, "among": list(shipped.descriptions()), "chosen": chosen.name}


# Breeding by eye


def _stage_dishes(session: Session, parents: Sequence[str], message: str = "", is_tall: bool = False) -> Reply:
    mint, look = cast("SeabedMint", session.mint), _seabed(session).look
    networks = [read_brain(parent).compacted() for parent in parents]
    show = Dishes(mint.token, mint.beds, look.style, look.inks, networks, os.urandom(4).hex(), 2 if is_tall else 3)
    return session.perform(Performance(show, Page.BREED, can_hurry=False), message)


def _breed(session: Session, screen: Given) -> Reply:
    return _stage_dishes(session, [session.instance.own_side[0].text], is_tall=screen == "tall")


def _cross(session: Session, given: Given) -> Reply:
    """It takes two presses, one for each parent."""
    key = text_of(given)
    father = session.shelf.entry(key)
    waiting = session.note(_Crossing).first_parent
    mother = session.shelf.entries.get(waiting) if waiting != key else None
    if mother is None:
        session.note(_Crossing, first_parent=key)
        return Reply(f"Now choose another to cross “{father.name}” with")
    session.note(_Crossing, first_parent="")
    return _stage_dishes(session, [mother.text, father.text], f"“{mother.name}” crossed with “{father.name}”")


def _dishes(session: Session) -> Dishes:
    if not isinstance(show := session.on_screen, Dishes):
        raise InputError("There are no dishes yet. Breed by eye first.")
    return show


def _pick_dish(session: Session, number: Given) -> Reply:
    _dishes(session).select(int(number) - 1 if number.isdigit() else -1)
    return Reply()


def _breed_on(session: Session, _: Given) -> Reply:
    dishes = _dishes(session)
    message = "" if dishes.chosen else "Tap the dish that you like first"
    dishes.breed()
    return Reply(message)


def _breed_back(session: Session, _: Given) -> Reply:
    return Reply() if _dishes(session).back() else Reply("These are the first dishes")


def _keep_hand(session: Session, _: Given) -> Reply:
    hand = _dishes(session).chosen
    if hand is None:
        raise InputError("Tap the dish that you like first.")
    # The other families keep their hands unless the user has said otherwise, so that the picture keeps its contrasts.
    family = str(session.values["family"]).replace("all", "main")
    if entry := session.shelf.holding(hand):
        return _draw_with(session, entry.brain, f"“{entry.name}”", family)
    names = session.shelf.names(session.instance.schema.world)
    named = NamedBrain(hand, names.claim(f"Hand {fingerprint(hand)[:4]}"))
    reply = _draw_with(session, named, f"“{named.name}”, which is on the shelf", family)
    return replace(reply, effects=[session.shelve(named)[1]])


# Contests


def _contest(session: Session, _: Given) -> Reply:
    if not session.instance.spec.cast:
        raise InputError("This mint is drawn by its own hands. Choose or breed another first.")
    return _draw(session, [_own_side(session), session.brains.own_side()], "This hand against the mint's own")


def _contest_with(session: Session, given: Given) -> Reply:
    rival = (_hand(session, given),) * len(FAMILIES[1:])
    return _draw(session, [_own_side(session), rival], "Two hands, on one mat")


# Sending. It is the hands that were given which go, and not their living descendants.


def _link(session: Session) -> tuple[Query, str]:
    instance = session.instance
    address = link_to(replace(from_the_start(instance), changes=()))
    hands = instance.brain_kind.write(Cast((_own_side(session),)), named=True)
    return address.query, urlencode({HAND: hands}, safe=":,")


def _send_hand(session: Session, _: Given) -> Reply:
    return Reply(effects=[share(*_link(session), "the hand's link", "crobarium-hand.txt")])


def _show_hand(session: Session, _: Given) -> Reply:
    return Reply(effects=[show_qr(*_link(session))])


def _receive_hand(session: Session, _: Given) -> Reply:
    """Follows the opening of a link that brought hands, which are by then in the world."""
    if not session.instance.spec.cast:
        return Reply()
    kept: list[Effect] = []
    for hand in session.instance.own_side:
        if not (session.instance.brain_kind.name_of(hand.text) or session.shelf.holding(hand.text)):
            name = hand.name or f"A friend's hand {fingerprint(hand.text)[-4:]}"
            kept.append(session.shelve(NamedBrain(hand.text, name), Origin.SENT)[1])
    return Reply("This is drawn by a hand that was sent to you", kept, offer="try_hand")


def _try_hand(session: Session, _: Given) -> Reply:
    return Reply(effects=[reveal(Page.BRAINS, "hand_on_last")])


def _hand_on(session: Session, given: Given) -> Reply:
    token = hash_in(text_of(given))
    return _draw(session, [_own_side(session)], f"This hand, on {token[:10]}…", token)


# fmt: off
CONTROLS: list[Control] = [
    Command("breed", "B", "Breed by eye", "Six dishes draw this mint in six ways. Tap the one that you like.",
            Section.HANDS, _breed),
    Command("pick_dish", "", "Choose a dish", "Select the dish of that number.", None, _pick_dish),
    Command("breed_on", "", "More like it", "Breed six more from the selected dish.", None, _breed_on),
    Command("breed_back", "J B", "Back", "Return to the dishes before these.", None, _breed_back),
    Command("keep_hand", "J D", "Use it", "Give the selected hand to the main family, and shelve it.", None,
            _keep_hand),
    Command("cross", "", "Cross", "Breed from two brains on the shelf.", None, _cross),

    Setting("family", "J F", "Give a hand to", "The families that draw with the next hand that you choose.",
            Section.HANDS, Scope.PAGE, FAMILIES, FAMILIES[0], shared=False, readout=_listing),
    Command("take_hand", "", "Another hand", "Draw the mint again with that hand.", None,
            _take_hand),
    Command("contest_with", "", "A contest", "Set that hand against the one in use.", None,
            _contest_with),

    Command("send_hand", "J S", "Send this hand", "A link to this mint, drawn by the hands that it was given.",
            Section.SENDING, _send_hand),
    Command("show_hand", "J Q", "Show it as a QR code", "For a friend's phone to scan.",
            Section.SENDING, _show_hand),
    Command("receive_hand", "", "Shelving the hand", "Keep the hand that a link brought.", None,
            _receive_hand),
    Command("try_hand", "", "Try it", "Open the ways to try this hand elsewhere.", None, _try_hand),

    Command("hand_on_last", "J L", "On my last mint", "The one that this browser opened before this one.",
            Section.HANDS, in_browser("handOnLast")),
    Command("hand_on_random", "J R", "On a random mint", "One that nobody has seen.",
            None, in_browser("handOnRandom")),
    Command("hand_on", "J H", "Draw any hash", "Type or paste a token hash.",
            None, _hand_on, takes=Input.HASH),
    Command("contest", "J C", "Against the mint's own", "Two hands compete for one mat. The score is the ground won.",
            Section.HANDS, _contest),
]
# fmt: on
