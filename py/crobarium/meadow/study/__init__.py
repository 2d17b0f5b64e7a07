"""Looking closer at the meadow: one animal, the key to the species, the ledger and the charts."""
