"""Makes the seabed's shipped hands: `python3 build.py hands`."""
