import csv
import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import crobarium as api
from crobarium.app.session import Session
from crobarium.cli.publish.previews import CHAT_SIZE, for_chats
from crobarium.mint.project import Project
from crobarium.page import menus
from crobarium.wild.world import WildMint
from crobarium.world.sections import Page
from tests.samples import hashes


def test_an_edition_is_whole_and_resumes(crobarium, tmp_path):
    tokens, listed, out = hashes(2), tmp_path / "hashes.txt", tmp_path / "edition"
    listed.write_text("\r\n".join(tokens), "utf-8-sig")
    command = ("edition", "--from", listed, "-o", out, "--size", 96, "--base-url", "https://example.org/c", "--jobs", 1)
    assert crobarium(*command).returncode == 0

    metadata = json.loads((out / "metadata" / "1.json").read_text())
    assert metadata["image"] == f"https://example.org/c/previews/{tokens[1]}.png"
    assert metadata["animation_url"] == f"https://example.org/c/live/index.html?hash={tokens[1]}"
    assert {"trait_type": "Palette", "value": WildMint(tokens[1]).features["Palette"]} in metadata["attributes"]
    with (out / "rarity.csv").open(encoding="utf-8") as table:
        assert sum(int(row["count"]) for row in csv.DictReader(table) if row["feature"] == "Palette") == 2
    assert all(f"previews/{token}.jpg" in (out / "index.html").read_text("utf-8") for token in tokens)
    assert (out / "live" / "index.html").exists()

    kept, lost = (out / "previews" / f"{token}.png" for token in tokens)
    written, picture = kept.stat().st_mtime_ns, lost.read_bytes()
    lost.unlink()
    assert crobarium(*command).returncode == 0
    assert (kept.stat().st_mtime_ns, lost.read_bytes()) == (written, picture)


def test_a_bad_line_is_named_and_nothing_is_written(crobarium, tmp_path):
    (listed := tmp_path / "hashes.txt").write_text("\n".join([*hashes(2), "0x12"]))
    result = crobarium("edition", "--from", listed, "-o", tmp_path / "edition")
    assert result.returncode
    assert "line 3" in result.stderr.lower()
    assert not (tmp_path / "edition").exists()


def sites_project(inline, rows):
    Path("list.txt").write_text("\n".join(rows))
    done = inline("edition", "--from", "list.txt", "-o", "out", "--size", 48, "--jobs", 1)
    assert done.returncode == 0, done.stderr
    (file,) = Path("out/live").glob("project-*.json")
    return Project.from_json(json.loads(file.read_text()))


def explored_world(session, fresh):
    *_, explore = menus.pages(session)[Page.GALLERY]
    return Session(fresh, explore["chosen"], session.project).instance.schema.which


def test_links_keep_their_worlds_and_a_tokens_page_explores_its_own(inline):
    *tokens, fresh = hashes(4)
    queries = [
        "world=seabed&dark=1&paused=1&tick=30#brain=coil",
        "rules=free&tick=9#brain=rung2",
        "palette=Postbox+Tango&tick=5",
    ]
    links = [f"?hash={token}&cells=20&{query}" for token, query in zip(tokens, queries, strict=True)]
    project = sites_project(inline, links)
    assert {"trait_type": "Palette", "value": "Postbox Tango"} in json.loads(Path("out/metadata/2").read_text())[
        "attributes"
    ]
    for token, link in zip(tokens, links, strict=True):
        world = api.open(link)
        assert Image.open(f"out/previews/{token}.png").tobytes() == world.image(48).tobytes()
        session = Session(token, project=project)
        assert not session.values["paused"]
        session.advance(world.tick)
        assert session.census() == world.census()
        own = session.instance.schema.which
        assert explored_world(session, fresh) == own
        session.restart(token=fresh)
        assert session.instance.schema.which == own


def test_what_all_the_tokens_share_is_their_sites(inline):
    *tokens, fresh = hashes(3)
    shared = {"world": "seabed", "cells": 20, "brain": "coil", "tick": 1}
    rows = [json.dumps({"hash": token, "settings": shared | {"seed": seed}}) for seed, token in enumerate(tokens, 1)]
    project = sites_project(inline, rows)
    for token, seed in {fresh: 0, tokens[1]: 2}.items():
        expected = api.open(token, world="seabed", cells=20, brain="coil", seed=seed)
        assert Session(token, project=project).census() == expected.census()


@pytest.mark.parametrize("rest", ["&sections=2#was=5:sections:1", "&advanced=1#brain=blank"])
def test_a_link_that_a_token_could_not_show_is_refused(inline, rest):
    Path("list.txt").write_text(f"?hash={hashes(1)[0]}{rest}")
    done = inline("edition", "--from", "list.txt", "-o", "out")
    assert (done.returncode, "can't have" in done.stderr, Path("out").exists()) == (2, True, False)


def test_even_pure_noise_is_small_enough_for_a_chat():
    noise = np.random.default_rng(0).integers(0, 256, (CHAT_SIZE, CHAT_SIZE, 3), np.uint8)
    jpeg = for_chats(Image.fromarray(noise))
    assert (len(jpeg) < 600_000, Image.open(io.BytesIO(jpeg)).size) == (True, (CHAT_SIZE, CHAT_SIZE))
