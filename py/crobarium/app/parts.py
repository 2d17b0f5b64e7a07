"""The parts that the engine is cut into for the page. It fetches all but the core on first use."""

CORE = "engine"
PARTS = ("school", "meadow", "trials")
_SCHOOL = {"school", "schooling", "arena", "classroom"}
_GENE_WIRED = {"crobarium.brain.genes", "crobarium.brain.wiring"}


def part_holding(module: str) -> str:
    """For a dotted name, such as `crobarium.wild.arena.battle`."""
    names = module.split(".")
    if module in _GENE_WIRED:
        return "trials"
    return next((part for part in PARTS if part in names[1:2]), "school" if _SCHOOL & {*names} else CORE)
