"""The seabed: crobes graze a mat, and the picture is what they ate. Start at `rules/tick.py`."""
