"""Runs the probes in an environment, and judges their results."""

from envsmith.probes.harness import names
from envsmith.verify.checks import verify
from envsmith.verify.proof import Check, Proof, Soak, Status, Timing, Verdict, cpu_run_failures

__all__ = ["Check", "Proof", "Soak", "Status", "Timing", "Verdict", "cpu_run_failures", "names", "verify"]
