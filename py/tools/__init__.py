"""What build.py calls: set-up, bundling, checks and benchmarks."""
