"""How a season's trail is drawn."""
