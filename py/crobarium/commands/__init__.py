"""The commands that worlds share, a file to a subject."""
