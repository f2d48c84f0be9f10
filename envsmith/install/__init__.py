"""Installs a lock."""
