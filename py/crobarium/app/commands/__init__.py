"""The commands that every world is offered, a file to a subject. Each is a row in its file's `ROWS`, and a handler."""
