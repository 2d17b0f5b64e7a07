"""Trains a network with scikit-learn, brings it into Crobarium, and prints a link where it lives in a mint.

It needs `pip install 'crobarium[rl]' scikit-learn`. The network learns to copy a rule, from rounds of the arena.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

import crobarium
from crobarium.env import parallel_env

SITE = "http://localhost:8000/"
"""Where `crobarium serve` has the artwork."""
Array = NDArray[Any]


def hunter(observations: Array, legal: Array) -> Array:
    """A policy: step toward prey, and away from predators."""
    occupied = np.hstack([observations[:, 0:6], observations[:, 12:24]])
    stronger = np.hstack([observations[:, 6:12], observations[:, 24:36]])
    worth = occupied * (1 - 3 * stronger)
    # The far ring starts in line with the first step, and has two cells for each near one.
    near, far = worth[:, :6], worth[:, 6:]
    beyond = far[:, ::2] + 0.6 * (far[:, 1::2] + np.roll(far, 1, axis=1)[:, ::2])
    beside = np.minimum(0, np.roll(near, 1, axis=1) + np.roll(near, -1, axis=1))
    steps = 3 * near + beyond + beside
    scores = np.column_stack([steps, np.minimum(near, 0).sum(axis=1) - 0.5])
    # With a slight liking for the way that it was going, and then for the first, no two moves tie.
    liking: Array = scores + 0.3 * observations[:, 36:] - 0.04 * np.arange(7)
    return liking


def play(rounds: int, seed: int) -> tuple[Array, Array]:
    """What the crobes with prey or a predator in sight saw in some rounds, and which of their moves were legal."""
    env = parallel_env(rival="control", max_cycles=120)
    sights, masks = [], []
    for number in range(rounds):
        seen, infos = env.reset(seed=None if number else seed)
        while env.agents:
            # The others get no action, and so wander, as they would in a mint.
            alert = [agent for agent in env.agents if infos[agent]["alert"]]
            sights.append(np.array([seen[agent]["observation"] for agent in alert]).reshape(-1, 43))
            masks.append(np.array([seen[agent]["action_mask"] for agent in alert], bool).reshape(-1, 7))
            moves = best(hunter(sights[-1], masks[-1]), masks[-1])
            seen, _, _, _, infos = env.step(dict(zip(alert, moves.tolist(), strict=True)))
    return np.concatenate(sights), np.concatenate(masks)


def best(scores: Array, legal: Array) -> Array:
    moves: Array = np.where(legal, scores, -np.inf).argmax(axis=1)
    return moves


def main() -> tuple[float, float]:
    """Gives the share of real inputs on which the imported brain makes the trained one's move, and that of its wins."""
    observations, legal = play(rounds=80, seed=1)
    chosen = best(hunter(observations, legal), legal)
    # A crobe takes a move only if it scores over 0.6. Scores that are far apart also survive rounding.
    targets = 4 * np.eye(7)[chosen]
    # A network much larger than this would not fit in a link.
    network = MLPRegressor(hidden_layer_sizes=(36, 20), max_iter=200, early_stopping=True, random_state=1).fit(
        observations, targets
    )

    brain = crobarium.Brain.from_arrays(network.coefs_, network.intercepts_, activations=["relu", "relu", "linear"])
    print(f"Trained on {len(observations):,} moves. {brain.rounding}")
    fresh, legal = play(rounds=10, seed=2)
    agreement = float(np.mean(best(brain.scores(fresh), legal) == best(network.predict(fresh), legal)))
    print(f"In {len(fresh):,} moves of fresh rounds, it makes the trained network's {agreement:.2%} of the time.")
    wins = crobarium.battle(brain, "blank", rounds=200)["wins"][0]
    print(f"It beats the blank brain in {wins} of 200 rounds.")
    print(crobarium.open(crobarium.hash_of("a home"), rules="free", brain=brain).link(SITE))
    return agreement, wins / 200


if __name__ == "__main__":
    main()
