"""The JSON API: its routes, schemas and problems."""
