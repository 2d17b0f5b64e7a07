"""How the engine is cut up for the page. What no pack holds is in the first download."""

from crobarium.core.packs import Pack

SCHOOL = Pack("school", ("crobarium.school", "crobarium.wild.arena", "crobarium.wild.schooling"))
FREE = Pack("free", ("crobarium.wild.free", "crobarium.brain.recall"))
MEADOW = Pack("meadow", ("crobarium.meadow",))
PEN = Pack("pen", ("crobarium.seabed.pen",))
SEABED = Pack("seabed", ("crobarium.seabed",))
PHOTO = Pack("photo", ("crobarium.seabed.photo",), within=SEABED)
TRIALS = Pack("trials", ("crobarium.trials", "crobarium.brain.genes", "crobarium.brain.wiring"))
EDITIONS = Pack(
    "editions", ("crobarium.spec.editions", "crobarium.page.exploring", "crobarium.page.odds", "crobarium.mint.solver")
)
PRINTS = Pack("prints", ("crobarium.prints", "pydyf"))
PACKS = (SCHOOL, FREE, PEN, PHOTO, SEABED, MEADOW, TRIALS, EDITIONS, PRINTS)
NOT_IN_THE_PAGE = ("cli", "env", "lab")
