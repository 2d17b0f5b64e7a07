"""The artwork: crobes hunting and dividing on a hex grid."""
