"""All that outlasts one world: the session, with its history, its shelf and its stage. Start at `session`."""
