"""Turns a request and a machine into a plan, without the network."""
