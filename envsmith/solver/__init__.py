"""Turns plans into a lock, with py-rattler and uv."""
