"""Beds: where the mat lies, how rich it is, and which way the current runs. Start at `bed`."""
