"""Plumbing that knows nothing of envsmith."""
