"""Photos as files: in Python, at the command line and in a project."""

import json
import pickle
import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

import crobarium
from crobarium.core.errors import InputError
from crobarium.lab import photos
from crobarium.lab.photos import copy_of
from crobarium.lab.pictures import USUAL_HASH
from crobarium.seabed.photo.pixels import planes_of

SECRET = "taken at 12 Acacia Avenue"


def photo():
    y, x = np.mgrid[:64, :96]
    return Image.fromarray(np.stack([x * 2 + 20, y * 3 + 20, 200 - x], axis=-1).astype(np.uint8))


def light_of(given):
    return planes_of(copy_of(given))[0]


@pytest.fixture
def file(tmp_path):
    """As a phone that was held upright saves it."""
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: SECRET})
    photo().transpose(Image.Transpose.ROTATE_90).save(tmp_path / "photo.jpg", exif=exif, quality=95)
    return tmp_path / "photo.jpg"


def command(*arguments):
    program = "from crobarium.cli.main import main; raise SystemExit(main())"
    return subprocess.run([sys.executable, "-c", program, *map(str, arguments)], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("mode", "name"),
    [("RGB", "a.webp"), ("RGBA", "a.png"), ("P", "a.png"), ("L", "a.jpg"), ("LA", "a.png"), ("CMYK", "a.jpg")],
)
def test_every_mode_is_read_alike(tmp_path, mode, name):
    photo().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    assert np.abs(light_of(tmp_path / name) - light_of(photo())).mean() < 0.015


def test_sixteen_bits_are_scaled(tmp_path):
    Image.fromarray(np.asarray(photo().convert("L")).astype(np.uint16) * 257).save(tmp_path / "a.png")
    assert copy_of(tmp_path / "a.png") == copy_of(photo().convert("L"))


def test_a_photo_is_turned_upright(file):
    assert np.abs(light_of(file) - light_of(photo())).mean() < 0.01


def test_a_profile_is_heeded_and_a_broken_one_passed_over(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    Image.merge("RGB", photo().split()[::-1]).save(tmp_path / "a.png", icc_profile=swapped)
    assert np.abs(light_of(tmp_path / "a.png") - light_of(photo())).max() < 0.01
    photo().save(tmp_path / "b.png", icc_profile=b"nonsense")
    assert copy_of(tmp_path / "b.png") == copy_of(photo())


def test_a_large_image_is_left_as_it_was():
    image = photo().resize((1500, 1000))
    assert light_of(image).shape == (442, 664)
    assert image.size == (1500, 1000)


def test_refusals_name_their_cause(tmp_path, file, monkeypatch):
    photo().save(tmp_path / "a.gif")
    (tmp_path / "cut.jpg").write_bytes(file.read_bytes()[:-300])
    (tmp_path / "cut.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    for given, cause in [("a.gif", "not a JPEG"), ("cut.jpg", "cut short"), ("cut.heic", "damaged")]:
        with pytest.raises(InputError, match=f"{given}.*{cause}"):
            copy_of(tmp_path / given)
    with pytest.raises(InputError, match="not int"):
        crobarium.open(USUAL_HASH, picture=7)
    with pytest.raises(InputError, match="needs world=seabed"):
        crobarium.open(USUAL_HASH, picture=file, world="wild")
    with pytest.raises(InputError, match="needs a picture"):
        crobarium.open(USUAL_HASH, world="seabed", fidelity=3)
    monkeypatch.setattr(photos, "PHOTO_PIXELS", 1000)
    with pytest.raises(InputError, match="megapixels"):
        copy_of(file)


def test_python_takes_the_photos_shape_and_shows_only_a_fingerprint(file):
    world = crobarium.open(USUAL_HASH, picture=file, cells=20)
    assert (world.settings["aspect"], len(world.settings["picture"])) == ("3:2", 14)
    assert crobarium.open(picture=photo(), cells=20, crop=(0, 0, 0.5, 1)).settings["aspect"] == "3:4"
    assert crobarium.open(picture=photo(), cells=20, aspect="1:1").settings["aspect"] == "1:1"
    assert pickle.loads(pickle.dumps(world)).step(30) == world.step(30)
    with pytest.raises(InputError, match="can't hold a photo"):
        world.link()


def test_the_command_line_a_project_and_python_agree(file, tmp_path):
    census = crobarium.open(picture=file, cells=20).step(30)
    ran = command("run", "--picture", file, "--set", "cells=20", "--ticks", 30)
    assert json.loads(ran.stdout.splitlines()[-1]) == census
    (tmp_path / "crobarium.toml").write_text('picture = "photo.jpg"\n[settings]\ncells = 20\nfidelity = 50\n')
    world = crobarium.open(USUAL_HASH, project=tmp_path)
    assert world.step(30) == census
    assert world.copy().step(5) == world.step(5)


@pytest.mark.parametrize("verb", [["render"], ["sheet", "--count", 1]])
def test_no_output_has_the_exif_or_the_small_copy(file, tmp_path, verb):
    output = tmp_path / "out.png"
    ran = command(*verb, "--picture", file, "--set", "cells=20", "--ticks", 30, "--size", 90, "-o", output)
    assert ran.returncode == 0, ran.stderr
    told = ran.stdout + ran.stderr + str(Image.open(output).info)
    assert SECRET not in told
    assert "photo:" not in told
    assert not Image.open(output).getexif()
