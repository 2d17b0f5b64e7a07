"""The meadow: plants, water and eight kinds of animal that keep their own balance."""
