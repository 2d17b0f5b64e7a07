"""Reading a project's TOML file."""
