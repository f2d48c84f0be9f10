"""The machine that an environment is for: detected, or described by flags."""

from envsmith.host.cards import find_card
from envsmith.host.describe import resolve_host
from envsmith.host.detection import detect
from envsmith.host.driver_advice import driver_advice
from envsmith.host.platform import is_native, parse_platform, this_platform
from envsmith.model.host import Card, Driver, Host, Vendor

__all__ = [
    "Card",
    "Driver",
    "Host",
    "Vendor",
    "detect",
    "driver_advice",
    "find_card",
    "is_native",
    "parse_platform",
    "resolve_host",
    "this_platform",
]
