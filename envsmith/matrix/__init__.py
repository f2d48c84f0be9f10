"""Loads the compatibility matrix from matrices/."""
