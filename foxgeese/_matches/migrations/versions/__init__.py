"""A file for each format. One that has been released never changes."""
