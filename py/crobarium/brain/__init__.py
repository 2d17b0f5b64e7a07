"""Neural networks in fixed point, and how their scores become actions."""
