"""The solution of the classic rules."""
