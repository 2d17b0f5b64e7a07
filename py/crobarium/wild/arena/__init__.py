"""The arena: two teams under the plain rules, with no homes, currents or rest, so that their brains decide it."""
