"""Plots: a picture as pen lines, which follow its strokes and crowd together where it is far from the paper."""
