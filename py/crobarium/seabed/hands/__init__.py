"""Hands: the shipped brains, and how they were made."""
