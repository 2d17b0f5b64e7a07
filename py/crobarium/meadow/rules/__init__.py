"""What happens in the meadow. All its state is whole numbers."""
