"""The free rules, phase by phase."""
