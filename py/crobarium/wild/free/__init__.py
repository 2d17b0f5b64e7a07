"""The wild with nothing holding it: `rules=free`. Start reading at `rules/tick.py`."""
