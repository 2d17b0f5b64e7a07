"""The `sweep` command, and its CSV."""
