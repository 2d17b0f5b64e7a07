"""From a token hash to parameters, palettes and features."""
