"""Turns a log into causes and fixes. What it knows is in matrices/signatures/."""

from envsmith.explain.log import log_text, read_log
from envsmith.explain.report import Explanation, examine, explain

__all__ = ["Explanation", "examine", "explain", "log_text", "read_log"]
