"""What every world is made of, and what worlds share. Start at `world`."""
