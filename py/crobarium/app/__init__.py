"""All that the page and the command line call. Start at `session`."""
