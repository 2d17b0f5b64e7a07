"""The Breed page's commands: choosing a hand, breeding one by eye, setting two against each other, and sending one."""

import os
from collections.abc import Sequence
from dataclasses import replace

from crobarium.app.context import Context
from crobarium.app.shelf import challenger_key, fingerprint, new_key
from crobarium.app.stage import Performance
from crobarium.brain.text import write_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.mint.reading import hash_in
from crobarium.scene.blocks import Block, choices, options, small, swatches
from crobarium.spec.links import HAND, settings_of
from crobarium.world.controls import Capability, Command, Control, Given, Impact, Input, Scope, Setting
from crobarium.world.hands import Breeding, Hands
from crobarium.world.replies import Reply, in_browser, reveal, share, show_qr
from crobarium.world.sections import Page, Section

FAMILIES = ("all", "main", "second", "third")


def _hands(context: Context) -> Hands:
    assert isinstance(context.brains, Hands)
    return context.brains


def _hand(context: Context, given: Given) -> str:
    """The hand that a button stands for: a shipped one by name, or one on the shelf by its key."""
    word = text_of(given)
    return word if word in _hands(context).names else context.shelf.entry(word).text


def _in_use(context: Context) -> str:
    """The Network box's brain, at two decimals."""
    return write_brain(_hands(context).shown().compacted())


def _draw(context: Context, cast: str, message: str, token: str = "") -> Reply:
    """Starts a picture from its first stroke with these hands, in this mint or another."""
    instance = context.instance
    if token:
        started = instance.successor(token, {"world": instance.world_name, "aspect": instance.values["aspect"]})
    else:
        started = instance.restarted(instance.values)
    started.load_brain(cast)
    context.start(started)
    if not context.still:
        context.change({"paused": False})
    return Reply(message)


def _draw_with(context: Context, hand: str, name: str) -> Reply:
    family = FAMILIES.index(str(context.values["family"]))
    if not family:
        return _draw(context, hand, f"Drawing with {name}")
    return _draw(
        context, _hands(context).cast_with(hand, family - 1), f"The {FAMILIES[family]} family draws with {name}"
    )


def _take_hand(context: Context, given: Given) -> Reply:
    word = text_of(given)
    name = word if word in _hands(context).names else f"“{context.shelf.entry(word).name}”"
    return _draw_with(context, _hand(context, word), name)


def _shipped(context: Context) -> list[Block]:
    hands = _hands(context)
    families = hands.families()
    named = {f"{family}: {hand}": colour for family, (hand, colour) in zip(FAMILIES[1:], families, strict=True)}
    chosen = families[max(0, FAMILIES.index(str(context.values["family"])) - 1)][0]
    blocks = [swatches(named), options("", "take_hand", hands.names, chosen)]
    if chosen in hands.names:
        blocks.append(small(f"{chosen.capitalize()}: {hands.names[chosen].lower()}"))
    entries = [(entry.name, key) for key, entry in context.shelf.of_world(context.instance.world_name)]
    return [*blocks, choices(entries, {"take_hand": "Draw", "cross": "Cross", "contest_with": "Vie"})]


# Breeding by eye


def _stage_dishes(context: Context, parents: Sequence[str], message: str = "") -> Reply:
    show = _hands(context).breeding(parents, os.urandom(4).hex())
    buttons = {"breed_back": "Back", "keep_hand": "Draw with it"}
    return context.perform(Performance(show, Page.BREED, buttons, name="breeding", can_hurry=False), message)


def _breed(context: Context, _: Given) -> Reply:
    return _stage_dishes(context, [context.brains.text()])


def _cross(context: Context, given: Given) -> Reply:
    """It takes two presses, one for each parent."""
    key = text_of(given)
    father = context.shelf.entry(key)
    mother = context.shelf.entries.get(context.first_parent) if context.first_parent != key else None
    if mother is None:
        context.first_parent = key
        return Reply(f"Now choose another to cross “{father.name}” with")
    context.first_parent = ""
    return _stage_dishes(context, [mother.text, father.text], f"“{mother.name}” crossed with “{father.name}”")


def _dishes(context: Context) -> Breeding:
    if not isinstance(show := context.on_screen, Breeding):
        raise InputError("There are no dishes yet. Breed by eye first.")
    return show


def _pick_dish(context: Context, number: Given) -> Reply:
    _dishes(context).choose(int(number) - 1 if number.isdigit() else -1)
    return Reply()


def _breed_back(context: Context, _: Given) -> Reply:
    return Reply() if _dishes(context).back() else Reply("These are the first dishes")


