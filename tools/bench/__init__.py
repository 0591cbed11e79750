"""`make bench`: measures speed and strength."""
