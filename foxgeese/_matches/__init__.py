"""Games between two people, which the server keeps. docs/matches.md describes them."""
