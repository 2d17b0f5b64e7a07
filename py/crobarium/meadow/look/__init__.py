"""The meadow as a living map."""
