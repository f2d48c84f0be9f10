"""Reads an environment on disk, with its journal and its wiring."""
