"""What the meadow gives the school: a teacher, stands and a measure of fitness."""
