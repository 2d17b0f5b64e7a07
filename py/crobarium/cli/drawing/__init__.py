"""The commands that draw: `render` and `sheet`."""
