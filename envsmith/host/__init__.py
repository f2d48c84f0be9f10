"""The machine that an environment is for: detected, or described by flags."""

from envsmith.host.cards import find_card
from envsmith.host.describe import resolve_host
from envsmith.host.detection import detect, is_native, parse_platform, this_platform
from envsmith.model.host import Host

__all__ = ["Host", "detect", "find_card", "is_native", "parse_platform", "resolve_host", "this_platform"]
