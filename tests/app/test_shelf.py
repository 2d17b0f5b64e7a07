"""What stays on the shelf, what it is called, and what two tabs make of one storage."""

import json

import pytest

from crobarium.app import playback
from crobarium.app.shelved import Origin
from crobarium.core.errors import InputError
from crobarium.world.sections import Page
from tests.app.fighting import finish, key_of, rename, report, standings, variant
from tests.app.paging import opened

pytestmark = pytest.mark.usefixtures("brief")


class Storage(dict):
    """The browser's, as `static/storage.js` writes to it."""

    def commit(self, bridge, effects):
        clashes = []
        for write in (effect for effect in effects if effect["kind"] == "store"):
            key, value, found = write["key"], write["value"], self.get(write["key"], "")
            if value is None:
                del self[key]
            elif found and found != write["expected"]:
                clashes.append([key, write["expected"], value, found])
            else:
                self[key] = value
        if clashes:
            self.commit(bridge, bridge.reconcile(clashes)["effects"])

    def tab(self):
        bridge = opened(cells=24)
        bridge.restock(list(self.items()))
        return bridge


def autosave(bridge, monkeypatch):
    monkeypatch.setattr(playback, "AUTOSAVE_EVERY", 1)
    return playback.play(bridge.session, 1).effects


def two_tabs():
    storage = Storage()
    first = opened(cells=24, brain=variant(1))
    storage.commit(first, first.press("shelve", 1, "Rex")["effects"])
    second = storage.tab()
    second.press("take_down", 1, key_of(second, "Rex"))
    return storage, first, second


def fight(storage, bridge):
    bridge.press("fight_rival")
    storage.commit(bridge, finish(bridge).effects)


@pytest.mark.parametrize("is_told", [True, False])
def test_both_tabs_fights_count_and_undo_takes_back_only_its_own(is_told):
    storage, first, second = two_tabs()
    fight(storage, first)
    after_one = standings(first)["Rex"]
    if is_told:
        second.restock(list(storage.items()))
    fight(storage, second)
    assert standings(storage.tab())["Rex"] == standings(second)["Rex"]
    assert standings(second)["Rex"].rounds == 8
    if is_told:
        first.restock(list(storage.items()))
    storage.commit(first, first.press("undo")["effects"])
    left = standings(storage.tab())["Rex"]
    assert (left.wins, left.rounds) == (standings(second)["Rex"].wins - after_one.wins, 4)


def test_a_new_name_in_one_tab_and_a_fight_in_another_both_last():
    storage, first, second = two_tabs()
    storage.commit(first, rename(first, "Rex", "Fang")["effects"])
    fight(storage, second)
    assert {name: standing.rounds for name, standing in standings(storage.tab()).items()} == {"Fang": 4}


def test_a_tab_sees_what_another_has_removed():
    storage, first, second = two_tabs()
    key = key_of(first, "Rex")
    storage.commit(first, first.press("discard", 1, key)["effects"])
    second.restock([(key, "")])
    assert standings(second) == {}


def test_an_autosave_that_another_tab_has_named_is_not_replaced(monkeypatch):
    storage = Storage()
    first = opened(cells=24, brains="hivemind", brain=variant(1))
    storage.commit(first, autosave(first, monkeypatch))
    second = storage.tab()
    ((name, _),) = standings(second).items()
    kept = second.session.shelf.entry(key_of(second, name)).text
    storage.commit(second, rename(second, name, "Keeper")["effects"])
    first.session.world.simulation.state.pool.weights[:, 2] += 1
    storage.commit(first, autosave(first, monkeypatch))
    entries = {entry.origin: entry.text for entry in storage.tab().session.shelf.entries.values()}
    assert entries == {Origin.OWN: kept, Origin.AUTOSAVE: first.brain()}


def test_no_autosave_or_challenger_is_pushed_off_and_each_is_shelved_once(monkeypatch):
    bridge = opened(cells=24, brains="hivemind")
    for number in range(8):
        bridge.press("load_brain", 1, variant(number))
        for _ in range(2):
            bridge.session.world.simulation.state.pool.weights[:, 100] += 1
            autosave(bridge, monkeypatch)
        for _ in range(2):
            bridge.press("follow_link", 1, f"v=2&challenge={variant(20 + number)}")
        bridge.press("leave")
    named, autosaves, _ = bridge.readings(Page.BRAINS)["shelve"]
    assert {row["label"] for row in named["rows"]} == {"The challenger", *(f"The challenger {n}" for n in range(2, 9))}
    assert len(autosaves["blocks"][0]["rows"]) == 8
    bridge.press("discard_autosaves")
    assert len(standings(bridge)) == 8
    bridge.press("undo")
    assert len(standings(bridge)) == 16


def test_no_two_brains_have_names_that_look_alike():
    bridge = opened(cells=24)
    for number, name in enumerate(["Rex", " rex\u200b", "\uff32ex", "Prowler", "x" * 60, "x" * 60]):
        bridge.press("load_brain", 1, variant(number))
        bridge.press("shelve", 1, name)
    assert list(standings(bridge)) == ["Rex", "rex 2", "\uff32ex 3", "Prowler 2", "x" * 60, "x" * 58 + " 2"]
    for taken in ("REX", "control"):
        with pytest.raises(InputError, match="Another brain is called"):
            rename(bridge, "rex 2", taken)
        bridge.close_menu()


def test_a_renamed_brain_keeps_its_record_and_undo_brings_its_name_back():
    storage, bridge, _ = two_tabs()
    fight(storage, bridge)
    before = standings(bridge)
    bridge.press("rename", 1, key_of(bridge, "Rex"))
    assert bridge.readings(Page.BRAINS)["shelve"][1]["label"] == "Rename “Rex”"
    bridge.press("rename_to", 1, "Fang")
    assert standings(bridge) == {"Fang": before["Rex"]}
    bridge.press("undo")
    assert standings(bridge) == before


def stored(number, name, text, asked=True):
    fields = {"version": 1, "name": name, "world": "wild", "text": text, "asked": asked, "time": number}
    return f"brain {number}", json.dumps(fields)


def test_released_entries_keep_their_owners_and_are_told_apart():
    bridge = opened(cells=24)
    names = ["The challenger", "The challenger", "Left in 0x9f3c1a at tick 1,800"]
    bridge.restock([stored(number, name, variant(number), asked=False) for number, name in enumerate(names)])
    assert [(entry.name, entry.origin) for entry in bridge.session.shelf.entries.values()] == [
        ("The challenger", Origin.SENT),
        ("The challenger 2", Origin.SENT),
        (names[2], Origin.AUTOSAVE),
    ]


def test_a_damaged_entry_is_named_and_does_not_block_a_league():
    bridge = opened(cells=24)
    bridge.restock([stored(1, "Whole", variant(1)), stored(2, "Torn", variant(2)[:-40])])
    with pytest.raises(InputError, match=r"Torn: .* cut short"):
        bridge.press("fight_shelved", 1, key_of(bridge, "Torn"))
    assert bridge.press("league")["message"] == "Left out as damaged: “Torn”"
    assert "Whole" in bridge.session.performance.show.names.values()
    assert report(bridge)[1]["text"] == "4 brains, all against all."
