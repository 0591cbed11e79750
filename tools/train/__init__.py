"""`make train`: teaches the evaluation network from the solution tables."""
