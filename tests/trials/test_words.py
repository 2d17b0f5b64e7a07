"""What the trials say of themselves is true."""

from crobarium.trials.field import LETHAL
from tests.samples import give
from tests.trials.using import APART, stroke, trials


def about(**settings):
    session = trials(cells=20, **settings)
    return str(session.mint.about(session.values))


def report(session):
    return str(session.world.inspector.report())


def test_the_legend_gives_the_censuss_survival_and_says_whose_it_is():
    session = trials(cells=20, generation_ticks=20)
    stroke(session, "radiation", *APART)
    session.advance(40)
    trial = session.world.simulation.trial
    for _ in range(20):
        session.advance(7)
        legend = {line["name"]: line["values"][-1] for line in session.world.charts.blocks()[-1]["series"]}
        assert legend == {
            "last survival, %": round(100 * session.census()["survival"]),
            "last killed by radiation, %": round(100 * trial.irradiated / trial.started),
        }


def test_every_feature_is_explained():
    mint = trials(cells=20).mint
    assert mint.explanations.keys() == mint.features.keys()


def test_about_follows_the_settings():
    assert "the rest don't" in about()
    assert "the rest don't" not in about(selection=False)
    assert "outlined" not in about(zone="painted")
    assert "Tap a creature" not in about(brush="zone")
    assert "Radiation is on" in about(radiation=True)


def test_the_caption_asks_nobody_to_reach_a_zone_that_is_missing_or_makes_no_difference():
    assert "Reach" in trials(cells=20).world.look.caption
    assert "no safe zone" in trials(cells=20, zone="painted").world.look.caption
    assert "Selection is off" in trials(cells=20, selection=False).world.look.caption


def test_the_dead_choose_nothing_and_the_living_have_less_than_a_whole_dose():
    session = trials(cells=20)
    session.press("follow")
    session.advance(3)
    dose = session.world.simulation.trial.crowd.dose
    dose[0] = LETHAL - 1
    assert "It chose" in report(session)
    assert "99%" in report(session)
    dose[0] = LETHAL
    assert "It chose" not in report(session)


def test_a_loaded_genome_is_not_credited_with_the_last_ones_choice():
    session = trials(cells=20)
    session.press("follow")
    session.advance(3)
    give(session, brain="0283ffff")
    assert "It chose" not in report(session)


def test_a_genome_loaded_with_nobody_alive_says_so():
    session = trials(cells=20)
    session.world.simulation.trial.crowd.dose[:] = LETHAL
    assert "Nobody is alive" in session.press("load_brain", given="0283ffff").message
