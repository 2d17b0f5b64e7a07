"""The charts of every world and show: their legends are of the present, and their lines can be told apart."""

import math
from itertools import combinations

import pytest

from crobarium.brain.text import write_brain
from crobarium.mint.palettes import all_palettes
from crobarium.mint.tints import Tints
from crobarium.scene.blocks import chart
from crobarium.scene.colour import from_hex
from crobarium.scene.legible import LEAST_APART, contrast, legible
from crobarium.school.shows import ShortCourse
from crobarium.spec.instance import open
from crobarium.wild.arena.shows import Training
from crobarium.wild.look.colouring import SCHEMES, Colouring
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.schooling.curriculum import WildCurriculum
from crobarium.wild.study.charts import SAMPLE_EVERY
from crobarium.wild.traits.constraints import traits_of
from tests.samples import HASH, instance_of


def charts_in(blocks):
    return [block for block in blocks if block["kind"] == "chart"]


def legends(instance):
    charts = charts_in(instance.world.charts.blocks())
    assert {block["ticks"][-1] for block in charts} == {instance.world.tick}
    return {line["name"]: line["values"][-1] for block in charts for line in block["series"]}


def assert_legible(blocks, paper):
    assert charts_in(blocks)
    for block in charts_in(blocks):
        colours = [line["colour"] for line in block["series"]]
        assert all(contrast(colour, paper) >= 3 for colour in colours)
        for one, other in combinations(map(from_hex, colours), 2):
            assert math.dist(one, other) >= LEAST_APART


def test_the_wilds_legends_are_its_census_even_after_loading():
    instance = instance_of(HASH, cells=24)
    censuses = [instance.census()]
    for tick in range(1, 100):
        instance.advance(1)
        censuses.append(now := instance.census())
        if tick > SAMPLE_EVERY:
            then = censuses[tick - SAMPLE_EVERY]
            rates = {name: now[name] - then[name] for name in ("births", "meals")}
            assert {"living": now["living"], "waste": now["waste"], **rates}.items() <= legends(instance).items()
    assert open(instance.spec, instance.snapshot()).world.charts.blocks() == instance.world.charts.blocks()


def test_the_meadows_legends_are_its_census_and_can_be_told_apart():
    instance = instance_of(HASH, world="meadow")
    instance.advance(3)
    assert sum(legends(instance).values()) == instance.census()["living"]
    for dark in (False, True):
        instance.adjust({"dark": dark})
        assert_legible(instance.world.charts.blocks(), instance.world.look.theme()["paper"])


@pytest.mark.parametrize("night", [False, True])
def test_lines_show_and_differ_in_every_palette_and_scheme(night):
    traits = traits_of(HASH)
    themes = [Tints(palette, night, wash=wash).theme() for palette in all_palettes().values() for wash in (None, 0)]
    themes += [Colouring(traits, scheme, night, hue / 12).theme() for scheme in SCHEMES for hue in range(12)]
    for theme in themes:
        for roles in (("first", "second", "third"), ("pencil", "second"), ("second", "pencil"), ("pencil", "third")):
            series = {role: (theme[role], [0, 1]) for role in roles}
            assert_legible([chart("", [0, 1], series, theme["paper"])], theme["paper"])


def test_the_charts_of_autotrain_and_the_course_show_on_any_paper():
    training = Training(write_brain(shipped_brain()), "chart")
    training.training.history.append((0, 0.5))
    course = ShortCourse(WildCurriculum(), "chart")
    course.course.record.errors.append(0.1)
    for paper in ("#f8f8f0", "#1d1d23"):
        for show in (training, course):
            assert_legible(show.blocks({"paper": paper, "first": paper}), paper)


def test_colours_that_are_legible_stay_as_they_are_and_any_number_of_lines_show():
    assert legible(("#b02020", "#2040c0"), "#ffffff") == ("#b02020", "#2040c0")
    many = legible(("#ffffff",) * 6, "#ffffff")
    assert len(set(many)) == 6
    assert all(contrast(colour, "#ffffff") >= 3 for colour in many)
