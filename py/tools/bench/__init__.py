"""Benchmarks and long checks. Each prints what it measured, and says whether its target was met."""
