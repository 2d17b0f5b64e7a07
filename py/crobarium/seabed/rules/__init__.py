"""The rules, all in whole numbers. Start at `tick`."""
