"""A network and its learning, a number at a time. A brain is the bytes of its int16 weights."""

from array import array
from itertools import pairwise

from crobarium.brain import learning

FINE = learning.FINE


def layers(sizes, brain):
    """For each layer, a row of weights for each input, and last the biases."""
    weights = iter(array("h", brain))
    return [[[next(weights) for _ in range(outputs)] for _ in range(inputs + 1)] for inputs, outputs in pairwise(sizes)]


def think(network, inputs):
    signals = [inputs]
    sums = []
    for layer in network:
        given = [*signals[-1], 256]
        sums.append([sum(map(int.__mul__, given, column)) // 3200 for column in zip(*layer, strict=True)])
        signals.append([total * 256 // (abs(total) + 256) for total in sums[-1]])
    return signals, sums


def scores(sizes, brain, inputs):
    return [(signal + 256) // 2 for signal in think(layers(sizes, brain), inputs)[0][-1]]


def odds(sums, among):
    top = max(sums[action] for action in among)
    shares = {action: int(learning._ODDS[min(top - sums[action], 1500)]) for action in among}
    return [shares.get(action, 0) * FINE // sum(shares.values()) for action in range(7)]


def nearest(amount, by):
    return (amount + by // 2) // by


def taught(sizes, brain, steps, rate):
    network = layers(sizes, brain)
    slopes = [[[0] * len(row) for row in layer] for layer in network]
    for inputs, legal, action, reward in steps:
        signals, sums = think(network, inputs)
        allowed = [move for move in range(7) if legal[move]]
        wished = [action] if reward > 0 else [move for move in allowed if move != action]
        if not wished:
            continue
        now = odds([*sums[-1], learning.CONFIDENT_SUM], allowed + [7] * (reward > 0))
        error = [2 * abs(reward) * (want - have) for want, have in zip(odds(sums[-1], wished), now, strict=True)]
        for depth in reversed(range(len(network))):
            for signal, row in zip([*signals[depth], 256], slopes[depth], strict=True):
                row[:] = [slope + signal * gradient for slope, gradient in zip(row, error, strict=True)]
            if depth:
                back = [sum(map(int.__mul__, row, error)) for row in network[depth][:-1]]
                steepness = [FINE * 256 * 256 // (abs(total) + 256) ** 2 for total in sums[depth - 1]]
                error = [nearest(a * b, 3200 * FINE) for a, b in zip(back, steepness, strict=True)]
    flat = (slope for layer in slopes for row in layer for slope in row)
    changed = (w + nearest(slope * rate, FINE * 800) for w, slope in zip(array("h", brain), flat, strict=True))
    return array("h", (max(-32_767, min(32_767, weight)) for weight in changed)).tobytes()
