"""Builds the book from the distances."""
