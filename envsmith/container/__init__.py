"""Turns a lock into a build context, and says how to build and run it."""
