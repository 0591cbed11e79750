"""Builds the page's lessons from syllabus.toml, and measures their advice in the tables."""
