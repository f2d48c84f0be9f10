"""Code that an environment's own Python runs. It is valid Python 3.6 and imports nothing from envsmith.

A probe is a module with a class `Probe`, made from a dict of settings. Each step is a method that returns one line on
what it saw, or raises. A framework's probe is the module of its import name, and extends `framework.Framework`.

A container image gets a copy of this package. It checks itself with `harness/` and wires itself with `wiring.py`,
exactly as `verify` and `create` do.
"""
