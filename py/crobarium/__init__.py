"""Crobarium: a living generative artwork."""
