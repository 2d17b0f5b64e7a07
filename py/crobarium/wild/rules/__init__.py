"""The automaton. Start at `tick`."""
