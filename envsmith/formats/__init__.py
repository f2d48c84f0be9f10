"""Reads and writes dependency files and locks, with one module for each format."""
