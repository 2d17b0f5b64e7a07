"""Motifs: the drawings that placements are made of. Each turns the dice into a list of bands."""
