"""What the menus tell of the seabed."""
