import csv
import json

from crobarium.wild.world import WildMint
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
    assert all(f"previews/{token}.png" in (out / "index.html").read_text("utf-8") for token in tokens)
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
