"""Scripts that the environment's own Python runs. They are valid Python 3.6 and import nothing from envsmith.

A probe is a module with a class `Probe`, made from a dict of settings. Each step is a method that returns one line on
what it saw, or raises. A framework's probe is the module of its import name, and extends `framework.Framework`.
"""
