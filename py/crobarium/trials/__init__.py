"""The trials: a crowd has one generation to reach safety, and the survivors breed."""
