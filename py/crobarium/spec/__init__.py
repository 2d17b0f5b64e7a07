"""What a world is: the spec, how it is read and written, and the one way to open it."""
