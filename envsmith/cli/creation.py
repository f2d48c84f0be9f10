"""Kept until cli/editing.py is replaced."""

from envsmith.api.lock_files import lock_to_install as lock_to_install
