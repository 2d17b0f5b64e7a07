"""All that `import crobarium` offers."""

from crobarium.core.errors import InputError
from crobarium.lab.brain import Brain
from crobarium.lab.contests import battle, exam
from crobarium.lab.opening import hash_of, load, open
from crobarium.lab.policies import Policy
from crobarium.lab.world import World

__all__ = ["Brain", "InputError", "Policy", "World", "battle", "exam", "hash_of", "load", "open"]
