"""Changes an environment in a transaction that can be undone, and repairs dependency files."""
