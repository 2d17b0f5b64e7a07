"""The school: exams, cloning, DAgger and evolution, for any world that fills in `Subject`. Start at `course`."""

STAND_LIMIT = 1_000_000
"""Bytes. It stands here so that the menus can know it without loading the school."""
