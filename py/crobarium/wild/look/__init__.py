"""How the wild is drawn. Nothing here is read by the rules."""
