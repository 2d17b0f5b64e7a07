"""What every world stands on: keyed chance, the hex grid, exact geometry, tables and settings."""
