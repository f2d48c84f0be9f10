"""Runs the probes in an environment, and judges them."""

from envsmith.verify import names
from envsmith.verify.checks import verify
from envsmith.verify.proof import Check, Proof, Soak, Status, Timing, Verdict, cpu_run_failures

__all__ = ["Check", "Proof", "Soak", "Status", "Timing", "Verdict", "cpu_run_failures", "names", "verify"]
