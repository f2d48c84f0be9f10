"""Reads a project without running it, and works out the request that its files and code imply."""
