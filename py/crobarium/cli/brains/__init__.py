"""The commands that read, fight, examine and train brains."""