def _keep_hand(context: Context, _: Given) -> Reply:
    hand = _dishes(context).chosen
    if hand is None:
        raise InputError("Tap the dish that you like first.")
    shelved = context.shelf.holding(hand)
    name = shelved.name if shelved else f"Hand {fingerprint(hand)[:4]}"
    reply = _draw_with(context, hand, f"“{name}”, which is on the shelf")
    return reply if shelved else replace(reply, effects=context.shelve(new_key(), name, hand))


# Contests


def _contest(context: Context, _: Given) -> Reply:
    if not context.instance.recipe.brain:
        raise InputError("This mint is drawn by its own hands. Choose or breed another first.")
    return _draw(context, _hands(context).contest(None, None), "This hand against the mint's own")


def _contest_with(context: Context, given: Given) -> Reply:
    return _draw(context, _hands(context).contest(None, _hand(context, given)), "Two hands, on one mat")


# Sending


def _fragment(context: Context) -> str:
    return f"{HAND}={_in_use(context)}"


def _send_hand(context: Context, _: Given) -> Reply:
    return Reply(effects=[share(settings_of(context.instance), _fragment(context), "the hand's link")])


def _show_hand(context: Context, _: Given) -> Reply:
    return Reply(effects=[show_qr(settings_of(context.instance), _fragment(context), "")])


def _receive_hand(context: Context, _: Given) -> Reply:
    """Follows the opening of a link that brought a hand, which is by then in the world."""
    if not context.instance.recipe.brain:
        return Reply()
    hand = _in_use(context)
    key = challenger_key(hand)
    kept = [] if context.shelf.holding(hand) else context.shelve(key, f"A friend's hand {key[-4:]}", hand, True, False)
    return Reply("This is drawn by a hand that was sent to you", kept, offer="try_hand")


def _try_hand(context: Context, _: Given) -> Reply:
    return Reply(effects=[reveal(Page.BREED, "hand_on_last")])


def _hand_on(context: Context, given: Given) -> Reply:
    token = hash_in(text_of(given))
    return _draw(context, context.instance.recipe.brain or _in_use(context), f"This hand, on {token[:10]}…", token)


_HANDS = Capability.HANDS
_DESTROYS = Impact.DESTROYS
# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("breed", "B", "Breed by eye", "Six dishes draw this mint in six ways. Tap the one that you like.",
            Section.BREEDING, _breed, needs=_HANDS),
    Command("pick_dish", "", "Choose a dish", "Breed from the dish of that number.", None, _pick_dish, needs=_HANDS),
    Command("breed_back", "J B", "Back", "Return to the dishes before these.", None, _breed_back, needs=_HANDS),
    Command("keep_hand", "J D", "Draw with it", "Draw the mint with the hand last chosen, and shelve that.", None,
            _keep_hand, needs=_HANDS, impact=_DESTROYS),
    Command("cross", "", "Cross", "Breed from two brains on the shelf.", None, _cross, needs=_HANDS),

    Setting("family", "J F", "Give a hand to", "The families that draw with the next hand that you choose.",
            Section.HANDS, Scope.PAGE, FAMILIES, FAMILIES[0], needs=_HANDS, shared=False, readout=_shipped),
    Command("take_hand", "", "Another hand", "Draw the mint again with that hand.", None,
            _take_hand, needs=_HANDS, impact=_DESTROYS),
    Command("contest_with", "", "A contest", "Set that hand against the one in use.", None,
            _contest_with, needs=_HANDS, impact=_DESTROYS),

    Command("send_hand", "J S", "Send this hand", "A link to this mint, drawn by the Network box's brain.",
            Section.SENDING, _send_hand, needs=_HANDS),
    Command("show_hand", "J Q", "Show it as a QR code", "For a friend's phone to scan.",
            Section.SENDING, _show_hand, needs=_HANDS),
    Command("receive_hand", "", "Shelving the hand", "Keep the hand that a link brought.", None,
            _receive_hand, needs=_HANDS),
    Command("try_hand", "", "Try it", "Open the ways to try this hand elsewhere.", None, _try_hand, needs=_HANDS),

    Command("hand_on_last", "J L", "On my last mint", "The one that this browser opened before this one.",
            Section.TRYING, in_browser("handOnLast"), needs=_HANDS),
    Command("hand_on_random", "J R", "On a random mint", "One that nobody has seen.",
            Section.TRYING, in_browser("handOnRandom"), needs=_HANDS),
    Command("hand_on", "J H", "Draw any hash", "Type or paste a token hash.",
            Section.TRYING, _hand_on, needs=_HANDS, takes=Input.CANVAS, impact=_DESTROYS),
    Command("contest", "J C", "Against the mint's own", "Two hands compete for one mat. The score is the ground won.",
            Section.TRYING, _contest, needs=_HANDS, impact=_DESTROYS),
]
# fmt: on
