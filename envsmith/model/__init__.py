"""The values that all other packages share, and the errors."""
