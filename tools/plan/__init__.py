"""Builds and checks the plan, a course in winning with the geese. See docs/learning.md."""
