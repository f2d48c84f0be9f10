"""Starts the probes in child processes, in the order of the checks, and collects their results."""
