"""The most input that is read, in bytes. The menus know these without loading the code that does the reading."""

MEGABYTE = 1_000_000
BRAIN_LIMIT = 2 * MEGABYTE
STAND_LIMIT = 1 * MEGABYTE
SAVE_LIMIT = 512 * MEGABYTE
LINK_LIMIT = 2 * BRAIN_LIMIT + MEGABYTE
"""A link may hold two brains."""
CHAT_LIMIT = 2000
"""The characters in a message on Discord, which a challenge is made to fit."""
PHOTO_LIMIT = 100 * MEGABYTE
PHOTO_PIXELS = 80 * MEGABYTE
SHELF_LIMIT = 64 * MEGABYTE
