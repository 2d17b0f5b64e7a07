"""The commands that put the artwork before others: `init`, `serve`, `site` and `edition`."""
