"""Brains on their way between pages: as text, on the shelf and in links."""

import re

from crobarium.brain.network import blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.players import read_player
from crobarium.wild.arena.shows import ROUNDS
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import SHAPE
from tests.browser.using import CLIPBOARD, downloaded, framed, press, settle, told, turn_to, upload
from tests.samples import FXHASH, HASH
from tools.hosting import DESK

LEARNING = f"?hash={HASH}&paused=1&cells=40&brains=hivemind"
FRIEND = f"?hash={FXHASH}&paused=1&cells=24&brains=own"
BLANK = write_brain(blank_brain(SHAPE))


def network(page):
    turn_to(page, "Brains")
    page.wait_for_function("async () => document.querySelector('#box-network').value === await crobarium.brain()")
    return page.get_by_label("Network", exact=True)


def learned(page):
    page.evaluate("text => crobarium.loadBrain(text)", BLANK)
    page.evaluate("crobarium.step(300, { paint: false })")
    text = page.evaluate("crobarium.brain()")
    assert read_brain(text).precision > 0
    assert len(text) > len(BLANK)
    return text


def test_a_trained_brain_is_copied_into_a_second_page(visit):
    page, friend = visit(LEARNING, **DESK, **CLIPBOARD), visit(FRIEND, **DESK, **CLIPBOARD)
    text = learned(page)
    page.bring_to_front()
    press(page, "Brains", "Copy")
    told(page, "Copied")
    network(friend).fill(f"Here is mine: “{page.evaluate('navigator.clipboard.readText()')}”. Good luck!")
    before = friend.evaluate("crobarium.brain()")
    press(friend, "Brains", "Load this brain")
    told(friend, "Loaded")
    assert friend.evaluate("crobarium.brain()") == text
    friend.locator("#travel").get_by_role("button", name="Undo").click()
    told(friend, "Undone: Load this brain")
    assert friend.evaluate("crobarium.brain()") == before
    saved = downloaded(page, "Brains", "Download the brain").decode()
    upload(friend, "Brains", "Open a brain", saved.replace("\n", "\r\n").encode("utf-8-sig"))
    told(friend, "Loaded")
    assert friend.evaluate("crobarium.brain()") == text


def test_in_a_sandbox_it_is_copied_by_hand_and_holds_still_meanwhile(visit, host):
    frame = framed(visit, host, LEARNING)
    text, box = learned(frame), network(frame)
    box.click()
    frame.page.keyboard.press("Control+a")
    frame.evaluate("crobarium.step(100, { paint: false })")
    assert frame.evaluate("crobarium.brain()") != text
    frame.page.keyboard.press("Control+c")
    friend = framed(visit, host, FRIEND)
    network(friend).click()
    friend.page.keyboard.press("Control+a")
    friend.page.keyboard.press("Control+v")
    press(friend, "Brains", "Load this brain")
    told(friend, "Loaded")
    assert friend.evaluate("crobarium.brain()") == text


def test_a_damaged_brain_is_refused_and_stays_in_the_box(visit):
    page = visit(FRIEND, **DESK)
    before = settle(page)
    network(page).fill(BLANK[:-40])
    press(page, "Brains", "Load this brain")
    told(page, "cut short")
    assert settle(page) == before
    assert page.get_by_label("Network", exact=True).input_value() == BLANK[:-40]


def test_a_champion_survives_a_reload(visit):
    page = visit(FRIEND + "&fast=1&sections=2", **DESK)
    page.evaluate("text => crobarium.loadBrain(text)", BLANK)
    press(page, "Brains", "Autotrain")
    told(page, "has joined the sections")
    page.get_by_role("button", name=re.compile("Load Champion")).wait_for(timeout=240_000)
    settle(page)
    press(page, "Brains", "Stop")
    champion = page.evaluate("crobarium.brain()")
    assert champion != BLANK
    page.reload()
    assert page.evaluate("crobarium.brain()") == champion
    page.evaluate("text => crobarium.loadBrain(text)", BLANK)
    page.evaluate("crobarium.set('dark', true)")
    turn_to(page, "Brains")
    page.get_by_role("button", name=re.compile("Load Champion")).click()
    told(page, "Loaded")
    assert read_brain(page.evaluate("crobarium.brain()")).weights.tolist() == read_brain(champion).weights.tolist()


