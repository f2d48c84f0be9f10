"""Runs a user's command in an environment."""

from envsmith.running.command import Outcome, attempt

__all__ = ["Outcome", "attempt"]
