"""The one error that is meant for users."""


class InputError(ValueError):
    """Bad input. The message is a single line that names the cause."""


def quoted(text: object, limit: int = 40) -> str:
    """A user's text made fit for a message: short, on one line and in quotes."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in whole[:limit])
    ellipsis = "…" if len(whole) > limit else ""
    return f"“{shown}{ellipsis}”"
