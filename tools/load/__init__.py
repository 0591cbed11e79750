"""Measures the server under load, on loopback."""
