"""Vector prints. It needs pydyf, which the page downloads along with it, and the `render` extra installs."""
