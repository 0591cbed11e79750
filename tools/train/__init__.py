"""`make train`: trains the evaluation networks on the solution tables."""
