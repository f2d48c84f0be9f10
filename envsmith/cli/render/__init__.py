"""Prints values for a terminal or as JSON."""
