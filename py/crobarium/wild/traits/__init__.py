"""What a hash decides about the wild."""
