"""Measures the server under load, with wrk on loopback."""
