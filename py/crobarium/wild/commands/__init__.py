"""The wild's own commands: battles, challenges, leagues and fights in the mint."""
