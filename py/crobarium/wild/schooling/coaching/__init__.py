"""Coaching: training a brain against one rival in the arena, by proximal policy optimisation (PPO)."""