def test_a_challenge_is_fought_and_its_result_replays_anywhere(visit):
    script = "navigator.share = async ({ url }) => { window.sent = url }"
    page = visit(FRIEND, script, **DESK)
    page.evaluate("text => crobarium.loadBrain(text)", write_brain(shipped_brain()))
    press(page, "Brains", "Send a challenge")
    challenge = page.wait_for_function("window.sent").json_value()
    friend = visit(challenge.replace("#", "&fast=1#"), script, cold=True, **DESK)
    told(friend, "rounds")
    verdict = friend.inner_text("#toast")
    friend.get_by_role("button", name="Send the result").click()
    link = friend.wait_for_function("window.sent").json_value()
    first, second, seed = (re.search(f"[#&]{name}=(\\w+)", link)[1] for name in ("first", "second", "seed"))
    tally = result((read_player(first), read_player(second)), seed, ROUNDS)
    assert str(max(tally.wins, tally.losses)) in verdict
    replay = visit(link.replace("#", "&fast=1#"), cold=True, **DESK)
    told(replay, "rounds")
    assert re.search(r"\d+ rounds \w+ ?\d*", replay.inner_text("#toast"))[0] in verdict


def test_a_stand_is_built_by_touch_and_comes_back_from_its_file(visit):
    page = visit(FRIEND, **DESK)
    press(page, "Brains", "Build a stand")
    page.get_by_role("button", name="predator", exact=True).click()
    empty = downloaded(page, "Brains", "Download your stand")
    page.locator("#stage canvas").click(position={"x": 200, "y": 200})
    page.wait_for_function("requests.some(([method]) => method === 'tap')")
    built = downloaded(page, "Brains", "Download your stand")
    assert built != empty
    upload(page, "Brains", "Open a stand", empty.replace(b'"ticks"', b'"tricks"'))
    told(page, "ticks")
    upload(page, "Brains", "Open a stand", built)
    told(page, "Loaded the stand")
    assert downloaded(page, "Brains", "Download your stand") == built
    press(page, "Brains", "Try your stand")
    page.get_by_text(re.compile("passed 1 of 1")).first.wait_for()


def test_a_named_brain_fights_a_rung_and_its_rating_survives_a_reload(visit):
    page = visit(FRIEND + "&fast=1&rival=rung1", **DESK)
    turn_to(page, "Brains")
    page.get_by_label("A name for it").fill("Spike")
    press(page, "Brains", "Shelve the brain")
    told(page, "is on the shelf")
    press(page, "Brains", "Fight the rival")
    told(page, "Spike is now rated")
    press(page, "Brains", "Coach against it")
    page.get_by_role("img", name="In the test rounds").wait_for()
    page.reload()
    turn_to(page, "Brains")
    page.get_by_text(re.compile(r"Rated \d+, won \d+ of 20 rounds")).wait_for()


def test_a_brain_is_renamed_and_its_fights_in_two_tabs_both_count(visit):
    page = visit(FRIEND + "&fast=1&rival=rung1", **DESK)
    turn_to(page, "Brains")
    page.get_by_label("A name for it").fill("Spike")
    press(page, "Brains", "Shelve the brain")
    page.get_by_role("button", name="Rename Spike").click()
    page.get_by_label("Its new name").fill("Rex")
    page.keyboard.press("Enter")
    told(page, "is now “Rex”")
    with page.expect_popup() as popup:
        page.evaluate("address => { open(address) }", FRIEND + "&fast=1&rival=rung1")
    with popup.value as other:
        other.wait_for_selector("html[data-state=paused]", state="attached", timeout=60_000)
        for tab in (page, other):
            tab.bring_to_front()
            press(tab, "Brains", "Fight the rival")
            told(tab, "Rex is now rated")
    page.bring_to_front()
    page.get_by_text(re.compile(r"won \d+ of 40 rounds")).wait_for()


def test_a_fights_score_stays_in_sight_under_the_menu(visit):
    page = visit(FRIEND + "&rules=free#brain=versus:blank;control", **DESK)
    turn_to(page, "Brains")
    assert page.locator("#score").is_visible()
    assert [label.partition(":")[0] for label in page.locator("#score li").all_inner_texts()] == ["Blank", "Control"]
